//! The chomp game.
