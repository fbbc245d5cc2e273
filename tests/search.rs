//! The searches against the reference counts, the solver, and the rules written out plainly.

mod common;

use std::collections::HashSet;

use common::{Row, any_puzzle, eight, nearby_puzzle, seeded, table};
use proptest::{prelude::*, sample::select};
use tilepath::{
    Board, ErrorCode, Move, NamedGoal, Puzzle, Size,
    search::{Action, Algorithm, Duplicates, GoalTest, Options, Outcome, Search, Status},
};

const ALGORITHMS: [&str; 7] =
    ["bfs", "dfs", "iddfs", "greedy", "astar", "idastar", "bidirectional"];

fn using(algorithm: &str) -> Options {
    Options::default().algorithm(algorithm.parse().unwrap())
}

fn run(puzzle: &Puzzle, options: &Options) -> Outcome {
    Search::new(puzzle, options).unwrap().run()
}

fn classic() -> Puzzle {
    Puzzle::named(eight("283164705"), NamedGoal::Spiral)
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

fn any_options() -> impl Strategy<Value = Options> {
    let order = Just(vec!['U', 'D', 'L', 'R']).prop_shuffle();
    let rules = (select(&["generate", "expand"]), select(&["none", "parent", "path", "all"]));
    let heuristic =
        select(&["misplaced", "manhattan", "linear-conflict", "manhattan:0.5,misplaced"]);
    (select(&ALGORITHMS), order, rules, heuristic, select(&[0.0, 0.5, 1.0, 3.0])).prop_map(
        |(algorithm, order, (goal_test, duplicates), heuristic, weight)| {
            using(algorithm)
                .order(String::from_iter(order).parse().unwrap())
                .goal_test(goal_test.parse().unwrap())
                .duplicates(duplicates.parse().unwrap())
                .heuristic(heuristic.parse().unwrap())
                .weight(weight)
                .node_limit(20_000)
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
    for options in
        [nilsson("greedy"), using("astar").weight(-1.0), using("idastar").weight(f64::NAN)]
    {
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
    let events = std::iter::from_fn(|| search.step());
    let taken: Vec<Board> = events.filter(|e| e.action == Action::Take).map(|e| e.board).collect();
    let distinct: HashSet<&Board> = taken.iter().collect();
    assert!(distinct.len() < taken.len());
    assert!(search.run().counts.closed <= distinct.len());
}

fn distance_by_pathfinding(puzzle: &Puzzle) -> usize {
    let neighbours =
        |board: &Board| Move::ALL.map(|step| board.step(&[step])).into_iter().flatten();
    pathfinding::prelude::bfs(puzzle.start(), neighbours, |board| board == puzzle.goal())
        .unwrap()
        .len()
        - 1
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn paths_reach_the_goal_and_are_shortest_where_that_is_guaranteed(
        puzzle in nearby_puzzle(16, 30),
        options in any_options(),
    ) {
        let Some(moves) = run(&puzzle, &options).moves else { return Ok(()) };
        prop_assert_eq!(&puzzle.start().step(&moves).unwrap(), puzzle.goal());
        if options.guarantees_shortest() {
            prop_assert_eq!(moves.len(), tilepath::solve(&puzzle).unwrap().moves().len());
        }
    }

    #[test]
    fn the_optimal_searches_agree_with_the_pathfinding_crate(
        puzzle in any_puzzle(6).prop_filter("solvable", |puzzle| puzzle.check().is_ok()),
        algorithm in select(&["bfs", "iddfs", "astar", "idastar", "bidirectional"]),
        goal_test in select(&[GoalTest::Generate, GoalTest::Expand]),
    ) {
        let moves = run(&puzzle, &using(algorithm).goal_test(goal_test)).moves.unwrap();
        prop_assert_eq!(moves.len(), distance_by_pathfinding(&puzzle));
    }

    /// Keeps OPEN and CLOSED as plain lists, from the events alone.
    #[test]
    fn the_events_account_for_every_count(
        puzzle in nearby_puzzle(9, 60),
        options in any_options(),
        duplicates in select(&[Duplicates::Path, Duplicates::All]),
        algorithm in select(&ALGORITHMS[..6]),
    ) {
        let options = options.algorithm(algorithm.parse().unwrap()).duplicates(duplicates).node_limit(600);
        let mut search = Search::new(&puzzle, &options).unwrap();
        let events: Vec<_> = std::iter::from_fn(|| search.step()).collect();
        let made: Vec<_> = events.iter()
            .filter(|e| matches!(e.action, Action::Round | Action::Generate | Action::Discard))
            .collect();
        let (mut open, mut closed, mut new) = (vec![], vec![], vec![]);
        let (mut round, mut peak_open) = (0, 1);
        for event in &events {
            match event.action {
                Action::Round => (open, closed, round) = (vec![event.id], vec![], event.id),
                Action::Take => {
                    open.append(&mut new);
                    peak_open = peak_open.max(open.len());
                    open.remove(open.iter().position(|&id| id == event.id).unwrap());
                    closed.push(event.id);
                }
                Action::Generate | Action::Discard => {
                    let rivals: Vec<usize> = match duplicates {
                        Duplicates::Path => std::iter::successors(event.parent, |&id| made[id].parent).collect(),
                        _ => (round..event.id).filter(|&id| made[id].action != Action::Discard).collect(),
                    };
                    let twin = rivals.into_iter().rfind(|&id| made[id].board == event.board);
                    let kept = twin.is_none_or(|id| algorithm == "astar" && event.g < made[id].g);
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
        prop_assert_eq!(counts.max_depth, generated.iter().map(|e| e.g).max().unwrap_or(0));
        prop_assert_eq!(outcome, run(&puzzle, &options));
    }
}
