//! A slide with a goal: how it is played, drawn, and checked against the solvers.

mod face;
pub(super) mod page;
mod solving;
mod trial;

pub use page::Controls;
pub use solving::{Review, Solve};
pub use trial::{Action, Preview, Success, Trial};
