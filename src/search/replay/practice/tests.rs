use super::{super::Unit, judge::Judgement, *};
use crate::{
    Board, Move, NamedGoal, Puzzle,
    search::{Event, OptionName, Options, Search, Status},
};

fn search(start: &Board, spec: &str) -> Search {
    let puzzle = Puzzle::named(start.clone(), NamedGoal::Spiral);
    Search::new(&puzzle, &Options::from_spec(spec).unwrap()).unwrap()
}

fn practice(start: &str, spec: &str) -> Replay {
    let mut replay = Replay::new(search(&start.parse().unwrap(), spec));
    replay.is_practice = true;
    replay
}

fn classic(spec: &str, unit: Unit, target: usize) -> (Replay, Question) {
    let mut replay = practice("283164705", spec);
    replay.seek(unit, target, usize::MAX);
    let question = replay.question().unwrap();
    (replay, question)
}

fn is_right(judgement: &Judgement) -> bool {
    matches!(judgement, Judgement::Right)
}

#[test]
fn the_only_right_answer_is_what_the_search_then_does_in_every_algorithm() {
    let rules = [
        "",
        "duplicates=closed heuristic=misplaced ties=newest",
        "heuristic=sequence weight=3 order=DRUL",
        "duplicates=none",
    ];
    for (algorithm, rules) in OptionName::Algorithm
        .takes()
        .names()
        .iter()
        .flat_map(|name| rules.map(|rules| (name, rules)))
    {
        let spec = format!("{algorithm} {rules} node-limit=150");
        let mut replay = practice("812406753", &spec);
        while !replay.has_ended {
            let Some(question) = replay.question() else {
                let action = replay.step().unwrap().action;
                assert!(
                    !matches!(action, Action::Take | Action::Generate | Action::Discard),
                    "{spec}"
                );
                continue;
            };
            if question.parent.is_none() {
                let right = replay
                    .candidates()
                    .filter(|&node| is_right(&replay.judge_choice(&question, node)));
                let right: Vec<_> = right.collect();
                replay.step();
                assert_eq!(right, [replay.moment().current.unwrap()], "{spec}");
                continue;
            }
            let steps = Move::ALL
                .into_iter()
                .filter(|&step| is_right(&replay.judge_slide(&question, &[step])));
            let steps: Vec<_> = steps.collect();
            let [keep, discard] = [true, false].map(|keeps| replay.judge_keeping(&question, keeps));
            let Event { action, step, h, .. } = replay.step().unwrap();
            assert_eq!(steps, [step.unwrap()], "{spec}");
            assert!(h.is_none_or(|h| is_right(&replay.judge_h(&question, h))), "{spec}");
            assert!(h.is_none_or(|h| !is_right(&replay.judge_h(&question, h + 1.0))), "{spec}");
            match (action, keep, discard) {
                (Action::Discard, Judgement::Duplicate { twin }, Judgement::Right) => {
                    assert_eq!(twin.board, question.node.board, "{spec}");
                }
                (Action::Generate, Judgement::Right, Judgement::ShorterPath { twin }) => {
                    assert!(twin.g > question.node.g, "{spec}");
                }
                (Action::Generate, Judgement::Right, wrong) => assert!(!is_right(&wrong), "{spec}"),
                other => panic!("{spec}: {other:?}"),
            }
        }
    }
}

#[test]
fn a_wrong_choice_is_explained_in_the_terms_of_its_algorithm() {
    for (spec, step, chosen, expected) in [
        ("astar", 1, 1, "Costlier"),
        ("greedy", 1, 3, "Costlier"),
        ("rbfs", 1, 1, "Costlier"),
        ("hill-climbing", 1, 1, "Costlier"),
        ("bfs", 1, 2, "NotOldest"),
        ("bidirectional", 0, 1, "NotOldest"),
        ("dfs", 1, 3, "LaterSibling"),
        ("dfs", 2, 2, "NotNewest"),
        ("beam", 2, 5, "NextLayer"),
        ("ucs", 1, 2, "Tie { rule: Oldest }"),
        ("ucs ties=newest", 1, 2, "Tie { rule: Newest }"),
        ("astar heuristic=misplaced", 4, 1, "Costlier"),
        ("astar heuristic=misplaced", 4, 7, "Costlier"),
        ("rbfs heuristic=misplaced", 2, 5, "TieInRecursion"),
    ] {
        let (replay, question) = classic(spec, Unit::Expansion, step);
        assert!(replay.candidates().any(|node| node == chosen), "{spec}");
        assert_eq!(format!("{:?}", replay.judge_choice(&question, chosen)), expected, "{spec}");
    }
}

#[test]
fn a_wrong_slide_or_h_is_told_its_likely_cause() {
    use Move::*;
    // S2 has been taken. Its successors are L, U, R and then D, which undoes the move that made it.
    let (replay, question) = classic("astar", Unit::Action, 6);
    let slide = |moves: &[Move]| format!("{:?}", replay.judge_slide(&question, moves));
    assert_eq!(
        [slide(&[Left]), slide(&[Down]), slide(&[Up, Up])],
        ["MadeAlready", "OutOfOrder", "NotOneMove"]
    );
    let h = |typed| format!("{:?}", replay.judge_h(&question, typed));
    assert_eq!([3.0, 4.0, 5.0, 6.0].map(h), ["Right", "CountsBlank", "GivesF", "WrongH"]);

    let (replay, question) = classic("astar order=DULR", Unit::Action, 5);
    assert!(matches!(replay.judge_slide(&question, &[Up]), Judgement::SkipsUndo));
    let (replay, question) = classic("astar heuristic=euclidean", Unit::Action, 1);
    assert_eq!(question.node.h, Some(5.414214));
    assert!(is_right(&replay.judge_h(&question, 5.41)));
}

#[test]
fn another_board_takes_5_to_12_expansions_and_goes_back_if_the_search_can() {
    for algorithm in &OptionName::Algorithm.takes().names() {
        for seed in 0..3 {
            let start = practice("283164705", algorithm).deal(seed);
            let outcome = search(&start, algorithm).run();
            let (expanded, length) = (outcome.counts.expanded, outcome.moves.unwrap().len());
            assert_eq!(outcome.status, Status::Solved);
            assert!((5..=12).contains(&expanded), "{algorithm} {start}");
            assert_eq!(expanded > length, algorithm != "hill-climbing", "{algorithm} {start}");
        }
    }
}
