use super::{view::Moment, *};
use crate::{
    NamedGoal, Puzzle,
    search::{OptionName, Options, tree::NodeState},
};

fn classic(spec: &str, unit: Unit, target: usize) -> Replay {
    let puzzle = Puzzle::named("283164705".parse().unwrap(), NamedGoal::Spiral);
    let mut replay = Replay::new(Search::new(&puzzle, &Options::from_spec(spec).unwrap()).unwrap());
    assert!(replay.seek(unit, target, usize::MAX));
    replay
}

#[test]
fn a_step_is_one_expansion() {
    let moment = classic("bfs", Unit::Expansion, usize::MAX).moment();
    assert!(moment.result.is_some());
    assert_eq!(moment.position.expansion, moment.counts.expanded);
}

#[test]
fn a_step_from_position_zero_takes_the_start() {
    assert_eq!(classic("astar", Unit::Expansion, 0).step().unwrap().action, Action::Take);
}

#[test]
fn going_back_gives_what_going_forward_gave() {
    let mut replay = classic("iddfs", Unit::Round, usize::MAX);
    assert_eq!(replay.position.round, 5);
    for (unit, target) in
        [(Unit::Expansion, 40), (Unit::Round, 2), (Unit::Action, 2), (Unit::Expansion, 0)]
    {
        while !replay.seek(unit, target, 7) {}
        let (wound, direct) = (replay.moment(), classic("iddfs", unit, target).moment());
        assert_eq!(
            (wound.position, wound.counts, wound.action),
            (direct.position, direct.counts, direct.action)
        );
    }
}

#[test]
fn open_is_listed_in_the_order_in_which_it_is_taken() {
    let open: Vec<_> = classic("bfs", Unit::Expansion, 4).open().collect();
    let later = classic("bfs", Unit::Expansion, 4 + open.len());
    assert_eq!(later.closed().skip(4).collect::<Vec<_>>(), open);
}

#[test]
fn the_lists_have_their_counted_lengths_after_every_action_of_every_algorithm() {
    for algorithm in OptionName::Algorithm.takes().names() {
        for rules in
            ["", "duplicates=closed heuristic=misplaced", "heuristic=sequence weight=3 order=DRUL"]
        {
            let mut replay =
                classic(&format!("{algorithm} {rules} node-limit=300"), Unit::Action, 0);
            while !replay.has_ended {
                replay.step();
                let Moment { counts, position, .. } = replay.moment();
                let lengths = (replay.open().count(), replay.closed().count());
                assert_eq!(
                    lengths,
                    (counts.open, counts.closed),
                    "{algorithm} {rules} {position:?}"
                );
            }
        }
    }
}

#[test]
fn successors_appear_one_action_at_a_time_and_join_open_together() {
    use NodeState::*;
    let states = |actions| {
        let replay = classic("astar", Unit::Action, actions);
        let successors = replay.successors(replay.moment().current.unwrap());
        successors.iter().map(|node| node.state).collect::<Vec<_>>()
    };
    assert_eq!(states(5), []);
    assert_eq!(states(6), [New]);
    assert_eq!(states(9), [Open, Open, Open, Discarded]);
}

#[test]
fn a_backup_shows_the_stored_f_and_the_forgotten_successors() {
    let mut replay = classic("rbfs heuristic=misplaced", Unit::Action, 0);
    let backup = std::iter::from_fn(|| replay.step()).find(|event| event.action == Action::Backup);
    let node = replay.node(replay.moment().current.unwrap());
    assert_eq!((node.state, node.f, node.stored_f), (NodeState::Open, Some(5.0), Some(6.0)));
    assert_eq!(backup.unwrap().f, Some(6.0));
    let forgotten = replay.successors(node.index.unwrap());
    assert_eq!(forgotten.iter().filter(|node| node.state == NodeState::Dropped).count(), 2);
}

#[test]
fn a_survey_counts_every_node_once() {
    let mut replay = classic("bfs", Unit::Round, 1);
    assert_eq!(replay.survey(3), [9, 0, 17, 20]);
    let (root, moment) = (replay.node(0), replay.moment());
    assert_eq!((root.descendants as usize + 1, root.order), (moment.nodes, Some(1)));
    assert!(root.live && !root.from_goal && root.index == Some(0));
    assert!(moment.bound.is_infinite() && !moment.shortcut);
}

#[test]
fn a_node_knows_its_parent_and_its_depth() {
    let replay = classic("astar", Unit::Round, 1);
    let goal = replay.node(replay.moment().goals[0]);
    assert_eq!((goal.g, replay.node(goal.parent.unwrap()).g), (5, 4));
}

#[test]
fn a_search_with_no_visited_set_has_a_path_and_rounds_that_add_up_to_its_counts() {
    let mut replay = classic("iddfs", Unit::Action, 0);
    for step in [0, 4, 5, 20, usize::MAX] {
        replay.seek(Unit::Expansion, step, usize::MAX);
        let (rounds, moment) = (replay.rounds(), replay.moment());
        assert_eq!(
            rounds.iter().map(|round| round.expanded).sum::<usize>(),
            moment.counts.expanded
        );
        assert!(rounds.iter().zip(1..).all(|(round, limit)| round.bound == f64::from(limit)));
        assert_eq!(replay.path().count(), moment.current.map_or(0, |node| replay.node(node).g + 1));
    }
    assert_eq!(replay.rounds().len(), 5);
}
