//! What the games share. No drawing and no files.

pub mod fibonacci;
pub mod golden;
pub mod mex;
pub mod random;
pub mod size;
pub mod work;
