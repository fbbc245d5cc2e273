//! Options by their names: in a line of text, in a menu, and in a JavaScript object.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{OptionName, Options, Rules};
use crate::Error;

impl Options {
    /// Reads an algorithm and its options, such as `astar heuristic=misplaced goal-test=generate`.
    /// A heuristic may have spaces, as in `astar heuristic=manhattan, sequence:3 weight=2`.
    pub(crate) fn from_spec(spec: &str) -> Result<Self, Error> {
        let mut words = spec.split_whitespace().peekable();
        let mut options = Self::default().algorithm(words.next().unwrap_or_default().parse()?);
        while let Some(word) = words.next() {
            let unknown = || {
                let flags: Vec<String> =
                    OptionName::ALL[1..].iter().map(|option| option.flag()).collect();
                let expected = format!("OPTION=VALUE, with an option among {}", flags.join(", "));
                Error::bad_option("search", word, &expected)
            };
            let (name, value) = word.split_once('=').ok_or_else(unknown)?;
            let is_named = |option: &&OptionName| option.name() == name || option.flag() == name;
            let option = *OptionName::ALL.iter().find(is_named).ok_or_else(unknown)?;
            let mut value = value.to_owned();
            while option == OptionName::Heuristic
                && let Some(word) = words.next_if(|word| continues(&value, word))
            {
                value = format!("{value} {word}");
            }
            options.set(option, value.trim_matches(['"', '\'', ' ']))?;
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

/// Whether a word is more of this heuristic, and not the next option. A heuristic has `=` only
/// inside brackets, as in `tiles(dx >= 1)`.
fn continues(heuristic: &str, word: &str) -> bool {
    let Some((before_sign, _)) = word.split_once('=') else { return true };
    let count = |bracket| heuristic.matches(bracket).count() + before_sign.matches(bracket).count();
    count('(') > count(')')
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heuristic_may_have_spaces_and_quotes_and_options_after_it() {
        for heuristic in
            ["manhattan , sequence: 3", " manhattan, sequence:3", "'manhattan, sequence:3'"]
        {
            let spec = format!("astar order=RLDU heuristic={heuristic} weight=2");
            let rules = Options::from_spec(&spec).unwrap().rules();
            let read = format!("{} {} {}", rules.order, rules.heuristic, rules.weight);
            assert_eq!(read, "RLDU manhattan:1,sequence:3 2");
        }
    }

    #[test]
    fn an_equals_sign_begins_the_next_option_only_outside_brackets() {
        assert!(continues("max(manhattan, tiles(dx", ">="));
        assert!(continues("tiles(1 +", "dx=1)"));
        assert!(continues("manhattan +", "tiles(dx=1)"));
        assert!(!continues("additive(1 2 3 4) + tiles(dx >= 1)", "weight=2"));
    }

    #[test]
    fn a_mistyped_option_is_named_even_after_a_heuristic() {
        let error =
            Options::from_spec("astar heuristic=misplaced wieght=2").unwrap_err().to_string();
        assert!(error.contains("wieght=2") && error.contains("OPTION=VALUE"), "{error}");
    }
}
