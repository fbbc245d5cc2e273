//! Every combination of the options that a program's author may have chosen differently.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Board,
    search::{OptionName, Options},
};

/// For each varied option, the place of its value among that option's values. `None` is any value.
pub(super) type Combination = Vec<Option<usize>>;

/// One option of a match.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Setting {
    pub(crate) option: OptionName,
    pub(crate) value: String,
    pub(super) is_default: bool,
}

/// The options to vary, as the axes of a grid whose points are the combinations.
pub(super) struct Grid {
    fixed: Options,
    /// Each varied option with its values, of which the default is the first.
    axes: Vec<(OptionName, Vec<String>)>,
}

impl Grid {
    /// Varies those of `details` that apply, and that `fixed` leaves open.
    pub(super) fn new(fixed: &Options, details: &[OptionName], goal: &Board) -> Self {
        let axis = |option: OptionName| {
            let default = fixed.rules().get(option)?.to_string();
            let suits_goal = |value: &String| {
                let mut options = fixed.clone();
                options.set(option, value).and_then(|()| options.rules().estimator(goal)).is_ok()
            };
            let mut others = fixed.choices(option);
            others.retain(|value| *value != default && suits_goal(value));
            Some((option, [vec![default], others].concat()))
        };
        let open = details.iter().copied().filter(|&option| !fixed.is_given(option));
        Self { fixed: fixed.clone(), axes: open.filter_map(axis).collect() }
    }

    /// All combinations. An option is `None` where those before it make it irrelevant.
    pub(super) fn combinations(&self) -> Vec<Combination> {
        let mut combinations = vec![Combination::new()];
        for (option, values) in &self.axes {
            let extend = |begun: &Combination| -> Vec<Combination> {
                let with = |place| [begun.as_slice(), &[place]].concat();
                if self.options(begun).rules().applies(*option) {
                    (0..values.len()).map(Some).map(with).collect()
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
        for Setting { option, value, .. } in self.settings(combination) {
            options.set(option, &value).expect("the values are the option's own");
        }
        options
    }

    pub(super) fn settings(&self, combination: &Combination) -> impl Iterator<Item = Setting> {
        self.axes.iter().zip(combination).filter_map(|((option, values), &place)| {
            Some(Setting {
                option: *option,
                value: values[place?].clone(),
                is_default: place? == 0,
            })
        })
    }

    /// Sets to `None` each option that makes no difference. So 24 combinations that differ only
    /// in the order of the moves become one.
    pub(super) fn merge(&self, mut combinations: Vec<Combination>) -> Vec<Combination> {
        for (axis, (_, values)) in self.axes.iter().enumerate().rev() {
            // A family is the combinations that differ only along this axis.
            let family_of = |combination: &Combination| {
                let mut family = combination.clone();
                family[axis] = None;
                family
            };
            let mut families: hashbrown::HashMap<Combination, usize> = Default::default();
            for combination in &combinations {
                *families.entry(family_of(combination)).or_default() += 1;
            }
            // The member with the default value stands for its whole family.
            combinations.retain_mut(|combination| {
                let is_whole = families[&family_of(combination)] == values.len();
                !is_whole || combination[axis].take() == Some(0)
            });
        }
        combinations
    }
}
