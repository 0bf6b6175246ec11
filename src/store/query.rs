//! Questions that take longer than a frame to answer.

use std::any::Any;
use std::ops::Deref;
use std::sync::Arc;

use super::entry::{Entry, Publish, Reply, typed};
use super::{Status, Watch, asking};
use crate::engine::work::{Cancelled, Work};

/// A sink takes the partial answers of a computation that is still going.
pub type Sink<'a, T> = &'a (dyn Fn(T) + Sync);

/// A query is a question whose answer depends on nothing but its own fields.
pub trait Query: Clone + PartialEq + Send + Sync + 'static {
    type Answer: Send + Sync + 'static;

    /// This is false for a question that will not come up again, whose answer goes as soon as it is
    /// unused.
    const WORTH_KEEPING: bool = true;

    /// These words go beside the progress bar. Work with no label shows no bar and has no
    /// Cancel.
    const LABEL: Option<&str> = None;

    /// It may ask other queries, and then waits for them.
    fn run(&self, work: &Work, partial: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled>;

    /// Estimates how much memory the answer holds, if that can pass a few kilobytes.
    fn bytes(&self, _answer: &Self::Answer) -> usize {
        0
    }

    /// Estimates how much memory the work takes at its peak, if that can pass a few megabytes.
    fn working_bytes(&self) -> usize {
        0
    }

    /// Says whether the answer to `earlier` may stay on screen until this one has its own.
    fn resembles(&self, _earlier: &Self) -> bool {
        true
    }

    fn status(&self) -> Status {
        ask(self).1.status
    }

    fn finished(&self) -> Option<Arc<Self::Answer>> {
        ask(self).1.finished()
    }

    /// Returns the newest answer, partial or final.
    fn latest(&self) -> Option<Arc<Self::Answer>> {
        ask(self).1.latest.map(typed)
    }

    /// Returns the newest answer or, so that the board does not flash empty, the one last on
    /// screen.
    fn shown(&self) -> Option<Arc<Self::Answer>> {
        let (entry, Reply { latest, .. }) = ask(self);
        match Watch::current() {
            Some(watch) => watch.picture(self, entry, latest),
            None => latest,
        }
        .map(typed)
    }

    /// Returns the final answer, waiting for it even in a frame. Use it for what is quick or
    /// already known.
    fn waited_for(&self, work: &Work) -> Result<Arc<Self::Answer>, Cancelled> {
        asking::wait(work, || self.finished()).ok_or(Cancelled)
    }

    /// Lets the work start again if someone has cancelled it.
    fn revive(&self) {
        asking::pool().entry_for(self).restart();
    }
}

fn ask(query: &impl Query) -> (Arc<Entry>, Reply) {
    let entry = asking::pool().entry_for(query);
    let reply = asking::ask(&entry);
    (entry, reply)
}

/// The pool holds queries of every type through this trait.
pub(super) trait AnyQuery: Any + Send + Sync {
    fn answer(&self, work: &Work, publish: Publish) -> Result<(), Cancelled>;
}

impl<Q: Query> AnyQuery for Q {
    fn answer(&self, work: &Work, publish: Publish) -> Result<(), Cancelled> {
        let publish = |answer| {
            let bytes = self.bytes(&answer);
            publish(Arc::new(answer), bytes);
        };
        self.run(work, &publish).map(publish)
    }
}

/// This lets a query name a value that is too large to compare: it equals only its own clones.
pub struct Same<T>(pub Arc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
