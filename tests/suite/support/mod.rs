//! What the tests share.

pub mod allocation;
pub mod command;
pub mod folder;
pub mod pdf;
pub mod programs;
pub mod seeded;
pub mod source;
pub mod window;
