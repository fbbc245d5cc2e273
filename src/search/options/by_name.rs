//! Options by their names: in a line of text, in a menu, and in a JavaScript object.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{OptionName, Options, Rules};
use crate::Error;

impl Options {
    /// Reads an algorithm and its options, such as `astar heuristic=misplaced goal-test=generate`.
    pub(crate) fn from_spec(spec: &str) -> Result<Self, Error> {
        let mut words = spec.split_whitespace();
        let mut options = Self::default().algorithm(words.next().unwrap_or_default().parse()?);
        for word in words {
            let unknown = || {
                let flags: Vec<String> =
                    OptionName::ALL[1..].iter().map(|option| option.flag()).collect();
                let expected = format!("OPTION=VALUE, with an option among {}", flags.join(", "));
                Error::bad_option("search", word, &expected)
            };
            let (name, value) = word.split_once('=').ok_or_else(unknown)?;
            let is_named = |option: &&OptionName| option.name() == name || option.flag() == name;
            options.set(*OptionName::ALL.iter().find(is_named).ok_or_else(unknown)?, value)?;
        }
        Ok(options)
    }

    /// The named values of an option that this search can tell apart. RBFS, for one, keeps no table
    /// of boards, so it cannot discard `all` duplicates.
    pub(crate) fn choices(&self, option: OptionName) -> Vec<String> {
        let takes_effect = |name: &String| {
            let mut changed = self.clone();
            changed.set(option, name).is_ok()
                && changed.rules().get(option).is_some_and(|value| value.to_string() == *name)
        };
        option.takes().names().into_iter().filter(takes_effect).collect()
    }
}

/// JavaScript's `RulesInForce`: the options that apply, and what follows from them.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for &option in OptionName::ALL {
            if let Some(value) = self.get(option) {
                object.serialize_entry(&option, &value)?;
            }
        }
        object.serialize_entry("shortest", &self.guarantees_shortest())?;
        object.serialize_entry("profile", &self.algorithm.profile())?;
        object.end()
    }
}
