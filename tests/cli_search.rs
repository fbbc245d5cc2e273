//! The commands for a search course: `search` and `distances`.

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
fn distances_lists_every_board_that_can_reach_the_goal() {
    let printed = tilepath("distances --size 2x3", "").stdout;
    assert!(printed.starts_with("board,moves\n1 2 3/4 5 0,0\n"));
    assert_eq!(printed.lines().count(), 1 + 360);
    assert_eq!(tilepath("distances --size 4x4", "").status, 2);
}
