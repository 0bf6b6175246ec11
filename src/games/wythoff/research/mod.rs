//! Periods, equivalence and sweeps.
