//! Benchmarks of frames.

pub fn run() {}
