//! A contraction is one running word, and the word before its apostrophe carries it.

use crate::text::is_among;

/// The part of a folded form that carries it: "we" of "we'll", "do" of "don't", "girl" of "girl's".
pub(super) fn carrier(mut form: &str) -> &str {
    while let Some((host, ending)) = form.rsplit_once('\'') {
        form = match (host, ending) {
            ("can", "t") => host,
            ("won", "t") => "will",
            ("shan", "t") => "shall",
            ("ain", "t") => "be",
            ("n", "t") => "not",
            ("y", "all") | ("d", "you" | "ye") => "you",
            ("t", "is" | "was") => "be",
            ("e", "er") => "ever",
            ("ne", "er") => "never",
            ("o", "er") => "over",
            ("ma", "am") => "madam",
            ("c", "mon") => "come",
            (_, "t") => host.strip_suffix('n').unwrap_or(host),
            _ if is_among(ending, "s ll ve d re m n em st") => host,
            _ => break,
        };
    }
    form
}
