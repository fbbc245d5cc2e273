use super::{
    map::{Discs, Painting},
    raster::Raster,
    view::Moment,
    *,
};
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
fn a_search_with_no_visited_set_holds_only_open_and_its_path() {
    let held = |spec| {
        let Moment { held, counts, .. } = classic(spec, Unit::Action, usize::MAX).moment();
        (held - counts.open, counts.closed)
    };
    // Breadth-first search also has the goal, which it has made and not put on OPEN.
    assert_eq!((held("bfs"), held("iddfs").0), ((26 + 1, 26), 6));
}

/// Paints the map in a square of 200 pixels. OPEN is red, and all else is blue.
fn paint(replay: &mut Replay) -> (Painting, [f32; 2]) {
    let mut painting = Painting {
        raster: Raster::new(200, 200).unwrap(),
        discs: Discs { centres: [[100.0; 2]; 2], scale: 16.0 },
        pen: 1.0,
        colours: vec![0xff0000, 0x0000ff],
        painted: 0,
    };
    let range = std::iter::repeat_with(|| replay.paint(&mut painting)).flatten().next().unwrap();
    (painting, range)
}

#[test]
fn one_path_has_one_place_on_the_map_of_every_search() {
    // In UULDR, U has the second of 3 shares twice, L the first of 2, D all, and R the first of 2.
    let turns = (1.0 + (1.0 + 0.125) / 3.0) / 3.0;
    let (sin, cos) = (std::f32::consts::TAU * turns).sin_cos();
    let trails = ["bfs", "astar order=DRUL", "iddfs order=RDLU duplicates=none"].map(|spec| {
        let mut replay = classic(spec, Unit::Action, usize::MAX);
        let goal = replay.moment().goals[0];
        paint(&mut replay);
        let [x, y] = replay.picture.spots[goal as usize].point;
        assert_eq!(replay.trail(goal)[5], [x, y]);
        assert!((x - 5.0 * sin).hypot(y + 5.0 * cos) < 1e-4);
        replay.trail(goal)
    });
    assert!(trails.iter().all(|trail| *trail == trails[0]));
}

#[test]
fn the_map_paints_every_node_where_a_click_finds_it() {
    for (spec, range, has_faded) in
        [("astar", [5.0, 7.0], false), ("bfs", [1.0, 26.0], false), ("iddfs", [1.0, 18.0], true)]
    {
        let mut replay = classic(spec, Unit::Action, usize::MAX);
        let (Painting { raster, discs, .. }, ends) = paint(&mut replay);
        assert_eq!(ends, range, "{spec}");
        let mut faintest = 255;
        for index in 1..replay.moment().nodes as u32 {
            let [x, y] = replay.trail(index).pop().unwrap().map(|moves| 100.0 + 16.0 * moves);
            let [red, _, _, opacity] = raster.pixels[y as usize * 200 + x as usize];
            let waits = matches!(replay.node(index).state, NodeState::Open | NodeState::New);
            assert_eq!(red == 255, waits, "{spec} S{index}");
            faintest = opacity.min(faintest);
            assert_eq!(replay.nearest(discs, [x, y], 1.0), Some(index));
        }
        assert_eq!((faintest > 0, faintest < 128), (true, has_faded), "{spec}");
        assert_eq!((raster.pixels[0], replay.nearest(discs, [0.0; 2], 20.0)), ([0; 4], None));
    }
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
