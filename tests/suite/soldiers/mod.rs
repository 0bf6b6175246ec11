//! Tests of the soldiers game.
