//! Typed candidate monovariants.

mod formula;
mod hunt;
mod window;
