//! Sorts the forms of one family into words.

use crate::sources::Sources;

/// Forms that no rule finds, each line starting with its headword.
const SAME_WORD: &str = include_str!("same-word.txt");
/// These look like inflections of a word in their family, but are learnt separately.
const OWN_WORDS: [&str; 4] = ["willing", "clothing", "politics", "later"];

/// Spellings that differ between Britain and America, or between old and new books.
const VARIANTS: [(&str, &str); 19] = [
    ("our", "or"),
    ("ise", "ize"),
    ("isi", "izi"),
    ("isa", "iza"),
    ("lys", "lyz"),
    ("tre", "ter"),
    ("bre", "ber"),
    ("ae", "e"),
    ("oe", "e"),
    ("ll", "l"),
    ("ence", "ense"),
    ("ogue", "og"),
    ("dgem", "dgm"),
    ("eabl", "abl"),
    ("ph", "f"),
    ("sce", "ske"),
    ("oul", "ol"),
    ("grey", "gray"),
    ("plough", "plow"),
];

/// The ending of an irregular plural, and of its singular.
const PLURALS: [(&str, &str); 20] = [
    ("men", "man"),
    ("children", "child"),
    ("feet", "foot"),
    ("teeth", "tooth"),
    ("mice", "mouse"),
    ("lice", "louse"),
    ("geese", "goose"),
    ("ves", "f"),
    ("ves", "fe"),
    ("ses", "sis"),
    ("ices", "ex"),
    ("ices", "ix"),
    ("ae", "a"),
    ("i", "us"),
    ("a", "um"),
    ("ia", "ion"),
    ("ata", "a"),
    ("eaux", "eau"),
    ("zzes", "z"),
    ("sses", "s"),
];

/// The words of a family, whose headword in the lists is `forms[0]`. Each starts with its own.
pub fn group(sources: &Sources, forms: &[String]) -> Vec<Vec<String>> {
    let mut forms = forms.to_vec();
    // A few families are headed by a plain inflection, such as "refugees".
    let base = Relations {
        sources,
        forms: &forms,
    }
    .base_of(&forms[0]);
    if let Some(base) = base.filter(|&base| sources.is_a(&forms[base], &['n', 'v']))
        && !sources.wordnet.contains_key(&forms[0])
    {
        forms.swap(0, base);
    }
    let forms = &forms[..];
    let family = Relations { sources, forms };
    let mut roots: Vec<usize> = (0..forms.len()).collect();
    let mut join = |form: usize, base: usize| {
        let (from, to) = (roots[form], roots[base]);
        // The family's headword always heads its own word.
        let (from, to) = if from == 0 { (to, from) } else { (from, to) };
        roots
            .iter_mut()
            .filter(|root| **root == from)
            .for_each(|root| *root = to);
    };
    let mut bases = vec![0];
    for (form, spelling) in forms.iter().enumerate().skip(1) {
        match family.base_of(spelling) {
            Some(base) => join(form, base),
            None => bases.push(form),
        }
    }
    // Of two spellings, the one that starts like the family's headword wins, then the commoner.
    bases.sort_by_key(|&form| {
        let shared = crate::layout::shared_length(&forms[form], &forms[0]);
        let rarity = (-100.0 * sources.zipf(&forms[form])) as i32;
        (form != 0, usize::MAX - shared, rarity)
    });
    for (place, &form) in bases.iter().enumerate() {
        let is_same = |&&other: &&usize| {
            let (one, other) = (&forms[form], &forms[other]);
            family.are_variants(one, other) || family.share_an_absent_verb(one, other)
        };
        if let Some(&preferred) = bases[..place].iter().find(is_same) {
            join(form, preferred);
        }
    }
    let word = |root: usize| {
        let others = (0..forms.len()).filter(|&form| form != root && roots[form] == root);
        [root]
            .into_iter()
            .chain(others)
            .map(|form| forms[form].clone())
            .collect()
    };
    (0..forms.len())
        .filter(|&form| roots[form] == form)
        .map(word)
        .collect()
}

struct Relations<'a> {
    sources: &'a Sources,
    forms: &'a [String],
}

impl Relations<'_> {
    /// The form that `form` is an inflection of.
    fn base_of(&self, form: &str) -> Option<usize> {
        if OWN_WORDS.contains(&form) {
            return None;
        }
        let stated = SAME_WORD.lines().find_map(|line| {
            let (headword, others) = line.split_once(' ')?;
            others
                .split(' ')
                .any(|other| other == form)
                .then(|| self.position(headword))?
        });
        let inflected =
            || (self.forms.iter()).position(|base| base != form && self.inflects(base, form));
        stated.or_else(inflected)
    }

    fn inflects(&self, base: &str, form: &str) -> bool {
        let sources = self.sources;
        let adds = |ending| takes_ending(base, ending, form);
        // "talented" and "economics" have entries of their own, and their bases cannot inflect so.
        let stands_alone = |needed: &[char]| {
            sources.wordnet.contains_key(form)
                && sources.wordnet.contains_key(base)
                && !sources.is_a(base, needed)
        };
        if adds("er") {
            return self.is_comparative(base, form);
        }
        if adds("s") || adds("es") || PLURALS.iter().any(|pair| swaps_ending(form, base, pair)) {
            return !stands_alone(&['n', 'v']);
        }
        if adds("ed") || adds("ing") {
            return !stands_alone(&['v']);
        }
        let drops_g = form.ends_with("in") && base.strip_suffix('g') == Some(form);
        let senses = sources.wordnet.get(base);
        let is_irregular =
            senses.is_some_and(|senses| senses.irregular_forms.iter().any(|other| other == form));
        is_irregular || drops_g || adds("est") || adds("eth") && sources.is_a(base, &['v'])
    }

    /// "taller" is a form of "tall", but "teacher" and "cleaner" are words of their own.
    fn is_comparative(&self, base: &str, form: &str) -> bool {
        /// A plural this close to the form in Zipf units shows that it is mostly a noun.
        const NOUN_GAP: f64 = 0.9;
        let sources = self.sources;
        let has_superlative = self
            .forms
            .iter()
            .any(|other| takes_ending(base, "est", other));
        let plural = format!("{form}s");
        let is_noun = self.position(&plural).is_some()
            && sources.zipf(&plural) + NOUN_GAP >= sources.zipf(form);
        !is_noun
            && (has_superlative
                || sources.is_a(base, &['a'])
                    && !sources.is_a(form, &['n'])
                    && !sources.is_a(base, &['v']))
    }

    fn are_variants(&self, one: &str, other: &str) -> bool {
        respell(one) == respell(other)
            || differ_by_a_letter(one, other) && self.sources.mean_the_same(one, other)
    }

    /// The lists keep "booked" and "booking" apart from the noun "book", but they are one verb.
    fn share_an_absent_verb(&self, one: &str, other: &str) -> bool {
        let shared = crate::layout::shared_length(one, other);
        let stems = (shared.saturating_sub(1)..=shared).map(|length| &one[..length]);
        let mut verbs = stems.flat_map(|stem| [stem.to_owned(), format!("{stem}e")]);
        verbs.any(|verb| {
            let inflects = |form| {
                ["s", "es", "ed", "ing"]
                    .iter()
                    .any(|ending| takes_ending(&verb, ending, form))
            };
            self.position(&verb).is_none()
                && self.sources.is_a(&verb, &['v'])
                && inflects(one)
                && inflects(other)
        })
    }

    fn position(&self, form: &str) -> Option<usize> {
        self.forms.iter().position(|other| other == form)
    }
}

/// A key that the British and American spellings of a word share.
pub fn respell(form: &str) -> String {
    (VARIANTS.iter()).fold(form.to_owned(), |form, (from, to)| form.replace(from, to))
}

/// Whether `form` is `base` with an ending, by the usual rules of spelling.
fn takes_ending(base: &str, ending: &str, form: &str) -> bool {
    let Some(stem) = form.strip_suffix(ending) else {
        return false;
    };
    let changes = [
        ("", "e"),
        ("i", "y"),
        ("y", "ie"),
        ("ck", "c"),
        ("tr", "ter"),
    ];
    let is_doubled = stem
        .strip_prefix(base)
        .is_some_and(|last| last.len() == 1 && base.ends_with(last));
    stem == base
        || ending != "s"
            && (is_doubled || changes.iter().any(|pair| swaps_ending(stem, base, pair)))
}

fn swaps_ending(form: &str, base: &str, (form_ending, base_ending): &(&str, &str)) -> bool {
    (form.strip_suffix(form_ending))
        .is_some_and(|stem| Some(stem) == base.strip_suffix(base_ending))
}

/// Whether one letter added or changed, or two swapped, makes one spelling of the other.
fn differ_by_a_letter(one: &str, other: &str) -> bool {
    let shared = crate::layout::shared_length(one, other);
    let (one, other) = (&one[shared..], &other[shared..]);
    let same_end = (one.bytes().rev().zip(other.bytes().rev()))
        .take_while(|(a, b)| a == b)
        .count();
    let (one, other) = (
        &one[..one.len() - same_end],
        &other[..other.len() - same_end],
    );
    // "crispy", "whiten" and "insanitary" are derived, not respelt.
    if same_end == 0 && matches!(&*format!("{one}{other}"), "y" | "n") || shared == 0 {
        return false;
    }
    one.len().max(other.len()) == 1 || one.len() == 2 && one.chars().rev().eq(other.chars())
}
