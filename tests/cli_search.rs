//! The commands for a search course: `search`, `match` and `distances`.

mod common;

use common::command::tilepath;
use serde_json::{Value, json};

const HEAP: &str = "724506831";

#[test]
fn search_prints_the_path_and_the_counts() {
    let printed = |flags: &str| {
        tilepath(&format!("search --goal spiral --algorithm bfs{flags}"), "283164705").stdout
    };
    assert!(
        printed("").starts_with("status=solved moves=UULDR length=5 generated=45 expanded=26 ")
    );
    let result: Value = serde_json::from_str(&printed(" --json --node-limit 3")).unwrap();
    let counts = json!({
        "status": "limit", "generated": 3, "expanded": 1, "discarded": 0,
        "open": 0, "closed": 1, "peakOpen": 1, "maxDepth": 1,
    });
    assert_eq!(result, counts);
}

#[test]
fn a_bad_search_option_is_named_by_its_flag() {
    for flag in ["--goal-test never", "--weight -1", "--depth-limit 2.5", "--beam-width 0"] {
        let run = tilepath(&format!("search {flag}"), HEAP);
        let (name, value) = flag.split_once(' ').unwrap();
        assert_eq!(run.status, 2);
        assert!(run.stderr.contains(&format!("{name} cannot be \"{value}\"")), "{}", run.stderr);
    }
}

#[test]
fn a_batch_of_searches_goes_on_after_a_bad_board() {
    let run = tilepath(
        "search --batch --algorithm dfs --depth-limit inf --order RDLU",
        "123456708\n123456788\n213456780\n",
    );
    let statuses: Vec<_> = run.stdout.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((statuses, run.status), (vec!["status=solved", "error", "status=unsolvable"], 2));
}

#[test]
fn a_trace_shows_both_lists_at_each_step() {
    let expected = "\
Step 0: begin
  OPEN   [S0 123456708 g=0 h=1 f=1]
  CLOSED []
Step 1: expand S0
  OPEN   [S3 123456780 g=1 h=0 f=1, S1 123456078 g=1 h=2 f=3, S2 123406758 g=1 h=2 f=3]
  CLOSED [S0 123456708 g=0 h=1 f=1]
Step 2: take S3, and reach the goal at S3
  OPEN   [S1 123456078 g=1 h=2 f=3, S2 123406758 g=1 h=2 f=3]
  CLOSED [S0 123456708 g=0 h=1 f=1, S3 123456780 g=1 h=0 f=1]
status=solved";
    let printed = tilepath("search --trace", "123456708").stdout;
    assert!(printed.starts_with(expected), "{printed}");
}

#[test]
fn match_finds_the_python_heap_and_leaves_out_what_makes_no_difference() {
    let run = tilepath(
        "match --goal blank-first --algorithm astar --heuristic manhattan --count 2006",
        HEAP,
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
    for line in run.stdout.lines() {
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
fn with_no_match_the_range_is_that_of_whole_searches() {
    let command = "match --goal spiral --algorithm bfs --order LURD --duplicates all --count 2";
    let run = tilepath(command, "283164705");
    assert_eq!((run.stdout.as_str(), run.status), ("", 1));
    let range = "expanded 26 to 45, and generated 45 to 77; your count is outside";
    assert!(run.stderr.contains(range), "{}", run.stderr);
}

#[test]
fn distances_lists_every_board_that_can_reach_the_goal() {
    let printed = tilepath("distances --size 2x3", "").stdout;
    assert!(printed.starts_with("board,moves\n1 2 3/4 5 0,0\n"));
    assert_eq!(printed.lines().count(), 1 + 360);
    assert_eq!(tilepath("distances --size 4x4", "").status, 2);
}
