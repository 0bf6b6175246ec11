//! Runs long work off the UI thread.
//!
//! A [`Job`] starts when it is first asked for its result, so opening a file computes nothing.
//! Clones share one computation, which is cancelled when the last is dropped. Replacing a job
//! therefore stops the old one at once, and a stale result has nowhere to land.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use thread_priority::{ThreadPriority, set_current_thread_priority};

use crate::engine::work::{Cancelled, Work};

/// A job that ends this soon shows its result in the frame that started it.
const GLANCE: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Done,
    Cancelled,
    /// The work panicked, or no thread could be had.
    Failed,
}

/// Takes partial results.
pub type Sink<'a, T> = &'a (dyn Fn(T) + Sync);
type Compute<T> = dyn Fn(&Work, Sink<T>) -> Result<T, Cancelled> + Send + Sync;

struct State<T> {
    /// `None` until the job starts.
    status: Option<Status>,
    work: Work,
    latest: Option<Arc<T>>,
    inherited: Option<Arc<T>>,
}

struct Shared<T> {
    label: String,
    compute: Box<Compute<T>>,
    state: Mutex<State<T>>,
    ended: Condvar,
}

impl<T> Shared<T> {
    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Send + Sync> Shared<T> {
    fn run(&self, work: &Work) {
        let publish = |value| {
            let mut state = self.state();
            let replaced = (state.latest.replace(Arc::new(value)), state.inherited.take());
            // Freeing a large result can be slow, so not while the window waits for the lock.
            drop(state);
            drop(replaced);
        };
        let status = match catch_unwind(AssertUnwindSafe(|| (self.compute)(work, &publish))) {
            Ok(Ok(value)) => {
                publish(value);
                Status::Done
            }
            Ok(Err(Cancelled)) => Status::Cancelled,
            Err(_) => Status::Failed,
        };
        self.state().status = Some(status);
        self.ended.notify_all();
    }
}

/// Held by the job's clones but not by its thread.
struct Owner<T>(Arc<Shared<T>>);

impl<T> Drop for Owner<T> {
    fn drop(&mut self) {
        self.0.state().work.cancel();
    }
}

impl<T: Send + Sync + 'static> Owner<T> {
    /// Starts the job if it has not started, and then waits up to `glance` for it to end.
    fn started(&self, glance: Duration) -> MutexGuard<'_, State<T>> {
        let mut state = self.0.state();
        if state.status.is_some() {
            return state;
        }
        let (shared, work) = (self.0.clone(), state.work.clone());
        let thread = std::thread::Builder::new().stack_size(16 << 20).spawn(move || {
            give_way_to_the_window();
            shared.run(&work);
        });
        state.status = Some(if thread.is_ok() { Status::Running } else { Status::Failed });
        self.0
            .ended
            .wait_timeout_while(state, glance, is_running)
            .unwrap_or_else(PoisonError::into_inner)
            .0
    }
}

/// Lowers this thread's priority, so that frames stay smooth while every core computes.
pub fn give_way_to_the_window() {
    const BELOW_NORMAL: u8 = 25;
    if let Ok(priority) = BELOW_NORMAL.try_into() {
        // Where the system refuses, the work is only less polite.
        let _ = set_current_thread_priority(ThreadPriority::Crossplatform(priority));
    }
}

fn is_running<T>(state: &mut State<T>) -> bool {
    state.status == Some(Status::Running)
}

pub struct Job<T>(Arc<Owner<T>>);

impl<T> Clone for Job<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Send + Sync + 'static> Job<T> {
    /// `label` goes beside the progress bar, as in "Computing the grid".
    pub fn new(
        label: impl Into<String>,
        compute: impl Fn(&Work, Sink<T>) -> Result<T, Cancelled> + Send + Sync + 'static,
    ) -> Self {
        let state = Mutex::new(State {
            status: None,
            work: Work::default(),
            latest: None,
            inherited: None,
        });
        let shared = Shared {
            label: label.into(),
            compute: Box::new(compute),
            state,
            ended: Condvar::new(),
        };
        Self(Arc::new(Owner(Arc::new(shared))))
    }

    /// Keeps `previous`'s last picture for [`Job::shown`] until this job has one.
    pub fn after(self, previous: &Self) -> Self {
        let inherited = {
            let state = previous.0.0.state();
            state.latest.clone().or_else(|| state.inherited.clone())
        };
        self.0.0.state().inherited = inherited;
        self
    }

    /// Starts now, for work that cannot end within a frame or that nobody will ask about.
    pub fn begun(self) -> Self {
        drop(self.0.started(Duration::ZERO));
        self
    }

    /// The newest result, partial or final.
    pub fn latest(&self) -> Option<Arc<T>> {
        self.0.started(GLANCE).latest.clone()
    }

    /// The newest result, or else the one inherited through [`Job::after`].
    pub fn shown(&self) -> Option<Arc<T>> {
        let state = self.0.started(GLANCE);
        state.latest.clone().or_else(|| state.inherited.clone())
    }

    /// The final result.
    pub fn finished(&self) -> Option<Arc<T>> {
        let state = self.0.started(GLANCE);
        state.latest.clone().filter(|_| state.status == Some(Status::Done))
    }

    pub fn status(&self) -> Status {
        self.0.status()
    }

    pub fn handle(&self) -> Handle {
        self.0.clone()
    }
}

/// A job of any type, for showing progress, cancelling and waiting.
pub type Handle = Arc<dyn Control>;

pub trait Control: Send + Sync {
    fn label(&self) -> &str;
    fn status(&self) -> Status;
    /// Unlike [`Control::status`], this does not start the job.
    fn is_done(&self) -> bool;
    fn progress(&self) -> f32;
    fn cancel(&self);
    /// Runs a cancelled or failed job again.
    fn restart(&self);
    /// Blocks until the job ends or `patience` runs out.
    fn wait(&self, patience: Duration);
}

impl<T: Send + Sync + 'static> Control for Owner<T> {
    fn label(&self) -> &str {
        &self.0.label
    }

    fn status(&self) -> Status {
        self.started(GLANCE).status.unwrap_or(Status::Running)
    }

    fn is_done(&self) -> bool {
        self.0.state().status == Some(Status::Done)
    }

    fn progress(&self) -> f32 {
        self.0.state().work.progress()
    }

    fn cancel(&self) {
        self.0.state().work.cancel();
    }

    fn restart(&self) {
        let mut state = self.0.state();
        if matches!(state.status, Some(Status::Cancelled | Status::Failed)) {
            (state.status, state.work) = (None, Work::default());
        }
    }

    fn wait(&self, patience: Duration) {
        drop(self.0.ended.wait_timeout_while(self.started(GLANCE), patience, is_running));
    }
}

/// The value for the key last asked about, such as a [`Job`] for the position on the board.
/// It works through `&self`, so figures can use it.
pub struct Memo<K, V>(Mutex<Option<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<K: Clone, V: Clone> Clone for Memo<K, V> {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()))
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    /// `make` must not ask the same memo.
    pub fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> V {
        let mut slot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &*slot {
            Some((known, value)) if *known == key => value.clone(),
            _ => {
                let value = make(&key);
                *slot = Some((key, value.clone()));
                value
            }
        }
    }
}
