//! Checking someone's own program on the command line: `explain` and `match`.

mod common;

use common::command::tilepath;
use serde_json::Value;
use tilepath::{
    NamedGoal, Puzzle,
    search::{Action, Algorithm, Duplicates, Options, Search, ShorterPath, Ties},
};

fn answer(flags: &str, trace: &str) -> Value {
    let run = tilepath(format!("explain --json {flags}").trim_end(), trace);
    let answer: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    assert_eq!(run.status, i32::from(answer["verdict"] == "wrong"));
    answer
}

/// `correct`, or the step and the cause.
fn verdict(flags: &str, trace: &str) -> String {
    let answer = answer(flags, trace);
    answer["cause"].as_str().map_or("correct".into(), |cause| format!("{} {cause}", answer["step"]))
}

/// The first boards that one of our own searches takes from OPEN, on the way to the spiral goal.
fn trace_of(start: &str, options: &Options) -> String {
    let puzzle = Puzzle::named(start.parse().unwrap(), NamedGoal::Spiral);
    let taken = Search::new(&puzzle, options).unwrap().filter(|event| event.action == Action::Take);
    taken.take(2000).map(|event| format!("{}\n", event.board)).collect()
}

#[test]
fn every_sample_trace_gives_its_verdict_step_and_cause() {
    for line in include_str!("data/traces.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |field: &str| case[field].as_str().unwrap();
        let flags = ["algorithm", "heuristic", "goal"].map(|it| format!("--{it} {}", text(it)));
        let answer = answer(&flags.join(" "), text("text"));
        for field in ["verdict", "step", "cause"] {
            assert_eq!(answer[field], case[field], "{}", case["name"]);
        }
    }
}

#[test]
fn the_causes_that_the_samples_lack_are_found() {
    for (trace, expected) in [
        // The blank jumps two cells.
        ("283164705\n203164785", "2 not-a-successor"),
        // The blank goes from the first cell to the last, as a Python index of -1 would take it.
        ("083164725\n583164720", "2 not-a-successor"),
        ("283164705 h=4\n283104765 h=3", "1 other-heuristic"),
        ("283164705 h=5\n283104765 h=40", "2 wrong-h"),
        ("283164705 h=5\n283104765\n203184765\n283164075", "4 not-least"),
    ] {
        assert_eq!(verdict("--goal spiral", trace), expected, "{trace}");
    }
}

#[test]
fn a_wrong_step_is_told_with_its_costs_and_the_board_that_should_have_come() {
    let told = |trace| tilepath("explain --goal spiral", trace).stdout;
    let blank = told("283164705 g=0 h=6 f=6");
    let expected = "283164705 g=0 h=6 f=6. Your h is 6 here, and manhattan gives 5. You seem to count the blank.";
    assert!(blank.contains(expected), "{blank}");
    assert!(told("283164705\nh=5\n283104765\nh=4").contains("the h of the board before"));
    let order = told("283164705\n\n283164075");
    let expected = "Step 2, on line 3, is 283164075. It has f = 7, but a board with f = 5 was waiting. 283104765 should";
    assert!(order.contains(expected), "{order}");
}

#[test]
fn a_search_is_correct_under_any_ties_duplicates_and_rule_for_g() {
    // Nilsson's heuristic is inconsistent, so shorter paths turn up, and boards are expanded again.
    let nilsson = Options::default().heuristic("nilsson".parse().unwrap());
    let greedy = Options::default().algorithm(Algorithm::Greedy);
    for (flags, options) in [
        ("", Options::default().ties(Ties::Newest).duplicates(Duplicates::None)),
        ("", Options::default().ties(Ties::Board).duplicates(Duplicates::Closed)),
        ("", Options::default().shorter_path(ShorterPath::Ignore)),
        (" --heuristic nilsson", nilsson.clone()),
        (" --heuristic nilsson", nilsson.shorter_path(ShorterPath::Ignore)),
        (" --heuristic 1.5*manhattan", Options::default().weight(1.5)),
        (" --algorithm greedy", greedy.ties(Ties::Oldest)),
        (" --algorithm idastar", Options::default().algorithm(Algorithm::IdaStar)),
        (" --algorithm bidirectional", Options::default().algorithm(Algorithm::Bidirectional)),
    ] {
        for start in ["567408321", "812406753"] {
            let found = verdict(&format!("--goal spiral{flags}"), &trace_of(start, &options));
            assert_eq!(found, "correct", "{start} {options:?}");
        }
    }
}

#[test]
fn only_successors_are_checked_in_a_search_with_no_priority_and_the_message_says_so() {
    let answer = answer("--algorithm dfs", "283164705\n283164075\n283064175");
    assert_eq!(answer["verdict"], "correct");
    assert!(answer["message"].as_str().unwrap().contains("the order is not checked"));
    assert_eq!(verdict("--algorithm dfs", "283164705\n123456780"), "2 not-a-successor");
    assert_eq!(verdict("--algorithm bidirectional", "283164705\n123456780"), "correct");
}

#[test]
fn h_is_read_by_its_label_and_judged_to_the_decimals_that_are_printed() {
    let judged = |trace: &str| verdict("--goal spiral --heuristic euclidean", trace);
    // The true h is 4.41421356….
    for right in ["4", "4.4", "4.414.", "4.414213562373095"] {
        assert_eq!(judged(&format!("283164705 h={right}")), "correct", "{right}");
    }
    for wrong in ["h=4.3", "h=-4", "H: 9", "h(n) = 9, f = 9", "h（n）＝9"] {
        assert_eq!(judged(&format!("283164705 {wrong}")), "1 wrong-h", "{wrong}");
        assert_eq!(judged(&format!("Next, with {wrong}:\r\n2 8 3\r\n1 6 4\r\n7 0 5")), "1 wrong-h");
    }
    for no_h in
        ["283164705 depth=9 f = g + h = 9", "h=9\n\n283164705", "283164705 h=4.4\n283104765"]
    {
        assert_eq!(judged(no_h), "correct", "{no_h}");
    }
}

#[test]
fn a_blind_search_has_its_h_judged_only_if_a_heuristic_is_given() {
    assert_eq!(verdict("--algorithm ucs", "283164705 h=0"), "correct");
    assert_eq!(verdict("--algorithm ucs --heuristic misplaced", "283164705 h=1"), "1 wrong-h");
}

#[test]
fn a_trace_may_name_its_goal_have_any_shape_and_end_with_a_summary() {
    let trace = "goal: spiral\n283164705 h=5\n283104765 h=4\nSolved!\nNodes expanded: 1023";
    assert_eq!(verdict("", trace), "correct");
    assert_eq!(verdict("--goal standard", trace), "1 other-goal");
    assert_eq!(verdict("--size 2x3", "1 2 0 4 5 3\n1 2 4 0 5 3"), "2 wraps-row");
}

#[test]
fn a_remark_about_the_goal_hides_no_board() {
    for remark in ["goal: False", "Goal: reached", "not the goal", "Solved!"] {
        let trace = format!("283164705\n{remark}\n283164075\n{remark}\n");
        assert_eq!(answer("--goal spiral", &trace)["step"], 2, "{remark}");
    }
}

#[test]
fn bad_input_exits_with_2_and_names_the_place() {
    let large = NamedGoal::Standard.board("4x4".parse().unwrap());
    for (trace, mention) in [
        ("Solved!".into(), "there is no board"),
        ("283164705\n283104766".into(), "line 2"),
        (format!("283164705\n{large}"), "line 2"),
        ("\n".repeat(51 << 20), "too long"),
    ] {
        let run = tilepath("explain", trace);
        assert!(run.status == 2 && run.stderr.contains(mention), "{}", run.stderr);
    }
}

#[test]
fn match_finds_the_python_heap_and_leaves_out_what_makes_no_difference() {
    let run = tilepath(
        "match --goal blank-first --algorithm astar --heuristic manhattan --count 2006",
        "724506831",
    );
    let (flags, counted) = run.stdout.lines().next().unwrap().split_once('\t').unwrap();
    assert!(flags.contains("--ties board") && !flags.contains("--order"), "{flags}");
    assert_eq!((counted, run.status), ("expanded", 0));
}

#[test]
fn every_match_gives_the_count_when_it_is_run() {
    let run =
        tilepath("match --goal spiral --algorithm astar --order DLUR --count 13", "283164705");
    assert!(run.stdout.lines().count() > 5);
    for line in run.stdout.lines().filter(|line| !line.contains("bug")).take(40) {
        let (flags, formula) = line.split_once('\t').unwrap();
        let printed = tilepath(&format!("search --goal spiral --json {flags}"), "283164705").stdout;
        let result: Value = serde_json::from_str(&printed).unwrap();
        let words: Vec<&str> = ["+"].into_iter().chain(formula.split(' ')).collect();
        let terms = words.chunks(2).map(|term| {
            let value = term[1].parse().unwrap_or_else(|_| result[term[1]].as_i64().unwrap());
            if term[0] == "-" { -value } else { value }
        });
        assert_eq!(terms.sum::<i64>(), 13, "{line}");
    }
}

#[test]
fn a_match_that_counts_the_blank_is_named_as_a_bug_and_no_match_is_called_proof() {
    let fixed = "--goal blank-first --algorithm astar --order LURD --duplicates all";
    let search = format!("search {fixed} --json --heuristic manhattan+blank(dx+dy)");
    let result: Value = serde_json::from_str(&tilepath(&search, "724506831").stdout).unwrap();
    let command = format!("match {fixed} --heuristic manhattan --count {}", result["expanded"]);
    let run = tilepath(&command, "724506831");
    let first = run.stdout.lines().next().unwrap();
    assert!(
        first.contains("blank(") && first.ends_with("expanded\ta bug: h counts the blank"),
        "{first}"
    );
    assert!(run.stderr.contains("proves nothing") && run.stderr.contains("tilepath explain"));
}

#[test]
fn depth_first_search_is_also_tried_with_no_depth_limit() {
    let command =
        "match --goal blank-first --algorithm dfs --order UDLR --duplicates all --count 181437";
    let printed = tilepath(command, "125340678").stdout;
    assert!(printed.contains("--depth-limit inf --goal-test expand\texpanded\n"), "{printed}");
}

#[test]
fn with_no_match_the_default_counts_and_what_was_held_are_told() {
    let run = tilepath("match --goal spiral --algorithm bfs --order LURD --count 2", "283164705");
    assert_eq!((run.stdout.as_str(), run.status), ("", 1));
    assert!(run.stderr.contains("expands 26 nodes, and generates 45"), "{}", run.stderr);
    assert!(run.stderr.contains("--algorithm bfs --order LURD --node-limit 2000000"));
}
