//! Benchmarks of wythoff.

pub fn run() {}
