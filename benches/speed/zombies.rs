//! Benchmarks of zombies.

pub fn run() {}
