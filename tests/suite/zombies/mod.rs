//! Tests of zombies.

mod command;
mod experiments;
mod patterns;
mod spread;
mod textbook;
