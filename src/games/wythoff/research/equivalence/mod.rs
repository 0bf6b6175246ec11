//! One pile: which sets give the same Grundy sequence.

pub mod addable;
pub mod decide;
