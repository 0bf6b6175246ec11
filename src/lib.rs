//! The mathematics behind the Monovariant explorer.

mod cli;
mod games;
mod math;

/// The binary's, tests' and benchmarks' way in. It is no part of the promised API.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    expose!(cli, games, math);
}
