//! Measures the built packs through the same calls that the page makes.

use std::path::Path;

use anyhow::Result;
use yomeru::dictionary::building::{PIECE_COUNT, piece_name};
use yomeru::dictionary::{Entry, LANGUAGES, PartOfSpeech, Span, Usage};
use yomeru_tools::{data_folder, read_text, reader};

use crate::frequency::conllu_sentences;

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

/// The entries of the family headwords, in order of rank.
fn entries(language: &str, count: usize) -> Result<Vec<Entry>> {
    let reader = reader();
    let lexicon = reader.lexicon()?;
    let heads = lexicon.families().iter().take(count);
    Ok(heads
        .map(|&head| reader.look_up(lexicon.headword(head), Some(language)))
        .collect::<Result<_, _>>()?)
}

/// The share of headwords that have something of their own, not counting related words.
pub fn coverage() -> Result<()> {
    println!("| Dictionary | First 3,000 | First 10,000 | First 20,000 | Size | Largest piece |");
    println!("|---|---|---|---|---|---|");
    let print = |name: &str, entries: &[Entry], has: fn(&Usage) -> bool, size: &str| {
        let shares = [3_000, 10_000, 20_000].map(|count| {
            let covered = |entry: &&Entry| entry.usages.iter().any(|it| !it.related && has(it));
            percent(entries[..count].iter().filter(covered).count(), count)
        });
        println!("| {name} | {} | {size} |", shares.join(" | "));
    };
    for language in ["en"].into_iter().chain(LANGUAGES) {
        let mut sizes = Vec::new();
        for piece in 0..PIECE_COUNT {
            let path = data_folder().join(format!("packs/{}.pack", piece_name(language, piece)));
            sizes.push(std::fs::metadata(path)?.len());
        }
        let (total, largest) = (sizes.iter().sum::<u64>(), sizes.iter().max().unwrap_or(&0));
        let size = format!("{} KB | {} KB", total / 1000, largest / 1000);
        let entries = entries(language, 20_000)?;
        if language == "en" {
            print(
                "en: definition",
                &entries,
                |it| !it.definitions.is_empty(),
                &size,
            );
            print("en: IPA", &entries, |it| it.ipa.is_some(), "|");
            print(
                "en: example",
                &entries,
                |it| it.definitions.iter().any(|it| it.example.is_some()),
                "|",
            );
        } else {
            print(language, &entries, |it| !it.translations.is_empty(), &size);
        }
    }
    Ok(())
}

/// Prints the first sense of random headwords among the first 10,000, to be judged by reading.
pub fn sample(seed: u64, count: usize, languages: &[&str]) -> Result<()> {
    let reader = reader();
    let lexicon = reader.lexicon()?;
    let mut heads = lexicon.families()[..10_000].to_vec();
    fastrand::Rng::with_seed(seed).shuffle(&mut heads);
    for word in heads.iter().take(count).map(|&head| lexicon.headword(head)) {
        let entry = reader.look_up(word, None)?;
        let first = entry.definitions.first();
        let sense = first.map(|it| format!("({}) {}", it.part_of_speech.letter(), it.text));
        print!("{word} {}", sense.unwrap_or_default());
        for &language in languages {
            let usages = reader.look_up(word, Some(language))?.usages;
            print!(
                " | {}",
                usages
                    .first()
                    .map(|it| it.translations.join(", "))
                    .unwrap_or_default()
            );
        }
        println!();
    }
    Ok(())
}

/// Compares the two-word verbs found with the particles that EWT's development set marks. Neither
/// the tagger's weights nor the dictionary are built from that set.
pub fn phrases(sources: &Path) -> Result<()> {
    let reader = reader();
    let (mut marked, mut found, mut split, mut split_found, mut others) = (0, 0, 0, 0, Vec::new());
    for rows in conllu_sentences(&read_text(&sources.join("treebanks/ewt-dev.conllu"))?) {
        let text = rows.iter().map(|row| row[1]).collect::<Vec<_>>().join(" ");
        let mut start = 0;
        for (index, row) in rows.iter().enumerate() {
            let span = Span {
                start,
                end: start + row[1].encode_utf16().count() as u32,
            };
            start = span.end + 1;
            if !row[1].chars().all(char::is_alphabetic) {
                continue;
            }
            let phrase = reader.explain(&text, span, None)?.phrase;
            let verb = phrase.filter(|it| it.entry.usages[0].part_of_speech == PartOfSpeech::Verb);
            let head: usize = row[6].parse()?;
            if row[7] == "compound:prt" && head > 0 && rows[head - 1][3] == "VERB" {
                let (is_split, is_found) =
                    (usize::from(head != index), usize::from(verb.is_some()));
                (marked, found) = (marked + 1, found + is_found);
                (split, split_found) = (split + is_split, split_found + is_split * is_found);
            } else if let Some(verb) = verb.filter(|it| it.words.last() == Some(&span)) {
                let near = &rows[index.saturating_sub(5)..rows.len().min(index + 4)];
                let near: Vec<_> = near.iter().map(|row| row[1]).collect();
                others.push(format!("{}: {}", verb.entry.headword, near.join(" ")));
            }
        }
    }
    println!("{}\n", others.join("\n"));
    println!(
        "Marked particles found: {found} of {marked}; split from their verb: {split_found} of {split}."
    );
    println!("Other verb phrases found, listed above: {}.", others.len());
    Ok(())
}
