//! Conway's soldiers and their variants, with the weight that limits how far they can go.
//!
//! - `lattice` defines the boards, and `rules` the jumps and positions.
//! - `weight` is Conway's monovariant, computed exactly. `tribonacci` supplies its numbers when
//!   jumps pass over two soldiers, and `kind` shows what each kind of jump does to it.
//! - `reachability` draws the conclusions that need no search.
//! - `solver` searches for an army and its jumps.

pub mod kind;
pub mod lattice;
pub mod reachability;
pub mod rules;
pub mod solver;
mod tribonacci;
pub mod weight;
