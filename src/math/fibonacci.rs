//! Fibonacci numbers.
