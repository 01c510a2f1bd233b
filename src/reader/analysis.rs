use super::reading::{self, Options, Reading};
use crate::coverage::{Histogram, Spread};
use crate::learner::{Learner, Model};
use crate::lexicon::{Counted, List, WordKind};
use crate::{Error, Reader, Result};

/// One text as one learner would find it.
pub struct Analysis {
    /// The probability that coverage reaches the threshold.
    pub probability: f64,
    /// The same for each of [`Options::thresholds`].
    pub probabilities: Vec<f64>,
    pub coverage: Coverage,
    pub histogram: Option<Histogram>,
    pub counted: Counted,
    /// For each of the counted words, the probability that it is known.
    pub known: Vec<f64>,
    /// For each of the counted words, its band or its hardest part's.
    pub bands: Vec<Option<u8>>,
}

/// Shares of running words that are known. `low` to `high` is a 90% interval.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Coverage {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Reader {
    /// The probability that `learner` knows enough of the words of `text`, and which they may not.
    pub fn analyze(&self, text: &str, learner: &Learner, options: &Options) -> Result<Analysis> {
        let knowledge = self.knowledge(learner, options.model)?;
        let lexicon = self.lexicon()?;
        let counted = lexicon.count(text)?;
        let reading = Reading::new(&knowledge, &counted);
        let probability = reading.probability(options.threshold)?;
        let at = |&other: &f64| match other == options.threshold {
            true => Ok(probability),
            false => reading.probability(other),
        };
        let probabilities = options.thresholds.iter().map(at).collect::<Result<_>>()?;
        let spread = Spread::new(&reading.vocabulary)?;
        let mean = reading.mean_coverage();

        let band = |kind| match kind {
            WordKind::Listed(word) | WordKind::Built { root: word, .. } => {
                match lexicon.list(word) {
                    List::Band(band) => Some(band),
                    _ => None,
                }
            }
            _ => None,
        };
        Ok(Analysis {
            probability,
            probabilities,
            // When nearly all the probability is at one value, the mean can fall outside the
            // quantiles, and a range that leaves out its own mean would only confuse.
            coverage: Coverage {
                mean,
                low: spread.quantile(0.05).min(mean),
                high: spread.quantile(0.95).max(mean),
            },
            histogram: options.distribution.then(|| spread.histogram()),
            bands: counted.words.iter().map(|word| band(word.kind)).collect(),
            counted,
            known: reading.known,
        })
    }

    /// The probability that `learner` knows each word, which may be in any form or case.
    pub fn word_probabilities(
        &self,
        words: &[impl AsRef<str>],
        learner: &Learner,
        model: Model,
    ) -> Result<Vec<f64>> {
        let knowledge = self.knowledge(learner, model)?;
        let lexicon = self.lexicon()?;
        let not_a_word = |index| Error::bad_argument(format!("words[{index}] is not a word"));
        let words = (words.iter().enumerate())
            .map(|(index, typed)| {
                lexicon
                    .word(typed.as_ref())
                    .ok_or_else(|| not_a_word(index))
            })
            .collect::<Result<Vec<_>>>()?;
        Ok(reading::chances(&knowledge, &words).0)
    }
}
