//! Typed candidate monovariants.
