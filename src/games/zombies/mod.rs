//! The zombies game.
