//! The few sets of tables that are kept, finished or not, for all solves to share.

use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::Poll,
};

use super::{Tier, build::Build, tables::Tables};
use crate::puzzle::frame::Shape;

static CACHE: Mutex<Cache> = Mutex::new(Cache(Vec::new()));

/// Least recently used first.
struct Cache(Vec<Lease>);

/// A hold on a set of tables, which keeps it in the cache. Any holder may advance its build.
#[derive(Clone)]
pub(in crate::solver) struct Lease {
    shape: Shape,
    tier: Tier,
    stage: Arc<Mutex<Stage>>,
}

enum Stage {
    /// Not begun, or refused its memory.
    Empty,
    Building(Box<Build>),
    Ready(Arc<Tables>),
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Cache {
    fn capacity(tier: Tier) -> usize {
        match tier {
            Tier::Small => 4,
            Tier::Large => 1,
        }
    }

    fn find(&mut self, shape: Shape, tier: Tier) -> Option<Lease> {
        let index = self.0.iter().position(|set| (set.shape, set.tier) == (shape, tier))?;
        let set = self.0.remove(index);
        self.0.push(set.clone());
        Some(set)
    }

    fn acquire(&mut self, shape: Shape, tier: Tier) -> Option<Lease> {
        if let Some(set) = self.find(shape, tier) {
            return Some(set);
        }
        if self.0.iter().filter(|set| set.tier == tier).count() == Self::capacity(tier) {
            let is_idle = |set: &Lease| set.tier == tier && Arc::strong_count(&set.stage) == 1;
            self.0.remove(self.0.iter().position(is_idle)?);
        }
        self.0.push(Lease { shape, tier, stage: Arc::new(Mutex::new(Stage::Empty)) });
        self.0.last().cloned()
    }
}

impl Lease {
    /// A set that is already complete.
    pub fn ready(shape: Shape, tier: Tier) -> Option<Self> {
        let set = lock(&CACHE).find(shape, tier)?;
        let is_ready = matches!(*lock(&set.stage), Stage::Ready(_));
        is_ready.then_some(set)
    }

    /// Joins the set or makes room for it. `None` while running solves hold every place.
    pub fn acquire(shape: Shape, tier: Tier) -> Option<Self> {
        lock(&CACHE).acquire(shape, tier)
    }

    /// Does one slice of the build. Ends in `None` if memory is refused.
    pub fn poll(&self) -> Poll<Option<Arc<Tables>>> {
        let mut stage = lock(&self.stage);
        *stage = match mem::replace(&mut *stage, Stage::Empty) {
            Stage::Empty => match Build::new(self.shape, self.tier) {
                Ok(build) => Stage::Building(Box::new(build)),
                Err(_) => Stage::Empty,
            },
            Stage::Building(mut build) => match build.advance() {
                true => Stage::Ready(Arc::new(build.tables)),
                false => Stage::Building(build),
            },
            ready => ready,
        };
        match &*stage {
            Stage::Empty => Poll::Ready(None),
            Stage::Building(_) => Poll::Pending,
            Stage::Ready(tables) => Poll::Ready(Some(Arc::clone(tables))),
        }
    }

    pub fn progress(&self) -> Option<f32> {
        match &*lock(&self.stage) {
            Stage::Building(build) => Some(build.progress()),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(home: usize) -> Shape {
        Shape { size: "3x4".parse().unwrap(), home }
    }

    fn finish(lease: &Lease) -> Arc<Tables> {
        loop {
            if let Poll::Ready(tables) = lease.poll() {
                return tables.unwrap();
            }
        }
    }

    #[test]
    fn a_full_cache_drops_only_a_set_that_nobody_holds() {
        let mut cache = Cache(Vec::new());
        let mut held: Vec<_> =
            (0..4).map(|home| cache.acquire(shape(home), Tier::Small).unwrap()).collect();
        assert!(cache.acquire(shape(4), Tier::Small).is_none());
        held.remove(2);
        assert!(cache.acquire(shape(4), Tier::Small).is_some());
        let homes: Vec<usize> = cache.0.iter().map(|set| set.shape.home).collect();
        assert_eq!(homes, [0, 1, 3, 4]);
    }

    #[test]
    fn an_abandoned_build_is_taken_up_where_it_stopped() {
        let mut cache = Cache(Vec::new());
        let first = cache.acquire(shape(0), Tier::Small).unwrap();
        (0..4).for_each(|_| assert!(first.poll().is_pending()));
        let progress = first.progress().unwrap();
        drop(first);

        let [second, third] = [(); 2].map(|()| cache.acquire(shape(0), Tier::Small).unwrap());
        assert!(progress > 0.0 && second.progress() == Some(progress));
        assert!(Arc::ptr_eq(&finish(&second), &finish(&third)));
        let undisturbed = Cache(Vec::new()).acquire(shape(0), Tier::Small).unwrap();
        assert!(finish(&second).bits == finish(&undisturbed).bits);
    }
}
