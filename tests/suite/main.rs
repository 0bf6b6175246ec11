//! Every test, in one binary so that the app is linked once.

mod chomp;
mod export;
mod invent;
mod rectangle;
mod registry;
mod soldiers;
pub mod support;
mod wythoff;
mod zeckendorf;
mod zombies;
