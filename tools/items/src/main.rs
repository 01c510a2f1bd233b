//! Draws the words for the vocabulary test's items, and checks the items' keys.

mod bank;
mod blind;

use std::io::Write;
use std::path::Path;

use anyhow::{Error, Result, bail, ensure};

use bank::Item;

const USAGE: &str = "\
usage: yomeru-items COMMAND
  draw        print each band's words in the seeded order, and verify that the bank follows it
  blind       print the items with shuffled options and no key
  check FILE  compare a file of picks with the key";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let items = bank::items()?;
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["draw"] => draw(&items),
        ["blind"] => print(&blind::sheet(&items)),
        ["check", file] => check(Path::new(file), &items),
        ["--help" | "-h"] => print(&format!("{USAGE}\n")),
        _ => bail!(USAGE),
    }
}

/// A reader such as `head` may close the pipe early.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn draw(items: &[Item]) -> Result<()> {
    let lexicon = yomeru_tools::reader().lexicon()?;
    let skips = bank::skips();
    let mut table = String::from("band\tword\tuse\n");
    for band in bank::BANDS {
        for word in bank::draw(&lexicon, band) {
            let usage = match skips.iter().find(|skip| skip.word == word) {
                Some(skip) => skip.reason,
                None if items.iter().any(|item| item.word == word) => "item",
                None => "",
            };
            table += &format!("{band}\t{word}\t{usage}\n");
        }
    }
    print(&table)?;
    bank::verify_draw(&lexicon, items, &skips).map_err(Error::msg)
}

fn check(file: &Path, items: &[Item]) -> Result<()> {
    let disagreements = blind::disagreements(&yomeru_tools::read_text(file)?, items)?;
    let agreed = items.len() - disagreements.len();
    let mut report: String = disagreements
        .iter()
        .map(|line| format!("{line}\n"))
        .collect();
    report += &format!("{agreed} of {} picks agree with the key\n", items.len());
    print(&report)?;
    ensure!(disagreements.is_empty(), "some items need another look");
    Ok(())
}
