//! Seeded fuzzing of the tokeniser, the counter and the pack's parser.

use std::collections::HashSet;

use fastrand::Rng;
use yomeru::lexicon::columns::{Columns, FORMAT};
use yomeru::lexicon::{Lexicon, WordId, WordKind};
use yomeru::pack::FromPack;
use yomeru::text::{fold, tokens};

use crate::lexicon;

const PACK: &[u8] = include_bytes!("../../data/packs/lexicon.pack");
const PIECES: &str = "the|The|THE|a|I|W|inter|ravine|Heather|Mr|re|anti|un|ing|s|t|n|ly|men|fi|ﬁ|rst|quokka|home|Night\
    | | | | | |\n|\r\n|\n\n|-|-|‐|—|'|’|´|\"|“|.|.|,|:|!|[|]|@|#|/|_|://|www|com|1|23|²\
    |é|ß|ǅ|Ḁ|\u{301}|\u{ad}|\u{200b}|\u{feff}|\u{a0}|\u{0}|\u{fffd}|Ａ|．|𝐚|😀|猫|я";

/// Texts made of the pieces that the rules turn on, and now and then any character at all.
fn random_texts(seed: u64) -> impl Iterator<Item = String> {
    let (mut random, pieces): (_, Vec<_>) = (Rng::with_seed(seed), PIECES.split('|').collect());
    (0..30_000).map(move |_| {
        let length = random.usize(..16);
        let piece = |_| match random.u8(..30) {
            0 => random.char(..='\u{2ffff}').to_string(),
            _ => pieces[random.usize(..pieces.len())].to_owned(),
        };
        (0..length).map(piece).collect()
    })
}

#[test]
fn tokens_are_in_order_and_lose_nothing_visible() {
    for text in random_texts(3) {
        let (mut end, mut skipped) = (0, String::new());
        for token in tokens(&text) {
            assert!(
                end <= token.start && !token.text(&text).is_empty(),
                "{text:?}"
            );
            assert!(token.starts_sentence || !token.starts_paragraph, "{text:?}");
            fold(&text[end..token.start], &mut skipped);
            end = token.end;
        }
        fold(&text[end..], &mut skipped);
        assert!(
            skipped
                .chars()
                .all(|gap| gap.is_whitespace() || gap.is_control()),
            "{text:?}"
        );
    }
}

#[test]
fn spans_are_in_order_and_counts_add_up() {
    for text in random_texts(4) {
        let text = format!("{text} and they said that it was the best");
        let Ok(counted) = lexicon().count(&text) else {
            continue;
        };
        let units: Vec<u16> = text.encode_utf16().collect();
        let (spans, mut counts, mut last_end) = (&counted.spans, vec![0; counted.words.len()], 0);
        for index in 0..counted.token_count as usize {
            let (start, end) = (spans.start[index] as usize, spans.end[index] as usize);
            assert!(last_end <= start && start < end, "{text:?}");
            assert!(String::from_utf16(&units[start..end]).is_ok(), "{text:?}");
            counts[spans.word[index] as usize] += 1;
            last_end = end;
        }
        assert!(counts == counted.counts && !counts.contains(&0), "{text:?}");
        assert_eq!(spans.start.len(), counted.token_count as usize);
        assert!(
            counted.paragraphs[0] == 0 && counted.paragraphs.is_sorted_by(|a, b| a < b),
            "{text:?}"
        );
        let headwords: HashSet<_> = counted.words.iter().map(|word| &*word.headword).collect();
        assert!(
            headwords.len() == counted.words.len() && !headwords.contains(""),
            "{text:?}"
        );
    }
}

#[test]
fn the_headword_of_a_word_to_learn_gives_that_word_again() {
    let lexicon = lexicon();
    for text in random_texts(5) {
        let Some(word) = lexicon.word(&text) else {
            continue;
        };
        if !matches!(word.kind, WordKind::Free | WordKind::Damaged) {
            assert_eq!(lexicon.word(&word.headword), Some(word), "{text:?}");
        }
    }
}

#[test]
fn a_cut_or_altered_pack_is_refused() {
    let mut random = Rng::with_seed(6);
    for round in 0..100 {
        let at = if round < 20 {
            round
        } else {
            random.usize(..PACK.len())
        };
        let mut altered = PACK.to_vec();
        altered[at] ^= 1 << random.u8(..8);
        for bytes in [&PACK[..at], &altered] {
            assert_eq!(
                Lexicon::from_pack(bytes).err().map(|error| error.code()),
                Some("bad-pack")
            );
        }
    }
}

#[test]
fn bad_contents_under_a_good_checksum_are_refused_or_harmless() {
    let sound = Columns {
        headwords: "\0happy\x02t\0the\0tom".into(),
        lists: vec![2, 33, 1, 31],
        shapes: "\n 1ier\nun1ily\n +s =cap".into(),
        words: vec![1, 2, 3, 0, 0],
        medians: vec![40; 34],
        head_frequencies: vec![1, 255, 30],
        member_frequencies: vec![30],
        misleading_capitals: vec![4],
        twins: vec![2, 0],
    };
    assert_eq!(
        Lexicon::from_pack(&FORMAT.encode(&sound))
            .unwrap()
            .find("happier"),
        Some(WordId(0))
    );
    let (mut random, mut refused) = (Rng::with_seed(7), 0);
    for _ in 0..3000 {
        let mut columns = sound.clone();
        let character = random
            .choice(['\0', '\x03', '\n', ' ', '+', '=', '1', '9', 'a', 'é'])
            .unwrap();
        let (byte, number) = (random.u8(..), random.u32(..) >> random.u8(..32));
        match random.u8(..8) {
            0 => columns
                .headwords
                .insert(random.usize(..sound.headwords.len()), character),
            1 => columns
                .shapes
                .insert(random.usize(..sound.shapes.len()), character),
            2 => columns.lists[random.usize(..4)] = byte % 36,
            3 => columns.words[random.usize(..5)] = number,
            4 => columns.medians = vec![byte; random.usize(..40)],
            5 => columns.head_frequencies.resize(random.usize(..5), byte),
            6 => columns.misleading_capitals.push(number),
            _ => columns.twins[random.usize(..2)] = number,
        }
        match Lexicon::from_pack(&FORMAT.encode(&columns)) {
            Ok(lexicon) => assert!(
                lexicon
                    .word("the unhappily hats, Tom's happyness")
                    .is_some()
            ),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 1000);
}
