//! Who wins, for each n in turn.

mod figure;
mod panel;
mod setup;

pub use setup::WinnersByN;
