//! Marking a sheet of answers on the command line.

mod common;

use common::{
    command::{output, tilepath},
    from_hex,
};
use tilepath::{NamedGoal, Puzzle};

/// The first cells of each row that `check` writes, without the header.
fn cells(printed: &str, count: usize) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(printed.as_bytes());
    assert_eq!(reader.headers().unwrap(), vec!["name", "verdict", "moves", "shortest", "detail"]);
    reader.records().map(|row| Vec::from_iter(row.unwrap().iter().take(count)).join("|")).collect()
}

fn marks(args: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    cells(&output(args, input).unwrap(), 4)
}

/// Each row's name and verdict, or the message of a refusal.
fn verdicts(args: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    output(args, input).map(|printed| cells(&printed, 2).join(" "))
}

const OWN_BOARDS: &str = "check";
const ONE_BOARD: &str = "check --start 130425786";

/// What every sheet of Ann's `LDRD` and Bo's `LD` must give.
const ANN_AND_BO: &str = "Ann|shortest Bo|unfinished";

#[test]
fn the_sample_sheets_are_marked_rightly() {
    for line in include_str!("data/sheets.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let texts = |list: &serde_json::Value| -> Vec<String> {
            serde_json::from_value(list.clone()).unwrap()
        };
        let bytes = from_hex(case["hex"].as_str().unwrap());
        let args = [vec!["check".into()], texts(&case["flags"])].concat().join(" ");
        let rows = case["rows"].as_array().unwrap().iter().map(|row| texts(row).join("|"));
        let expected = Vec::from_iter(rows).join(" ");
        match verdicts(&args, bytes) {
            Err(question) if expected.contains("must ask") => {
                assert!(question.contains("--answer"))
            }
            found => assert_eq!(found, Ok(expected), "{}", case["name"]),
        }
    }
}

#[test]
fn the_columns_of_a_form_are_found_among_its_others() {
    for (args, sheet) in [
        // Google Forms, with a board in the question and as a quiz.
        (ONE_BOARD, "Timestamp,Email Address,Score,Your name,Solve 130425786 in the fewest moves
            3/14/2026 9:01:00,a@example.org,0 / 1,Ann,LDRD\n3/14/2026 9:02:00,b@example.org,0 / 1,Bo,LD"),
        // Microsoft Forms, whose own Name is empty when the form is anonymous.
        (ONE_BOARD, "Id,Start time,Email,Name,Total points,Name1,Points - Name1,Q2,Points - Q2,Feedback - Answer
            1,3/14/26 9:01:00,anonymous,,0,Ann,,LDRD,,\n2,3/14/26 9:02:00,anonymous,,0,Bo,,LD,,"),
        // Moodle, with each question's text and two more questions.
        (ONE_BOARD, "Surname,Started on,Question 1,Response 1,Right answer 1,Response 2,Response 3
            Ann,14 March 2026 9:01 AM,Solve 130425786,LDRD,LDRD,4,It is admissible
            Bo,14 March 2026 9:02 AM,Solve 130425786,LD,LDRD,2,-"),
        (ONE_BOARD, "Name,Started,Start,Response\nAnn,46095.375694,2026-03-14,LDRD\nBo,46095.376389,2026-03-14,LD"),
        // Canvas, with answers as tiles and ids that would pass for them.
        (ONE_BOARD, "name,id,sis_id,section,attempt,4711: Give the correct tiles,1.0,n correct,score
            Ann,1023,20231234,D1,1,3 2 5 6,1.0,1,1.0\nBo,1024,20231235,D1,1,3 2,0.0,0,0.0"),
        // 问卷星 and 腾讯文档.
        (OWN_BOARDS, "序号,提交答卷时间,来自IP,1、您的姓名：,2、学号,3、初始状态,4、步数,5、请写出移动序列,总分
            1,2026/3/14 9:01:00,10.2.3.4(湖北-武汉),Ann,U202112345,130425786,4,左下右下,0
            2,2026/3/14 9:02:00,10.2.3.5(湖北-武汉),Bo,U202112346,130425786,2,左下,0"),
        (ONE_BOARD, "提交者（自动）\t提交时间（自动）\t班级（必填）\t第1题（必填）\t参考答案
            Ann\t2026年3月14日 09:01\t1203\tLDRD\tLDRD\nBo\t2026年3月14日 09:02\t1203\tLD\tLDRD"),
        // Excel in German, French and Russian.
        (OWN_BOARDS, "Nr.;Schüler;Note;Ausgangslage;Züge\n1;Ann;1,3;130425786;L,D,R,D\n2;Bo;2,7;130425786;L,D"),
        (ONE_BOARD, "Classe;Élève;Bonne réponse;Réponse\n3B;Ann;LDRD;LDRD\n3B;Bo;LDRD;LD"),
        (OWN_BOARDS, "Студент;Позиция;Ходы\nAnn;130425786;LDRD\nBo;130425786;LD"),
        // Questions that are known only by their numbers.
        (ONE_BOARD, "Q2,What is your name?\nLDRD,Ann\nLD,Bo"),
        (ONE_BOARD, "班级,您的姓名,第1题\n计科2103,Ann,3 2 5 6\n计科2103,Bo,3 1 4 7 8 2 5 6"),
        // Titles and details above the header, one of them with a board.
        (ONE_BOARD, "Homework 2013,\nCourse,AI 101\nStart,130425786\n,\nStudent,Answer\nAnn,LDRD\nBo,LD"),
        (OWN_BOARDS, "Student,,Work,\nName,Course name,Board,Path\nAnn,AI,130425786,LDRD\nBo,AI,130425786,LD"),
        // No header, and not the manual's order.
        (OWN_BOARDS, "1,2026-03-14 09:01,Ann,4,LDRD,130425786\n2,2026-03-14 09:02,Bo,2,LD,130425786"),
        (ONE_BOARD, "Ann,20231234,LDRD\nBo,20231235,LD"),
        // The order of expansion is a list of boards, and is neither the board nor the answer.
        (OWN_BOARDS, "name,board,order of expansion,path
            Ann,130425786,130425786 103425786 123405786 123450786,LDRD\nBo,130425786,,LD"),
        // Semicolons that are part of the answers.
        (ONE_BOARD, "Name,Q1,Right answer\nAnn,L; D; R; D,LDRD\nBo,L; D,LDRD"),
        // Typed by hand.
        (OWN_BOARDS, "姓名，棋盘，答案\nAnn，130425786，LDRD\nBo, 130425786，LD"),
        (OWN_BOARDS, "\"Ann\", \"1,3,0,4,2,5,7,8,6\", \"LDRD\"\nBo, 130425786, \"L, D\""),
    ] {
        assert_eq!(verdicts(args, sheet).as_deref(), Ok(ANN_AND_BO), "{sheet}");
    }
}

#[test]
fn an_answer_that_its_commas_have_cut_up_is_put_together() {
    for sheet in [
        "Ann,L,D,R,D\nBo,L,D,,",
        "Ann,3,2,5,6\nBo,3,2",
        "Ann,['L', 'D', 'R', 'D']\nBo,LD",
        "name,answer\nAnn,LDR,D\nBo,left,down",
        "name,answer\nAnn,LDRD,late\nBo,LD,see me",
        "name,answer\nAnn,103425786,123405786,123450786,123456780\nBo,103425786,123405786",
    ] {
        assert_eq!(verdicts(ONE_BOARD, sheet).as_deref(), Ok(ANN_AND_BO), "{sheet}");
    }
    let crowded = "name,answer,expanded\nAnn,L,D,R,D,4\nBo,LD,2,late";
    assert_eq!(
        verdicts(&format!("{ONE_BOARD} --answer 2"), crowded).unwrap(),
        "Ann|unreadable Bo|unfinished"
    );
}

#[test]
fn a_name_that_would_pass_for_moves_is_a_name() {
    let found = verdicts(ONE_BOARD, "Lu,LDRD\nDudu,LD");
    assert_eq!(found.unwrap(), "Lu|shortest Dudu|unfinished");
    let found = verdicts(ONE_BOARD, "Given name,Family name,Q1\nLULU,DU,LDRD");
    assert_eq!(found.unwrap(), "LULU DU|shortest");
}

#[test]
fn a_doubt_names_the_candidates_and_the_flag_that_settles_it() {
    let late_second_try = format!("Name,Q1,Q2\n{}Bo,LD,LDRD", "Ann,LDRD,\n".repeat(500));
    for (args, sheet, candidates, flag) in [
        (ONE_BOARD, "Name,First try,Retry\nAnn,LD,LDRD", ["First try", "Retry"], "--answer"),
        (ONE_BOARD, "Name,Answer,Corrected\nAnn,LDR,LDRD", ["Answer", "Corrected"], "--answer"),
        (ONE_BOARD, "Ann,LDR,LDRD", ["column 2", "column 3"], "--answer"),
        (ONE_BOARD, &late_second_try, ["Q1", "Q2"], "--answer"),
        (
            ONE_BOARD,
            "Name,Response,Solution\nAnn,no idea,LDRD",
            ["Response", "Solution"],
            "--answer",
        ),
        (ONE_BOARD, "Name,Q1,Oplossing\nAnn,3 2 5 6,LDRD", ["Q1", "Oplossing"], "--answer"),
        (ONE_BOARD, "Name,Q1,Q2\nAnn,D,3 9 5", ["Q1", "Q2"], "--answer"),
        (ONE_BOARD, "Name,Moves\nAnn,4", ["Name", "Moves"], "--answer"),
        (ONE_BOARD, "Name,Correct answer\nAnn,LDRD", ["column 2", "Correct answer"], "--answer"),
        (ONE_BOARD, "Ann LDRD", ["column 1", "Ann LDRD"], "--answer"),
        (OWN_BOARDS, "Name,Answer\nAnn,LDRD", ["Name", "--start"], "--board"),
        (OWN_BOARDS, "Name,A,B,Answer\nAnn,130425786,123456708,R", ["\"A\"", "\"B\""], "--board"),
        (ONE_BOARD, "Name,Answer,Reached\nAnn,LD,123405786", ["Reached", "none"], "--board"),
        (
            OWN_BOARDS,
            "Name,Board,Answer,End\nAnn,130425786,LD,123405786",
            ["End", "none"],
            "--goal-column",
        ),
    ] {
        let question = verdicts(args, sheet).unwrap_err();
        assert!(question.contains(flag), "{question}");
        assert!(candidates.iter().all(|candidate| question.contains(candidate)), "{question}");
    }
}

#[test]
fn a_flag_chooses_a_column_by_its_heading_or_its_number() {
    let sheet = "Kto,Gdzie,A,B,Raz,Dwa\nAnn,X,123456708,130425786,LD,LDRD\nBo,Y,123456708,130425786,LDRD,LD";
    assert_eq!(verdicts("check --board b --answer DWA", sheet).unwrap(), ANN_AND_BO);
    let found = verdicts("check --name Gdzie --name 1 --board 4 --answer 5", sheet);
    assert_eq!(found.unwrap(), "X Ann|unfinished Y Bo|shortest");
    let found = verdicts("check --start 130425786 --board none --answer Dwa", sheet);
    assert_eq!(found.unwrap(), ANN_AND_BO);
    assert_eq!(
        verdicts("check --start 130425786 --answer 2", "Bo,LDR,LDRD").unwrap(),
        "Bo|unfinished"
    );

    for (flag, cause) in [("7", "no column \"7\""), ("0", "no column \"0\""), ("none", "no column")]
    {
        let refusal = verdicts(&format!("check --answer {flag}"), sheet).unwrap_err();
        assert!(refusal.contains("in --answer") && refusal.contains(cause), "{refusal}");
    }
    let refusal = verdicts("check --answer Q", "Name,Q,Q\nAnn,LD,LDRD").unwrap_err();
    assert!(refusal.contains("column 2 \"Q\" or column 3 \"Q\""), "{refusal}");
}

#[test]
fn the_columns_that_were_used_are_named() {
    let sheet = "Week 2\nFirst name,Last name,Puzzle,Length,Path\nAnn,Lee,130425786,4,LDRD";
    let told = "note: read the name from column 1 \"First name\" + column 2 \"Last name\", \
        board from column 3 \"Puzzle\", answer from column 5 \"Path\"\n\
        note: left out the row above the header\n";
    assert_eq!(tilepath("check", sheet).stderr, told);
}

#[test]
fn a_column_of_goals_is_followed_unless_a_goal_is_given() {
    let sheet = "name,goal board,start board,answer\nAnn,spiral,283164705,UULDR
        Bo,12345678,102345678,L\nCy,,123456708,R\nDi,12380476,283164705,UULDR";
    assert_eq!(
        verdicts("check", sheet).unwrap(),
        "Ann|shortest Bo|shortest Cy|unreadable Di|unreadable"
    );
    let found = verdicts("check --goal standard", sheet);
    assert_eq!(found.unwrap(), "Ann|unfinished Bo|unfinished Cy|shortest Di|unfinished");

    let unknown_heading =
        format!("Nom;Départ;But;Réponse{}", "\nAnn;283164705;123804765;UULDR".repeat(3));
    assert_eq!(verdicts("check", unknown_heading).unwrap(), ["Ann|shortest"; 3].join(" "));
}

#[test]
fn no_row_vanishes() {
    for first in [
        "Student A,no answer",
        "Student 1,Path: ?",
        "Ann,absent,absent",
        "ann@mail.example.org,no answer",
        &format!("Ann,{}", "LR".repeat(600_000)),
    ] {
        let second = first.split(',').next().unwrap();
        let found = verdicts(ONE_BOARD, format!("{first}\n{second},LDRD"));
        assert_eq!(found, Ok(format!("{second}|unreadable {second}|shortest")));
    }
    let half_quoted = "Ann\",\"130425786\",\"LDRD\n".repeat(20_000);
    let marks = marks("check", half_quoted);
    assert_eq!(marks.iter().filter(|mark| mark.ends_with("|shortest|4|4")).count(), 20_000);
}

#[test]
fn excel_is_told_that_the_output_is_utf8() {
    let printed = output("check --bom", "张三,130425786,LDRD").unwrap();
    assert!(printed.starts_with("\u{feff}name,verdict,moves,shortest,detail\n张三,"), "{printed}");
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
    let printed = output("check", "Ann,23145786,DRRD\nBo,023145786,DRRD").unwrap();
    let rows = Vec::from_iter(printed.lines().skip(1));
    let restored = "Ann,shortest,4,4,no path is shorter; a leading 0 was put back on the board";
    assert_eq!(rows, [restored, "Bo,shortest,4,4,no path is shorter"]);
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
    assert!(output("check", "name,board,answer\n").unwrap_err().contains("no rows"));
    assert!(output("check", b"PK\x03\x04").unwrap_err().contains("save it as CSV"));
    assert!(output("check --start 113", "Ann,L").unwrap_err().contains("--start"));
    assert!(output("check --goal sideways", "Ann,130425786,L").unwrap_err().contains("--goal"));
}

/// The column `order` of the marks, for a sheet on the textbook's board.
fn order_marks(search: &str, sheet: &str) -> Vec<String> {
    let args = format!("check --start 283164705 --goal spiral --search {search}");
    let printed = output(&args, sheet).unwrap();
    let mut reader = csv::Reader::from_reader(printed.as_bytes());
    assert_eq!(&reader.headers().unwrap()[5], "order");
    reader.records().map(|row| row.unwrap()[5].to_owned()).collect()
}

const ORDER: [&str; 5] = ["283164705", "283104765", "203184765", "023184765", "123084765"];

#[test]
fn the_order_of_expansion_is_read_however_its_boards_are_written() {
    let spaced = |board: &str| Vec::from_iter(board.chars().map(String::from)).join(" ");
    let grid = |board: &str| [0, 3, 6].map(|at| spaced(&board[at..at + 3])).join("\n");
    let numbered = ORDER.iter().zip(1..).map(|(board, step)| format!("{step}) {board}"));
    let mut cells = Vec::from([" ", ", ", ";", " → ", "->", "，", "\n"].map(|gap| ORDER.join(gap)));
    cells.push(ORDER.map(|board| format!("[{}]", spaced(board))).join(" "));
    cells.push(ORDER.map(grid).join("\n\n"));
    cells.push(Vec::from_iter(numbered).join(" "));
    for cell in cells {
        let sheet = format!("Name,Order of expansion,Answer\nAnn,\"{cell}\",UULDR");
        assert_eq!(order_marks("astar", &sheet), ["right"], "{cell}");
    }
    let unquoted = format!("姓名,答案,扩展顺序\n张三,UULDR,{}", ORDER.join(","));
    assert_eq!(order_marks("astar", &unquoted), ["right"]);
}

#[test]
fn a_wrong_order_of_expansion_is_told_by_its_first_wrong_step() {
    let right = ORDER.join(" ");
    let (cells, expected): (Vec<_>, Vec<_>) = [
        (format!("{right} 123804765"), "right"),
        (right.replace("203184765", "283014765"), "wrong at step 3: 283014765, key 203184765"),
        (ORDER[..2].join(" "), "wrong at step 3: nothing, key 203184765"),
        (format!("{right} 283164075"), "wrong at step 6: 283164075, after the search has ended"),
        (right.replace("023184765", "023184766"), "unreadable at step 4"),
        ("no idea".into(), "unreadable at step 1"),
        (String::new(), ""),
    ]
    .into_iter()
    .unzip();
    let rows = String::from_iter(cells.iter().map(|cell| format!("Ann,{cell}\n")));
    assert_eq!(order_marks("astar", &format!("Name,Boards expanded\n{rows}")), expected);
}

#[test]
fn boards_under_order_of_moves_are_the_answer_and_not_the_order_of_expansion() {
    let sheet = format!("Name,Order of moves\nAnn,{} 123804765", ORDER.join(" "));
    assert_eq!(order_marks("astar", &sheet), [""]);
}

#[test]
fn work_that_the_search_cannot_check_says_why() {
    let args = "check --start 130425786 --search astar\theuristic=nilsson";
    let printed = output(args, "name,answer,expanded\nAnn,LDRD,4").unwrap();
    assert!(printed.contains("not checked: ") && printed.contains("nilsson"), "{printed}");
}
