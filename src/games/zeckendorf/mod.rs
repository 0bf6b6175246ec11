//! The zeckendorf game.
