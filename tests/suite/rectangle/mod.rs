//! Tests of the rectangle game.
