//! Features are known by their hashes, which packs store: changing these needs a new pack version.

pub type Key = u32;

pub fn of(text: &str) -> Key {
    extend(0x811C_9DC5, text)
}

/// The key of a text that is `key`'s text followed by `more`.
pub fn extend(key: Key, more: &str) -> Key {
    more.bytes().fold(key, |key, byte| join(key, byte.into()))
}

/// The key of a sequence with one more member.
#[inline]
pub fn join(sequence: Key, member: Key) -> Key {
    let mixed = (sequence.rotate_left(5) ^ member).wrapping_mul(0x9E37_79B1);
    mixed ^ (mixed >> 15)
}
