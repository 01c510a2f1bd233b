//! Web and mail addresses, file names, @handles and #tags.

use super::is_among;

/// Endings that make `name.ending` an address. None is an English word that could follow a full
/// stop with its space left out.
const ENDINGS: &str = "com org net edu gov mil info biz io ly co uk jp de fr cn ru au ca eu nz \
    htm html php pdf doc docx xls xlsx ppt txt csv jpg jpeg png gif exe zip js py";

/// The length of the address that `rest` starts with, or else of a stretch in which none starts.
pub(super) fn measure(rest: &str) -> Result<usize, usize> {
    let host = run_of(rest, b"-._@+");
    let after_host = &rest[host.len()..];
    let has_scheme = after_host.starts_with("://")
        || is_among(host, "mailto doi") && after_host.starts_with(':');
    let is_host = host.rsplit_once('.').is_some_and(|(name, ending)| {
        name.starts_with("www.") || name.contains('@') || is_among(ending, ENDINGS)
    });
    if is_host || has_scheme {
        Ok(run_of(rest, b"-._@+~:/?#&=%").len())
    } else {
        Err(host.len())
    }
}

/// The letters, digits and `marks` that `rest` starts with, less any punctuation after them.
fn run_of<'a>(rest: &'a str, marks: &[u8]) -> &'a str {
    let is_allowed = |byte: &u8| byte.is_ascii_alphanumeric() || marks.contains(byte);
    let run = &rest.as_bytes()[..rest.bytes().take_while(is_allowed).count()];
    &rest[..run
        .iter()
        .rposition(|byte| !b".:?-_".contains(byte))
        .map_or(0, |last| last + 1)]
}

/// The length of the @handle or #tag at the start of `rest`.
pub(super) fn tag_length(rest: &[u8]) -> Option<usize> {
    let [b'@' | b'#', name @ ..] = rest else {
        return None;
    };
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    (name.first()?.is_ascii_alphabetic()).then(|| 1 + name.iter().take_while(in_name).count())
}
