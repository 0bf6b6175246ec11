//! The mathematics behind the Monovariant explorer.

mod app;
mod cli;
mod document;
mod explorer;
mod export;
mod figure;
mod files;
mod games;
mod jobs;
mod math;
mod publish;
mod talk;
mod typeset;
mod ui;

/// The binary's, tests' and benchmarks' way in. It is no part of the promised API.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    expose!(
        app, cli, document, explorer, export, figure, files, games, jobs, math, publish, talk,
        typeset, ui
    );
}
