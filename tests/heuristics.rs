//! The heuristics' values, and how formulas are read.

mod common;

use common::{any_puzzle, classic, eight, nearby_puzzle, seeded, table};
use proptest::prelude::*;
use tilepath::{
    Board, Error, ErrorCode, NamedGoal, Puzzle, Size,
    search::{Action, Algorithm, Estimate, Goal, Heuristic, Options, Search, Status, Terms},
    solve,
};

fn using(heuristic: &str) -> Options {
    Options::default().heuristic(heuristic.parse().unwrap())
}

fn try_estimate(heuristic: &str, puzzle: &Puzzle) -> Result<f64, Error> {
    Ok(Search::new(puzzle, &using(heuristic))?.step().unwrap().h.unwrap())
}

fn estimate(heuristic: &str, board: &Board, goal: &Board) -> f64 {
    try_estimate(heuristic, &Puzzle::new(board.clone(), goal.clone()).unwrap()).unwrap()
}

fn to_standard(heuristic: &str, board: &str) -> f64 {
    try_estimate(heuristic, &Puzzle::named(board.parse().unwrap(), NamedGoal::Standard)).unwrap()
}

#[test]
fn the_textbook_board_has_its_textbook_estimates() {
    let estimate = |name| try_estimate(name, &classic()).unwrap();
    assert_eq!(["misplaced", "manhattan", "sequence", "zero"].map(estimate), [4.0, 5.0, 9.0, 0.0]);
    assert_eq!(["nilsson", "manhattan:1,sequence:3"].map(estimate), [32.0; 2]);
    assert_eq!(estimate("misplaced:0.1,manhattan:.25"), 1.65);
    assert_eq!(estimate("euclidean"), 4.414214);
}

#[test]
fn linear_conflict_charges_the_tiles_that_must_leave_and_not_each_pair() {
    let detours = |board| to_standard("linear-conflict", board) - to_standard("manhattan", board);
    assert_eq!(["3 1 2/4 5 0", "2 3 1/4 5 0", "5 2/1 4/3 0"].map(detours), [2.0; 3]);
    assert_eq!(detours("2 1 4 3/5 6 7 0"), 4.0);
}

#[test]
fn gaschnig_charges_one_more_for_each_cycle_without_the_blank() {
    assert_eq!(to_standard("gaschnig", "130425786"), 4.0);
    assert_eq!(to_standard("gaschnig", "213546780"), 6.0);
}

#[test]
fn sequence_needs_a_blank_in_the_centre_of_a_3x3_goal() {
    let blank_in_cell_4 = Board::new(Size::new(2, 3).unwrap(), &[1, 2, 3, 4, 0, 5]).unwrap();
    for goal in [eight("123456780"), blank_in_cell_4] {
        let puzzle = Puzzle::new(goal.clone(), goal).unwrap();
        for name in ["sequence", "nilsson", "manhattan,sequence:0.5"] {
            assert_eq!(try_estimate(name, &puzzle).unwrap_err().code(), ErrorCode::BadOption);
        }
    }
}

#[test]
fn a_heuristic_prints_as_it_is_read() {
    for (text, printed) in [
        (" Manhattan ", "manhattan"),
        ("nilsson:1.000000", "nilsson"),
        ("manhattan:0.05", "manhattan:0.05"),
        ("sequence：3.，misplaced", "misplaced:1,sequence:3"),
        ("manhattan,manhattan:0.125", "manhattan:1.125"),
        ("misplaced:0", "manhattan:0"),
        (" MAX（zero，  2×tiles(dx）） ", "max(zero, 2*tiles(dx))"),
    ] {
        assert_eq!(text.parse::<Heuristic>().unwrap().to_string(), printed);
    }
}

#[test]
fn bad_sums_are_refused() {
    let weights =
        ["", ".", "-1", "+1", "1e3", "0.0001", "1000.001", "99999999999", "1.2.3", "1:2", "一"];
    let sums = ["", "euclid", "manhattan,", "manhattan,manhattan:1000"].map(String::from);
    for text in weights.map(|weight| format!("manhattan:{weight}")).iter().chain(&sums) {
        assert_eq!(text.parse::<Heuristic>().unwrap_err().code(), ErrorCode::BadOption, "{text}");
    }
}

#[test]
fn only_sums_whose_weights_come_to_at_most_one_promise_a_shortest_path() {
    let admissible = |text, weight| using(text).weight(weight).guarantees_shortest();
    assert!(admissible("misplaced:0.7,linear-conflict:0.3", 1.0) && admissible("manhattan:2", 0.5));
    assert!(admissible("nilsson", 0.0) && admissible("zero", 9.0));
    assert!(!admissible("manhattan", 1.001) && !admissible("manhattan,misplaced", 1.0));
    assert!(!admissible("nilsson", 1.0));
}

#[test]
fn a_formula_promises_a_shortest_path_only_where_that_follows_from_its_form() {
    for (formula, is_promised) in [
        ("additive(1 2) + additive(3 4)", true),
        ("max(pattern(1 2), additive(1 2) + additive(3), 0.5*(manhattan + gaschnig))", true),
        ("max(additive(1), additive(2)) + additive(3)", true),
        ("0.5*additive(1 2) + 0.5*additive(2 3) + 0.5*additive(1 3)", true),
        ("additive(1 2) + additive(2 3)", false),
        ("max(additive(1), additive(2)) + additive(2)", false),
        ("pattern(1 2) + pattern(3 4)", false),
        ("additive(1) + manhattan", false),
        ("1.0000001*manhattan", false),
        ("max(manhattan, nilsson)", false),
        ("manhattan + blank(dx + dy)", false),
        ("tiles(dx)", false),
    ] {
        assert_eq!(using(formula).guarantees_shortest(), is_promised, "{formula}");
    }
}

#[test]
fn every_formula_has_its_reference_value_path_and_counts() {
    for row in table("formulas.tsv") {
        let (formula, puzzle) = (row.get("heuristic"), row.puzzle());
        let outcome = Search::new(&puzzle, &using(formula)).unwrap().run();
        let found = [
            try_estimate(formula, &puzzle).unwrap().to_string(),
            outcome.moves.unwrap().to_string(),
            outcome.counts.generated.to_string(),
            outcome.counts.expanded.to_string(),
        ];
        let expected = ["h", "path", "generated", "expanded"].map(|column| row.get(column));
        assert_eq!(found, expected, "{formula} on {}", puzzle.start());
    }
}

#[test]
fn an_expression_follows_the_usual_order_of_operations() {
    for (expression, value) in [
        ("8 - 2 - 1", 5.0),
        ("1 + 12 / 2 / 3 * 2", 5.0),
        ("-2 * -(1 + 2)", 6.0),
        ("1 + 1 = 2", 1.0),
        ("(1 < 1) + 2*(1 <= 1) + 4*(2 >= 3) + 8*(3 > 2)", 10.0),
        ("min(4, 2, 3) + max(1, sqrt(9))", 5.0),
        ("tile + 10*dx + dy", 1.0),
        ("0.3 - 3*0.1", 0.0),
    ] {
        let h = try_estimate(&format!("blank({expression})"), &classic());
        assert_eq!(h, Ok(value), "{expression}");
    }
}

#[test]
fn a_formula_is_rounded_once() {
    assert_eq!(try_estimate("3*tiles(1/3) + 1000*blank(0.0000001)", &classic()), Ok(8.0001));
}

#[test]
fn a_bad_formula_is_refused_with_its_column_and_what_was_expected() {
    let fifteen = NamedGoal::Standard.board(Size::new(4, 4).unwrap());
    let puzzle = Puzzle::new(fifteen.clone(), fifteen).unwrap();
    let nested = |depth| format!("{}zero{}", "(".repeat(depth), ")".repeat(depth));
    let five_tiles = "additive(1 2 3 4 5) + additive(6 7 8 9 10) + additive(11 12 13 14 15)";
    let prepare =
        |formula: &str| Search::new(&puzzle, &Options::default().heuristic(formula.parse()?));
    for (formula, column, expected) in [
        ("manhattan + manhatan", 13, "linear-conflict"),
        ("manhattan + 曼哈顿", 13, "linear-conflict"),
        ("manhattan +", 12, "max(…)"),
        ("manhattan * 2", 11, "a weight comes first"),
        ("2 manhattan", 3, "* and a term"),
        ("max(manhattan:2)", 14, "closing bracket"),
        ("tiles dx", 7, "opening bracket"),
        ("tiles(dx + )", 12, "dx, dy"),
        ("tiles(dz)", 7, "dx, dy"),
        ("tiles(0 < dx < 2)", 14, "closing bracket"),
        ("zero + tiles(dx - 1)", 8, "not negative"),
        ("0*blank(1 / dx)", 3, "finite"),
        ("tiles(max(0, dx / dy > 1))", 1, "finite"),
        (&format!("{}*zero", "9".repeat(400)), 402, "finite"),
        ("pattern()", 9, "tiles of this board"),
        ("pattern(1 1)", 9, "each once"),
        ("pattern(0 1)", 9, "tiles of this board"),
        ("pattern(1 999)", 9, "tiles of this board"),
        ("zero + additive(16)", 8, "tiles of this board"),
        ("max(zero, nilsson)", 11, "3x3"),
        ("pattern(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)", 1, "20 million"),
        (&format!("{five_tiles} + pattern(1 2 3 4 5)"), 73, "20 million"),
        (&nested(21), 21, "20 deep"),
        (&format!("{:1001}", "zero"), 1001, "1,000 characters"),
    ] {
        let error = prepare(formula).unwrap_err();
        assert_eq!((error.code(), error.column()), (ErrorCode::BadOption, Some(column)), "{error}");
        assert!(error.to_string().contains(expected), "{error}");
    }
    for formula in [five_tiles, &nested(20), &format!("{:1000}", "zero")] {
        assert!(prepare(formula).is_ok(), "{formula}");
    }
}

#[test]
fn a_pattern_of_every_tile_is_the_true_distance() {
    assert_eq!(to_standard("pattern(1 2 3 4 5 6 7 8)", "867254301"), 31.0);
}

#[test]
fn a_heuristic_of_your_own_can_build_on_a_formula() {
    struct OneMore(Heuristic);
    impl Estimate for OneMore {
        fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
            self.0.add_terms(board, goal, terms);
            terms.add(board.blank(), 1.0);
        }
    }
    let options = Options::default().own_heuristic(OneMore("2*misplaced".parse().unwrap()));
    assert_eq!(Search::new(&classic(), &options).unwrap().step().unwrap().h, Some(9.0));
}

#[test]
fn the_largest_weights_do_not_overflow_on_the_largest_board() {
    let goal = NamedGoal::Standard.board(Size::new(10, 10).unwrap());
    let reversed: Vec<u8> = goal.tiles().iter().rev().copied().collect();
    let heaviest = "misplaced:1000,manhattan:1000,linear-conflict:1000";
    let h = estimate(heaviest, &Board::new(goal.size(), &reversed).unwrap(), &goal);
    assert_eq!(h, f64::from((99 + 2 * 982) * 1000));
}

#[test]
fn a_closure_is_a_heuristic_that_promises_nothing() {
    let misplaced = |board: &Board, goal: &Board| {
        let pairs = board.tiles().iter().zip(goal.tiles());
        pairs.filter(|&(&tile, &wanted)| tile != 0 && tile != wanted).count() as f64
    };
    let own = Options::default().own_heuristic(misplaced);
    let events = |options| Search::new(&classic(), options).unwrap().collect::<Vec<_>>();
    assert_eq!(events(&own), events(&using("misplaced")));
    assert!(!own.guarantees_shortest());
}

#[test]
fn a_closure_that_gives_a_bad_value_ends_the_search_with_a_status_of_its_own() {
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        for algorithm in [Algorithm::AStar, Algorithm::IdaStar, Algorithm::Rbfs, Algorithm::Beam] {
            let heuristic =
                move |board: &Board, _: &Board| if board.blank() == 4 { bad } else { 1.0 };
            let options = Options::default().algorithm(algorithm).own_heuristic(heuristic);
            let mut search = Search::new(&classic(), &options).unwrap();
            assert!(search.by_ref().all(|event| event.action != Action::Goal));
            assert_eq!(search.run().status, Status::HeuristicFailed);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn admissible_estimates_are_zero_at_the_goal_and_change_by_at_most_one(
        puzzle in any_puzzle(100).prop_filter("solvable", |puzzle| puzzle.check().is_ok()),
    ) {
        let (board, goal) = (puzzle.start(), puzzle.goal());
        for name in ["misplaced", "manhattan", "linear-conflict", "euclidean", "gaschnig"] {
            prop_assert_eq!(estimate(name, goal, goal), 0.0);
            for (_, next) in board.successors() {
                let change = estimate(name, board, goal) - estimate(name, &next, goal);
                prop_assert!(change.abs() < 1.0 + 1e-9, "{}", name);
            }
        }
    }

    #[test]
    fn sums_of_disjoint_additive_patterns_are_consistent_and_never_overestimate(
        puzzle in nearby_puzzle(9, 150),
        groups in proptest::collection::vec(0..4, 8),
    ) {
        let (board, goal) = (puzzle.start(), puzzle.goal());
        let term = |group| {
            let tiles = (1..board.size().cells()).filter(|tile| groups[tile - 1] == group);
            let tiles: Vec<String> = tiles.map(|tile| tile.to_string()).collect();
            if tiles.is_empty() { "zero".into() } else { format!("additive({})", tiles.join(" ")) }
        };
        let formula = [0, 1, 2, 3].map(term).join(" + ");
        let h = estimate(&formula, board, goal);
        prop_assert!(using(&formula).guarantees_shortest());
        prop_assert!(h >= estimate("manhattan", board, goal));
        prop_assert!(h <= solve(&puzzle).unwrap().moves().len() as f64);
        for (_, next) in board.successors() {
            prop_assert!((h - estimate(&formula, &next, goal)).abs() <= 1.0);
        }
    }
}
