//! Web and mail addresses, file names, @handles and #tags.

use super::is_among;

/// Endings that make `name.ending` an address. None is an English word that could follow a full
/// stop with its space left out.
const ENDINGS: &str = "com org net edu gov mil info biz io ly co uk jp de fr cn ru au ca eu nz \
    htm html php pdf doc docx xls xlsx ppt txt csv jpg jpeg png gif exe zip js py";

/// The length of the run of characters that an address may hold, and whether it is one.
pub(super) fn measure(rest: &str) -> (usize, bool) {
    let allowed = |byte: &u8| byte.is_ascii_alphanumeric() || b"-._~:/?#@&+=%".contains(byte);
    let run = &rest[..rest.bytes().take_while(allowed).count()];
    let run = run.trim_end_matches(['.', ':', '?', '-', '_']);
    let host = run.split(['/', '?', '#', ':']).next().unwrap_or(run);
    let has_scheme = run[host.len()..].starts_with("://") || host == "mailto" || host == "doi";
    let is_host = host.rsplit_once('.').is_some_and(|(name, ending)| {
        name.starts_with("www.") || name.contains('@') || is_among(ending, ENDINGS)
    });
    if !(is_host || has_scheme && run.len() > host.len()) {
        // An address may yet start after the host, as in "see:https://example.org".
        return (host.len(), false);
    }
    (run.len(), true)
}

/// The length of the @handle or #tag at the start of `rest`.
pub(super) fn tag_length(rest: &[u8]) -> Option<usize> {
    let [b'@' | b'#', name @ ..] = rest else {
        return None;
    };
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    (name.first()?.is_ascii_alphabetic()).then(|| 1 + name.iter().take_while(in_name).count())
}
