//! Every word's difficulty for one first language, and the vocabulary size at each ability.

use std::sync::Arc;

use super::curve::{self, Curve, LEVELS, POINTS, Row, STEP};
use super::posterior::Responses;
use super::{BAND_SIZE, Cognates, Difficulty};
use crate::Result;
use crate::lexicon::{Lexicon, WordId, WordKind};

/// What each affix adds to the difficulty of an unlisted word's root, in steps.
const AFFIX_STEPS: u8 = 8;

pub struct Scale {
    pub(super) lexicon: Arc<Lexicon>,
    /// Difficulty in steps, by [`WordId`].
    levels: Vec<u8>,
    /// An unlisted word with no known parts is as hard as the last band's average family.
    rare_level: u8,
    pub(super) known: Curve,
    /// For each band, the share of its families that is known at each ability.
    pub(super) bands: Vec<Row>,
    /// The number of families that is known at each ability.
    pub(super) sizes: Row,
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
            let logits = Difficulty::baseline(&lexicon, WordId(word as u32))
                + f64::from(corrections[word]) * Difficulty::UNIT
                + f64::from(shifts.get(word).copied().unwrap_or(0)) * Cognates::UNIT;
            (logits / STEP).round() as u8
        };
        let levels: Vec<u8> = (0..corrections.len()).map(level).collect();
        let known = Curve::known();
        let (mut bands, mut sizes, mut rare_level) = (Vec::new(), [0.0; POINTS], 0);
        for heads in lexicon.families().chunks(BAND_SIZE) {
            let (mut counts, mut total) = ([0_u32; LEVELS], 0);
            for head in heads {
                let level = usize::from(levels[head.0 as usize]);
                counts[level] += 1;
                total += level;
            }
            let mut shares = [0.0; POINTS];
            for (level, count) in (0..=u8::MAX).zip(counts).filter(|&(_, count)| count > 0) {
                let share = f64::from(count) / heads.len() as f64;
                curve::add_scaled(&mut shares, known.row(level), share);
            }
            curve::add_scaled(&mut sizes, &shares, heads.len() as f64);
            bands.push(shares);
            rare_level = (total / heads.len()) as u8;
        }
        Self {
            responses: Responses::new(&known, &sizes),
            lexicon,
            levels,
            rare_level,
            known,
            bands,
            sizes,
        }
    }

    pub(super) fn listed_level(&self, word: WordId) -> u8 {
        self.levels[word.0 as usize]
    }

    /// Difficulty in steps, or `None` for a word that is no test of vocabulary.
    pub(super) fn level(&self, kind: &WordKind) -> Option<u8> {
        match *kind {
            WordKind::Listed(word) => Some(self.listed_level(word)),
            WordKind::Built { root, affixes } => {
                let added = affixes.saturating_mul(AFFIX_STEPS);
                Some(self.listed_level(root).saturating_add(added))
            }
            WordKind::Rare => Some(self.rare_level),
            WordKind::Damaged | WordKind::Free => None,
        }
    }
}
