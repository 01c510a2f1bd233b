//! Measures the rules for names and for English against a treebank's own tags.

use std::path::Path;

use anyhow::Result;
use yomeru::Error;
use yomeru::lexicon::{Lexicon, WordKind};
use yomeru::text::Utf16Cursor;

#[derive(Default)]
struct Document {
    text: String,
    /// The byte offset of each capitalised word, and whether it is tagged as a proper noun.
    capitalised: Vec<(usize, bool)>,
}

pub fn run(treebank: &Path) -> Result<()> {
    let lexicon = yomeru_tools::reader().lexicon()?;
    let treebank = yomeru_tools::read_text(treebank)?;
    let documents: Vec<_> = treebank.split("# newdoc").skip(1).map(document).collect();
    // For common words and then for names: how many were judged rightly, and how many there are.
    let mut scores = [(0, 0); 2];
    for document in &documents {
        for (is_name, is_free) in hard_capitalised_words(&lexicon, document) {
            scores[usize::from(is_name)].0 += usize::from(is_name == is_free);
            scores[usize::from(is_name)].1 += 1;
        }
    }
    report("hard names counted as known", scores[1]);
    report("other hard capitalised words kept as vocabulary", scores[0]);
    let accepted = |texts: Vec<&str>| {
        let is_accepted = |text: &&&str| lexicon.count(text) != Err(Error::NotEnglish);
        (texts.iter().filter(is_accepted).count(), texts.len())
    };
    let texts = documents.iter().map(|document| document.text.as_str());
    report("documents taken for English", accepted(texts.collect()));
    let sentences = treebank
        .lines()
        .filter_map(|line| line.strip_prefix("# text = "));
    report(
        "lone sentences taken for English",
        accepted(sentences.collect()),
    );
    Ok(())
}

fn report(what: &str, (right, total): (usize, usize)) {
    println!(
        "{what}: {right} of {total} ({:.1}%)",
        100.0 * right as f64 / total as f64
    );
}

fn document(conllu: &str) -> Document {
    let mut document = Document::default();
    let mut searched = 0;
    for line in conllu.lines() {
        if line.starts_with("# newpar") {
            document.text += "\n\n";
        } else if let Some(sentence) = line.strip_prefix("# text = ") {
            searched = document.text.len();
            document.text += &format!("{sentence} ");
        } else if let [id, form, _, _, tag, ..] = line.split('\t').collect::<Vec<_>>()[..]
            && id.parse::<u32>().is_ok()
            && let Some(offset) = document.text[searched..].find(form)
        {
            if form.starts_with(char::is_uppercase) {
                document
                    .capitalised
                    .push((searched + offset, tag.starts_with("NNP")));
            }
            searched += offset + form.len();
        }
    }
    document
}

/// For each capitalised word that would be hard in small letters: whether it is tagged as a name,
/// and whether it was counted as known.
fn hard_capitalised_words(lexicon: &Lexicon, document: &Document) -> Vec<(bool, bool)> {
    const EASY_RANKS: u32 = 3000;
    let counted = lexicon.count(&document.text).unwrap_or_default();
    let mut cursor = Utf16Cursor::new(&document.text);
    let judge = |&(byte, is_name): &(usize, bool)| {
        let span = counted
            .spans
            .start
            .binary_search(&cursor.offset(byte))
            .ok()?;
        let word = &counted.words[counted.spans.word[span] as usize];
        let is_hard = match lexicon.word(&word.headword.to_lowercase())?.kind {
            WordKind::Listed(root) | WordKind::Built { root, .. } => {
                lexicon.rank(root)? > EASY_RANKS
            }
            kind => kind != WordKind::Free,
        };
        is_hard.then_some((is_name, word.kind == WordKind::Free))
    };
    document.capitalised.iter().filter_map(judge).collect()
}
