//! Tests of the zombies game.
