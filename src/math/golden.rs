//! Exact numbers a + bφ.
