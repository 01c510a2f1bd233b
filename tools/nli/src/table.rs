//! Markdown tables, for reports that go into the docs as they are.

use crate::metrics::Results;

pub fn percent(share: f64) -> String {
    if share.is_nan() {
        "-".into()
    } else {
        format!("{:.1}%", 100.0 * share)
    }
}

pub fn print_head(title: &str, first: &str, columns: impl IntoIterator<Item = impl ToString>) {
    let columns: Vec<String> = columns
        .into_iter()
        .map(|column| column.to_string())
        .collect();
    println!("\n### {title}\n");
    print_row(first, &columns);
    print_row("---", columns.iter().map(|_| "---"));
}

pub fn print_row(first: &str, cells: impl IntoIterator<Item = impl ToString>) {
    let cells: Vec<String> = cells.into_iter().map(|cell| cell.to_string()).collect();
    println!("| {first} | {} |", cells.join(" | "));
}

pub fn print_confusions(title: &str, results: &Results) {
    let columns = results
        .languages
        .iter()
        .map(String::as_str)
        .chain(["top-1", "top-3"]);
    print_head(title, "writer \\ guess", columns);
    for (language, _) in results.tested() {
        let counts = results
            .confusions(language)
            .into_iter()
            .map(|count| count.to_string());
        let recalls = [1, 3].map(|top| percent(results.recall(language, top)));
        print_row(&results.languages[language], counts.chain(recalls));
    }
}
