//! Benchmarks of zeckendorf.

pub fn run() {}
