//! The comparison table, as the command line prints it.

mod common;

use common::{
    command::{Run, output, tilepath},
    eight,
};
use tilepath::{
    NamedGoal, Puzzle,
    search::{Algorithm, Options, Outcome, Search},
};

/// The cell of a Markdown table in one search's row, under one heading.
fn cell<'a>(markdown: &'a str, search: &str, heading: &str) -> &'a str {
    let cells = |first: &str| {
        let line = markdown.lines().find(|line| line.starts_with(&format!("| {first} |")));
        line.unwrap().split('|').map(str::trim)
    };
    cells("Search").zip(cells(search)).find(|&(name, _)| name == heading).unwrap().1
}

#[test]
fn each_row_has_the_path_and_counts_of_the_search_that_it_names() {
    let puzzle = Puzzle::named(eight("240137856"), NamedGoal::Spiral);
    let markdown = output("compare --goal spiral", "240137856").unwrap();
    let using = |algorithm| Options::default().algorithm(algorithm);
    let astar = |heuristic: &str| Options::default().heuristic(heuristic.parse().unwrap());
    for (search, options) in [
        ("Breadth-first", using(Algorithm::Bfs)),
        ("Depth-first (limit 10)", using(Algorithm::Dfs)),
        ("Iterative deepening", using(Algorithm::Iddfs)),
        ("Bidirectional", using(Algorithm::Bidirectional)),
        ("Uniform-cost", using(Algorithm::Ucs)),
        ("Greedy (manhattan)", using(Algorithm::Greedy)),
        ("A* (misplaced)", astar("misplaced")),
        ("A* (manhattan)", astar("manhattan")),
        ("A* (linear-conflict)", astar("linear-conflict")),
        ("IDA* (manhattan)", using(Algorithm::IdaStar)),
    ] {
        let Outcome { moves, counts, .. } = Search::new(&puzzle, &options).unwrap().run();
        assert_eq!(cell(&markdown, search, "Operators"), moves.unwrap_or_default().to_string());
        for (heading, count) in [
            ("Generated", counts.generated),
            ("Expanded", counts.expanded),
            ("OPEN", counts.open),
            ("CLOSED", counts.closed),
            ("Peak OPEN", counts.peak_open),
            ("Max depth", counts.max_depth),
            ("Discarded", counts.discarded),
        ] {
            assert_eq!(cell(&markdown, search, heading), count.to_string(), "{search}: {heading}");
        }
    }
}

#[test]
fn a_search_that_stops_short_is_not_called_unsolvable_or_shortest() {
    let markdown = output("compare", "867254301").unwrap();
    let ending = |search| ["Result", "Moves", "Shortest"].map(|name| cell(&markdown, search, name));
    assert_eq!(ending("Depth-first (limit 10)"), ["cutoff", "", ""]);
    assert_eq!(ending("Iterative deepening"), ["node limit", "", ""]);
    assert_eq!(ending("Bidirectional"), ["solved", "31", "yes"]);
    assert_eq!(ending("Greedy (manhattan)")[2], "no");
}

#[test]
fn the_command_prints_markdown_csv_or_latex() {
    let classic =
        |flag: &str| output(&format!("compare --goal spiral{flag}"), "203184765").unwrap();
    assert_eq!(cell(&classic(""), "A* (manhattan)", "Expanded"), "3");

    let csv = classic(" --format csv");
    let row = "Breadth-first,\"LURD, generate, all\",2 0 3/1 8 4/7 6 5,1 2 3/8 0 4/7 6 5,solved,3,LDR,9,5,";
    assert!(csv.lines().nth(1).unwrap().starts_with(row), "{csv}");
    assert_eq!(csv.lines().count(), 11);

    let latex = classic(" --format latex");
    assert!(latex.contains("\\begin{tabular}{lllllrlrrrrrrrlrr}\n"), "{latex}");
    assert_eq!(latex.matches("& 3 & \\texttt{LDR} &").count(), 10, "{latex}");
}

#[test]
fn the_searches_that_are_asked_for_replace_the_standard_ones_and_are_told_apart() {
    let searches = ["astar\tweight=0", "astar\tties=board", "beam\tbeam-width=1", "hill-climbing"];
    let args = format!("compare --goal blank-first --search {}", searches.join(" --search "));
    let markdown = output(&args, "724506831").unwrap();
    assert_eq!(markdown.lines().count(), 2 + searches.len());
    assert_eq!(cell(&markdown, "A* (w = 0)", "Moves"), "26");
    assert_eq!(cell(&markdown, "A* (manhattan)", "Rules"), "LURD, expand, all, ties board");
    assert_eq!(cell(&markdown, "A* (manhattan)", "Expanded"), "2006");
    assert_eq!(cell(&markdown, "Beam (manhattan, width 1)", "Rules"), "LURD, all");
    assert_eq!(cell(&markdown, "Hill climbing (manhattan)", "Result"), "stuck");
}

#[test]
fn a_batch_has_the_mean_of_each_count_over_its_solvable_boards() {
    let args = "compare --batch --goal spiral --search bfs --search dfs\tdepth-limit=4";
    let Run { status, stdout: markdown, stderr } =
        tilepath(args, "203184765\n123456780\n283164705\n");
    let cells = |search| ["Start", "Result", "Moves"].map(|name| cell(&markdown, search, name));
    assert_eq!(cells("Breadth-first"), ["2 boards", "solved", "4.00"]);
    assert_eq!(cells("Depth-first (limit 4)"), ["2 boards", "1 solved, 1 cutoff", "3.00"]);
    // The classic report's two boards take 9 and 45 nodes.
    assert_eq!(cell(&markdown, "Breadth-first", "Generated"), "27.00");
    assert!(status == 0 && stderr.contains("board 2 is unsolvable"));
}

#[test]
fn a_batch_can_have_a_row_for_each_board_and_search() {
    let args = "compare --batch --each --goal spiral --search bfs --search astar";
    let markdown = output(args, "203184765\n123456780\n283164705\n").unwrap();
    let start_result_and_nodes = |line: &str| {
        let cells: Vec<&str> = line.split(" | ").collect();
        [cells[2], cells[4], cells[7]].join(" ")
    };
    assert_eq!(
        markdown.lines().skip(2).map(start_result_and_nodes).collect::<Vec<_>>(),
        [
            "203184765 solved 9",
            "203184765 solved 6",
            "123456780 unsolvable 0",
            "123456780 unsolvable 0",
            "283164705 solved 45",
            "283164705 solved 11"
        ]
    );
}

#[test]
fn a_row_states_the_lower_node_limit_of_a_large_board() {
    let markdown = output("compare", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15").unwrap();
    assert_eq!(cell(&markdown, "Breadth-first", "Rules"), "LURD, generate, all, node limit 500000");
}

#[test]
fn a_batch_names_a_bad_board_and_goes_on() {
    let args = "compare --batch --goal spiral --search bfs";
    let Run { status, stdout: markdown, stderr } =
        tilepath(args, "203184765\n113456780\n283164705\n");
    assert_eq!(cell(&markdown, "Breadth-first", "Generated"), "27.00");
    assert!(stderr.starts_with("error: board 2: "));
    assert_eq!(status, 2);
}

#[test]
fn an_unsolvable_board_is_an_answer_with_no_node_made() {
    let Run { status, stdout: markdown, stderr } = tilepath("compare", "812043765");
    assert_eq!(status, 0);
    assert_eq!(markdown.matches("| unsolvable |  |  | 0 | 0 |").count(), 10);
    assert!(stderr.contains("swap tiles"));
}

#[test]
fn bad_input_prints_no_table() {
    for (args, input, cause) in [
        ("compare", "1 1 3/4 5 6/7 8 0", "1 appears twice and 2 is missing"),
        ("compare --format html", "123456780", "html"),
        ("compare --search astar\ttie=oldest", "123456780", "tie=oldest"),
        ("compare --search astar\theuristic=nilsson", "123456780", "heuristic"),
        ("compare --batch", "113456780\n", "board 1"),
    ] {
        let run = tilepath(args, input);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}
