//! Numbers with three decimals.
//!
//! Searches break ties between equal estimates, so `0.1 + 0.2` must equal `0.3`. Whole thousandths
//! also keep Rust's float parser and printer out of the wasm.

use std::fmt;

/// One move, in the thousandths that estimates are counted in.
pub(crate) const UNIT: u32 = 1000;

/// A number of thousandths, which prints without trailing zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Decimal(pub(crate) u32);

impl Decimal {
    /// Reads `2`, `1.5` or `.25`. A number that three decimals cannot hold is refused, not rounded.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim_ascii();
        let (whole, fraction) = text.split_once(['.']).unwrap_or((text, ""));
        if whole.is_empty() && fraction.is_empty() || fraction.bytes().skip(3).any(|b| b != b'0') {
            return None;
        }
        let mut digits = whole.bytes().chain(fraction.bytes().chain(*b"000").take(3));
        let append = |number: u32, digit: u8| {
            number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
        };
        digits.try_fold(0, append).map(Self)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 / UNIT)?;
        let (mut rest, mut point) = (self.0 % UNIT, ".");
        while rest > 0 {
            write!(f, "{point}{}", rest * 10 / UNIT)?;
            (rest, point) = (rest * 10 % UNIT, "");
        }
        Ok(())
    }
}
