//! Tokens, sentences and spans.
