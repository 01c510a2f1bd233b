//! The distribution of text coverage: numbers in, numbers out.
