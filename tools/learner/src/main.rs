//! Builds the difficulty pack.

use yomeru::learner::Difficulty;

fn main() -> anyhow::Result<()> {
    let lexicon = yomeru_tools::reader().lexicon()?;
    let corrections = vec![0; lexicon.word_count()];
    yomeru_tools::write_pack("difficulty", &Difficulty::encode(&lexicon, &corrections))
}
