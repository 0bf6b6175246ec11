//! Tests of periods, equivalence and sweeps.
