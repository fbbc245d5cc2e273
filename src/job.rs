//! Long work that can stop, and go on later.
//!
//! A page must not freeze, and the core has neither threads nor a clock. So long work is an
//! `async fn`: a plain loop that awaits [`pause`] about once a millisecond. Work that has news on
//! the way, such as the share that is done, takes a closure to call with it.
//!
//! ```text
//! async fn check_all(boards: &[Board], mut report: impl FnMut(usize)) {
//!     for (index, board) in boards.iter().enumerate() {
//!         check(board);
//!         report(index);
//!         pause().await;
//!     }
//! }
//! ```
//!
//! A [`Job`] runs such work from one pause to the next. Between two pauses its caller can look at
//! the clock, give another job a turn, or cancel the work by dropping it.

use std::{
    future::poll_fn,
    mem,
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// Work that is under way, and will give a `T`.
pub(crate) struct Job<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Job<'a, T> {
    /// Nothing is done until the job is advanced.
    pub(crate) fn new(work: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(work))
    }

    /// Works until the next pause, and gives the result if the work ends first. After that the job
    /// must not be advanced again.
    pub(crate) fn advance(&mut self) -> Option<T> {
        // A pause waits for no event, only for the next call of this method. So the waker does
        // nothing.
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

/// Hands control back to the caller of [`Job::advance`].
pub(crate) async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// Runs work straight to its end.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut job = Job::new(work);
    loop {
        if let Some(result) = job.advance() {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn each_advance_works_until_the_next_pause() {
        let done = Cell::new(0);
        let mut job = Job::new(async {
            for step in 1..=2 {
                done.set(step);
                pause().await;
            }
            "finished"
        });
        assert_eq!(done.get(), 0);
        let turns = [(); 3].map(|()| (job.advance(), done.get()));
        assert_eq!(turns, [(None, 1), (None, 2), (Some("finished"), 2)]);
    }
}
