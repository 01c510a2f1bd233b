//! The three treebanks, and which of their documents train and which measure.

use std::path::Path;

use anyhow::{Context, Result};
use yomeru::syntax::Tag;
use yomeru_tools::read_text;

use crate::masc;
use crate::sentence::Sentence;

#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    /// Measures on EWT dev and the held-out MASC documents, and trains on all the rest.
    Final,
    /// For choosing settings: measures on a part of the training data, and never sees the above.
    Trial,
}

pub struct Treebanks {
    /// EWT and GUM, whose tagging conventions are ours.
    pub tagged: Vec<Sentence>,
    pub parsed: Vec<Sentence>,
    pub held_out_tagged: Vec<Sentence>,
    pub held_out_parsed: Vec<Sentence>,
}

impl Treebanks {
    pub fn read(sources: &Path, split: Split) -> Result<Self> {
        let folder = sources.join("treebanks");
        let every_tenth = |sentences: Vec<Sentence>, first| -> (Vec<_>, Vec<_>) {
            sentences
                .into_iter()
                .partition(|sentence| sentence.document % 10 == first)
        };
        let mut tagged = read_conllu(&folder.join("ewt-train.conllu"))?;
        let mut held_out_tagged = read_conllu(&folder.join("ewt-dev.conllu"))?;
        let (mut held_out_parsed, mut parsed) =
            every_tenth(masc::read(&folder.join("masc.trees.tsv"))?, 5);
        if split == Split::Trial {
            (held_out_tagged, tagged) = every_tenth(tagged, 0);
            (held_out_parsed, parsed) = every_tenth(parsed, 0);
        }
        tagged.extend(read_conllu(&folder.join("gum-train.conllu"))?);
        Ok(Self {
            tagged,
            parsed,
            held_out_tagged,
            held_out_parsed,
        })
    }
}

fn read_conllu(path: &Path) -> Result<Vec<Sentence>> {
    parse_conllu(&read_text(path)?).with_context(|| format!("reading {}", path.display()))
}

fn parse_conllu(text: &str) -> Result<Vec<Sentence>> {
    let (mut sentences, mut sentence, mut document) = (Vec::new(), Sentence::default(), 0);
    let lines = text.trim_start_matches('\u{feff}').lines().chain([""]);
    for (number, line) in (1..).zip(lines) {
        if line.starts_with('#') {
            document += usize::from(line.starts_with("# newdoc"));
        } else if !line.trim().is_empty() {
            let fields: Vec<&str> = line.split('\t').collect();
            let [id, word, _, _, tag] = *fields
                .first_chunk()
                .with_context(|| format!("line {number} has too few columns"))?;
            // Ranges such as 3-4 and empty nodes such as 8.1 are not words.
            if id.parse::<u32>().is_ok() {
                sentence.words.push(word.into());
                sentence.tags.push(Tag::from_name(tag));
            }
        } else if !sentence.words.is_empty() {
            sentence.document = document;
            sentences.push(std::mem::take(&mut sentence));
        }
    }
    anyhow::ensure!(!sentences.is_empty(), "it has no sentences");
    Ok(sentences)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "# newdoc id = a\n1-2\tI'm\t_\t_\t_\n1\tI\tI\tPRON\tPRP\n2\t'm\tbe\tAUX\tVBP\n\n\
                        # newdoc id = b\n1\tnon\tnon\tX\tAFX";

    #[test]
    fn reads_words_tags_and_documents() {
        let sentences = parse_conllu(FILE).unwrap();
        assert_eq!(sentences[0].words, ["I", "'m"]);
        assert_eq!(
            sentences[0].tags,
            [Some(Tag::Pronoun), Some(Tag::PresentVerb)]
        );
        assert_eq!((sentences[1].document, sentences[1].tags[0]), (2, None));
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let saved = format!("\u{feff}{}", FILE.replace('\n', "\r\n"));
        assert_eq!(parse_conllu(&saved).unwrap(), parse_conllu(FILE).unwrap());
    }

    #[test]
    fn names_a_line_that_is_cut_short() {
        let error = parse_conllu("# text\n1\tI").unwrap_err();
        assert_eq!(error.to_string(), "line 2 has too few columns");
    }
}
