//! The options by name, as JavaScript, the lab and the command line set and show them.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};
use tsify::Tsify;

use super::{
    Algorithm, Duplicates, GoalTest, HeuristicName, Options, Order, Profile, ShorterPath, Ties,
};
use crate::Error;

/// The name of a search option. Forms list them in this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, Serialize, Tsify,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum OptionName {
    Algorithm,
    Heuristic,
    Weight,
    DepthLimit,
    BeamWidth,
    Order,
    GoalTest,
    Duplicates,
    Ties,
    ShorterPath,
    NodeLimit,
}

/// What an option's value is: one of a few names, a number, or a text that may be more than a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OptionKind {
    Choice,
    Number,
    Text,
}

impl OptionName {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// As JavaScript spells it: `goalTest`.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// As the command line spells it: `goal-test`.
    pub(crate) fn flag(self) -> String {
        let hyphenate = |letter: char| {
            let hyphen = letter.is_ascii_uppercase().then_some('-');
            hyphen.into_iter().chain([letter.to_ascii_lowercase()])
        };
        self.name().chars().flat_map(hyphenate).collect()
    }

    pub(crate) fn kind(self) -> OptionKind {
        match self {
            Self::Weight | Self::DepthLimit | Self::BeamWidth | Self::NodeLimit => {
                OptionKind::Number
            }
            Self::Heuristic | Self::Order => OptionKind::Text,
            _ => OptionKind::Choice,
        }
    }

    /// The values that have names. A number has none.
    pub(crate) fn values(self) -> Vec<String> {
        let names = match self {
            Self::Order => return Order::all().map(|order| order.to_string()).collect(),
            Self::Algorithm => <Algorithm as VariantNames>::VARIANTS,
            Self::Heuristic => HeuristicName::VARIANTS,
            Self::GoalTest => GoalTest::VARIANTS,
            Self::Duplicates => Duplicates::VARIANTS,
            Self::Ties => Ties::VARIANTS,
            Self::ShorterPath => ShorterPath::VARIANTS,
            Self::Weight | Self::DepthLimit | Self::BeamWidth | Self::NodeLimit => &[],
        };
        names.iter().map(|&name| name.into()).collect()
    }

    /// Whether an option that is a number can be this one. Infinity counts as whole.
    pub(super) fn allows(self, number: f64) -> bool {
        match self {
            Self::Weight => number >= 0.0 && number.is_finite(),
            Self::BeamWidth => number >= 1.0 && number.trunc() == number,
            _ => number >= 0.0 && number.trunc() == number,
        }
    }

    /// The error for an option that is a number, and has been given `value`.
    pub(crate) fn bad_number(self, value: &str) -> Error {
        let expected = match self {
            Self::Weight => "a finite number, 0 or more",
            Self::BeamWidth => "a whole number, 1 or more",
            _ => "a whole number, 0 or more, or Infinity",
        };
        Error::bad_option(self.name(), value, expected)
    }
}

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

    /// Sets any option from its text. A limit may be `inf` or `Infinity`.
    pub(crate) fn set(&mut self, option: OptionName, text: &str) -> Result<(), Error> {
        match option.kind() {
            OptionKind::Number => self.set_number(option, text.parse().unwrap_or(f64::NAN), text),
            OptionKind::Choice | OptionKind::Text => self.set_named(option, text),
        }
    }

    /// Sets an option that is not a number.
    pub(crate) fn set_named(&mut self, option: OptionName, text: &str) -> Result<(), Error> {
        match option {
            OptionName::Algorithm => self.algorithm = text.parse()?,
            OptionName::Heuristic => (self.heuristic, self.own_heuristic) = (text.parse()?, None),
            OptionName::Order => self.order = text.parse()?,
            OptionName::GoalTest => self.goal_test = Some(text.parse()?),
            OptionName::Duplicates => self.duplicates = Some(text.parse()?),
            OptionName::Ties => self.ties = text.parse()?,
            OptionName::ShorterPath => self.shorter_path = text.parse()?,
            _ => return Err(option.bad_number(text)),
        }
        Ok(())
    }

    /// Sets an option that is a number. An error quotes it as it was `written`.
    pub(crate) fn set_number(
        &mut self,
        option: OptionName,
        number: f64,
        written: &str,
    ) -> Result<(), Error> {
        // The cast saturates, so a number too large to count up to means no limit.
        let count = number as usize;
        match option {
            _ if !option.allows(number) => return Err(option.bad_number(written)),
            OptionName::Weight => self.weight = number,
            OptionName::DepthLimit => self.depth_limit = (count < usize::MAX).then_some(count),
            OptionName::BeamWidth => self.beam_width = count,
            OptionName::NodeLimit => self.node_limit = count,
            _ => return self.set_named(option, written),
        }
        Ok(())
    }

    /// The options that can change this search.
    pub(crate) fn applicable(&self) -> impl Iterator<Item = OptionName> {
        OptionName::ALL.iter().copied().filter(|&option| self.applies(option))
    }

    /// The value in force, as [`Options::set`] reads it, unless the option does not apply.
    pub(crate) fn setting(&self, option: OptionName) -> Option<String> {
        let rules = RulesInForce::from(self);
        match option {
            OptionName::Algorithm => Some(rules.algorithm.to_string()),
            OptionName::Heuristic => rules.heuristic,
            OptionName::Weight => rules.weight.map(|weight| weight.to_string()),
            OptionName::DepthLimit => rules.depth_limit.map(|limit| limit.to_string()),
            OptionName::BeamWidth => rules.beam_width.map(|width| width.to_string()),
            OptionName::Order => Some(rules.order),
            OptionName::GoalTest => rules.goal_test.map(|test| test.to_string()),
            OptionName::Duplicates => rules.duplicates.map(|kind| kind.to_string()),
            OptionName::Ties => rules.ties.map(|ties| ties.to_string()),
            OptionName::ShorterPath => rules.shorter_path.map(|choice| choice.to_string()),
            OptionName::NodeLimit => Some(rules.node_limit.to_string()),
        }
    }

    /// The named values of an option that this search can tell apart.
    pub(crate) fn values(&self, option: OptionName) -> Vec<String> {
        let takes_effect = |value: &String| {
            let mut changed = self.clone();
            changed.set_named(option, value).is_ok()
                && changed.setting(option).as_ref() == Some(value)
        };
        option.values().into_iter().filter(takes_effect).collect()
    }
}

/// The options that apply to a search, with their defaults filled in, and what follows from them.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RulesInForce {
    /// The default is `astar`.
    algorithm: Algorithm,
    /// A name such as `manhattan` (the default), or a sum such as `"manhattan:1,sequence:3"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<String>,
    /// The w in f = g + w·h. The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<f64>,
    /// The depth at which `dfs` stops expanding: 10 by default, `Infinity` for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    depth_limit: Option<f64>,
    /// The nodes that `beam` keeps in each layer. The default is 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    beam_width: Option<f64>,
    /// The order in which successors are made and tried. The default is `"LURD"`.
    order: String,
    /// When a node is tested. The default is `generate` for `bfs` and `dfs`, else `expand`.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_test: Option<GoalTest>,
    /// Which successors are discarded. The default is `path` for searches that go depth first,
    /// else `all`.
    #[serde(skip_serializing_if = "Option::is_none")]
    duplicates: Option<Duplicates>,
    /// Which of two nodes of equal priority is taken. The default is `lowest-h`.
    #[serde(skip_serializing_if = "Option::is_none")]
    ties: Option<Ties>,
    /// What A* does with a shorter path to a known board. The default is `replace`.
    #[serde(skip_serializing_if = "Option::is_none")]
    shorter_path: Option<ShorterPath>,
    /// The number of generated nodes at which the search gives up. The default is 2,000,000.
    node_limit: f64,
    /// Whether any path found is sure to be a shortest one.
    shortest: bool,
    profile: Profile,
}

impl From<&Options> for RulesInForce {
    fn from(options: &Options) -> Self {
        let applies = |option| options.applies(option);
        let limit = |count: usize| if count == usize::MAX { f64::INFINITY } else { count as f64 };
        let heuristic = match options.own_heuristic {
            Some(_) => "own".into(),
            None => options.heuristic.to_string(),
        };
        Self {
            algorithm: options.algorithm,
            heuristic: applies(OptionName::Heuristic).then_some(heuristic),
            weight: applies(OptionName::Weight).then_some(options.weight),
            depth_limit: applies(OptionName::DepthLimit)
                .then_some(options.depth_limit.map_or(f64::INFINITY, limit)),
            beam_width: applies(OptionName::BeamWidth).then_some(limit(options.beam_width)),
            order: options.order.to_string(),
            goal_test: applies(OptionName::GoalTest).then_some(options.goal_test_in_force()),
            duplicates: applies(OptionName::Duplicates).then_some(options.duplicates_in_force()),
            ties: applies(OptionName::Ties).then_some(options.ties),
            shorter_path: applies(OptionName::ShorterPath).then_some(options.shorter_path),
            node_limit: limit(options.node_limit),
            shortest: options.guarantees_shortest(),
            profile: options.algorithm.profile(),
        }
    }
}
