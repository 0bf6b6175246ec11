//! Two rule sets side by side.

pub mod difference;
