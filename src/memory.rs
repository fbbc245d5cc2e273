//! Allocation that may be refused. In wasm an ordinary allocation that fails stops the module for
//! good, so large tables and trees ask for their memory in a way that can give an error.

use std::collections::TryReserveError;

/// There is not enough memory.
#[derive(Debug)]
pub(crate) struct Refused;

impl From<TryReserveError> for Refused {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// `len` copies of `value`, unless there is no memory for them.
pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Box<[T]>, Refused> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, value);
    Ok(items.into_boxed_slice())
}

/// As [`filled`], with the length in the type, which spares a hot loop its bounds check.
pub(crate) fn filled_array<T: Clone, const N: usize>(value: T) -> Result<Box<[T; N]>, Refused> {
    filled(value, N)?.try_into().map_err(|_| Refused)
}
