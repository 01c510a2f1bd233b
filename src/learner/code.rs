//! A test result as a short code that a person can read aloud and type.
//!
//! A code is a string of base-32 symbols: one for its layout, the layout's numbers, the letters of
//! the first language if there is one, and three that check the rest. It holds sizes, scores and
//! the shape of a curve, so no change to the items or the lexicon can spoil it. A layout never
//! changes: a later release adds a new one.

use std::sync::Arc;

use super::estimate::ROUNDING;
use super::input::{self, TestResult};
use super::profile::GRAIN;
use super::{Knowledge, Learner, Model, Scale};
use crate::{Error, Result, text};

/// Crockford's alphabet, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_SYMBOLS: usize = 3;
/// The largest prime that three symbols can hold.
const CHECK_MODULUS: u64 = 32_749;
const GROUP: usize = 4;
/// Far more than any code with any spacing.
const MAX_BYTES: usize = 400;

/// Numbers below these radices, written as one number in this many symbols.
type Block = (&'static [u64], usize);

struct Layout {
    /// A letter, so that no spreadsheet takes a code for a number.
    symbol: u8,
    blocks: &'static [Block],
}

/// `K`: a stated vocabulary size.
const SIZE: Layout = Layout {
    symbol: 19,
    blocks: &[(&[25_001], 3)],
};
/// `P`: the band scores of a paper test.
const SCORES: Layout = Layout {
    symbol: 22,
    blocks: &[(&[6; 20], 11)],
};
/// `R`: a size and its range in tens; then the curve's four drops in sixteenths, and its doubt.
const RESULT: Layout = Layout {
    symbol: 24,
    blocks: &[(&[2_501; 3], 7), (&[256, 256, 256, 256, 4], 7)],
};

pub fn write_code(scale: Arc<Scale>, learner: &Learner) -> Result<String> {
    let (layout, numbers) = match learner.test_result(&scale)? {
        TestResult::Size(stated) if stated.range.is_none() && learner.curve.is_none() => {
            (SIZE, vec![stated.size.round() as u64])
        }
        TestResult::BandScores(scores) => (SCORES, scores.map(u64::from).into()),
        _ => (RESULT, result_numbers(scale, learner)?),
    };
    let (mut symbols, mut numbers) = (vec![layout.symbol], &numbers[..]);
    for &(radices, width) in layout.blocks {
        let digits = numbers.iter().zip(radices);
        let number = digits.rfold(0, |sum, (&digit, radix)| sum * radix + digit.min(radix - 1));
        push_number(&mut symbols, number, width);
        numbers = &numbers[radices.len()..];
    }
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

fn result_numbers(scale: Arc<Scale>, learner: &Learner) -> Result<Vec<u64>> {
    let unmarked = Learner {
        marks: None,
        ..learner.clone()
    };
    let knowledge = Knowledge::new(scale, &unmarked, Model::Calibrated)?;
    let (estimate, belief) = (knowledge.estimate(), knowledge.belief);
    let in_tens = |size| u64::from((size + ROUNDING / 2) / ROUNDING);
    let mut numbers = Vec::from([estimate.size, estimate.low, estimate.high].map(in_tens));
    numbers.extend(
        belief
            .middle
            .drops()
            .map(|drop| (drop / GRAIN).round() as u64),
    );
    numbers.push(belief.doubt.0 as u64);
    Ok(numbers)
}

pub fn read_code(code: &str) -> Result<Learner> {
    let symbols = read_symbols(code)?;
    let mistyped = || refuse("has a typing mistake, or a part is missing");
    let (body, check) = symbols.split_at(symbols.len().saturating_sub(CHECK_SYMBOLS));
    if body.len() <= SIZE.blocks[0].1 || checksum(body) != read_number(check) {
        return Err(mistyped());
    }
    let layout = [SIZE, SCORES, RESULT]
        .into_iter()
        .find(|layout| layout.symbol == body[0])
        .ok_or_else(|| refuse("was made by a newer version of Yomeru"))?;
    let (mut rest, mut numbers) = (&body[1..], Vec::new());
    for &(radices, width) in layout.blocks {
        let mut number = read_number(rest.split_off(..width).ok_or_else(mistyped)?);
        for radix in radices {
            numbers.push((number % radix) as f64);
            number /= radix;
        }
        if number > 0 {
            return Err(mistyped());
        }
    }
    let language: String = rest
        .iter()
        .map(|symbol| char::from(b'a' + symbol))
        .collect();
    let mut learner = Learner {
        l1: input::language(Some(&language)).map_err(|_| mistyped())?,
        ..Learner::default()
    };
    match numbers[..] {
        [size] => learner.vocabulary_size = Some(size),
        [size, low, high, a, b, c, d, doubt] => {
            if low > size || size > high {
                return Err(mistyped());
            }
            let ten = f64::from(ROUNDING);
            learner.vocabulary_size = Some(size * ten);
            learner.size_range = Some(vec![low * ten, high * ten]);
            learner.curve = Some(vec![a * GRAIN, b * GRAIN, c * GRAIN, d * GRAIN, doubt]);
        }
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
