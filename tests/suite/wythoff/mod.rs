//! Tests of the wythoff game.
