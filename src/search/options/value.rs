//! The values that options take, as the command line, JavaScript and the lab write them.

use std::{fmt, str::FromStr};

use serde::Serialize;

use super::choices::{Duplicates, GoalTest, Order, ShorterPath, Ties};
use crate::{Error, heuristic::Heuristic, search::Algorithm};

/// What an option may be given.
#[derive(Clone, Copy)]
pub(crate) enum Takes {
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A text, of which these names are the simplest cases.
    Text(&'static [&'static str]),
    /// The letters of the four moves.
    Order,
    /// A number that passes `allows`. `expected` says the same in words.
    Number { allows: fn(f64) -> bool, expected: &'static str },
}

pub(super) const WEIGHT: Takes = Takes::Number {
    allows: |number| number >= 0.0 && number.is_finite(),
    expected: "a finite number, 0 or more",
};

pub(super) const LIMIT: Takes = Takes::Number {
    allows: |number| number >= 0.0 && number.trunc() == number,
    expected: "a whole number, 0 or more, or Infinity",
};

pub(super) const WIDTH: Takes = Takes::Number {
    allows: |number| number >= 1.0 && number.trunc() == number,
    expected: "a whole number, 1 or more",
};

impl Takes {
    /// The values that have names. A number has none.
    pub(crate) fn names(self) -> Vec<String> {
        match self {
            Self::Choice(names) | Self::Text(names) => {
                names.iter().map(|&name| name.into()).collect()
            }
            Self::Order => Order::all().map(|order| order.to_string()).collect(),
            Self::Number { .. } => Vec::new(),
        }
    }

    /// Refuses a number that the option does not allow, and quotes it as it was `written`.
    pub(crate) fn check(
        self,
        option: &'static str,
        number: f64,
        written: impl fmt::Display,
    ) -> Result<(), Error> {
        match self {
            Self::Number { allows, expected } if !allows(number) => {
                Err(Error::bad_option(option, &written.to_string(), expected))
            }
            _ => Ok(()),
        }
    }
}

/// The value of any option. It prints as the text that sets it.
#[derive(Clone, Debug, PartialEq, Serialize, strum::Display)]
#[serde(untagged)]
pub(crate) enum Value {
    #[strum(to_string = "{0}")]
    Number(f64),
    #[strum(to_string = "{0}")]
    Text(String),
}

/// A type that an option has in Rust.
pub(super) trait OptionType: Sized {
    /// Reads the value from text. A number must already have passed [`Takes::check`].
    fn read(text: &str) -> Result<Self, Error>;

    fn value(&self) -> Value;
}

/// The types that read and print their own text.
pub(super) trait Textual: FromStr<Err = Error> + fmt::Display {}

impl Textual for Algorithm {}
impl Textual for Heuristic {}
impl Textual for Order {}
impl Textual for GoalTest {}
impl Textual for Duplicates {}
impl Textual for Ties {}
impl Textual for ShorterPath {}

impl<T: Textual> OptionType for T {
    fn read(text: &str) -> Result<Self, Error> {
        text.parse()
    }

    fn value(&self) -> Value {
        Value::Text(self.to_string())
    }
}

impl OptionType for f64 {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(text.parse().expect("the number has been checked"))
    }

    fn value(&self) -> Value {
        Value::Number(*self)
    }
}

/// The cast saturates, so `usize::MAX` stands for any number too large to count up to.
impl OptionType for usize {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(f64::read(text)? as usize)
    }

    fn value(&self) -> Value {
        Value::Number(if *self == usize::MAX { f64::INFINITY } else { *self as f64 })
    }
}

impl OptionType for Option<usize> {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(Some(usize::read(text)?).filter(|&limit| limit < usize::MAX))
    }

    fn value(&self) -> Value {
        self.unwrap_or(usize::MAX).value()
    }
}
