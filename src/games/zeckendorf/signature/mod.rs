//! Legal and shortest decompositions for any recurrence.

mod digits;
mod figure;
mod panel;
mod setup;

pub use setup::AnySignature;
