//! The lexicon as it is stored.

use serde::{Deserialize, Serialize};

use super::spellings::Spellings;
use super::{Entry, Family, Lexicon, List, WordId};
use crate::Result;
use crate::pack::{Format, FromPack};

pub const FORMAT: Format = Format {
    kind: "lexicon",
    tag: *b"LEXI",
    version: 1,
};

/// Frequencies are stored as whole numbers of this many Zipf units.
pub const ZIPF_STEP: f32 = 0.1;
/// Added to a family's list number if its headword is both a name and a common word.
pub const HOMOGRAPH: u8 = 64;

const LONGEST_FORM: usize = 48;
const MOST_FORMS: usize = 1 << 20;

/// The contents of the pack, in columns so that they deflate well.
///
/// An *edit* makes one spelling from another. It is a prefix, then a digit for how many letters
/// to cut from the end (or `+` to double the last, or `=` to drop all), then a suffix: `un1ily`
/// makes "unhappily" from "happy".
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Columns {
    /// For each family, how many letters its headword shares with the one before.
    pub shared: Vec<u8>,
    /// For each family, the rest of its headword and a line break.
    pub endings: String,
    /// For each family, its list number.
    pub lists: Vec<u8>,
    /// A line for each shape of word: the edit that makes it from its family's headword (empty
    /// for the headword itself), then a space and an edit for each of its other forms.
    pub shapes: String,
    /// For each word, its line in `shapes`. A family's headword comes first.
    pub words: Vec<u32>,
    /// For each word in a band or the list of compounds, its frequency.
    pub frequencies: Vec<u8>,
}

impl FromPack for Lexicon {
    fn from_pack(bytes: &[u8]) -> Result<Self> {
        let columns: Columns = FORMAT.decode(bytes)?;
        let mut lexicon = columns.expand().ok_or_else(|| FORMAT.malformed())?;
        lexicon.rank_families();
        Ok(lexicon)
    }
}

impl Columns {
    fn expand(&self) -> Option<Lexicon> {
        let shapes: Vec<&str> = self.shapes.split('\n').collect();
        let word_count = self.words.len().min(MOST_FORMS);
        let mut lexicon = Lexicon {
            forms: Spellings::with_capacity(word_count * 3 / 2),
            form_words: Vec::with_capacity(word_count * 3 / 2),
            entries: Vec::with_capacity(word_count),
            all_families: Vec::new(),
            ranked: Vec::new(),
            fingerprint: 0,
        };
        let mut heads = (self.shared.iter().zip(&self.lists)).zip(self.endings.split('\n'));
        let mut frequencies = self.frequencies.iter();
        let (mut head, mut headword, mut form) = (String::new(), String::new(), String::new());
        for &shape in &self.words {
            let id = WordId(lexicon.entries.len() as u32);
            let mut edits = shapes.get(shape as usize)?.split(' ');
            let derivation = edits.next()?;
            if derivation.is_empty() {
                let ((&shared, &list), ending) = heads.next()?;
                head.get(..shared.into())?;
                head.truncate(shared.into());
                head.push_str(ending);
                headword.clone_from(&head);
                lexicon.all_families.push(Family {
                    head: id,
                    list: List::from_number(list & !HOMOGRAPH)?,
                    is_homograph: list & HOMOGRAPH != 0,
                    rank: 0,
                    zipf: 0.0,
                });
            } else {
                apply(derivation, &head, &mut headword)?;
            }
            let frequency = match lexicon.all_families.last()?.list {
                List::Band(_) | List::Compound => *frequencies.next()?,
                _ => 0,
            };
            lexicon.entries.push(Entry {
                headword: lexicon.forms.len() as u32,
                family: lexicon.all_families.len() as u32 - 1,
                frequency,
            });
            lexicon.add_form(&headword, id)?;
            for edit in edits {
                apply(edit, &headword, &mut form)?;
                lexicon.add_form(&form, id)?;
            }
            // FNV-1a over the headwords, each with an end mark.
            for byte in headword.bytes().chain([0]) {
                lexicon.fingerprint =
                    (lexicon.fingerprint ^ u32::from(byte)).wrapping_mul(16_777_619);
            }
        }
        (word_count > 0 && heads.next().is_none() && frequencies.next().is_none())
            .then_some(lexicon)
    }
}

fn apply(edit: &str, base: &str, form: &mut String) -> Option<()> {
    let at = edit.bytes().position(|byte| byte <= b'=')?;
    form.clear();
    form.push_str(&edit[..at]);
    match edit.as_bytes()[at] {
        b'=' => {}
        b'+' => {
            form.push_str(base);
            form.push_str(base.get(base.len().checked_sub(1)?..)?);
        }
        cut => form.push_str(base.get(..base.len().checked_sub(cut.checked_sub(b'0')?.into())?)?),
    }
    form.push_str(&edit[at + 1..]);
    Some(())
}

impl Lexicon {
    /// Fails on a form that is not plain small letters, or that is already there.
    fn add_form(&mut self, form: &str, word: WordId) -> Option<()> {
        let number = self.form_words.len();
        self.form_words.push(word);
        let is_sound = (1..=LONGEST_FORM).contains(&form.len())
            && form.bytes().all(|byte| byte.is_ascii_lowercase())
            && number < MOST_FORMS;
        (is_sound && self.forms.add(form) == number).then_some(())
    }

    /// Adds up each family's frequency, and orders the families of each band by it.
    fn rank_families(&mut self) {
        // Ten to the power of ZIPF_STEP. Multiplying gives the same order on every platform.
        const RATIO: f32 = 1.258_925_4;
        let mut per_billion = [1.0; 256];
        for step in 1..per_billion.len() {
            per_billion[step] = per_billion[step - 1] * RATIO;
        }
        let mut totals = vec![0.0_f32; self.all_families.len()];
        for entry in &self.entries {
            totals[entry.family as usize] += per_billion[usize::from(entry.frequency)];
        }
        let mut keys = Vec::new();
        for (index, (family, total)) in self.all_families.iter_mut().zip(totals).enumerate() {
            family.zipf = total.log10();
            if let List::Band(band) = family.list {
                keys.push(u64::from(band) << 56 | u64::from(!total.to_bits()) << 24 | index as u64);
            }
        }
        keys.sort_unstable();
        for key in keys {
            let family = &mut self.all_families[key as usize & 0xFF_FFFF];
            self.ranked.push(family.head);
            family.rank = self.ranked.len() as u32;
        }
    }
}
