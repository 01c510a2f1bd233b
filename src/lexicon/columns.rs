//! The lexicon as it is stored.

use serde::{Deserialize, Serialize};

use super::index::{Index, Key};
use super::{Entry, Family, LONGEST_FORM, Lexicon, List, WordId};
use crate::Result;
use crate::pack::{Format, FromPack};

pub const FORMAT: Format = Format {
    kind: "lexicon",
    tag: *b"LEXI",
    version: 1,
};

/// Frequencies are stored as whole numbers of this many Zipf units.
pub const ZIPF_STEP: f32 = 0.1;

/// Limits on what a pack may expand to, at several times the real sizes.
const MOST_WORDS: usize = 1 << 19;
const MOST_LETTERS: usize = 1 << 23;

/// The contents of the pack, in columns so that they deflate well.
///
/// An *edit* makes one spelling from another. It is a prefix, then a digit for how many letters
/// to cut from the end (or `+` to double the last, or `=` to drop all), then a suffix: `un1ily`
/// makes "unhappily" from "happy".
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Columns {
    /// For each family, a byte below 32 for how many letters its headword shares with the one
    /// before, then the rest of the headword.
    pub headwords: String,
    /// For each family, its list number.
    pub lists: Vec<u8>,
    /// A line for each shape of word: the edit that makes it from its family's headword (empty
    /// for the headword itself), then a space and an edit for each of its other forms.
    pub shapes: String,
    /// For each word, its line in `shapes`. A family's headword comes first.
    pub words: Vec<u32>,
    /// For each list number, the median frequency of its headwords.
    pub medians: Vec<u8>,
    /// For each headword in a band or the list of compounds, its frequency less that median.
    pub head_frequencies: Vec<u8>,
    /// The frequency of each other word in those lists.
    pub member_frequencies: Vec<u8>,
    /// The words whose capital letter misleads, each as the step from the id before it.
    pub misleading_capitals: Vec<u32>,
    /// Pairs of ids: a spelling that the lists keep in a family apart, then the usual spelling.
    pub twins: Vec<u32>,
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
        let shapes: Vec<Vec<&str>> = self
            .shapes
            .split('\n')
            .map(|shape| shape.split(' ').collect())
            .collect();
        let mut lexicon = Lexicon::with_capacity(self.words.len().min(MOST_WORDS));
        let (mut headwords, mut lists) = (self.headwords.as_str(), self.lists.iter());
        let mut head_frequencies = self.head_frequencies.iter();
        let mut member_frequencies = self.member_frequencies.iter();
        let (mut head, mut headword, mut form) = (String::new(), String::new(), String::new());
        let mut list = None;
        for &shape in &self.words {
            let (derivation, edits) = shapes.get(shape as usize)?.split_first()?;
            let mut frequency = 0;
            if derivation.is_empty() {
                let number = *lists.next()?;
                list = List::from_number(number);
                lexicon.add_family();
                headwords = next_headword(headwords, &mut head)?;
                headword.clone_from(&head);
                if list?.is_vocabulary() {
                    let median = self.medians.get(usize::from(number))?;
                    frequency = median.wrapping_add(*head_frequencies.next()?);
                }
            } else {
                apply(derivation, &head, &mut headword)?;
                if list?.is_vocabulary() {
                    frequency = *member_frequencies.next()?;
                }
            }
            lexicon.add_word(&headword, list?, frequency)?;
            for edit in edits {
                apply(edit, &headword, &mut form)?;
                lexicon.add_form(&form)?;
            }
        }
        let left_over = lists.len() + head_frequencies.len() + member_frequencies.len();
        self.annotate(&mut lexicon)?;
        (left_over + headwords.len() == 0 && !self.words.is_empty()).then_some(lexicon)
    }

    fn annotate(&self, lexicon: &mut Lexicon) -> Option<()> {
        let mut id = 0_u32;
        for &step in &self.misleading_capitals {
            id = id.checked_add(step)?;
            lexicon.entries.get_mut(id as usize)?.has_misleading_capital = true;
        }
        for &[spelling, usual] in self.twins.as_chunks().0 {
            lexicon.entries.get(usual as usize)?;
            lexicon.entries.get_mut(spelling as usize)?.usual_spelling = WordId(usual);
        }
        Some(())
    }
}

/// Turns `head` into the headword after it, and returns the rest of the column.
fn next_headword<'a>(column: &'a str, head: &mut String) -> Option<&'a str> {
    let shared = usize::from(*column.as_bytes().first()?);
    let rest = column.get(1..)?;
    let (ending, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_lowercase).count());
    head.truncate(head.get(..shared)?.len());
    head.push_str(ending);
    Some(rest)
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
    fn with_capacity(word_count: usize) -> Self {
        let form_count = word_count * 7 / 4;
        Self {
            index: Index::with_capacity(form_count),
            forms: String::with_capacity(form_count * 9),
            entries: Vec::with_capacity(word_count),
            all_families: Vec::with_capacity(word_count),
            ranked: Vec::new(),
            fingerprint: 0,
            remains: Default::default(),
        }
    }

    fn add_family(&mut self) {
        self.all_families.push(Family {
            head: WordId(self.entries.len() as u32),
            rank: 0,
            zipf: 0.0,
        });
    }

    /// Adds a word to the last family.
    fn add_word(&mut self, headword: &str, list: List, frequency: u8) -> Option<()> {
        self.entries.push(Entry {
            start: self.forms.len() as u32,
            headword_length: headword.len() as u8,
            list,
            family: self.all_families.len() as u32 - 1,
            usual_spelling: WordId(self.entries.len() as u32),
            frequency,
            has_misleading_capital: false,
        });
        // FNV-1a over the headwords, each with an end mark.
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
        self.fingerprint = headword.bytes().chain([0]).fold(self.fingerprint, mix);
        self.add_form(headword)
    }

    /// Adds a form to the last word. Fails if it is not plain small letters, or is another word's.
    fn add_form(&mut self, form: &str) -> Option<()> {
        let id = self.entries.len() as u32 - 1;
        self.forms.push_str(form);
        self.forms.push(' ');
        let is_sound = (1..=LONGEST_FORM).contains(&form.len())
            && form.bytes().all(|byte| byte.is_ascii_lowercase())
            && self.forms.len() < MOST_LETTERS;
        (is_sound && self.index.add(Key::of(form), id) == id).then_some(())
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
            if let List::Band(band) = self.entries[family.head.0 as usize].list {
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
