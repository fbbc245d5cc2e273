//! A search's name, rules and status in English, for the command line's tables.

use crate::search::{Algorithm, OptionName, Options, Rules, Status};

/// The algorithm with whatever sets it apart, such as `A* (manhattan, w = 2)`.
pub(super) fn search_name(rules: &Rules) -> String {
    let name = match rules.algorithm {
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
    let depth_limit = rules.depth_limit.filter(|_| rules.applies(OptionName::DepthLimit));
    let details = list([
        text(rules, OptionName::Heuristic).filter(|_| rules.weight != 0.0),
        (rules.weight != 1.0).then(|| format!("w = {}", rules.weight)),
        depth_limit.map(|limit| format!("limit {limit}")),
        text(rules, OptionName::BeamWidth).map(|width| format!("width {width}")),
    ]);
    if details.is_empty() { name.into() } else { format!("{name} ({details})") }
}

/// The move order, the goal test and the duplicates, and then any rarer rule that is not as usual.
pub(super) fn rules_text(rules: &Rules) -> String {
    let usual = Options::default().algorithm(rules.algorithm).rules();
    let unusual = |option| text(rules, option).filter(|_| rules.get(option) != usual.get(option));
    let node_limit = |limit| match rules.node_limit {
        usize::MAX => "no node limit".into(),
        _ => format!("node limit {limit}"),
    };
    list([
        Some(rules.order.to_string()),
        text(rules, OptionName::GoalTest),
        Some(rules.duplicates.to_string()),
        unusual(OptionName::Ties).map(|ties| format!("ties {ties}")),
        unusual(OptionName::ShorterPath).map(|choice| format!("shorter path {choice}")),
        unusual(OptionName::NodeLimit).map(node_limit),
    ])
}

pub(super) fn status_name(status: Status) -> &'static str {
    match status {
        Status::Limit => "node limit",
        Status::OutOfMemory => "out of memory",
        _ => status.name(),
    }
}

fn text(rules: &Rules, option: OptionName) -> Option<String> {
    rules.get(option).map(|value| value.to_string())
}

fn list(items: impl IntoIterator<Item = Option<String>>) -> String {
    items.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
