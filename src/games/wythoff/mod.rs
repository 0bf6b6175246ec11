//! The wythoff game.
