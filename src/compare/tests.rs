use std::{cell::Cell, collections::HashSet};

use super::{
    bounds::Shortest,
    experiments::{TEXTBOOK_SEARCHES, standard_node_limit},
    means::means,
    run::Run,
    *,
};
use crate::{
    ErrorCode, NamedGoal, Puzzle, Size,
    job::finish,
    search::{Options, Search},
};

fn rows(boards: &Boards, plan: Plan) -> Vec<Row> {
    let clock = Cell::new(0.0);
    finish(compare(boards, &plan, &|| clock.replace(clock.get() + 1.0), |_| ()))
}

fn runs(boards: &Boards, plan: Plan) -> Vec<Run> {
    rows(boards, plan).into_iter().map(|row| row.run.unwrap()).collect()
}

fn list(specs: &[&str]) -> Plan {
    Plan::listed(specs.iter().map(|spec| Options::from_spec(spec).unwrap()).collect())
}

fn listed(starts: &[&str], goal: NamedGoal) -> Boards {
    Boards::listed(starts.iter().map(|start| Puzzle::named(start.parse().unwrap(), goal)).collect())
}

fn classic() -> Boards {
    listed(&["283164705"], NamedGoal::Spiral)
}

fn hardest() -> Boards {
    listed(&["867254301"], NamedGoal::Standard)
}

fn sample(depth: usize) -> Boards {
    finish(Boards::sample(&NamedGoal::BlankFirst.board(Size::default()), depth, 100)).unwrap()
}

#[test]
fn the_depth_sweep_goes_ten_past_the_first_limit_that_solves() {
    let runs = runs(&classic(), Plan::depth_limits(Options::default()));
    let solved: Vec<bool> = runs.iter().map(|run| run.outcome.status != Status::Cutoff).collect();
    assert_eq!(solved, [&[false; 4][..], &[true; 11]].concat());
    for run in &runs[4..] {
        let is_shortest = run.outcome.moves.as_ref().unwrap().len() == 5;
        assert_eq!(run.shortest, Some(if is_shortest { Shortest::Yes } else { Shortest::No }));
    }
}

#[test]
fn the_depth_sweep_stops_when_it_keeps_running_out_of_nodes() {
    let runs = runs(&hardest(), Plan::depth_limits(Options::default().node_limit(100)));
    assert_eq!(runs.iter().filter(|run| run.outcome.status == Status::Limit).count(), 3);
}

#[test]
fn on_many_boards_every_depth_limit_runs_on_every_board() {
    let boards = listed(&["203184765", "283164705"], NamedGoal::Spiral);
    let means = means(&rows(&boards, Plan::depth_limits(Options::default())));
    assert_eq!(means.iter().map(|mean| mean.boards).collect::<Vec<_>>(), [2; 20]);
}

#[test]
fn the_weight_sweep_is_shortest_up_to_one_and_then_trades_moves_for_nodes() {
    let runs = runs(&hardest(), Plan::weights(Options::default()));
    assert!(runs[..5].iter().all(|run| run.shortest == Some(Shortest::Yes)));
    assert_eq!(runs[10].shortest, Some(Shortest::No));
    assert!(runs[10].outcome.counts.generated < runs[4].outcome.counts.generated);
}

#[test]
fn a_large_board_has_a_lower_node_limit_unless_a_listed_search_has_its_own() {
    let limits = |plan: Plan| {
        [3, 4, 10].map(|side| {
            plan.searches_for(Size::new(side, side).unwrap()).next().unwrap().rules().node_limit
        })
    };
    assert_eq!(limits(list(&["bfs"])), [2_000_000, 500_000, 80_000]);
    assert_eq!(standard_node_limit(Size::new(4, 4).unwrap()), 500_000);
    assert_eq!(limits(list(&["bfs node-limit=900000"])), [900_000; 3]);
    let sweep = Plan::weights(Options::default().node_limit(900_000));
    assert_eq!(limits(sweep), [900_000, 500_000, 80_000]);
}

#[test]
fn an_interruption_is_left_out_of_the_time_of_a_quick_search() {
    let readings = Cell::new(0);
    let now = || {
        let reading = readings.replace(readings.get() + 1);
        f64::from(reading) * 0.25 + if reading > 3 { 500.0 } else { 0.0 }
    };
    let rows = finish(compare(&classic(), &list(&["astar"]), &now, |_| ()));
    assert_eq!(means(&rows)[0].figures.time, 0.25);
}

#[test]
fn a_search_that_cannot_run_has_an_error_and_no_mean_and_the_others_go_on() {
    let rows = rows(&hardest(), list(&["astar heuristic=nilsson", "astar"]));
    assert_eq!(rows[0].run.as_ref().err().unwrap().code(), ErrorCode::BadOption);
    let [mean] = &means(&rows)[..] else { panic!("only one search has run") };
    assert_eq!((mean.search, mean.figures.moves), (1, Some(31.0)));
}

#[test]
fn means_leave_out_unsolvable_boards_and_count_moves_only_where_there_is_a_path() {
    let boards = listed(&["203184765", "123456780", "283164705"], NamedGoal::Spiral);
    let means = means(&rows(&boards, list(&["bfs", "dfs depth-limit=4"])));
    assert_eq!((means[0].boards, means[0].figures.generated), (2, f64::midpoint(9.0, 45.0)));
    assert_eq!(means[1].statuses, [(Status::Solved, 1), (Status::Cutoff, 1)].into());
    assert_eq!(means[1].figures.moves, Some(3.0));
}

#[test]
fn the_39_boards_at_depth_6_give_the_first_row_of_the_textbook() {
    let means = means(&rows(&sample(6), list(&TEXTBOOK_SEARCHES)));
    let figures =
        means.iter().map(|mean| format!("{} {:.1}", mean.boards, mean.figures.successors));
    assert_eq!(figures.collect::<Vec<_>>(), ["39 127.6", "39 23.5", "39 19.4"]);
}

#[test]
fn a_sample_at_depth_12_is_within_about_a_tenth_of_the_textbook() {
    let means = means(&rows(&sample(12), list(&TEXTBOOK_SEARCHES)));
    for (search, book) in [2672.0, 279.0, 84.0].into_iter().enumerate() {
        let mean = means[search].figures.successors;
        assert!((mean / book - 1.0).abs() < 0.12, "{mean} for {book}");
    }
}

#[test]
fn a_sample_has_different_boards_at_exactly_its_depth() {
    let Boards { puzzles, .. } = sample(8);
    assert_eq!(puzzles.iter().map(Puzzle::start).collect::<HashSet<_>>().len(), 100);
    for puzzle in &puzzles {
        assert_eq!(Search::new(puzzle, &Options::default()).unwrap().run().moves.unwrap().len(), 8);
    }
}

#[test]
fn a_search_that_reaches_its_node_limit_skips_the_rest_of_a_sample() {
    let means = means(&rows(&sample(6), list(&["bfs node-limit=5", "bfs"])));
    assert_eq!(means[0].statuses, [(Status::Limit, 1)].into());
    assert_eq!(means[1].statuses, [(Status::Solved, 39)].into());
}
