//! The minimum excluded value.
