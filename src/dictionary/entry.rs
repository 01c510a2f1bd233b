//! What a look-up returns.

use serde::Serialize;

use super::PartOfSpeech;

/// Fits above a word or in a table cell. Much shorter cuts most definitions before their point.
const GLOSS_CHARACTERS: usize = 36;
/// Openings that would use up that room and say nothing.
const FILLERS: [&str; 12] = [
    "any of various ",
    "any of several ",
    "any of numerous ",
    "of or ",
    "the state of ",
    "the quality of ",
    "the act of ",
    "a ",
    "an ",
    "the ",
    "any ",
    "to ",
];

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Definition {
    pub text: String,
    pub example: Option<String>,
    pub part_of_speech: PartOfSpeech,
    /// Written by a language model for this project, and not taken from WordNet.
    pub model_written: bool,
}

/// One headword as one part of speech, with its everyday sense first.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Usage {
    pub headword: String,
    pub part_of_speech: PartOfSpeech,
    pub ipa: Option<String>,
    pub definitions: Vec<Definition>,
    pub translations: Vec<String>,
    /// Not the word that was asked for, but a member of its family or one of its parts.
    pub related: bool,
    /// A commoner word for the first sense.
    #[serde(skip)]
    pub synonym: Option<String>,
}

impl Usage {
    pub fn new(headword: &str, part_of_speech: PartOfSpeech) -> Self {
        Self {
            headword: headword.into(),
            part_of_speech,
            ipa: None,
            definitions: Vec::new(),
            translations: Vec::new(),
            related: false,
            synonym: None,
        }
    }
}

/// Everything known about a word. The flat lists hold its own uses, likeliest first, or, if it has
/// nothing of that kind, those of related words.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Entry {
    pub headword: String,
    pub band: Option<u8>,
    pub ipa: Option<String>,
    pub definitions: Vec<Definition>,
    pub translations: Vec<String>,
    pub usages: Vec<Usage>,
}

impl Entry {
    pub(super) fn new(headword: &str, band: Option<u8>, usages: Vec<Usage>) -> Self {
        let own = usages.first().filter(|usage| !usage.related);
        let (mut definitions, mut translations) = (Vec::new(), Vec::new());
        for related in [false, true] {
            let (defined, translated) = (!definitions.is_empty(), !translations.is_empty());
            for usage in usages.iter().filter(|usage| usage.related == related) {
                if !defined {
                    definitions.extend(usage.definitions.iter().cloned());
                }
                for translation in &usage.translations {
                    if !translated && !translations.contains(translation) {
                        translations.push(translation.clone());
                    }
                }
            }
        }
        Self {
            headword: own.map_or(headword, |usage| &usage.headword).into(),
            band,
            ipa: own.and_then(|usage| usage.ipa.clone()),
            definitions,
            translations,
            usages,
        }
    }

    /// The first use in a few words. Related words are left out: "able" would mislead on "inability".
    pub fn gloss(&self, language: Option<&'static str>) -> Option<Gloss> {
        let usage = self.usages.first().filter(|usage| !usage.related)?;
        let definition = usage.definitions.first();
        let (short, language) = match (usage.translations.first(), language) {
            (Some(translation), Some(language)) => (translation.clone(), language),
            _ => match &usage.synonym {
                Some(synonym) => (synonym.clone(), "en"),
                None => (shorten(&definition?.text), "en"),
            },
        };
        Some(Gloss {
            headword: usage.headword.clone(),
            part_of_speech: usage.part_of_speech,
            ipa: usage.ipa.clone(),
            short,
            language,
            definition: definition.map(|it| it.text.clone()),
            example: definition.and_then(|it| it.example.clone()),
            translations: usage.translations.clone(),
        })
    }
}

/// A word's likeliest meaning, for lists and for showing above the word.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Gloss {
    pub headword: String,
    pub part_of_speech: PartOfSpeech,
    pub ipa: Option<String>,
    /// The best translation, or else a commoner English word or the start of the definition.
    pub short: String,
    /// The language of `short`.
    pub language: &'static str,
    pub definition: Option<String>,
    pub example: Option<String>,
    pub translations: Vec<String>,
}

/// A definition's first clause, without its asides, cut at a word if it is still long.
fn shorten(definition: &str) -> String {
    let (mut plain, mut in_aside) = (String::new(), false);
    for word in definition.split(' ') {
        in_aside |= word.starts_with('(');
        if in_aside {
            in_aside = !word.contains(')');
        } else {
            plain.extend([word, " "]);
        }
        if word.ends_with(';') && !in_aside && !plain.is_empty() {
            break;
        }
    }
    let clause = if plain.is_empty() {
        definition
    } else {
        plain.trim_end_matches([';', ' '])
    };
    let clause = FILLERS
        .iter()
        .find_map(|filler| clause.strip_prefix(filler))
        .unwrap_or(clause);
    if clause.len() <= GLOSS_CHARACTERS {
        return clause.into();
    }
    // A cut reads best after a word that carries meaning, and such words are seldom short.
    let (mut end, mut at) = (0, 0);
    for word in clause.split(' ') {
        at += word.len();
        if end == 0
            || at <= GLOSS_CHARACTERS
                && word.len() > 3
                && !matches!(word, "that" | "with" | "which" | "from")
        {
            end = at;
        }
        at += 1;
    }
    [clause[..end].trim_end_matches(','), "…"].concat()
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn a_short_meaning_drops_asides_and_later_clauses() {
        assert_eq!(shorten("(of hair) pale (or gold); not dark"), "pale");
        assert_eq!(shorten("(only an aside)"), "(only an aside)");
        assert_eq!(
            shorten("a deep valley that a small stream has cut in a hill"),
            "deep valley that a small stream…"
        );
        let long = shorten(&"very ".repeat(40));
        assert!(long.ends_with("very…") && long.len() < 40, "{long}");
    }
}
