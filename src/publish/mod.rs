//! What can be exported from an explorer or a talk, and writing it.
