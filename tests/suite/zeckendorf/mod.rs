//! Tests of the zeckendorf game.
