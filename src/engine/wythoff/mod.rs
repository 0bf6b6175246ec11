//! Restricted Wythoff's Nim, after Katayama and Kubo.

pub mod pile;
pub mod research;
pub mod rules;
pub mod sets;
pub mod table;
