//! The mathematics behind the Monovariant explorer: Grundy values of restricted Wythoff's Nim,
//! Conway's soldiers, zombies, Zeckendorf decompositions and their game, and Chomp.
//!
//! What is documented here keeps working in every later release. Each function blocks until it has
//! its answer, and refuses at once an input past its limit. For anything more, the command line has
//! `--json`.

mod app;
mod cli;
mod document;
mod explorer;
mod export;
mod figure;
mod files;
mod games;
mod jobs;
mod library;
mod math;
mod publish;
mod talk;
mod typeset;
mod ui;

pub use library::{
    Error, Generation, SoldiersAnswer, WythoffRules, chomp_winning_moves, soldiers_reach,
    zeckendorf_first_player_wins, zeckendorf_summands, zombies_spread,
};
pub use math::size::{Size, SizeError};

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
