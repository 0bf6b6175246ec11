//! An entry records how far one computation has got, what it has found, and who wants it.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use super::locked;
use super::query::{AnyQuery, Query};
use crate::engine::work::{Cancelled, Work};

/// Every entry counts for this much, which bounds the number of small ones.
const MIN_ENTRY_BYTES: usize = 1 << 19;

/// The order is from the most finished to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done,
    Cancelled,
    /// The work panicked, or no thread could be had for it.
    Failed,
    /// It is under way or in the queue.
    Running,
}

/// The order is from the most urgent to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    #[default]
    OnScreen,
    NextSlide,
    Thumbnail,
    /// The work was under way in a tab when someone left it.
    Hidden,
}

pub(super) type Answer = Arc<dyn Any + Send + Sync>;
/// It takes an answer and its size in bytes.
pub(super) type Publish<'a> = &'a (dyn Fn(Answer, usize) + Sync);

pub(super) fn typed<T: Send + Sync + 'static>(answer: Answer) -> Arc<T> {
    answer.downcast().expect("an entry's answers have the type that its asker declared")
}

pub(super) struct Reply {
    pub status: Status,
    pub latest: Option<Answer>,
}

impl Reply {
    pub fn finished<T: Send + Sync + 'static>(self) -> Option<Arc<T>> {
        self.latest.filter(|_| self.status == Status::Done).map(typed)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Phase {
    #[default]
    Queued,
    Running,
    Ended(Status),
}

#[derive(Default)]
struct EntryState {
    phase: Phase,
    work: Work,
    /// A person pressed Cancel, so the work stays stopped although it is still asked for.
    cancel_pressed: bool,
    latest: Option<Answer>,
    bytes: usize,
    claims: Vec<Priority>,
    window_waits: bool,
}

impl EntryState {
    fn reply(&self) -> Reply {
        let status = if let Phase::Ended(status) = self.phase { status } else { Status::Running };
        Reply { status, latest: self.latest.clone() }
    }
}

#[derive(Default)]
pub(super) struct Entry {
    /// A task has none, so nothing can run it again.
    pub query: Option<Box<dyn AnyQuery>>,
    pub label: Option<&'static str>,
    pub working_bytes: usize,
    pub worth_keeping: bool,
    state: Mutex<EntryState>,
    ended: Condvar,
}

impl Entry {
    pub fn of_query<Q: Query>(query: &Q) -> Self {
        Self {
            query: Some(Box::new(query.clone())),
            label: Q::LABEL,
            working_bytes: query.working_bytes(),
            worth_keeping: Q::WORTH_KEEPING,
            ..Self::default()
        }
    }

    pub fn of_task(label: Option<&'static str>) -> Self {
        Self { label, ..Self::default() }
    }

    pub fn query<Q: Query>(&self) -> Option<&Q> {
        (self.query.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn phase(&self) -> Phase {
        locked(&self.state).phase
    }

    pub fn reply(&self) -> Reply {
        locked(&self.state).reply()
    }

    pub fn reply_to_window(&self) -> Reply {
        let mut state = locked(&self.state);
        state.window_waits = !matches!(state.phase, Phase::Ended(_));
        state.reply()
    }

    /// Says whether the window last found it unfinished, and still wants it.
    pub fn is_awaited(&self) -> bool {
        let state = locked(&self.state);
        state.window_waits && !state.claims.is_empty()
    }

    pub fn take_answer(&self) -> Option<Answer> {
        locked(&self.state).latest.take()
    }

    pub fn work(&self) -> Work {
        locked(&self.state).work.clone()
    }

    /// Returns the most urgent of the claims on it.
    pub fn priority(&self) -> Option<Priority> {
        locked(&self.state).claims.iter().min().copied()
    }

    pub fn bytes(&self) -> usize {
        let state = locked(&self.state);
        let working = if state.phase == Phase::Running { self.working_bytes } else { 0 };
        state.bytes.max(working).max(MIN_ENTRY_BYTES)
    }

    /// It is in use while someone wants it or holds its answer. A hidden tab wants only to see its
    /// work end.
    pub fn is_in_use(&self) -> bool {
        let state = locked(&self.state);
        let is_done = state.phase == Phase::Ended(Status::Done);
        state.phase == Phase::Running
            || state.claims.iter().any(|&priority| !is_done || priority != Priority::Hidden)
            || state.latest.as_ref().is_some_and(|answer| Arc::strong_count(answer) > 1)
    }

    /// It is going if it is queued or running, and nobody has pressed Cancel.
    pub fn is_going(&self) -> bool {
        let state = locked(&self.state);
        !state.cancel_pressed && !matches!(state.phase, Phase::Ended(_))
    }

    /// Takes it out of the queue, to be run with `work`. Only one caller succeeds.
    pub fn begin(&self, work: &Work) -> bool {
        let mut state = locked(&self.state);
        let was_queued = state.phase == Phase::Queued;
        if was_queued {
            (state.phase, state.work) = (Phase::Running, work.clone());
        }
        was_queued
    }

    /// Runs what [`Entry::begin`] began, on this thread.
    pub fn run(&self, compute: impl FnOnce(&Work, Publish) -> Result<(), Cancelled>) {
        let work = self.work();
        let publish = |answer, bytes| {
            let mut state = locked(&self.state);
            let replaced = state.latest.replace(answer);
            state.bytes = bytes;
            // Freeing a large answer can be slow, and the window may be waiting for this lock.
            drop(state);
            drop(replaced);
        };
        self.end(match catch_unwind(AssertUnwindSafe(|| compute(&work, &publish))) {
            Ok(Ok(())) => Status::Done,
            Ok(Err(Cancelled)) if work.check().is_err() => Status::Cancelled,
            Ok(Err(Cancelled)) | Err(_) => Status::Failed,
        });
    }

    pub fn end(&self, status: Status) {
        let mut state = locked(&self.state);
        // Work that was stopped only for lack of interest starts again when it is next asked for.
        let lapsed = status == Status::Cancelled && !state.cancel_pressed && self.query.is_some();
        state.phase = if lapsed { Phase::Queued } else { Phase::Ended(status) };
        self.ended.notify_all();
    }

    /// Returns when the work is not running, or when `patience` has run out.
    pub fn wait(&self, patience: Duration) {
        let is_running = |state: &mut EntryState| state.phase == Phase::Running;
        drop(self.ended.wait_timeout_while(locked(&self.state), patience, is_running));
    }

    pub fn cancel(&self) {
        let mut state = locked(&self.state);
        state.cancel_pressed = true;
        match state.phase {
            Phase::Queued => state.phase = Phase::Ended(Status::Cancelled),
            Phase::Running => state.work.cancel(),
            Phase::Ended(_) => {}
        }
    }

    pub fn restart(&self) {
        if self.query.is_some() {
            let mut state = locked(&self.state);
            state.cancel_pressed = false;
            if matches!(state.phase, Phase::Ended(Status::Cancelled | Status::Failed)) {
                (state.phase, state.work) = (Phase::Queued, Work::default());
            }
        }
    }
}

/// A claim keeps a computation going, and its answer in the store, until it is dropped.
pub struct Claim {
    pub(super) entry: Arc<Entry>,
    pub(super) priority: Priority,
}

impl Claim {
    pub(super) fn new(entry: &Arc<Entry>, priority: Priority) -> Self {
        locked(&entry.state).claims.push(priority);
        Self { entry: entry.clone(), priority }
    }

    pub fn is_going(&self) -> bool {
        self.entry.is_going()
    }

    /// Says whether it is on work with an effect, which could not simply be run again.
    pub fn is_on_task(&self) -> bool {
        self.entry.query.is_none()
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let claims = &mut locked(&self.entry.state).claims;
        if let Some(index) = claims.iter().position(|&priority| priority == self.priority) {
            claims.swap_remove(index);
        }
    }
}
