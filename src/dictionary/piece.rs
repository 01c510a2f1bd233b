//! One sixteenth of a dictionary: a sorted table of text, stored column by column so that it
//! deflates well, and read in place.

use crate::Result;
use crate::pack::{Format, FromPack};

pub const PIECE_COUNT: usize = 16;

const FORMAT: Format = Format {
    kind: "dictionary",
    tag: *b"DICT",
    version: 1,
};

/// The piece that holds a folded headword. Only its first three bytes are hashed, so that a word's
/// forms, its derived words and the phrases that it begins nearly always load with it.
pub fn piece_of(key: &str) -> usize {
    let hash = key.bytes().take(3).fold(0u32, |hash, byte| {
        (hash.rotate_left(5) ^ u32::from(byte)).wrapping_mul(0x9E37_79B9)
    });
    (hash >> 16) as usize % PIECE_COUNT
}

pub fn piece_name(language: &str, piece: usize) -> String {
    format!("dictionary/{language}/{}{}", piece / 10, piece % 10)
}

/// Lines of text, each ended by a line feed.
struct Column {
    text: String,
    ends: Vec<usize>,
}

impl Column {
    fn line(&self, row: usize) -> &str {
        let start = row.checked_sub(1).map_or(0, |above| self.ends[above] + 1);
        &self.text[start..self.ends[row]]
    }
}

/// The first column holds the keys.
pub struct Piece(Vec<Column>);

impl Piece {
    /// Writes rows of equal length, sorted by their first cell. No cell may hold a line feed.
    pub fn encode(rows: &[Vec<String>]) -> Vec<u8> {
        let width = rows.first().map_or(1, Vec::len);
        let columns: Vec<String> = (0..width)
            .map(|column| rows.iter().flat_map(|row| [&row[column], "\n"]).collect())
            .collect();
        FORMAT.encode(&columns)
    }

    /// The cells after the key, which are empty if there is no such row.
    pub fn cells<const N: usize>(&self, key: &str) -> [&str; N] {
        let row = self.find(key);
        std::array::from_fn(|cell| match (row, self.0.get(cell + 1)) {
            (Some(row), Some(column)) => column.line(row),
            _ => "",
        })
    }

    fn find(&self, key: &str) -> Option<usize> {
        let keys = &self.0[0];
        let (mut low, mut high) = (0, keys.ends.len());
        while low < high {
            let middle = low.midpoint(high);
            match keys.line(middle).cmp(key) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }
}

impl FromPack for Piece {
    fn from_pack(bytes: &[u8]) -> Result<Self> {
        let mut columns: Vec<Column> = Vec::new();
        for text in FORMAT.decode::<Vec<String>>(bytes)? {
            let ends = text.match_indices('\n').map(|(at, _)| at).collect();
            columns.push(Column { text, ends });
        }
        let rows = columns
            .first()
            .ok_or_else(|| FORMAT.malformed())?
            .ends
            .len();
        if columns.iter().any(|column| column.ends.len() != rows) {
            return Err(FORMAT.malformed());
        }
        Ok(Self(columns))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_every_row_and_no_other() {
        let rows = [["a", "1"], ["b", ""], ["ç", "三"]].map(|row| row.map(String::from).to_vec());
        let piece = Piece::from_pack(&Piece::encode(&rows)).unwrap();
        for row in &rows {
            assert_eq!(piece.cells(&row[0]), [&row[1], ""]);
        }
        assert_eq!(piece.cells("aa"), [""]);
    }

    #[test]
    fn refuses_ragged_or_absent_columns() {
        for columns in [vec![], vec!["a\nb\n", "1\n"]] {
            assert!(Piece::from_pack(&FORMAT.encode(&columns)).is_err());
        }
    }
}
