//! Every test, in one binary so that the app is linked once.

mod chomp;
mod export;
mod invent;
mod monkey;
mod rectangle;
mod registry;
mod shared;
mod soldiers;
pub mod support;
mod typeset;
mod wythoff;
mod zeckendorf;
mod zombies;
