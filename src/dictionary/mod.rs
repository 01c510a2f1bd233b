//! Definitions, translations and phrases.
