//! A thread asks for answers without waiting in a frame, and waits for them anywhere else.
//!
//! The way of asking is kept with the thread, so that a figure can ask a question without knowing
//! who it is for. Never ask from one of rayon's threads: the engines need those, and waiting on one
//! can deadlock.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::entry::{Answer, Entry, Reply};
use super::pool::Pool;
use super::{Claim, Priority, Status, Watch};
use crate::engine::work::Work;

/// A waiting thread passes on progress and looks for Cancel this often.
const POLL: Duration = Duration::from_millis(20);
/// One board asks about this many questions, again and again as it is drawn.
const MAX_ANSWERS_HELD: usize = 3;

#[derive(Default)]
pub(super) struct Waiter {
    work: Work,
    /// Holding the newest answers keeps the store from evicting them between two questions.
    recent: VecDeque<Answer>,
    stopped: Vec<&'static str>,
}

pub(super) enum Asker {
    Window(Watch),
    Waiter(Waiter),
}

thread_local! {
    /// The main thread makes the pool, and every thread that the store starts joins it.
    static POOL: RefCell<Arc<Pool>> = RefCell::default();
    static ASKER: RefCell<Asker> = RefCell::new(Asker::Waiter(Waiter::default()));
    static PRIORITY: Cell<Priority> = Cell::default();
    static LEAST_FINISHED: Cell<Status> = Cell::default();
}

pub(super) fn pool() -> Arc<Pool> {
    POOL.with_borrow(Arc::clone)
}

pub(super) fn join(pool: Arc<Pool>) {
    POOL.set(pool);
}

pub(super) fn priority() -> Priority {
    PRIORITY.get()
}

pub(super) fn watch() -> Option<Watch> {
    ASKER.with_borrow(|asker| match asker {
        Asker::Window(watch) => Some(watch.clone()),
        Asker::Waiter(_) => None,
    })
}

fn with_waiter<R: Default>(act: impl FnOnce(&mut Waiter) -> R) -> R {
    ASKER.with_borrow_mut(|asker| match asker {
        Asker::Window(_) => R::default(),
        Asker::Waiter(waiter) => act(waiter),
    })
}

pub(super) fn as_asker<R>(asker: Asker, act: impl FnOnce() -> R) -> R {
    /// This puts the outer asker back even if `act` panics, since the store catches panics.
    struct Restore(Asker);
    impl Drop for Restore {
        fn drop(&mut self) {
            ASKER.with_borrow_mut(|asker| std::mem::swap(asker, &mut self.0));
        }
    }
    let _outer = Restore(ASKER.replace(asker));
    act()
}

/// Every question that `act` asks waits for its answer, and reports its progress to `work`.
/// Once `work` is cancelled answers may be missing, so check it before trusting the result.
pub fn wait<R>(work: &Work, act: impl FnOnce() -> R) -> R {
    as_asker(Asker::Waiter(Waiter { work: work.clone(), ..Waiter::default() }), act)
}

/// Returns the labels of the cancelled or failed work that the current [`wait`] has met so far.
pub fn stopped_work() -> Vec<&'static str> {
    with_waiter(|waiter| waiter.stopped.clone())
}

pub fn at_priority<R>(priority: Priority, act: impl FnOnce() -> R) -> R {
    let outer = PRIORITY.replace(priority);
    let result = act();
    PRIORITY.set(outer);
    result
}

/// Runs `act`, and also returns the status of the least finished question that it asked.
pub fn status_of<R>(act: impl FnOnce() -> R) -> (R, Status) {
    let outer = LEAST_FINISHED.take();
    let result = act();
    let status = LEAST_FINISHED.get();
    LEAST_FINISHED.set(outer.max(status));
    (result, status)
}

pub(super) fn ask(entry: &Arc<Entry>) -> Reply {
    let reply = match watch() {
        Some(watch) => watch.ask(entry),
        None => wait_for(entry),
    };
    LEAST_FINISHED.set(LEAST_FINISHED.get().max(reply.status));
    reply
}

/// A waiting thread does queued work itself, so waiting needs no second thread.
fn wait_for(entry: &Arc<Entry>) -> Reply {
    let _claim = Claim::new(entry, priority());
    let work = with_waiter(|waiter| waiter.work.clone());
    let mut reply = entry.reply();
    while reply.status == Status::Running && work.check().is_ok() {
        if entry.begin(&work) {
            pool().answer(entry);
        } else {
            work.follow(&entry.work());
            entry.wait(POLL);
        }
        reply = entry.reply();
    }
    with_waiter(|Waiter { recent, stopped, .. }| {
        if let Some(answer) = reply.latest.as_ref().filter(|_| entry.query.is_some()) {
            recent.retain(|held| !Arc::ptr_eq(held, answer));
            recent.push_front(answer.clone());
            recent.truncate(MAX_ANSWERS_HELD);
        }
        let label = entry.label.filter(|_| reply.status != Status::Done);
        stopped.extend(label.filter(|label| !stopped.contains(label)));
    });
    reply
}
