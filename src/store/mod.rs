//! The store is the one owner of computed results, and the only place outside the engines and the
//! command line's progress bar that starts threads.
//!
//! A [`Query`] is a question as plain data, such as some rules and a size. Equal questions share
//! one answer, whoever asks. What happens when the answer is not ready depends on who is asking:
//!
//! - In a frame of the window, under its [`Watch`], the question is queued and the caller draws
//!   what there is so far. Work stops when a frame goes by without asking for it.
//! - Anywhere else the caller waits, so an export or a test always sees finished answers.
//!
//! Anything with an effect, such as writing a file, is a [`Task`], which runs once.

mod asking;
mod entry;
mod memo;
mod pool;
mod query;
mod task;
mod watch;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use asking::{at_priority, status_of, stopped_work, wait};
pub use entry::{Claim, Priority, Status};
pub use memo::{Cache, Memo};
#[cfg(feature = "internal")]
pub use pool::MAX_BYTES;
pub use pool::{put_the_window_first, when_work_ends};
pub use query::{Query, Same, Sink};
pub use task::{Failed, Task, with_cause};
pub use watch::{Unfinished, Watch};

/// A panic in one computation must not take the window with it, so a poisoned lock is still used.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
