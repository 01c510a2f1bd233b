/// Turns byte offsets into the UTF-16 offsets that JavaScript uses.
///
/// Each call costs the distance from the call before it.
#[derive(Debug, Clone)]
pub struct Utf16Cursor<'a> {
    bytes: &'a [u8],
    /// The last offset asked for, and its answer.
    byte: usize,
    unit: usize,
    /// Every byte from `byte` up to here is ASCII.
    ascii_end: usize,
}

/// How far the cursor looks ahead for ASCII, which bounds the cost of a call that jumps back.
const LOOKAHEAD: usize = 256;

impl<'a> Utf16Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            bytes: text.as_bytes(),
            byte: 0,
            unit: 0,
            ascii_end: 0,
        }
    }

    /// The UTF-16 offset of a character boundary. An offset past the end counts as the end.
    #[inline(always)]
    pub fn offset(&mut self, byte: usize) -> u32 {
        if !(self.byte..=self.ascii_end).contains(&byte) {
            self.seek(byte.min(self.bytes.len()));
            return self.unit as u32;
        }
        (self.unit + byte - self.byte) as u32
    }

    #[inline(never)]
    fn seek(&mut self, byte: usize) {
        if byte < self.byte {
            self.unit -= length(&self.bytes[byte..self.byte]);
        } else {
            self.unit += self.ascii_end - self.byte + length(&self.bytes[self.ascii_end..byte]);
        }
        let (blocks, _) = self.bytes[byte..].as_chunks::<8>();
        let ascii_blocks = (blocks.iter().take(LOOKAHEAD / 8))
            .take_while(|block| u64::from_le_bytes(**block) & 0x8080_8080_8080_8080 == 0);
        self.byte = byte;
        self.ascii_end = byte + 8 * ascii_blocks.count();
    }
}

/// The UTF-16 length of some UTF-8: one for each first byte, and two if it starts four bytes.
#[inline(never)]
pub(super) fn length(bytes: &[u8]) -> usize {
    let units = |&byte: &u8| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0);
    bytes.iter().map(units).sum()
}
