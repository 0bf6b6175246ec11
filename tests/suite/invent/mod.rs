//! Tests of typed candidate monovariants.
