//! `tilepath solve --batch`, which uses every core and still prints in the order of the input.
//!
//! One thread reads the boards and hands them to rayon. For each it queues a line that may not be
//! ready yet, and the main thread prints those lines in turn. The queue is bounded, so memory is
//! constant. Nothing waits for more input, so a program can ask one board at a time through a pipe.

use std::{
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use super::task::Task;
use crate::{
    NamedGoal, Puzzle,
    cli::{
        Failure, Status,
        input::Entry,
        progress::{self, Progress},
        tell,
    },
    distances::Distances,
};

/// How far reading may run ahead of printing. The other cores get on with these boards while one
/// hard board holds up the output.
const BOARDS_AHEAD: usize = 1024;

/// How long the printer lets lines gather once it has caught up. Waking it to write each small
/// board's answer would take longer than reading and solving that board.
const PAUSE: Duration = Duration::from_micros(200);

/// What will be printed for one board, and the exit status that it calls for.
enum Line {
    Ready(String, Status),
    Solving(Receiver<(String, Status)>),
}

pub fn run(entries: impl Iterator<Item = Entry> + Send, task: Task) -> Result<Status, Failure> {
    let (sender, queue) = mpsc::sync_channel(BOARDS_AHEAD);
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut lines = entries.map(|entry| (begin(&entry, task), entry));
            // Sending fails only when printing has failed, which the main thread reports.
            let _ = lines.try_for_each(|line| sender.send(line));
        });
        Ok(Printer::new().print_all(queue)?)
    })
}

fn begin(entry: &Entry, task: Task) -> Line {
    let Ok(puzzle) = &entry.puzzle else { return Line::Ready("error".into(), Status::BadInput) };
    // Looking a small board up in its table takes less time than handing it to another thread.
    if puzzle.start().size().cells() <= Distances::MAX_CELLS {
        let (text, status) = task.answer(puzzle);
        return Line::Ready(text, status);
    }
    let puzzle = puzzle.clone();
    let (sender, receiver) = mpsc::sync_channel(1);
    rayon::spawn(move || drop(sender.send(task.answer(&puzzle))));
    Line::Solving(receiver)
}

struct Printer {
    output: BufWriter<StdoutLock<'static>>,
    /// Whether the answers go to a terminal, where the count of progress must make way for them.
    is_terminal: bool,
    progress: Progress,
    boards_done: usize,
    /// How many boards were unsolvable, and the named goals that each of those could reach.
    unsolvable: usize,
    goals_in_reach: Vec<NamedGoal>,
}

impl Printer {
    fn new() -> Self {
        let output = io::stdout().lock();
        let is_terminal = output.is_terminal();
        Self {
            output: BufWriter::new(output),
            is_terminal,
            progress: Progress::new(),
            boards_done: 0,
            unsolvable: 0,
            goals_in_reach: NamedGoal::ALL.to_vec(),
        }
    }

    /// Prints until the input ends, and gives the worst status of any board.
    fn print_all(mut self, queue: Receiver<(Line, Entry)>) -> io::Result<Status> {
        let mut worst = Status::Answered;
        loop {
            let next = queue.try_recv();
            if next.is_err() {
                // Whoever writes the input may be waiting for these answers.
                self.output.flush()?;
                thread::sleep(PAUSE);
            }
            let Ok((line, entry)) = next.or_else(|_| queue.recv()) else {
                self.suggest_goal();
                return Ok(worst);
            };
            self.tell_about(&entry)?;
            if let Ok(puzzle) = &entry.puzzle {
                self.count_if_unsolvable(puzzle);
            }
            let (text, status) = self.wait_for(line)?;
            if self.is_terminal {
                self.progress.clear();
            }
            writeln!(self.output, "{text}")?;
            worst = worst.max(status);
            self.boards_done += 1;
            if !self.is_terminal {
                self.progress.update(self.boards_done);
            }
        }
    }

    /// Writes the entry's notes and its error, if it has any, after the answers so far.
    fn tell_about(&mut self, entry: &Entry) -> io::Result<()> {
        if entry.puzzle.is_err() || !entry.notes.is_empty() {
            self.output.flush()?;
            self.progress.clear();
        }
        entry.tell_notes();
        if let Err(failure) = &entry.puzzle {
            tell("error", format_args!("board {}: {failure}", self.boards_done + 1));
        }
        Ok(())
    }

    fn count_if_unsolvable(&mut self, puzzle: &Puzzle) {
        if puzzle.check().is_err() {
            self.unsolvable += 1;
            let start = puzzle.start();
            self.goals_in_reach.retain(|&goal| Puzzle::named(start.clone(), goal).check().is_ok());
        }
    }

    /// Suggests another goal if most of a batch is unsolvable. Chance explains only half, so such a
    /// batch was probably made for that goal.
    fn suggest_goal(&mut self) {
        let flags = self.goals_in_reach.iter().map(|goal| format!("--goal {}", goal.name()));
        let flags = Vec::from_iter(flags).join(" or ");
        if 2 * self.unsolvable > self.boards_done && !flags.is_empty() {
            self.progress.clear();
            tell("note", format_args!("each of the unsolvable boards can be solved with {flags}"));
        }
    }

    fn wait_for(&mut self, line: Line) -> io::Result<(String, Status)> {
        let answer = match line {
            Line::Ready(text, status) => return Ok((text, status)),
            Line::Solving(answer) => answer,
        };
        self.output.flush()?;
        loop {
            match answer.recv_timeout(progress::REFRESH) {
                Err(RecvTimeoutError::Timeout) => self.progress.update(self.boards_done),
                answer => return Ok(answer.expect("a solve always sends its answer")),
            }
        }
    }
}
