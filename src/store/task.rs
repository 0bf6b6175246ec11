//! A task is work with an effect, such as writing a file. It starts at once, runs once and shares
//! nothing.

use std::marker::PhantomData;
use std::sync::Arc;

use super::entry::{Entry, typed};
use super::{Sink, Status, asking};
use crate::engine::work::{Cancelled, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it failed unexpectedly")]
pub struct Failed;

/// A task's clones hold this but its thread does not, so dropping the last clone cancels the work.
struct Owner(Arc<Entry>);

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Asking about a task waits for it, except in a frame, just as asking a query does.
pub struct Task<T>(Arc<Owner>, PhantomData<fn() -> T>);

impl<T> Clone for Task<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T: Send + Sync + 'static> Task<T> {
    pub fn start(act: impl FnOnce(&Work) -> T + Send + 'static) -> Self {
        Self::begin(None, |work, _| Ok(act(work)))
    }

    /// Starts a task that has partial results, and whose progress and Cancel show under the board.
    pub fn on_board(
        label: &'static str,
        act: impl FnOnce(&Work, Sink<T>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        Self::begin(Some(label), act)
    }

    fn begin(
        label: Option<&'static str>,
        act: impl FnOnce(&Work, Sink<T>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let entry = Arc::new(Entry::of_task(label));
        entry.begin(&Work::default());
        let own = entry.clone();
        asking::pool().spawn(&entry, move || {
            own.run(|work, publish| {
                let publish = |result: T| publish(Arc::new(result), 0);
                asking::wait(work, || act(work, &publish)).map(publish)
            });
        });
        Self(Arc::new(Owner(entry)), PhantomData)
    }

    fn entry(&self) -> &Arc<Entry> {
        &self.0.0
    }

    /// Returns the newest result, partial or final.
    pub fn latest(&self) -> Option<Arc<T>> {
        asking::ask(self.entry()).latest.map(typed)
    }

    pub fn is_running(&self) -> bool {
        asking::ask(self.entry()).status == Status::Running
    }

    /// Hands over the result once the task has ended. Only the first caller gets it.
    pub fn take(&self) -> Option<Result<T, Failed>> {
        if self.is_running() {
            return None;
        }
        Some(
            self.entry()
                .take_answer()
                .and_then(|result| Arc::into_inner(typed(result)))
                .ok_or(Failed),
        )
    }

    /// Empties the slot once its task has ended, and hands over the result.
    pub fn collect(slot: &mut Option<Self>) -> Option<Result<T, Failed>> {
        slot.take_if(|task| !task.is_running())?.take()
    }

    pub fn progress(&self) -> f32 {
        self.entry().work().progress()
    }

    pub fn cancel(&self) {
        self.entry().cancel();
    }
}

/// Gives the words for whichever went wrong, the task or what it was doing.
pub fn with_cause<T>(outcome: Result<Result<T, impl ToString>, Failed>) -> Result<T, String> {
    outcome.map_err(|failed| failed.to_string())?.map_err(|error| error.to_string())
}
