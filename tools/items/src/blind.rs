//! A second pass over the items by a reader who has not seen the key.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};

use crate::bank::{Item, seeded_hash};

const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

const INSTRUCTIONS: &str = "\
# Pick the meaning of each word in [brackets]. Write one line an item: the word, then a letter.
# Give every letter that is right for some sense of the word (AC), or - if none is.
# Anything after # is a comment.
";

/// The options beside their letters, in an order that says nothing of the key.
fn lettered(item: &Item) -> impl Iterator<Item = (char, &str)> {
    let mut options = item.options();
    options.sort_by_key(|option| seeded_hash(&format!("{} {option}", item.word)));
    LETTERS.into_iter().zip(options)
}

pub fn sheet(items: &[Item]) -> String {
    let mut sheet = INSTRUCTIONS.to_owned();
    for item in items {
        sheet += &format!("\n{}: {}\n", item.word, item.sentence);
        sheet.extend(lettered(item).map(|(letter, option)| format!("  {letter} {option}\n")));
    }
    sheet
}

/// Each word's letters, in capitals.
fn read_picks(text: &str, items: &[Item]) -> Result<HashMap<String, String>> {
    let mut picks = HashMap::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let before_comment = line.split('#').next().unwrap_or_default();
        let mut fields = before_comment
            .split(|c: char| c.is_whitespace() || matches!(c, ':' | ','))
            .filter(|field| !field.is_empty());
        let Some(word) = fields.next().map(str::to_lowercase) else {
            continue;
        };
        let letters = fields.collect::<String>().to_uppercase();
        ensure!(
            items.iter().any(|item| item.word == word),
            "line {number}: no item tests {word:?}"
        );
        ensure!(
            letters == "-"
                || (!letters.is_empty() && letters.chars().all(|c| LETTERS.contains(&c))),
            "line {number}: expected letters from A to D or -, found {letters:?}"
        );
        if picks.insert(word, letters).is_some() {
            bail!("line {number}: this word already has a pick");
        }
    }
    Ok(picks)
}

/// One line for each item whose pick is missing, or is anything but the key alone.
pub fn disagreements(picks: &str, items: &[Item]) -> Result<Vec<String>> {
    let picks = read_picks(picks, items)?;
    let disagreement = |item: &Item| {
        let Some(letters) = picks.get(&item.word) else {
            return Some(format!("{}: no pick", item.word));
        };
        let picked: Vec<&str> = lettered(item)
            .filter_map(|(letter, option)| letters.contains(letter).then_some(option))
            .collect();
        (picked != [&item.answer])
            .then(|| format!("{}: key {:?}, picked {picked:?}", item.word, item.answer))
    };
    Ok(items.iter().filter_map(disagreement).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bank::items;

    fn key(item: &Item) -> char {
        let is_answer = |(_, option): &(char, &str)| *option == item.answer;
        lettered(item).find(is_answer).unwrap().0
    }

    #[test]
    fn the_sheet_is_the_same_whichever_option_is_the_key() {
        let mut swapped = items().unwrap();
        for item in &mut swapped {
            std::mem::swap(&mut item.answer, &mut item.distractors[1]);
        }
        assert_eq!(sheet(&swapped), sheet(&items().unwrap()));
    }

    #[test]
    fn the_key_agrees_with_itself_however_it_is_typed() {
        let items = items().unwrap();
        let line = |item: &Item| format!("{}:\t{} # sure\r\n\r\n", item.word, key(item));
        let picks: String = items.iter().map(line).collect();
        for picks in [
            picks.to_uppercase(),
            format!("\u{feff}{}", picks.to_lowercase()),
        ] {
            assert_eq!(disagreements(&picks, &items).unwrap(), [""; 0]);
        }
    }

    #[test]
    fn wrong_double_empty_and_missing_picks_all_disagree() {
        let items = &items().unwrap()[..1];
        let (word, right) = (&items[0].word, key(&items[0]));
        let wrong = if right == 'A' { 'B' } else { 'A' };
        for picks in [
            format!("{word} {wrong}"),
            format!("{word} {right}{wrong}"),
            format!("{word} -"),
            String::new(),
        ] {
            assert_eq!(disagreements(&picks, items).unwrap().len(), 1, "{picks}");
        }
    }

    #[test]
    fn a_bad_line_is_refused_by_its_number() {
        let items = items().unwrap();
        for picks in ["\nzzz A", "\narm E", "\narm", "arm A\narm B"] {
            let error = disagreements(picks, &items).unwrap_err().to_string();
            assert!(error.starts_with("line 2: "), "{error}");
        }
    }
}
