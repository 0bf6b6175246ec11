//! Tests of the chomp game.
