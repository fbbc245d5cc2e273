//! A one-line count for a long batch, shown only on a terminal.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use crate::job::Job;

/// A batch that ends sooner than this shows no count.
const QUIET_START: Duration = Duration::from_millis(500);
pub const REFRESH: Duration = Duration::from_millis(100);

pub struct Progress {
    began: Instant,
    /// `None` when standard error is not a terminal.
    next_draw: Option<Instant>,
    on_show: bool,
}

impl Progress {
    pub fn new() -> Self {
        let began = Instant::now();
        let next_draw = io::stderr().is_terminal().then_some(began + QUIET_START);
        Self { began, next_draw, on_show: false }
    }

    pub fn update(&mut self, boards_done: usize) {
        if self.next_draw.is_some_and(|due| Instant::now() >= due) {
            let seconds = self.began.elapsed().as_secs();
            let _ = write!(io::stderr(), "\r\x1b[K{boards_done} boards done in {seconds} s");
            self.next_draw = Some(Instant::now() + REFRESH);
            self.on_show = true;
        }
    }

    /// Runs work to its end, and at each of its pauses shows how many boards are done.
    pub fn run<T>(&mut self, work: impl Future<Output = T>, boards_done: impl Fn() -> usize) -> T {
        let mut job = Job::new(work);
        loop {
            self.update(boards_done());
            if let Some(result) = job.advance() {
                return result;
            }
        }
    }

    /// Makes way for other output on the terminal.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.on_show) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
