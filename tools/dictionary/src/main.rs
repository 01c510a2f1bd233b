//! Builds and measures the dictionaries. `docs/dictionaries.md` describes the method.

mod bilingual;
mod clean;
mod ecdict;
mod ejdict;
mod english;
mod forms;
mod frequency;
mod ipa;
mod phrases;
mod report;
mod sense_counts;
mod senses;
mod translations;
mod wording;
mod wordnet;
mod written;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use yomeru::dictionary::LANGUAGES;
use yomeru::dictionary::building::{PIECE_COUNT, Piece, piece_name, piece_of};
use yomeru::lexicon::{Lexicon, List};

use bilingual::Bilingual;
use frequency::{Frequencies, TagCounts};

const USAGE: &str = "usage: yomeru-dictionary COMMAND
  build SOURCES WORDFREQ CMUDICT SENSE_INDEX   rebuild the packs
  coverage                                     coverage and size for each language
  sample SEED COUNT [LANGUAGE...]              first senses of random words
  phrases SOURCES                              phrasal verbs found in held-out sentences";

/// Everything that the packs are built from.
pub struct Sources {
    lexicon: Arc<Lexicon>,
    wordnet: wordnet::WordNet,
    written: written::Written,
    english: Frequencies,
    tags: TagCounts,
    sense_counts: sense_counts::SenseCounts,
    pronouncer: ipa::Pronouncer,
    languages: Vec<Bilingual>,
}

impl Sources {
    fn read(folder: &Path, wordfreq: &Path, cmudict: &Path, sense_index: &Path) -> Result<Self> {
        let lexicon = yomeru_tools::reader().lexicon()?;
        let dictionaries = folder.join("dictionary");
        let wordnet = wordnet::WordNet::read(&dictionaries.join("wordnet"), &lexicon)?;
        Ok(Self {
            written: written::Written::read(&wordnet)?,
            english: Frequencies::read(wordfreq, "en")?,
            tags: TagCounts::read(&folder.join("treebanks"))?,
            sense_counts: sense_counts::SenseCounts::read(sense_index)?,
            pronouncer: ipa::Pronouncer::read(cmudict)?,
            languages: (LANGUAGES.iter())
                .map(|language| Bilingual::read(&dictionaries, wordfreq, language, &wordnet))
                .collect::<Result<_>>()?,
            lexicon,
            wordnet,
        })
    }

    fn list(&self, form: &str) -> Option<List> {
        self.lexicon.find(form).map(|word| self.lexicon.list(word))
    }

    fn headword(&self, form: &str) -> Option<String> {
        self.lexicon.word(form).map(|word| word.headword)
    }

    fn is_listed_headword(&self, key: &str) -> bool {
        matches!(self.list(key), Some(List::Band(_) | List::Compound))
            && self
                .lexicon
                .find(key)
                .is_some_and(|word| self.lexicon.headword(word) == key)
    }
}

fn write_dictionary(language: &str, rows: Vec<Vec<String>>, max_bytes: usize) -> Result<()> {
    let mut pieces = vec![Vec::new(); PIECE_COUNT];
    for row in rows {
        pieces[piece_of(&row[0])].push(row);
    }
    let packs: Vec<_> = pieces.iter().map(|rows| Piece::encode(rows)).collect();
    let bytes: usize = packs.iter().map(Vec::len).sum();
    ensure!(
        bytes <= max_bytes,
        "{language} takes {bytes} bytes, and the limit is {max_bytes}"
    );
    (packs.iter().enumerate())
        .try_for_each(|(piece, pack)| yomeru_tools::write_pack(&piece_name(language, piece), pack))
}

fn build(sources: &Sources) -> Result<()> {
    let phrases = phrases::shapes(sources);
    let rankings = english::rankings(sources, &phrases);
    write_dictionary("en", english::rows(sources, &rankings, &phrases), 2_500_000)?;
    for language in &sources.languages {
        let rows = translations::rows(sources, &rankings, language);
        write_dictionary(language.language, rows, 1_500_000)?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let command = arguments.subcommand()?;
    let mut path = || {
        arguments
            .free_from_str::<PathBuf>()
            .map_err(|_| anyhow::anyhow!(USAGE))
    };
    match command.as_deref() {
        Some("build") => build(&Sources::read(&path()?, &path()?, &path()?, &path()?)?),
        Some("coverage") => report::coverage(),
        Some("phrases") => report::phrases(&path()?),
        Some("sample") => {
            let (seed, count) = (arguments.free_from_str()?, arguments.free_from_str()?);
            let languages = arguments.finish();
            let languages: Vec<_> = languages.iter().filter_map(|it| it.to_str()).collect();
            report::sample(seed, count, &languages)
        }
        _ => bail!(USAGE),
    }
}
