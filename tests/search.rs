//! The searches against the reference counts, the solver, and the rules written out plainly.

mod common;

use std::{
    collections::HashSet,
    panic::{RefUnwindSafe, UnwindSafe},
};

use common::{Row, any_puzzle, classic, eight, nearby_puzzle, seeded, table};
use proptest::{prelude::*, sample::select};
use tilepath::{
    Board, ErrorCode, Move, NamedGoal, Puzzle, Size,
    search::{
        Action, Algorithm, Duplicates, Event, GoalTest, Options, Outcome, Search, Status, Ties,
    },
};

const ALGORITHMS: [&str; 11] = [
    "bfs",
    "dfs",
    "iddfs",
    "greedy",
    "astar",
    "idastar",
    "bidirectional",
    "ucs",
    "rbfs",
    "beam",
    "hill-climbing",
];
const NODE_LIMIT: usize = 20_000;

fn using(algorithm: &str) -> Options {
    Options::default().algorithm(algorithm.parse().unwrap())
}

fn run(puzzle: &Puzzle, options: &Options) -> Outcome {
    Search::new(puzzle, options).unwrap().run()
}

fn options_of(row: &Row) -> Options {
    let mut options = using(row.get("algorithm"))
        .order(row.get("order").parse().unwrap())
        .goal_test(row.get("goalTest").parse().unwrap())
        .duplicates(row.get("duplicates").parse().unwrap())
        .depth_limit(row.get("depthLimit").parse().ok());
    if !row.get("heuristic").is_empty() {
        options = options.heuristic(row.get("heuristic").parse().unwrap());
    }
    options.weight(row.get("weight").parse().unwrap_or(1.0))
}

fn with_more_options(row: &Row) -> Options {
    options_of(row)
        .ties(row.get("ties").parse().unwrap_or_default())
        .shorter_path(row.get("shorterPath").parse().unwrap_or_default())
        .beam_width(row.get("beamWidth").parse().unwrap_or(3))
}

fn any_options() -> impl Strategy<Value = Options> {
    let order = Just(vec!['U', 'D', 'L', 'R']).prop_shuffle();
    let rules = (
        select(&["generate", "expand"]),
        select(&["none", "parent", "path", "all", "closed"]),
        select(&["lowest-h", "lowest-g", "oldest", "newest", "board", "lowest-g-board"]),
        select(&["replace", "ignore"]),
    );
    let heuristic = select(&[
        "misplaced",
        "manhattan",
        "linear-conflict",
        "manhattan:0.5,misplaced",
        "euclidean",
        "gaschnig",
        "zero",
    ]);
    (select(&ALGORITHMS), order, rules, heuristic, select(&[0.0, 0.5, 1.0, 3.0])).prop_map(
        |(algorithm, order, (goal_test, duplicates, ties, shorter_path), heuristic, weight)| {
            using(algorithm)
                .order(String::from_iter(order).parse().unwrap())
                .goal_test(goal_test.parse().unwrap())
                .duplicates(duplicates.parse().unwrap())
                .ties(ties.parse().unwrap())
                .shorter_path(shorter_path.parse().unwrap())
                .heuristic(heuristic.parse().unwrap())
                .weight(weight)
                .node_limit(NODE_LIMIT)
        },
    )
}

#[test]
fn every_reference_row_matches_in_path_and_counts() {
    let rows = table("search-counts.tsv");
    assert!(rows.len() > 100);
    for (line, row) in (2..).zip(&rows) {
        let Outcome { status, moves, counts, .. } = run(&row.puzzle(), &options_of(row));
        let path = moves.unwrap_or_default().to_string();
        assert_eq!(
            (status.name(), path.as_str(), counts.generated, counts.expanded),
            (row.get("status"), row.get("path"), row.number("generated"), row.number("expanded")),
            "line {line}"
        );
    }
}

#[test]
fn every_reference_row_of_the_rarer_rules_matches_in_path_and_counts() {
    let rows = table("more-search-counts.tsv");
    assert!(rows.len() > 300);
    for (line, row) in (2..).zip(&rows) {
        let Outcome { status, moves, counts, .. } = run(&row.puzzle(), &with_more_options(row));
        let path = moves.unwrap_or_default().to_string();
        let expected = ["generated", "expanded", "discarded"].map(|name| row.number(name));
        assert_eq!(
            (status.name(), path.as_str(), [counts.generated, counts.expanded, counts.discarded]),
            (row.get("status"), row.get("path"), expected),
            "line {line}"
        );
    }
}

#[test]
fn the_counts_of_columbias_edx_course_are_reproduced() {
    let expanded = |start, options: Options| {
        let options = options.order("UDLR".parse().unwrap()).goal_test(GoalTest::Expand);
        let puzzle = Puzzle::named(eight(start), NamedGoal::BlankFirst);
        run(&puzzle, &options.duplicates(Duplicates::All)).counts.expanded
    };
    assert_eq!(expanded("125340678", using("bfs")), 10);
    assert_eq!(expanded("125340678", using("dfs").depth_limit(None)), 181_437);
    let astar = using("astar").ties(Ties::Oldest).shorter_path("ignore".parse().unwrap());
    assert_eq!(expanded("618402735", astar), 696);
}

#[test]
fn the_counts_of_colorado_states_cs440_are_reproduced() {
    let puzzle = Puzzle::new(eight("123405678"), eight("123458607")).unwrap();
    let counts = |options: Options| {
        run(&puzzle, &options.order("LRUD".parse().unwrap()).duplicates(Duplicates::None)).counts
    };
    let iddfs = counts(using("iddfs"));
    assert_eq!(iddfs.generated - iddfs.open, 43);
    assert_eq!(counts(using("rbfs").heuristic("zero".parse().unwrap())).generated, 116);
    let blank_distance = |board: &Board, goal: &Board| {
        let (from, to) = (board.blank(), goal.blank());
        ((from / 3).abs_diff(to / 3) + (from % 3).abs_diff(to % 3)) as f64
    };
    assert_eq!(counts(using("rbfs").own_heuristic(blank_distance)).generated, 51);
}

#[test]
fn korfs_count_of_1985_is_reproduced() {
    let start = "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15".parse().unwrap();
    let options = using("idastar").order("ULRD".parse().unwrap()).duplicates(Duplicates::Parent);
    let counts = run(&Puzzle::named(start, NamedGoal::BlankFirst), &options).counts;
    assert_eq!(counts.generated - counts.open + 1, 546_344);
}

#[test]
fn the_count_of_a_python_heap_of_f_and_board_is_reproduced() {
    let puzzle = Puzzle::named(eight("724506831"), NamedGoal::BlankFirst);
    assert_eq!(run(&puzzle, &using("astar").ties(Ties::Board)).counts.expanded, 2006);
}

#[test]
fn the_branching_factor_is_that_of_a_full_tree_with_as_many_nodes() {
    let outcome = run(&classic(), &using("bfs"));
    let b = outcome.branching_factor().unwrap();
    let full_tree: f64 = (1..=5).map(|depth| b.powi(depth)).sum();
    assert!(
        (full_tree - (outcome.counts.generated + outcome.counts.discarded) as f64).abs() < 1e-6
    );
    assert_eq!(run(&classic(), &using("bfs").node_limit(3)).branching_factor(), None);
}

#[test]
fn options_and_searches_can_cross_threads_and_panics() {
    fn printed(
        value: &(impl Send + Sync + UnwindSafe + RefUnwindSafe + std::fmt::Debug),
    ) -> String {
        format!("{value:?}")
    }
    let options = Options::default().own_heuristic(|_: &Board, _: &Board| 0.0);
    let search = Search::new(&classic(), &options).unwrap();
    assert!(
        [printed(&options), printed(&search)]
            .iter()
            .all(|text| text.contains("Heuristic(\"own\")"))
    );
}

#[test]
fn a_goal_found_on_generation_stops_the_search_before_its_siblings_join_open() {
    let counts = run(&classic(), &using("bfs")).counts;
    // Of the 46 boards, 26 are closed and the goal is on neither list.
    assert_eq!((counts.open, counts.closed, counts.max_depth), (19, 26, 5));
}

#[test]
fn a_start_that_is_the_goal_stays_on_open() {
    let puzzle = Puzzle::named(eight("123456780"), NamedGoal::Standard);
    for algorithm in ALGORITHMS {
        let Outcome { status, moves, counts, .. } = run(&puzzle, &using(algorithm));
        assert_eq!((status, moves.unwrap().len()), (Status::Solved, 0));
        assert_eq!((counts.generated, counts.open, counts.closed, counts.peak_open), (0, 1, 0, 1));
    }
}

#[test]
fn an_unsolvable_puzzle_makes_no_node() {
    let puzzle = Puzzle::named(eight("213456780"), NamedGoal::Standard);
    let mut search = Search::new(&puzzle, &Options::default()).unwrap();
    assert_eq!(search.step(), None);
    assert_eq!(
        (search.run().status, search.run().counts),
        (Status::Unsolvable, Default::default())
    );
}

#[test]
fn the_last_node_within_the_limit_still_gets_its_goal_test() {
    assert_eq!(run(&classic(), &using("bfs").node_limit(45)).status, Status::Solved);
    let outcome = run(&classic(), &using("bfs").node_limit(44));
    assert_eq!((outcome.status, outcome.counts.generated), (Status::Limit, 44));
}

#[test]
fn only_the_options_that_an_algorithm_uses_can_be_refused() {
    let puzzle = Puzzle::named(eight("123456708"), NamedGoal::Standard);
    let nilsson = |algorithm| using(algorithm).heuristic("nilsson".parse().unwrap());
    assert!(Search::new(&puzzle, &nilsson("bfs").weight(-1.0)).is_ok());
    for options in [
        nilsson("greedy"),
        using("astar").weight(-1.0),
        using("idastar").weight(f64::NAN),
        using("beam").beam_width(0),
    ] {
        assert_eq!(Search::new(&puzzle, &options).err().unwrap().code(), ErrorCode::BadOption);
    }
}

#[test]
fn unlimited_depth_first_search_on_the_largest_board_reaches_the_node_limit() {
    let goal = NamedGoal::Standard.board(Size::new(10, 10).unwrap());
    let start = goal.step(&[Move::Up, Move::Left, Move::Down]).unwrap();
    let options = Options::default().algorithm(Algorithm::Dfs).depth_limit(None);
    let outcome = run(&Puzzle::new(start, goal).unwrap(), &options);
    assert_eq!((outcome.status, outcome.counts.generated), (Status::Limit, 2_000_000));
    assert!(outcome.counts.max_depth > 500_000);
}

#[test]
fn weighted_a_star_reopens_a_board_that_it_reaches_by_a_shorter_way() {
    let puzzle = Puzzle::named(eight("867254301"), NamedGoal::Standard);
    let mut search = Search::new(&puzzle, &Options::default().weight(3.0)).unwrap();
    let events = search.by_ref();
    let taken: Vec<Board> = events.filter(|e| e.action == Action::Take).map(|e| e.board).collect();
    let distinct: HashSet<&Board> = taken.iter().collect();
    assert!(distinct.len() < taken.len());
    assert!(search.run().counts.closed <= distinct.len());
}

fn distance_by_pathfinding(puzzle: &Puzzle) -> usize {
    let neighbours = |board: &Board| board.successors().map(|(_, next)| next).collect::<Vec<_>>();
    let path =
        pathfinding::prelude::bfs(puzzle.start(), neighbours, |board| board == puzzle.goal());
    path.unwrap().len() - 1
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn paths_reach_the_goal_and_are_shortest_where_that_is_guaranteed(
        puzzle in nearby_puzzle(20, 30),
        options in any_options(),
        algorithm in select(&ALGORITHMS),
    ) {
        let options = options.algorithm(algorithm.parse().unwrap());
        let Outcome { status, moves, counts, .. } = run(&puzzle, &options);
        let Some(moves) = moves else {
            let has_cause = match status {
                Status::Limit => counts.generated == NODE_LIMIT,
                Status::Cutoff => algorithm == "dfs" && counts.max_depth == 10,
                Status::Stuck => ["beam", "hill-climbing"].contains(&algorithm),
                _ => false,
            };
            prop_assert!(has_cause, "{:?} after {:?}", status, counts);
            return Ok(());
        };
        prop_assert_eq!(&puzzle.start().step(&moves).unwrap(), puzzle.goal());
        if options.guarantees_shortest() {
            prop_assert_eq!(moves.len(), tilepath::solve(&puzzle).unwrap().moves().len());
        }
    }

    #[test]
    fn the_optimal_searches_agree_with_the_pathfinding_crate(
        puzzle in any_puzzle(6).prop_filter("solvable", |puzzle| puzzle.check().is_ok()),
        algorithm in select(&["bfs", "iddfs", "astar", "idastar", "bidirectional", "ucs", "rbfs"]),
        goal_test in select(&[GoalTest::Generate, GoalTest::Expand]),
    ) {
        let moves = run(&puzzle, &using(algorithm).goal_test(goal_test)).moves.unwrap();
        prop_assert_eq!(moves.len(), distance_by_pathfinding(&puzzle));
    }

    /// Keeps OPEN and CLOSED as plain lists, from the events alone.
    #[test]
    fn the_events_account_for_every_count(
        puzzle in nearby_puzzle(20, 60),
        options in any_options(),
        duplicates in select(&[Duplicates::Path, Duplicates::All, Duplicates::Closed]),
        algorithm in select(&ALGORITHMS[..8]), // RBFS, beam and hill climbing drop nodes without an event.
    ) {
        let options = options.algorithm(algorithm.parse().unwrap()).duplicates(duplicates)
            .shorter_path(Default::default()).node_limit(600);
        let duplicates = if algorithm == "bidirectional" { Duplicates::All } else { duplicates };
        let mut search = Search::new(&puzzle, &options).unwrap();
        let events: Vec<Event> = search.by_ref().collect();
        // A node's first event is the one that makes it.
        let mut made: Vec<&Event> = vec![];
        for event in &events {
            if event.id == made.len() {
                made.push(event);
            }
        }
        let root_of = |id: usize| std::iter::successors(Some(id), |&id| made[id].parent).last();
        let (mut open, mut closed, mut new): (Vec<usize>, Vec<usize>, _) = (vec![], vec![], vec![]);
        let (mut round, mut peak_open) = (0, 1);
        for event in &events {
            let leaves_open = !std::ptr::eq(made[event.id], event);
            match event.action {
                Action::Round if event.board == *puzzle.start() => (open, closed, round) = (vec![event.id], vec![], event.id),
                Action::Round => open.push(event.id),
                Action::Take | Action::Discard if leaves_open => {
                    open.append(&mut new);
                    peak_open = peak_open.max(open.len());
                    open.remove(open.iter().position(|&id| id == event.id).unwrap());
                    let is_closed = closed.iter().any(|&id| made[id].board == event.board);
                    let dropped = duplicates == Duplicates::Closed && is_closed;
                    prop_assert_eq!(event.action == Action::Discard, dropped);
                    closed.extend((!dropped).then_some(event.id));
                }
                Action::Generate | Action::Discard => {
                    let rivals: Vec<usize> = match duplicates {
                        Duplicates::Path => std::iter::successors(event.parent, |&id| made[id].parent).collect(),
                        Duplicates::Closed => closed.clone(),
                        _ => (round..event.id).filter(|&id| made[id].action != Action::Discard).collect(),
                    };
                    let twin = rivals.into_iter().rfind(|&id| made[id].board == event.board && root_of(id) == root_of(event.id));
                    let replaces = algorithm == "astar" && duplicates == Duplicates::All;
                    let kept = twin.is_none_or(|id| replaces && event.g < made[id].g);
                    prop_assert_eq!(event.action == Action::Generate, kept);
                    if kept {
                        open.retain(|&id| Some(id) != twin);
                        closed.retain(|&id| Some(id) != twin);
                        new.push(event.id);
                    }
                }
                _ => {}
            }
        }
        let outcome = search.run();
        let generated: Vec<_> = made.iter().filter(|e| e.action == Action::Generate).collect();
        let counts = outcome.counts;
        prop_assert_eq!((counts.open, counts.closed, counts.peak_open), (open.len(), closed.len(), peak_open));
        prop_assert_eq!(counts.generated, generated.len());
        prop_assert_eq!(counts.discarded, made.iter().filter(|e| e.action == Action::Discard).count());
        prop_assert_eq!(counts.max_depth, generated.iter().map(|e| e.g).max().unwrap_or(0));
        prop_assert_eq!(outcome, run(&puzzle, &options));
    }

    #[test]
    fn advancing_by_some_actions_is_the_same_as_stepping_through_them(
        puzzle in nearby_puzzle(20, 30),
        options in any_options(),
        actions in 0..60usize,
    ) {
        let mut advanced = Search::new(&puzzle, &options).unwrap();
        advanced.advance(actions);
        let stepped = Search::new(&puzzle, &options).unwrap().skip(actions);
        prop_assert!(advanced.take(20).eq(stepped.take(20)));
    }
}
