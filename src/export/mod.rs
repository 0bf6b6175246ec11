//! Figures and data in every format.
