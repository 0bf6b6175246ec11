//! Benchmarks of chomp.

pub fn run() {}
