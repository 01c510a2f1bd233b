//! A test result as a short code that a person can read aloud and type.
//!
//! A code is a string of base-32 symbols: one for its layout, a number whose width the layout sets,
//! none, two or three for the letters of the first language, and three that check the rest. It holds
//! sizes and scores only, so no change to the items or the lexicon can spoil it. A layout never
//! changes: a later release adds a new one.

use super::estimate::ROUNDING;
use super::input::{self, TestResult};
use super::{FAMILIES, ITEMS_PER_BAND, Knowledge, Learner, Model, Scale, TESTED_BANDS};
use crate::{Error, Result, text};

/// Crockford's alphabet, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_SYMBOLS: usize = 3;
/// The largest prime that three symbols can hold. It catches any one wrong symbol and any swap.
const CHECK_MODULUS: u64 = 32_749;
const GROUP: usize = 4;
/// Far more than any code with any spacing.
const MAX_BYTES: usize = 400;

/// `count` numbers below `radix`, written as one number in `symbols` symbols.
struct Layout {
    /// A letter, so that no spreadsheet takes a code for a number.
    symbol: u8,
    radix: u64,
    count: usize,
    symbols: usize,
}

/// `K`: a stated vocabulary size.
const SIZE: Layout = Layout {
    symbol: 19,
    radix: FAMILIES as u64 + 1,
    count: 1,
    symbols: 3,
};
/// `P`: the band scores of a paper test.
const SCORES: Layout = Layout {
    symbol: 22,
    radix: ITEMS_PER_BAND as u64 + 1,
    count: TESTED_BANDS,
    symbols: 11,
};
/// `R`: a size and the two ends of its range, in tens.
const RANGE: Layout = Layout {
    symbol: 24,
    radix: FAMILIES as u64 / ROUNDING as u64 + 1,
    count: 3,
    symbols: 7,
};

pub fn write_code(scale: std::sync::Arc<Scale>, learner: &Learner) -> Result<String> {
    let (layout, numbers) = match learner.test_result(&scale.lexicon)? {
        TestResult::Size { size, range: None } => (SIZE, vec![size.round() as u64]),
        TestResult::BandScores(scores) => (SCORES, scores.map(u64::from).into()),
        _ => {
            let unmarked = Learner {
                marks: None,
                ..learner.clone()
            };
            let estimate = Knowledge::new(scale, &unmarked, Model::Calibrated)?.estimate();
            let in_tens = |size| u64::from((size + ROUNDING / 2) / ROUNDING);
            (
                RANGE,
                [estimate.size, estimate.low, estimate.high]
                    .map(in_tens)
                    .into(),
            )
        }
    };
    let mut symbols = vec![layout.symbol];
    let number = numbers
        .iter()
        .rev()
        .fold(0, |sum, number| sum * layout.radix + number);
    push_number(&mut symbols, number, layout.symbols);
    let language = input::language(learner.l1.as_deref())?.unwrap_or_default();
    symbols.extend(language.bytes().map(|letter| letter - b'a'));
    let check = checksum(&symbols);
    push_number(&mut symbols, check, CHECK_SYMBOLS);

    let mut code = String::new();
    for (at, &symbol) in symbols.iter().enumerate() {
        if at > 0 && at % GROUP == 0 && at + 1 < symbols.len() {
            code.push('-');
        }
        code.push(char::from(ALPHABET[usize::from(symbol)]));
    }
    Ok(code)
}

pub fn read_code(code: &str) -> Result<Learner> {
    let symbols = read_symbols(code)?;
    let mistyped = || refuse("has a typing mistake, or a part is missing");
    let (body, check) = symbols.split_at(symbols.len().saturating_sub(CHECK_SYMBOLS));
    if body.len() <= SIZE.symbols || checksum(body) != read_number(check) {
        return Err(mistyped());
    }
    let layout = [SIZE, SCORES, RANGE]
        .into_iter()
        .find(|layout| layout.symbol == body[0])
        .ok_or_else(|| refuse("was made by a newer version of Yomeru"))?;
    let (digits, letters) = body[1..]
        .split_at_checked(layout.symbols)
        .ok_or_else(mistyped)?;
    let mut number = read_number(digits);
    let mut numbers = Vec::new();
    for _ in 0..layout.count {
        numbers.push((number % layout.radix) as f64);
        number /= layout.radix;
    }
    let language: String = letters
        .iter()
        .map(|symbol| char::from(b'a' + symbol))
        .collect();
    let mut learner = Learner {
        l1: input::language(Some(&language)).map_err(|_| mistyped())?,
        ..Learner::default()
    };
    match numbers[..] {
        _ if number > 0 => return Err(mistyped()),
        [size] => learner.vocabulary_size = Some(size),
        [size, low, high] if low <= size && size <= high => {
            let ten = f64::from(ROUNDING);
            learner.vocabulary_size = Some(size * ten);
            learner.size_range = Some(vec![low * ten, high * ten]);
        }
        [_, _, _] => return Err(mistyped()),
        _ => learner.band_scores = Some(numbers),
    }
    Ok(learner)
}

fn refuse(fault: &str) -> Error {
    Error::bad_argument(format!("the profile code {fault}"))
}

/// Forgives case, spacing, punctuation, full-width characters and letters that look like others.
fn read_symbols(code: &str) -> Result<Vec<u8>> {
    if code.len() > MAX_BYTES {
        return Err(refuse("is too long"));
    }
    let mut folded = String::new();
    text::fold(code, &mut folded);
    let mut symbols = Vec::new();
    // A Japanese keyboard types its long-vowel mark, which is a letter, for a hyphen.
    for typed in folded
        .chars()
        .filter(|&typed| typed.is_alphanumeric() && typed != 'ー')
    {
        let meant = match typed {
            'o' => '0',
            'i' | 'l' => '1',
            'u' => 'V',
            _ => typed.to_ascii_uppercase(),
        };
        let symbol = ALPHABET
            .iter()
            .position(|&symbol| char::from(symbol) == meant);
        symbols.push(symbol.ok_or_else(|| refuse(&format!("cannot hold \"{typed}\"")))? as u8);
    }
    if symbols.is_empty() {
        return Err(refuse("is empty"));
    }
    Ok(symbols)
}

fn checksum(symbols: &[u8]) -> u64 {
    // The multiplier is large so that no small change to the last symbols cancels one in the check.
    symbols.iter().fold(1, |sum, &symbol| {
        (sum + u64::from(symbol)) * 1_237 % CHECK_MODULUS
    })
}

fn push_number(symbols: &mut Vec<u8>, number: u64, width: usize) {
    symbols.extend(
        (0..width)
            .rev()
            .map(|place| (number >> (5 * place)) as u8 & 31),
    );
}

fn read_number(symbols: &[u8]) -> u64 {
    symbols
        .iter()
        .fold(0, |number, &symbol| number << 5 | u64::from(symbol))
}
