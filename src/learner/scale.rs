//! Every word's difficulty for one first language, and the vocabulary size of any curve.

use std::sync::Arc;

use super::curve::{self, Curve, LEVELS, STEP};
use super::posterior::Responses;
use super::profile::{Doubt, Profile};
use super::{BAND_SIZE, Cognates, Difficulty};
use crate::Result;
use crate::lexicon::{Lexicon, WordId, WordKind};

/// What each affix adds to the difficulty of an unlisted word's root, in steps.
const AFFIX_STEPS: u8 = 6;
/// A shift in logits that takes any curve to no words, or to all.
const WIDEST_SHIFT: f64 = 64.0;
const HARDEST: u8 = (LEVELS - 1) as u8;

/// A number for each level of difficulty.
pub type ByLevel = [f64; LEVELS];

pub struct Scale {
    pub(super) lexicon: Arc<Lexicon>,
    /// By [`WordId`].
    levels: Vec<u8>,
    /// An unlisted word with no known parts is as hard as the last band's average family.
    rare_level: u8,
    /// The chance of knowing a word at each logit, for each class of doubt.
    known: Vec<Curve>,
    /// For each band, the share of its families at each level.
    pub(super) bands: Vec<ByLevel>,
    /// The number of families at each level.
    families: ByLevel,
    pub(super) responses: Responses,
}

impl Scale {
    /// The scale for these packs, built once and then kept with them.
    pub fn of(
        lexicon: Arc<Lexicon>,
        difficulty: &Difficulty,
        cognates: Option<&Cognates>,
    ) -> Result<Arc<Self>> {
        let corrections = difficulty.corrections.values(&lexicon)?;
        let (owner, shifts) = match cognates {
            Some(cognates) => (&cognates.shifts, cognates.shifts.values(&lexicon)?),
            None => (&difficulty.corrections, &[][..]),
        };
        let build = || Arc::new(Self::build(lexicon, corrections, shifts));
        Ok(Arc::clone(owner.scale.get_or_init(build)))
    }

    fn build(lexicon: Arc<Lexicon>, corrections: &[i8], shifts: &[i8]) -> Self {
        let level = |word: usize| {
            let baseline = lexicon
                .rank(WordId(word as u32))
                .map_or(0.0, Difficulty::of_rank);
            let logits = baseline
                + f64::from(corrections[word]) * Difficulty::UNIT
                + f64::from(shifts.get(word).copied().unwrap_or(0)) * Cognates::UNIT;
            ((logits / STEP).round() as u8).min(HARDEST)
        };
        let levels: Vec<u8> = (0..corrections.len()).map(level).collect();
        let (mut bands, mut families, mut rare_level) = (Vec::new(), [0.0; LEVELS], 0);
        for heads in lexicon.families().chunks(BAND_SIZE) {
            let mut shares = [0.0; LEVELS];
            for head in heads {
                shares[usize::from(levels[head.0 as usize])] += 1.0 / heads.len() as f64;
            }
            curve::add_scaled(&mut families, &shares, heads.len() as f64);
            rare_level = mean_level(&shares);
            bands.push(shares);
        }
        let known = |class| Curve::known(Doubt(class).on_one_text());
        Self {
            known: (0..Doubt::CLASSES.len()).map(known).collect(),
            responses: Responses::new(&bands),
            lexicon,
            levels,
            rare_level,
            bands,
            families,
        }
    }

    /// A word's level, or `None` for a word that is no test of vocabulary.
    pub(super) fn level(&self, kind: &WordKind) -> Option<u8> {
        let listed = |word: WordId| self.levels[word.0 as usize];
        match *kind {
            WordKind::Listed(word) => Some(listed(word)),
            WordKind::Built { root, affixes } => Some(
                listed(root)
                    .saturating_add(affixes.saturating_mul(AFFIX_STEPS))
                    .min(HARDEST),
            ),
            WordKind::Rare => Some(self.rare_level),
            WordKind::Damaged | WordKind::Free => None,
        }
    }

    /// The chance of knowing a word at each logit, averaged over doubt and topic.
    pub(super) fn curve(&self, doubt: Doubt) -> &Curve {
        &self.known[doubt.0]
    }

    /// How much of `amounts` is known: a band's share, or a number of families.
    pub(super) fn known_of(&self, amounts: &ByLevel, profile: &Profile, doubt: Doubt) -> f64 {
        let present = (0..=u8::MAX)
            .zip(amounts)
            .filter(|(_, amount)| **amount > 0.0);
        present
            .map(|(level, amount)| amount * self.curve(doubt).at(profile.logit(level)))
            .sum()
    }

    /// The expected number of known families.
    pub(super) fn size(&self, profile: &Profile, doubt: Doubt) -> f64 {
        self.known_of(&self.families, profile, doubt)
    }

    /// The curve of this shape and size.
    pub(super) fn resize(&self, shape: Profile, doubt: Doubt, size: f64) -> Profile {
        let logits: ByLevel = std::array::from_fn(|level| shape.logit(level as u8));
        let known = self.curve(doubt);
        let excess = |shift| {
            let present = logits
                .iter()
                .zip(&self.families)
                .filter(|(_, count)| **count > 0.0);
            present
                .map(|(logit, count)| count * known.at(logit + shift))
                .sum::<f64>()
                - size
        };
        shape.shifted(curve::solve(WIDEST_SHIFT, &excess))
    }
}

pub fn mean_level(shares: &ByLevel) -> u8 {
    let levels = (0..=u8::MAX).map(f64::from);
    levels
        .zip(shares)
        .map(|(level, share)| level * share)
        .sum::<f64>()
        .round() as u8
}
