//! Setting and marking homework on the command line.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

#[path = "common/command.rs"]
mod command;

use std::collections::HashSet;

use tilepath::{
    Board, NamedGoal, Puzzle,
    search::{Options, Search},
    solve,
};

/// The output, or the message of a run that exits with 2.
fn tilepath(args: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let run = command::tilepath(args, input);
    assert!([0, 2].contains(&run.status), "{args}: {}", run.stderr);
    if run.status == 0 { Ok(run.stdout) } else { Err(run.stderr) }
}

fn set(args: &str) -> Vec<Board> {
    let output = tilepath(&format!("scramble {args}"), "").unwrap();
    output.lines().map(|line| line.parse().unwrap()).collect()
}

/// The rows that `check` writes, without the header and the details.
fn marks(args: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = tilepath(args, input).unwrap();
    let mut reader = csv::Reader::from_reader(output.as_bytes());
    assert_eq!(reader.headers().unwrap(), vec!["name", "verdict", "moves", "shortest", "detail"]);
    reader.records().map(|row| Vec::from_iter(row.unwrap().iter().take(4)).join("|")).collect()
}

/// The tab keeps the search in one argument.
const MISPLACED: &str = "--search astar\theuristic=misplaced";

#[test]
fn a_distinct_set_is_the_plain_one_without_its_repeats() {
    let mut seen = HashSet::new();
    let mut plain = set("--goal spiral --distance 6 --seed 1 --count 100");
    plain.retain(|board| seen.insert(board.clone()));
    assert_eq!(set("--goal spiral --distance 6 --seed 1 --count 30 --distinct"), plain[..30]);
}

#[test]
fn a_set_can_be_held_to_a_range_of_expansions() {
    let options = Options::default().heuristic("misplaced".parse().unwrap());
    let mut all = set("--distance 10 --seed 3 --count 286 --distinct");
    all.retain(|start| {
        let puzzle = Puzzle::named(start.clone(), NamedGoal::Standard);
        (20..=22).contains(&Search::new(&puzzle, &options).unwrap().run().counts.expanded)
    });
    let held = format!("--distance 10 --seed 3 --distinct {MISPLACED} --expanded 20..22 --count");
    assert_eq!(set(&format!("{held} {}", all.len())), all);
    let refusal = tilepath(&format!("scramble {held} {}", all.len() + 1), "").unwrap_err();
    assert!(refusal.contains(&format!("exist: {} of", all.len())), "{refusal}");
}

#[test]
fn boards_of_up_to_16_cells_are_exactly_as_far_as_asked() {
    for (size, distance) in [("3x4", 7), ("3x4", 30), ("4x4", 12), ("4x4", 31), ("8x2", 28)] {
        let args = format!("--size {size} --goal spiral --distance {distance} --seed 1 --count 3");
        for start in set(&args) {
            let shortest = solve(&Puzzle::named(start, NamedGoal::Spiral)).unwrap();
            assert_eq!(shortest.moves().len(), distance);
        }
    }
}

#[test]
fn a_seed_gives_the_same_set_for_good() {
    for (args, last) in [
        (format!("--distance 10 {MISPLACED} --expanded 20..30"), "4 1 2/5 3 6/0 7 8"),
        ("--size 4x4 --distance 10".into(), "1 6 0 3/5 8 2 4/9 10 7 11/13 14 15 12"),
        ("--size 3x4 --distance 24".into(), "10 9 1 3/6 2 0 8/5 11 4 7"),
    ] {
        assert_eq!(set(&format!("{args} --seed 1 --count 30 --distinct"))[29].to_string(), last);
    }
}

#[test]
fn a_set_that_cannot_be_made_is_refused_with_the_cause() {
    for (args, cause) in [
        ("--distance 2 --count 30 --distinct", "exist: 4 of"),
        ("--size 2x2 --count 13 --distinct", "exist: 12 of"),
        ("--size 4x4 --distance 3 --count 30 --distinct", "exist: 10 of"),
        ("--distance 8 --search bfs --expanded 1..2", "exist: 0 of"),
        ("--size 4x4 --distance 81", "out of reach"),
        ("--size 5x5 --distance 9", "16 cells"),
        ("--search bfs --expanded 9..2", "lower first"),
        ("--search astar\theuristic=nilsson --expanded 1..99", "nilsson"),
    ] {
        let refusal = tilepath(&format!("scramble {args}"), "").unwrap_err();
        assert!(refusal.contains(cause), "{args}: {refusal}");
    }
}

#[test]
fn every_form_of_answer_gets_its_verdict() {
    let sheet = "Blank,130425786,LDRD\nTile,130425786,RULU\nNumbers,130425786,3 2 5 6
        Boards,123456708,\"1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0\"
        Commas,130425786,L,D,R,D\nLong,130425786,LRLDRD\nShort,130425786,LD\nAbsent,130425786,
        Off,130425786,LDRDD\nFar,130425786,3 8\nWords,130425786,no idea\nTypo,130425785,LDRD
        Stuck,123456870,L\n=1+1,1 2 3/4 0 5,R";
    let expected = [
        "Blank|shortest|4|4",
        "Tile|shortest|4|4",
        "Numbers|shortest|4|4",
        "Boards|shortest|1|1",
        "Commas|shortest|4|4",
        "Long|longer|6|4",
        "Short|unfinished|2|4",
        "Absent|unfinished|0|4",
        "Off|illegal||4",
        "Far|illegal||4",
        "Words|unreadable||",
        "Typo|unreadable||",
        "Stuck|unfinished|1|",
        "'=1+1|shortest|1|1",
    ];
    assert_eq!(marks("check", sheet), expected);
}

#[test]
fn a_sheet_reads_alike_however_it_was_saved() {
    let tabs = "\u{feff}name\tboard\tanswer\r\n张三, Jr\t1,3,0,4,2,5,7,8,6\tL,D,R,D\r\nBo\t123456708\tR\r\n";
    let chinese = "姓名,棋盘,答案\n\"张三, Jr\",130425786,左下右下\nBo,123456708,右";
    let sheets: [Vec<u8>; 7] = [
        tabs.into(),
        tabs.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        chinese.into(),
        "sep=;\n张三, Jr;1,3,0,4,2,5,7,8,6;L,D,R,D\n;;\n\nBo;123456708;R".into(),
        "\"张三, Jr\",1 3 0;4 2 5;7 8 6,LDRD\rBo,1 2 3;4 5 6;7 0 8,R".into(),
        "```\nNom;Grille;Réponse\n张三, Jr;130425786;LDRD\nBo;123456708;R\n```".into(),
        "Week 2,,,\nId,Your answer,Board,Name\n7,LDRD,130425786,\"张三, Jr\"\n8,R,123456708,Bo"
            .into(),
    ];
    for sheet in sheets {
        let text = String::from_utf8_lossy(&sheet);
        assert_eq!(marks("check", &sheet), ["张三, Jr|shortest|4|4", "Bo|shortest|1|1"], "{text}");
    }
}

#[test]
fn a_board_keeps_the_leading_zero_that_a_spreadsheet_drops() {
    assert_eq!(marks("check", "Ann,23145786,DRRD"), ["Ann|shortest|4|4"]);
}

#[test]
fn a_stray_quote_spoils_no_other_row() {
    let sheet = "\"Ann,LDRD\nBo,\"L,D,R,D\"\nCy,\"LDRD\nDi,LDRD\n";
    let expected = ["Ann", "Bo", "Cy", "Di"].map(|name| format!("{name}|shortest|4|4"));
    assert_eq!(marks("check --start 130425786", sheet), expected);
}

#[test]
fn a_first_row_is_skipped_only_if_it_is_a_header() {
    let check = |sheet| marks("check --start 283164705 --goal spiral", sheet);
    assert_eq!(check("Student,Answer\nBo,UULDR"), ["Bo|shortest|5|5"]);
    assert_eq!(check("Ann,no answer\nBo,UULDR"), ["Ann|unreadable||", "Bo|shortest|5|5"]);
}

#[test]
fn an_answer_is_only_solved_while_the_shortest_is_unproven() {
    let goal = NamedGoal::Standard.board("8x8".parse().unwrap());
    let start = tilepath::scramble(&goal, 1);
    let mut solver = tilepath::Solver::new(&Puzzle::new(start.clone(), goal).unwrap()).unwrap();
    while solver.best().is_none() {
        solver.advance();
    }
    let moves = solver.best().unwrap().moves();
    let expected = format!("Ann|solved|{}|", moves.len());
    assert_eq!(marks("check", format!("Ann,{start},{moves}")), [expected]);
}

#[test]
fn a_file_that_is_no_sheet_is_refused() {
    assert!(tilepath("check", "name,board,answer\n").unwrap_err().contains("no rows"));
    assert!(tilepath("check", b"PK\x03\x04").unwrap_err().contains("save it as CSV"));
    assert!(tilepath("check --start 113", "Ann,L").unwrap_err().contains("--start"));
    assert!(tilepath("check --goal sideways", "Ann,130425786,L").unwrap_err().contains("--goal"));
}
