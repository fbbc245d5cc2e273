//! Numbers with three decimals.
//!
//! Searches break ties between equal estimates, so `0.1 + 0.2` must equal `0.3`. Whole thousandths
//! also keep Rust's float parser and printer out of the wasm.

use std::fmt;

/// One move, in the thousandths that estimates are counted in.
pub(crate) const UNIT: u32 = 1000;

/// A number of thousandths, which prints without trailing zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decimal(pub(crate) u32);

impl Decimal {
    /// Reads `2`, `1.5` or `.25`. A number that three decimals cannot hold is refused, not rounded.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (mut thousandths, mut has_digit) = (0u32, false);
        // After the point, what the last digit was worth.
        let mut place = None;
        for byte in text.trim_ascii().bytes() {
            let digit = u32::from(byte.wrapping_sub(b'0'));
            match (byte, place) {
                (b'.', None) => place = Some(UNIT),
                (b'0'..=b'9', None) => {
                    thousandths = thousandths.checked_mul(10)?.checked_add(digit * UNIT)?
                }
                (b'0'..=b'9', Some(worth)) if worth > 1 || digit == 0 => {
                    thousandths = thousandths.checked_add(digit * worth / 10)?;
                    place = Some(worth / 10);
                }
                _ => return None,
            }
            has_digit |= byte != b'.';
        }
        has_digit.then_some(Self(thousandths))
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
