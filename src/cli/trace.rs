//! The trace of `tilepath search --trace`: what each step does, and OPEN and CLOSED after it.

use std::io::{self, Write};

use crate::search::{
    Action, Search,
    replay::{
        Replay, Unit,
        view::{Moment, TreeNode},
    },
};

pub fn write_trace(search: Search, output: &mut impl Write) -> io::Result<()> {
    let mut replay = Replay::new(search);
    for step in 0.. {
        replay.seek(Unit::Expansion, step, usize::MAX);
        let moment = replay.moment();
        // An unsolvable puzzle has no node to show.
        if moment.nodes == 0 {
            break;
        }
        writeln!(output, "Step {step}: {}", summary(&replay, &moment))?;
        let lists =
            [("OPEN  ", replay.open().collect::<Vec<_>>()), ("CLOSED", replay.closed().collect())];
        for (heading, list) in lists {
            let entries: Vec<String> =
                list.into_iter().map(|index| entry(&replay.node(index))).collect();
            writeln!(output, "  {heading} [{}]", entries.join(", "))?;
        }
        if moment.result.is_some() {
            break;
        }
    }
    Ok(())
}

fn summary(replay: &Replay, moment: &Moment) -> String {
    let goal =
        moment.goals.first().map(|&goal| format!("reach the goal at {}", name(&replay.node(goal))));
    let Some(index) = moment.current else {
        let limit = moment
            .bound
            .is_finite()
            .then(|| format!("begin a round with the limit {}", moment.bound));
        return goal.or(limit).unwrap_or("begin".into());
    };
    let node = name(&replay.node(index));
    let was_expanded = !replay.successors(index).is_empty();
    let done = match moment.action {
        Action::Cutoff => format!("cut off {node}"),
        Action::Backup => format!("back up to {node}"),
        _ if was_expanded => format!("expand {node}"),
        Action::Discard => format!("discard {node}, whose board is on CLOSED"),
        _ => format!("take {node}"),
    };
    goal.map_or(done.clone(), |goal| format!("{done}, and {goal}"))
}

/// A node's name as the lab shows it: S0, S1, … in order of generation, or G for the goal's side.
fn name(node: &TreeNode) -> String {
    format!("{}{}", if node.from_goal { 'G' } else { 'S' }, node.index.unwrap_or_default())
}

fn entry(node: &TreeNode) -> String {
    let mut entry = format!("{} {} g={}", name(node), node.board.short_text(), node.g);
    for (cost, value) in [("h", node.h), ("f", node.stored_f.or(node.f))] {
        entry.extend(value.map(|value| format!(" {cost}={value}")));
    }
    entry
}
