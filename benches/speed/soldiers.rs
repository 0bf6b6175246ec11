//! Benchmarks of soldiers.

pub fn run() {}
