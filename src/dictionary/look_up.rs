//! From a word as it is written to its uses, likeliest first.

use std::sync::Arc;

use super::part_of_speech::is_inflected;
use super::piece::{PIECE_COUNT, Piece, piece_name, piece_of};
use super::row::{Reading, read_readings, read_translations};
use super::{Entry, Gloss, PartOfSpeech, Usage};
use crate::lexicon::{Lexicon, List, Word, WordKind};
use crate::{Error, Packs, Result, text};

/// The languages that words are translated into.
pub const LANGUAGES: [&str; 13] = [
    "ar", "de", "es", "fr", "hi", "it", "ja", "ko", "pt", "ru", "te", "tr", "zh",
];
/// Several times the longest headword. A longer string has no entry, and is not taken apart.
const MAX_KEY_BYTES: usize = 120;

/// The form in which headwords are stored: folded, with single spaces.
pub fn key_of(written: &str) -> String {
    let mut key = String::new();
    for word in written.split_whitespace() {
        if !key.is_empty() {
            key.push(' ');
        }
        text::fold(word, &mut key);
    }
    key
}

/// The English dictionary, with the translations for at most one language.
pub struct Dictionary<'a> {
    packs: &'a Packs,
    pub(super) lexicon: Arc<Lexicon>,
    pub(super) language: Option<&'static str>,
}

impl<'a> Dictionary<'a> {
    /// A native speaker's language, `en`, has no translations.
    pub fn new(packs: &'a Packs, l1: Option<&str>) -> Result<Self> {
        let language = LANGUAGES.into_iter().find(|&language| Some(language) == l1);
        if let (None, Some(other)) = (language, l1.filter(|&l1| l1 != "en")) {
            let (other, known): (String, _) =
                (other.chars().take(20).collect(), LANGUAGES.join(", "));
            let cause =
                format!("there is no dictionary for the language \"{other}\": use one of {known}");
            return Err(Error::bad_argument(cause));
        }
        let lexicon = packs.get("lexicon")?;
        Ok(Self {
            packs,
            lexicon,
            language,
        })
    }

    /// Asks for the pieces of all these words at once, so that they load together.
    pub fn prepare(&self, words: &mut dyn Iterator<Item = &str>) -> Result<()> {
        let mut is_needed = [false; PIECE_COUNT];
        for word in words {
            let key = key_of(word);
            let headword = self
                .lexicon
                .find(&key)
                .map(|word| self.lexicon.headword(word));
            is_needed[piece_of(headword.unwrap_or(&key))] = true;
        }
        let mut names = Vec::new();
        for piece in (0..PIECE_COUNT).filter(|&piece| is_needed[piece]) {
            names.push(piece_name("en", piece));
            names.extend(self.language.map(|language| piece_name(language, piece)));
        }
        self.packs.get_all::<Piece>(&names).map(drop)
    }

    pub(super) fn piece(&self, language: &str, key: &str) -> Result<Arc<Piece>> {
        self.packs.get(&piece_name(language, piece_of(key)))
    }

    /// `tag` is the word's Penn tag in its sentence, or empty.
    pub fn entry(&self, written: &str, tag: &str) -> Result<Entry> {
        let whole = key_of(written);
        let key = whole.trim_matches(|it: char| !it.is_alphanumeric());
        if key.is_empty() || key.len() > MAX_KEY_BYTES {
            return Ok(Entry::new(&whole, None, Vec::new()));
        }
        let is_one_word = !key.contains([' ', '-']);
        let word = self
            .lexicon
            .word(key)
            .filter(|_| is_one_word && !key.contains(['.', '/', '_', ',']));
        let mut usages = self.usages(key, word.as_ref(), tag)?;
        if usages.is_empty() && !is_one_word {
            usages = self.respelled(key)?;
        }
        if tag.is_empty()
            && written.starts_with(char::is_uppercase)
            && let Some(name) = usages
                .iter()
                .position(|it| it.part_of_speech == PartOfSpeech::Name)
        {
            usages[..=name].rotate_right(1);
        }
        self.add_relatives(key, word.as_ref(), &mut usages)?;
        let headword = word.as_ref().map_or(key, |word| &word.headword);
        Ok(Entry::new(headword, self.band(key, word.as_ref()), usages))
    }

    pub fn gloss(&self, written: &str, tag: &str) -> Result<Option<Gloss>> {
        Ok(self.entry(written, tag)?.gloss(self.language))
    }

    fn band(&self, key: &str, word: Option<&Word>) -> Option<u8> {
        let id = match word.map(|word| word.kind) {
            Some(WordKind::Listed(id)) => id,
            _ => self.lexicon.find(key)?,
        };
        match self.lexicon.list(id) {
            List::Band(band) => Some(band),
            _ => None,
        }
    }

    fn readings(&self, key: &str) -> Result<Vec<Reading>> {
        let piece = self.piece("en", key)?;
        let [notes, senses] = piece.cells(key);
        Ok(read_readings(key, notes, senses))
    }

    /// The uses stored under exactly this key. Some words have translations and no definition.
    fn own_usages(&self, key: &str, readings: &[Reading]) -> Result<Vec<Usage>> {
        let mut usages = Vec::new();
        for reading in readings {
            if let Reading::Own(usage) = reading {
                usages.push(usage.clone());
            }
        }
        if let Some(language) = self.language {
            for (part, translations) in
                read_translations(self.piece(language, key)?.cells::<1>(key)[0])
            {
                if readings.is_empty() {
                    usages.push(Usage::new(key, part));
                }
                if let Some(usage) = usages.iter_mut().find(|it| it.part_of_speech == part) {
                    usage.translations = translations;
                }
            }
        }
        Ok(usages)
    }

    fn stored_usages(&self, key: &str) -> Result<Vec<Usage>> {
        self.own_usages(key, &self.readings(key)?)
    }

    /// The form's own uses and those of the words that it is a form of, in the order that suits the tag.
    pub(super) fn usages(&self, key: &str, word: Option<&Word>, tag: &str) -> Result<Vec<Usage>> {
        let readings = self.readings(key)?;
        let mut found: Vec<(Usage, bool)> = Vec::new();
        let mut parts = PartOfSpeech::from_tag(tag);
        if readings.is_empty() {
            let headword = word.map_or(key.into(), |word| key_of(&word.headword));
            found.extend(
                self.stored_usages(&headword)?
                    .into_iter()
                    .map(|it| (it, false)),
            );
            if !found.iter().any(|it| parts.contains(&it.0.part_of_speech))
                || key.ends_with("ing")
                || key.ends_with("ed")
            {
                parts = parts_by_ending(key, &headword).unwrap_or(parts);
            }
        } else {
            let mut own = self.own_usages(key, &readings)?.into_iter();
            for reading in &readings {
                found.extend(match reading {
                    Reading::Own(_) => own.next().map(|usage| (usage, false)),
                    Reading::FormOf(part, base) => (self.stored_usages(base)?.into_iter())
                        .find(|it| it.part_of_speech == *part)
                        .map(|usage| (usage, true)),
                });
            }
        }
        // "Saw" as a past tense is "see", and as a base form "saw". A plural or a comparative
        // may be a word of its own, so there the stored order holds.
        let tells_form = tag.starts_with("VB") || tag == "NN";
        let misfit = |(usage, is_form): &(Usage, bool)| {
            let place = parts.iter().position(|&part| part == usage.part_of_speech);
            place.map_or(8, |place| {
                2 * place + usize::from(tells_form && *is_form != is_inflected(tag))
            })
        };
        let mut usages = Vec::new();
        while let Some(best) = (0..found.len()).min_by_key(|&index| misfit(&found[index])) {
            usages.push(found.remove(best).0);
        }
        Ok(usages)
    }

    /// A compound joined in another way, or a phrase with its first or last word inflected.
    fn respelled(&self, key: &str) -> Result<Vec<Usage>> {
        let base = |form: &str| {
            self.lexicon
                .word(form)
                .map_or(form.into(), |word| word.headword)
        };
        let mut spellings = vec![key.replace("-", " "), key.replace(" ", "-")];
        // "Neigh- bours" was broken at the end of a line.
        let joined = key.replace("- ", "").replace("-", "");
        if !joined.contains(' ') {
            spellings.extend([base(&joined), key.replace("- ", "-")]);
        }
        if let Some((first, rest)) = key.split_once(' ') {
            spellings.push([&self.verb_base(first)?, " ", rest].concat());
        }
        let (start, last) = key.split_at(key.rfind([' ', '-']).map_or(0, |at| at + 1));
        spellings.push([start, &base(last)].concat());
        for spelling in spellings {
            let usages = self.stored_usages(&spelling)?;
            if !usages.is_empty() {
                return Ok(usages);
            }
        }
        Ok(Vec::new())
    }

    /// The verb that a form belongs to, which the lexicon does not give for "left" or "building".
    pub(super) fn verb_base(&self, form: &str) -> Result<String> {
        for reading in self.readings(form)? {
            if let Reading::FormOf(PartOfSpeech::Verb, base) = reading {
                return Ok(base);
            }
        }
        Ok(self.base(form))
    }

    pub(super) fn base(&self, form: &str) -> String {
        self.lexicon
            .find(form)
            .map_or(form, |word| self.lexicon.headword(word))
            .into()
    }
}

/// What a form's ending allows: "booked" is a verb, whatever "book" usually is.
fn parts_by_ending(form: &str, headword: &str) -> Option<&'static [PartOfSpeech]> {
    let gains = |ending: &str| form.ends_with(ending) && form.len() > headword.len();
    if gains("ing") || gains("ed") {
        Some(&[PartOfSpeech::Verb])
    } else if gains("er") || gains("est") {
        Some(&[PartOfSpeech::Adjective, PartOfSpeech::Adverb])
    } else {
        None
    }
}
