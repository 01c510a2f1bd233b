//! What the cells of a piece hold, written by the pack builder and read by look-ups.
//!
//! A cell has one item for each use of the word, and tabs between them.
//!
//! | Piece | Cell | Item |
//! |---|---|---|
//! | English | notes | `ipa^synonym^spelling` |
//! | English | senses | the letter of the part of speech, then `>base` or `definition^example\|...` |
//! | English | phrases | the letter of the [`Shape`], then a phrase that holds this word |
//! | other | translations | the letter of the part of speech, then `translation\|...` |

use super::phrase::Shape;
use super::{Definition, PartOfSpeech, Usage};

/// Characters that no stored text may hold.
pub const SEPARATORS: [char; 4] = ['\n', '\t', '|', '^'];
const MODEL_WRITTEN: char = '*';
const FORM_OF: char = '>';

/// One way to read a written form.
#[derive(Debug, Clone)]
pub enum Reading {
    Own(Usage),
    /// An inflection of another word, as "saw" is of "see".
    FormOf(PartOfSpeech, String),
}

fn items(cell: &str) -> impl Iterator<Item = (char, &str)> {
    cell.split('\t').filter_map(|item| {
        let mut rest = item.chars();
        Some((rest.next()?, rest.as_str()))
    })
}

fn fields<const N: usize>(item: &str) -> [Option<String>; N] {
    let mut fields = item.split('^');
    std::array::from_fn(|_| fields.next().filter(|it| !it.is_empty()).map(String::from))
}

fn join_fields(fields: &[Option<&str>]) -> String {
    let fields: Vec<_> = fields.iter().map(|it| it.unwrap_or_default()).collect();
    fields.join("^").trim_end_matches('^').into()
}

/// The notes and senses cells. A pronunciation that repeats the one before it is left out.
pub fn write_readings(key: &str, readings: &[Reading]) -> [String; 2] {
    let (mut notes, mut senses, mut last_ipa) = (Vec::new(), Vec::new(), None);
    for reading in readings {
        match reading {
            Reading::FormOf(part, base) => {
                notes.push(String::new());
                senses.push(format!("{}{FORM_OF}{base}", part.letter()));
            }
            Reading::Own(usage) => {
                let ipa = usage.ipa.as_deref();
                notes.push(join_fields(&[
                    ipa.filter(|_| ipa != last_ipa),
                    usage.synonym.as_deref(),
                    Some(&*usage.headword).filter(|&spelling| spelling != key),
                ]));
                last_ipa = ipa;
                let all: Vec<_> = usage.definitions.iter().map(write_definition).collect();
                senses.push(format!(
                    "{}{}",
                    usage.part_of_speech.letter(),
                    all.join("|")
                ));
            }
        }
    }
    [notes.join("\t").trim_end().into(), senses.join("\t")]
}

fn write_definition(definition: &Definition) -> String {
    let mut text = join_fields(&[Some(&definition.text), definition.example.as_deref()]);
    if definition.model_written {
        text.insert(0, MODEL_WRITTEN);
    }
    text
}

pub(super) fn read_readings(key: &str, notes: &str, senses: &str) -> Vec<Reading> {
    let (mut notes, mut last_ipa, mut readings) = (notes.split('\t'), None, Vec::new());
    for (letter, rest) in items(senses) {
        let [ipa, synonym, spelling] = fields(notes.next().unwrap_or_default());
        let part = PartOfSpeech::from_letter(letter).unwrap_or(PartOfSpeech::Other);
        if let Some(base) = rest.strip_prefix(FORM_OF) {
            readings.push(Reading::FormOf(part, base.into()));
            continue;
        }
        last_ipa = ipa.or(last_ipa);
        let mut usage = Usage::new(spelling.as_deref().unwrap_or(key), part);
        (usage.ipa, usage.synonym) = (last_ipa.clone(), synonym);
        for sense in rest.split('|') {
            let unmarked = sense.strip_prefix(MODEL_WRITTEN);
            let [text, example] = fields(unmarked.unwrap_or(sense));
            usage.definitions.push(Definition {
                text: text.unwrap_or_default(),
                example,
                part_of_speech: part,
                model_written: unmarked.is_some(),
            });
        }
        readings.push(Reading::Own(usage));
    }
    readings
}

pub fn write_phrases(phrases: &[(Shape, String)]) -> String {
    let items: Vec<_> = (phrases.iter())
        .map(|(shape, phrase)| format!("{}{phrase}", *shape as u8 as char))
        .collect();
    items.join("\t")
}

pub(super) fn read_phrases(cell: &str) -> impl Iterator<Item = (Shape, &str)> {
    items(cell).filter_map(|(letter, phrase)| Some((Shape::from_letter(letter)?, phrase)))
}

pub fn write_translations(uses: &[(PartOfSpeech, Vec<String>)]) -> String {
    let items: Vec<_> = (uses.iter())
        .map(|(part, words)| format!("{}{}", part.letter(), words.join("|")))
        .collect();
    items.join("\t")
}

pub(super) fn read_translations(cell: &str) -> impl Iterator<Item = (PartOfSpeech, Vec<String>)> {
    items(cell).filter_map(|(letter, words)| {
        let words = words.split('|').map(String::from).collect();
        Some((PartOfSpeech::from_letter(letter)?, words))
    })
}
