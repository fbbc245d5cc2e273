//! A solve carries on when memory is refused. The allocator is global, so this test runs alone.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use tilepath::{Board, NamedGoal, Puzzle, Size, Solver, scramble, solve};

static LARGEST: AtomicUsize = AtomicUsize::new(usize::MAX);
static REFUSALS: AtomicUsize = AtomicUsize::new(0);

struct Miser;

// SAFETY: it passes every call on to the system's allocator, or reports failure.
unsafe impl GlobalAlloc for Miser {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST.load(Relaxed) {
            REFUSALS.fetch_add(1, Relaxed);
            return std::ptr::null_mut();
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Miser = Miser;

#[test]
fn a_solve_carries_on_without_the_memory_it_asks_for() {
    LARGEST.store(100_000, Relaxed);
    let korfs_second = [13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6];
    let start = Board::new(Size::new(4, 4).unwrap(), &korfs_second).unwrap();
    let fifteen = Puzzle::named(start, NamedGoal::BlankFirst);
    assert_eq!(solve(&fifteen).unwrap().moves().len(), 55);
    assert!(REFUSALS.swap(0, Relaxed) > 0);

    let [narrow, large] = ["2x5", "6x6"].map(|size| {
        let goal = NamedGoal::Standard.board(size.parse().unwrap());
        Puzzle::new(scramble(&goal, 1), goal).unwrap()
    });
    let without_table = solve(&narrow).unwrap();
    assert!(REFUSALS.swap(0, Relaxed) > 0);

    let mut solver = Solver::new(&large).unwrap();
    (0..200).for_each(|_| solver.advance());
    assert_eq!(&large.start().step(solver.best().unwrap().moves()).unwrap(), large.goal());
    assert!(REFUSALS.swap(0, Relaxed) > 0);

    LARGEST.store(usize::MAX, Relaxed);
    assert_eq!(solve(&narrow).unwrap().moves().len(), without_table.moves().len());
}
