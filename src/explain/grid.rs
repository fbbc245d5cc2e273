//! Every combination of the options that a program's author may have chosen differently.

use serde::Serialize;
use tsify::Tsify;

use super::heuristics::counting_the_blank;
use crate::{
    Board,
    search::{Heuristic, OptionName, Options},
};

/// The details that books leave open. Whether `ShorterPath` applies depends on `Duplicates`, so it
/// must come later in the list.
pub(crate) const DETAILS: [OptionName; 5] = [
    OptionName::GoalTest,
    OptionName::Duplicates,
    OptionName::ShorterPath,
    OptionName::Ties,
    OptionName::Order,
];

/// For each varied option, the place of its value among that option's values. `None` is any value.
pub(super) type Combination = Vec<Option<usize>>;

/// An option with one of its values.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Setting {
    pub option: OptionName,
    pub value: String,
    /// Whether the option has this value when it is not varied.
    pub is_default: bool,
    /// Whether this is a heuristic that counts the blank.
    pub is_bug: bool,
}

/// The options to vary, as the axes of a grid whose points are the combinations.
pub(super) struct Grid {
    fixed: Options,
    /// The settings of each varied option, of which the default is the first.
    axes: Vec<Vec<Setting>>,
}

impl Grid {
    /// Varies the heuristic, the depth limit and the details, where they apply and `fixed` leaves
    /// them open. Even a fixed heuristic is tried with the blank counted.
    pub(super) fn new(fixed: &Options, goal: &Board) -> Self {
        let varied = [OptionName::Heuristic, OptionName::DepthLimit].into_iter().chain(DETAILS);
        let axes = varied.filter_map(|option| axis(option, fixed, goal));
        Self { fixed: fixed.clone(), axes: axes.filter(|axis| axis.len() > 1).collect() }
    }

    /// The options that apply, and that were given or are not varied.
    pub(super) fn held(&self) -> Vec<Setting> {
        let is_varied = |option| self.axes.iter().any(|axis| axis[0].option == option);
        let held = OptionName::ALL.iter().filter(|&&it| self.fixed.is_given(it) || !is_varied(it));
        held.filter_map(|&option| {
            let value = self.fixed.rules().get(option)?.to_string();
            Some(Setting { option, value, is_default: true, is_bug: false })
        })
        .collect()
    }

    /// All combinations. An option is `None` where those before it make it irrelevant.
    pub(super) fn combinations(&self) -> Vec<Combination> {
        let mut combinations = vec![Combination::new()];
        for axis in &self.axes {
            let extend = |begun: &Combination| -> Vec<Combination> {
                let with = |place| [begun.as_slice(), &[place]].concat();
                if self.options(begun).rules().applies(axis[0].option) {
                    (0..axis.len()).map(Some).map(with).collect()
                } else {
                    vec![with(None)]
                }
            };
            combinations = combinations.iter().flat_map(extend).collect();
        }
        combinations
    }

    pub(super) fn options(&self, combination: &Combination) -> Options {
        let mut options = self.fixed.clone();
        for Setting { option, value, .. } in self.settings(combination).filter(|it| !it.is_default)
        {
            options.set(*option, value).expect("the values are the option's own");
        }
        options
    }

    pub(super) fn settings(&self, combination: &Combination) -> impl Iterator<Item = &Setting> {
        self.axes.iter().zip(combination).filter_map(|(axis, &place)| Some(&axis[place?]))
    }

    /// Sets to `None` each option that makes no difference. So 24 combinations that differ only
    /// in the order of the moves become one. The heuristic stays, so that a bug is never hidden.
    pub(super) fn merge(&self, mut combinations: Vec<Combination>) -> Vec<Combination> {
        let axes = self.axes.iter().enumerate().rev();
        for (index, axis) in axes.filter(|(_, axis)| axis[0].option != OptionName::Heuristic) {
            // A family is the combinations that differ only along this axis.
            let family_of = |combination: &Combination| {
                let mut family = combination.clone();
                family[index] = None;
                family
            };
            let mut families: hashbrown::HashMap<Combination, usize> = Default::default();
            for combination in &combinations {
                *families.entry(family_of(combination)).or_default() += 1;
            }
            // If a whole family is present, only its member with the default value is kept, and
            // that one's value becomes `None`.
            combinations.retain_mut(|combination| {
                let is_whole = families[&family_of(combination)] == axis.len();
                !is_whole || combination[index].take() == Some(0)
            });
        }
        combinations
    }
}

/// The values to try for an option, unless it does not apply.
fn axis(option: OptionName, fixed: &Options, goal: &Board) -> Option<Vec<Setting>> {
    let default = fixed.rules().get(option)?.to_string();
    let mut values = match option {
        _ if fixed.is_given(option) => Vec::new(),
        OptionName::DepthLimit => vec!["inf".into()],
        _ => fixed.choices(option),
    };
    values.retain(|value| *value != default);
    values.insert(0, default.clone());
    let mut bugs = Vec::new();
    if option == OptionName::Heuristic {
        values.retain(|name| name.parse().is_ok_and(|it: Heuristic| it.for_goal(goal).is_ok()));
        // Each heuristic costs thousands of searches, so the rarer ones are not tried with the bug.
        let common = values.iter().filter(|&name| *name == default || name == "misplaced");
        bugs.extend(common.filter_map(|name| counting_the_blank(&name.parse().ok()?)));
    }
    let setting = |value, is_bug| Setting { option, is_default: value == default, value, is_bug };
    let sound = values.into_iter().map(|value| setting(value, false));
    Some(sound.chain(bugs.iter().map(|bug| setting(bug.to_string(), true))).collect())
}
