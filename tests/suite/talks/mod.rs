//! Slides of our own.

mod giving;
