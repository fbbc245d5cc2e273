//! The few pattern databases that are kept, finished or not, for all solves on all threads to
//! share.

use std::{
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    task::Poll,
};

use super::{Tier, build::Build, database::Database};
use crate::puzzle::frame::Shape;

static CACHE: Mutex<Cache> = Mutex::new(Cache(Vec::new()));

/// A database in the cache, which stays there while any solve holds an `Arc` of it. Any holder may
/// advance its build, so a build that one solve abandons is taken up by the next.
pub(in crate::solver) struct SharedDatabase {
    shape: Shape,
    tier: Tier,
    build: Mutex<Option<Build>>,
    finished: OnceLock<Arc<Database>>,
}

impl SharedDatabase {
    /// The database, if some solve has already asked for it.
    pub fn find(shape: Shape, tier: Tier) -> Option<Arc<Self>> {
        lock(&CACHE).find(shape, tier)
    }

    /// Finds the database or makes room for it. Returns `None` if the cache is full of databases
    /// that running solves hold.
    pub fn find_or_add(shape: Shape, tier: Tier) -> Option<Arc<Self>> {
        lock(&CACHE).find_or_add(shape, tier)
    }

    pub fn is_finished(&self) -> bool {
        self.finished.get().is_some()
    }

    /// Whether a solve holds it, besides the cache and the caller.
    pub fn is_held_by_another(self: &Arc<Self>) -> bool {
        Arc::strong_count(self) > 2
    }

    /// Returns the database if it is finished, and otherwise does one slice of its build. The
    /// result is `None` if there is not enough memory.
    pub fn poll(&self) -> Poll<Option<Arc<Database>>> {
        let mut shared = lock(&self.build);
        if let Some(database) = self.finished.get() {
            return Poll::Ready(Some(Arc::clone(database)));
        }
        match shared.take() {
            None => match Build::new(self.shape, self.tier) {
                Ok(build) => *shared = Some(build),
                Err(_) => return Poll::Ready(None),
            },
            Some(mut build) => match build.advance() {
                Poll::Pending => *shared = Some(build),
                Poll::Ready(()) => _ = self.finished.set(Arc::new(build.database)),
            },
        }
        Poll::Pending
    }

    /// The share of the database that is filled, from 0 to 1, while it is being built.
    pub fn progress(&self) -> Option<f32> {
        lock(&self.build).as_ref().map(Build::progress)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The databases, with the least recently used first.
struct Cache(Vec<Arc<SharedDatabase>>);

impl Cache {
    fn capacity(tier: Tier) -> usize {
        match tier {
            Tier::Small => 4,
            Tier::Large => 1,
        }
    }

    fn find(&mut self, shape: Shape, tier: Tier) -> Option<Arc<SharedDatabase>> {
        let index = self.0.iter().position(|it| (it.shape, it.tier) == (shape, tier))?;
        self.0[index..].rotate_left(1);
        self.0.last().cloned()
    }

    fn find_or_add(&mut self, shape: Shape, tier: Tier) -> Option<Arc<SharedDatabase>> {
        if let Some(found) = self.find(shape, tier) {
            return Some(found);
        }
        if self.0.iter().filter(|it| it.tier == tier).count() == Self::capacity(tier) {
            let unused = self.0.iter().position(|it| it.tier == tier && Arc::strong_count(it) == 1);
            self.0.remove(unused?);
        }
        let (build, finished) = (Mutex::new(None), OnceLock::new());
        self.0.push(Arc::new(SharedDatabase { shape, tier, build, finished }));
        self.0.last().cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(home: usize) -> Shape {
        Shape { size: "3x4".parse().unwrap(), home }
    }

    fn finish(shared: &SharedDatabase) -> Arc<Database> {
        loop {
            if let Poll::Ready(database) = shared.poll() {
                return database.unwrap();
            }
        }
    }

    #[test]
    fn a_full_cache_drops_only_a_database_that_nobody_holds() {
        let mut cache = Cache(Vec::new());
        let mut held: Vec<_> =
            (0..4).map(|home| cache.find_or_add(shape(home), Tier::Small).unwrap()).collect();
        assert!(cache.find_or_add(shape(4), Tier::Small).is_none());
        held.remove(2);
        assert!(cache.find_or_add(shape(4), Tier::Small).is_some());
        let homes: Vec<usize> = cache.0.iter().map(|it| it.shape.home).collect();
        assert_eq!(homes, [0, 1, 3, 4]);
    }

    #[test]
    fn an_abandoned_build_is_taken_up_where_it_stopped() {
        let mut cache = Cache(Vec::new());
        let first = cache.find_or_add(shape(0), Tier::Small).unwrap();
        (0..4).for_each(|_| assert!(first.poll().is_pending()));
        let progress = first.progress().unwrap();
        drop(first);

        let [second, third] = [(); 2].map(|()| cache.find_or_add(shape(0), Tier::Small).unwrap());
        assert!(progress > 0.0 && second.progress() == Some(progress));
        assert!(Arc::ptr_eq(&finish(&second), &finish(&third)));
        let undisturbed = Cache(Vec::new()).find_or_add(shape(0), Tier::Small).unwrap();
        assert!(finish(&second).bits == finish(&undisturbed).bits);
    }
}
