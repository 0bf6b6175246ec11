//! Runs stages side by side, where a stage may take a step once the stage before it has.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::thread;

use crate::engine::work::{Cancelled, Work};

/// A turn is one stage's place in the pipeline. Dropping it tells the next stage that it is done.
pub struct Turn<'a> {
    pub stage: usize,
    steps_done: &'a [AtomicUsize],
    work: &'a Work,
}

impl Turn<'_> {
    /// Announces that the steps before `step` are done, and waits until this one may be taken.
    pub fn begin(&self, step: usize) -> Result<(), Cancelled> {
        self.steps_done[self.stage].store(step, Release);
        if let Some(leader) = self.steps_done[..self.stage].last() {
            // A step takes microseconds, less than going to sleep and being woken.
            while leader.load(Acquire) <= step {
                thread::yield_now();
            }
        }
        self.work.check()
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.steps_done[self.stage].store(usize::MAX, Release);
    }
}

/// Calls `worker` on each thread with the stages that fall to it, in order.
pub fn run<'a>(
    stages: usize,
    threads: usize,
    work: &'a Work,
    worker: impl Fn(&mut dyn Iterator<Item = Turn>) -> Result<(), Cancelled> + Sync + 'a,
) -> Result<(), Cancelled> {
    let steps_done: Vec<AtomicUsize> = (0..stages).map(|_| AtomicUsize::new(0)).collect();
    let next = AtomicUsize::new(0);
    let take_turns = || {
        worker(&mut std::iter::from_fn(|| {
            let stage = next.fetch_add(1, Relaxed);
            (stage < stages).then(|| Turn { stage, steps_done: &steps_done, work })
        }))
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(stages) {
            scope.spawn(take_turns);
        }
        take_turns()
    })?;
    work.check()
}
