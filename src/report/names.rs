//! A search's name and rules in English, for the command line's tables.

use crate::search::{Algorithm, OptionName, Options};

/// The algorithm with whatever sets it apart, such as `A* (manhattan, w = 2)`.
pub(super) fn search_name(options: &Options) -> String {
    let name = match options.algorithm {
        Algorithm::Bfs => "Breadth-first",
        Algorithm::Dfs => "Depth-first",
        Algorithm::Iddfs => "Iterative deepening",
        Algorithm::Bidirectional => "Bidirectional",
        Algorithm::Ucs => "Uniform-cost",
        Algorithm::Greedy => "Greedy",
        Algorithm::AStar => "A*",
        Algorithm::IdaStar => "IDA*",
        Algorithm::Rbfs => "RBFS",
        Algorithm::Beam => "Beam",
        Algorithm::HillClimbing => "Hill climbing",
    };
    let weight = options.applies(OptionName::Weight).then_some(options.weight);
    let depth_limit = options.depth_limit.filter(|_| options.applies(OptionName::DepthLimit));
    let details = list([
        options.setting(OptionName::Heuristic).filter(|_| weight != Some(0.0)),
        weight.filter(|&weight| weight != 1.0).map(|weight| format!("w = {weight}")),
        depth_limit.map(|limit| format!("limit {limit}")),
        options.setting(OptionName::BeamWidth).map(|width| format!("width {width}")),
    ]);
    if details.is_empty() { name.into() } else { format!("{name} ({details})") }
}

/// The move order, the goal test and the duplicates, and then any rarer rule that is not as usual.
pub(super) fn rules_text(options: &Options) -> String {
    let usual = Options::default().algorithm(options.algorithm);
    let unusual = |option| {
        options.setting(option).filter(|value| usual.setting(option).as_ref() != Some(value))
    };
    let node_limit = |limit| match options.node_limit {
        usize::MAX => "no node limit".into(),
        _ => format!("node limit {limit}"),
    };
    list([
        options.setting(OptionName::Order),
        options.setting(OptionName::GoalTest),
        Some(options.duplicates_in_force().to_string()),
        unusual(OptionName::Ties).map(|ties| format!("ties {ties}")),
        unusual(OptionName::ShorterPath).map(|choice| format!("shorter path {choice}")),
        unusual(OptionName::NodeLimit).map(node_limit),
    ])
}

fn list(items: impl IntoIterator<Item = Option<String>>) -> String {
    items.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
