//! Tests of restricted Wythoff's Nim.

mod research;
