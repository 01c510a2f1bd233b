//! Takes an unlisted word apart into listed words and affixes.

use super::{Lexicon, WordId};
use crate::text::is_among;

/// Prefixes that are not words, so that a hyphen after one does not start another word.
const BOUND_PREFIXES: &str = "anti bi bio co cyber de dis eco ex hyper inter intra mid mis multi neo non pre pro pseudo quasi re semi sub trans tri ultra un";
/// Prefixes that keep their meaning on a new word written without a hyphen.
const PREFIXES: &[&str] = &[
    "un", "re", "non", "pre", "mis", "dis", "de", "over", "under", "out", "anti", "inter", "super",
    "sub", "semi", "multi", "mid", "co", "post", "counter", "micro", "mini", "mega", "hyper",
    "ultra", "auto", "bio", "eco", "cyber", "neuro", "nano", "geo", "neo", "pseudo", "fore", "in",
    "im", "ir", "en", "be",
];
const SUFFIXES: &[&str] = &[
    "ness", "ly", "less", "ful", "er", "or", "able", "ish", "ism", "ist", "ize", "ise", "ation",
    "ion", "ment", "ity", "al", "ic", "ous", "ive", "y", "like", "ship", "hood", "dom", "ward",
    "wise", "esque", "ess", "ee", "ian", "ery", "age", "en", "ify",
];
const INFLECTIONS: &[&str] = &["s", "es", "ed", "ing", "est", "eth"];

/// Words that end a longer word only as suffixes, or by chance.
const FALSE_ENDINGS: &str = "less able ably ally fully ship wise ant ion lines ling king";

const LONGEST_BUILT: usize = 28;
/// Readings are compared by their number of parts first, and then by rank.
const COST_OF_A_PART: u32 = 30_000;

pub(super) fn is_prefix(form: &str) -> bool {
    is_among(form, BOUND_PREFIXES)
}

/// One way to read a form.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    /// The hardest listed word in it.
    pub root: WordId,
    pub affixes: u8,
    /// How many listed words it joins.
    words: u8,
}

impl Lexicon {
    /// The listed word that `form` is an unlisted inflection of.
    pub(super) fn uninflect(&self, form: &str) -> Option<WordId> {
        let mut found = None;
        for &ending in INFLECTIONS {
            for_each_stem(form, ending, &mut |stem| {
                let word = self.find(stem).filter(|&word| {
                    stem.len() >= 3 && (ending == "s" || self.list(word).is_vocabulary())
                });
                found = found.or(word);
            });
        }
        found
    }

    /// The likeliest reading of `form` as listed words with affixes.
    ///
    /// A known compound may have short or rare parts. In any other word they are mostly chance.
    pub(super) fn take_apart(&self, form: &str, is_known_compound: bool) -> Option<Parts> {
        if form.len() > LONGEST_BUILT {
            return None;
        }
        let mut search = Search {
            lexicon: self,
            is_known_compound,
            best: None,
        };
        search.strip(form, 0);
        search.compound(form, 0);
        for &ending in INFLECTIONS {
            for_each_stem(form, ending, &mut |stem| {
                search.strip(stem, 0);
                search.compound(stem, 0);
            });
        }
        if is_known_compound && search.best.is_none() {
            search.longest_half(form);
        }
        search.best.map(|(_, parts)| parts)
    }
}

struct Search<'a> {
    lexicon: &'a Lexicon,
    is_known_compound: bool,
    /// The cheapest reading so far, and its cost.
    best: Option<(u32, Parts)>,
}

impl Search<'_> {
    /// Tries each affix on `form`, which has lost `affixes` already.
    fn strip(&mut self, form: &str, affixes: u8) {
        let (first, last) = (form.bytes().next(), form.bytes().next_back());
        for suffix in SUFFIXES
            .iter()
            .filter(|suffix| suffix.bytes().next_back() == last)
        {
            for_each_stem(form, suffix, &mut |stem| {
                self.stem(stem, suffix, affixes + 1)
            });
        }
        for prefix in PREFIXES
            .iter()
            .filter(|prefix| prefix.bytes().next() == first)
        {
            if let Some(stem) = form.strip_prefix(prefix) {
                self.stem(stem, prefix, affixes + 1);
            }
        }
    }

    fn stem(&mut self, stem: &str, affix: &str, affixes: u8) {
        // A short stem beside a short affix is mostly chance: "de" and "bar" in "debar".
        if stem.len() < 3
            || stem.len() + affix.len() < 6 && affix.len() > 1
            || stem.len() == 3 && affixes > 1
        {
            return;
        }
        match self.word(stem) {
            Some(root) => self.offer(Parts {
                root,
                affixes,
                words: 1,
            }),
            None if affixes < 3 => {
                self.strip(stem, affixes);
                if affixes == 1 && is_among(affix, "er ness less un non") {
                    self.compound(stem, affixes);
                }
            }
            None => {}
        }
    }

    fn compound(&mut self, form: &str, affixes: u8) {
        if self.is_known_compound
            && let Some(root) = self.lexicon.find_in_bands(form)
        {
            self.offer(Parts {
                root,
                affixes,
                words: 1,
            });
        }
        for at in 1..form.len() {
            let (first, second) = form.split_at(at);
            let Some(one) = self.word(first) else {
                continue;
            };
            let Some(other) = self.word(second) else {
                continue;
            };
            if !self.is_known_compound && is_among(second, FALSE_ENDINGS) {
                continue;
            }
            let root = if self.rank(one) > self.rank(other) {
                one
            } else {
                other
            };
            self.offer(Parts {
                root,
                affixes,
                words: 2,
            });
        }
    }

    /// Half of "goldsmith" is only in the list of names, so the other half stands for it.
    fn longest_half(&mut self, form: &str) {
        let mut halves = (3..form.len())
            .rev()
            .flat_map(|length| [&form[..length], &form[form.len() - length..]]);
        if let Some(root) = halves.find_map(|half| self.word(half)) {
            self.offer(Parts {
                root,
                affixes: 0,
                words: 1,
            });
        }
    }

    /// The word in a band that `part` is, if it is long or common enough not to be chance.
    #[inline(never)]
    fn word(&self, part: &str) -> Option<WordId> {
        let shortest = if self.is_known_compound { 2 } else { 3 };
        let lexicon = self.lexicon;
        let word = (part.len() >= shortest).then(|| lexicon.find_in_bands(part))??;
        let hardest_rank = match part.len() {
            _ if self.is_known_compound => u32::MAX,
            3 => 5000,
            4 => 12_000,
            _ => u32::MAX,
        };
        // The lists hold clipped forms such as "est" and "pro", which build nothing.
        let is_clipped = part.len() <= 3 && lexicon.headword(lexicon.family(word)).len() > 5;
        let is_chance = is_clipped || matches!(part, "ate" | "lice" | "was" | "are" | "the");
        (self.rank(word) <= hardest_rank && !is_chance).then_some(word)
    }

    fn rank(&self, word: WordId) -> u32 {
        self.lexicon.rank(word).unwrap_or(0)
    }

    #[inline(never)]
    fn offer(&mut self, parts: Parts) {
        let cost = self.rank(parts.root) + COST_OF_A_PART * u32::from(parts.affixes + parts.words);
        if self.best.is_none_or(|(best, _)| cost < best) {
            self.best = Some((cost, parts));
        }
    }
}

/// Visits each spelling that `form` could have had before `ending` was added.
#[inline(never)]
fn for_each_stem(form: &str, ending: &str, visit: &mut dyn FnMut(&str)) {
    let Some(stem) = form.strip_suffix(ending).filter(|stem| stem.len() >= 2) else {
        return;
    };
    let (rest, last) = stem.split_at(stem.len() - 1);
    match ending {
        "s" if last == "s" => return,
        "s" => return visit(stem),
        "es" if !"sxzhoi".contains(last) => return,
        _ => {}
    }
    let starts_with_vowel = ending.starts_with(['a', 'e', 'i', 'o', 'y']);
    if starts_with_vowel {
        visit(&[stem, "e"].concat());
    }
    visit(stem);
    if last == "i" {
        visit(&[rest, "y"].concat());
    } else if starts_with_vowel && rest.ends_with(last) {
        visit(rest);
    } else if ending == "ly" && stem.ends_with("ical") {
        visit(&stem[..stem.len() - 2]);
    } else if ending == "ly" && last == "b" {
        visit(&[stem, "le"].concat());
    } else if ending == "ity" && stem.ends_with("bil") {
        visit(&[&stem[..stem.len() - 2], "le"].concat());
    } else if matches!(ending, "ist" | "ic" | "ize" | "ise") {
        visit(&[stem, "y"].concat());
    }
}
