//! The layout of the TOEFL11 corpus, as public loaders read it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use yomeru_tools::read_text;

use super::Document;

/// As in the paper, the training and development sets are both trained on, and the rest is the test.
pub fn read(folder: &Path) -> Result<Vec<Document>> {
    let index = folder.join("index.csv");
    let rows = read_csv(&index)?;
    let column = |title: &str| {
        let place = rows
            .first()
            .and_then(|row| row.iter().position(|cell| cell.eq_ignore_ascii_case(title)));
        place.with_context(|| {
            format!(
                "the first row of {} has no column {title} between commas",
                index.display()
            )
        })
    };
    let (file, language) = (column("Filename")?, column("Language")?);
    let indexed: BTreeSet<&str> = rows.iter().filter_map(|row| row.get(file)).collect();
    let mut trained = BTreeSet::new();
    for list in ["index-training.csv", "index-dev.csv"].map(|list| folder.join(list)) {
        for row in if list.is_file() {
            read_csv(&list)?
        } else {
            Vec::new()
        } {
            let (name, list) = (&row[0], list.display());
            ensure!(
                indexed.contains(name),
                "{list}: a row must start with a file name from index.csv and a comma, found \"{name}\""
            );
            trained.insert(name.to_owned());
        }
    }
    let document = |row: &csv::StringRecord| {
        let cell = |column| row.get(column).filter(|cell| !cell.is_empty());
        let (file, language) = cell(file).zip(cell(language)).with_context(|| {
            let line = row.position().map_or(0, csv::Position::line);
            format!(
                "{}, line {line}: the file name or language is missing",
                index.display()
            )
        })?;
        let text = read_text(&folder.join("responses/original").join(file))?;
        let is_test = !trained.is_empty() && !trained.contains(file);
        Ok(Document {
            is_test,
            ..Document::new(&text, language, file)
        })
    };
    rows[1..].iter().map(document).collect()
}

/// The rows that are not blank.
fn read_csv(path: &Path) -> Result<Vec<csv::StringRecord>> {
    let text = read_text(path)?;
    let mut options = csv::ReaderBuilder::new();
    options
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    let rows = options
        .from_reader(text.as_bytes())
        .into_records()
        .collect::<Result<Vec<_>, _>>();
    let mut rows = rows.with_context(|| format!("reading {}", path.display()))?;
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    Ok(rows)
}
