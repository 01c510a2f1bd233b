//! What to offer for a word that has no entry or no translation: its family, or its parts.

use super::row::read_phrases;
use super::{Dictionary, Usage};
use crate::Result;
use crate::lexicon::{Word, WordId, WordKind};

const MAX_PARTS: usize = 4;
/// Endings that leave the meaning much as it was, each with what it replaces.
const ENDINGS: [(&str, &str); 7] = [
    ("ily", "y"),
    ("ally", ""),
    ("ly", ""),
    ("ly", "le"),
    ("iness", "y"),
    ("ness", ""),
    ("ish", ""),
];

impl Dictionary<'_> {
    pub(super) fn add_relatives(
        &self,
        key: &str,
        word: Option<&Word>,
        usages: &mut Vec<Usage>,
    ) -> Result<()> {
        let is_defined = usages.iter().any(|it| !it.definitions.is_empty());
        let is_translated = usages.iter().any(|it| !it.translations.is_empty());
        if is_defined && (is_translated || self.language.is_none()) {
            return Ok(());
        }
        let own = usages.first().map_or(key, |it| &it.headword).to_owned();
        let mut relatives = self.relatives(&own, word, is_defined);
        if usages.is_empty() && relatives.iter().all(|it| *it == self.base(key)) {
            // "Eke" lives only in "eke out".
            let base = self.base(key);
            let piece = self.piece("en", &base)?;
            if let Some((_, phrase)) = read_phrases(piece.cells::<3>(&base)[2]).next() {
                relatives = vec![phrase.into()];
            }
        }
        // The parts of a compound are mostly nouns.
        let tag = if relatives.len() > 1 && !own.contains([' ', '-']) {
            "NN"
        } else {
            ""
        };
        for relative in relatives {
            let word = self
                .lexicon
                .word(&relative)
                .filter(|_| !relative.contains(' '));
            let found = self
                .usages(&relative, word.as_ref(), tag)?
                .into_iter()
                .next();
            let is_useful =
                |it: &Usage| it.headword != own && !(is_defined && it.translations.is_empty());
            usages.extend(found.filter(is_useful).map(|usage| Usage {
                related: true,
                ..usage
            }));
        }
        Ok(())
    }

    /// A compound with a definition of its own means more than its parts, so it gets none.
    fn relatives(&self, key: &str, word: Option<&Word>, is_defined: bool) -> Vec<String> {
        if key.contains([' ', '-']) {
            let parts = key
                .split([' ', '-'])
                .filter(|part| !is_defined && part.len() > 2);
            return parts.take(MAX_PARTS).map(String::from).collect();
        }
        let (root, is_listed) = match word.map(|word| word.kind) {
            Some(WordKind::Listed(id)) => (self.lexicon.family(id), true),
            Some(WordKind::Built { root, .. }) => (root, false),
            _ => return Vec::new(),
        };
        let is_kin = |form: &str| self.family_of(form) == Some(self.lexicon.family(root));
        for (ending, replaced) in ENDINGS {
            if let Some(stem) = key
                .strip_suffix(ending)
                .map(|stem| [stem, replaced].concat())
                && is_kin(&stem)
            {
                return vec![stem];
            }
        }
        if !is_listed {
            if is_defined {
                return Vec::new();
            }
            for (first, second) in
                (3..key.len().saturating_sub(2)).filter_map(|at| key.split_at_checked(at))
            {
                if (is_kin(first) || is_kin(second))
                    && self.family_of(first).and(self.family_of(second)).is_some()
                {
                    return vec![first.into(), second.into()];
                }
            }
        }
        vec![self.lexicon.headword(root).into()]
    }

    /// Only for a word in the bands.
    fn family_of(&self, form: &str) -> Option<WordId> {
        let word = self.lexicon.find(form)?;
        self.lexicon.rank(word).map(|_| self.lexicon.family(word))
    }
}
