//! The soldiers game.
