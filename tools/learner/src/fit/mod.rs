//! Fits each word's difficulty.
//!
//! The judgements are of perceived complexity, so they only reorder words: a word that is judged as
//! complex as the 3,000th family moves towards that family's difficulty.

mod complexity;
mod features;

use std::path::Path;

use anyhow::Result;
use yomeru::learner::Difficulty;
use yomeru::lexicon::{Lexicon, WordId};

use crate::sources::{self, HIGHEST_KNOWN_RATING, Rater};
use complexity::Opinions;

/// How far a word moves from its rank towards its judged place, if anyone rated it and if not.
/// Higher fits the raters better, and gives a learner of a stated size less coverage of a novel.
const RATED_PULL: f64 = 1.0;
const UNRATED_PULL: f64 = 0.45;
/// Few rare words were rated, and a short one looks simple whether or not it is known. So beyond
/// this rank a difference in judged place counts for only this share.
const LAST_TRUSTED_RANK: u32 = 5500;
const RARE_SHARE: f64 = 0.25;
/// Between these Zipf frequencies, judgements lose the power to make a word harder: "will" and
/// "which" feel abstract, but nobody reads without them.
const EVERYDAY_ZIPF: [f64; 2] = [5.2, 6.0];

/// The most that judgements can add to a family's commonest word, in logits: about a doubling of its
/// rank. Raters call long abstract words complex even when they know them.
const MOST_HARDENING: f64 = 2.5;
/// How much more they can add for each Zipf unit by which a word is rarer than its whole family.
const DERIVED_HARDENING: f64 = 5.0;

pub struct Trainer<'a> {
    lexicon: &'a Lexicon,
    /// The words of the 25 bands, in order of id, with their ranks.
    words: Vec<(WordId, u32)>,
    features: Vec<Vec<f64>>,
    pub raters: Vec<Rater>,
    marked_shares: Vec<(WordId, f64)>,
}

impl<'a> Trainer<'a> {
    pub fn read(sources: &Path, lexicon: &'a Lexicon) -> Result<Self> {
        let ranked = |word| Some((word, lexicon.rank(word)?));
        let words: Vec<_> = sources::all_words(lexicon).filter_map(ranked).collect();
        let cefr = sources::cefr_levels(sources, lexicon)?;
        let features = |&(word, rank): &_| features::features(lexicon, &cefr, word, rank);
        Ok(Self {
            features: words.iter().map(features).collect(),
            raters: sources::raters(sources, lexicon)?,
            marked_shares: sources::marked_shares(sources, lexicon)?,
            lexicon,
            words,
        })
    }

    /// Difficulty in logits by word id, fitted without any rating by `left_out`.
    pub fn difficulties(&self, left_out: Option<&str>) -> Vec<f64> {
        let raters = self
            .raters
            .iter()
            .filter(|rater| Some(rater.name.as_str()) != left_out);
        let mut judges: Vec<Opinions> = raters.map(|rater| self.opinions(rater)).collect();
        let mut pulls = vec![UNRATED_PULL; self.words.len()];
        judges
            .iter()
            .flatten()
            .for_each(|&(row, _)| pulls[row] = RATED_PULL);
        // Most shares are near 0, and the root spreads them out.
        let opinion = |&(word, share): &(WordId, f64)| (self.row(word), share.sqrt());
        judges.push(self.marked_shares.iter().map(opinion).collect());

        let by_rank: Vec<f64> = self
            .words
            .iter()
            .map(|word| Difficulty::of_rank(word.1))
            .collect();
        let start: Vec<f64> = by_rank.iter().map(|difficulty| difficulty / 3.0).collect();
        let complexities = complexity::complexities(&self.features, &judges, &start);
        let heads = self.lexicon.families().iter();
        let mut ladder: Vec<f64> = heads.map(|&head| complexities[self.row(head)]).collect();
        ladder.sort_unstable_by(f64::total_cmp);

        let mut difficulties = vec![0.0; self.lexicon.word_count()];
        for (row, &(word, _)) in self.words.iter().enumerate() {
            let place = ladder.partition_point(|&rung| rung < complexities[row]) as u32 + 1;
            let change = pulls[row] * (trusted(Difficulty::of_rank(place)) - trusted(by_rank[row]));
            difficulties[word.0 as usize] = by_rank[row] + self.restrain(word, change);
        }
        difficulties
    }

    /// Keeps frequency in the lead where judgements would make a word harder.
    fn restrain(&self, word: WordId, change: f64) -> f64 {
        let zipf = f64::from(self.lexicon.zipf(word));
        let [common, everyday] = EVERYDAY_ZIPF;
        let room = ((everyday - zipf) / (everyday - common)).clamp(0.0, 1.0);
        // A word with half of its family's uses, or more, stands for the family.
        let rarer = f64::from(self.lexicon.family_zipf(word)) - zipf - 2.0_f64.log10();
        let most = MOST_HARDENING + DERIVED_HARDENING * rarer.max(0.0);
        change.min(most * (room * change.max(0.0) / most).tanh())
    }

    fn opinions(&self, rater: &Rater) -> Opinions {
        // The step from known to unknown matters most, so it counts twice.
        let value = |rating: u8| f64::from(rating + u8::from(rating > HIGHEST_KNOWN_RATING));
        rater
            .ratings
            .iter()
            .map(|&(word, rating)| (self.row(word), value(rating)))
            .collect()
    }

    fn row(&self, word: WordId) -> usize {
        self.words.partition_point(|other| other.0 < word)
    }
}

fn trusted(difficulty: f64) -> f64 {
    difficulty - (1.0 - RARE_SHARE) * (difficulty - Difficulty::of_rank(LAST_TRUSTED_RANK)).max(0.0)
}

pub fn pack(lexicon: &Lexicon, difficulties: &[f64]) -> Vec<u8> {
    let correction = |(word, difficulty): (WordId, &f64)| {
        let baseline = lexicon.rank(word).map_or(0.0, Difficulty::of_rank);
        ((difficulty - baseline) / Difficulty::UNIT).round() as i8
    };
    let corrections: Vec<i8> = sources::all_words(lexicon)
        .zip(difficulties)
        .map(correction)
        .collect();
    Difficulty::encode(lexicon, &corrections)
}
