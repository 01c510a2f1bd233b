use std::ops::Range;

use serde::Serialize;

use super::reading::{self, Options};
use crate::coverage::{Mixture, Risk, Vocabulary, check_fraction, unknown_limit};
use crate::learner::{Knowledge, Learner};
use crate::lexicon::Counted;
use crate::{Error, Reader, Result};

/// Past this many paragraphs, neighbours are joined: no strip could show more.
const MAX_PARTS: usize = 20_000;
/// Every run of parts is tried when that reads no more running words than this.
const EXHAUSTIVE_BUDGET: usize = 150_000;
/// Otherwise the search halves a range of abilities this many times, then tries to grow the run.
const HALVINGS: usize = 8;
const MAX_GROWTH_STEPS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Passage {
    /// UTF-16 offsets of its first and last words.
    pub start: u32,
    pub end: u32,
    pub token_count: u32,
    pub probability: f64,
    /// Mean coverage.
    pub coverage: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Passages {
    /// Each paragraph, or each part between [`Options::breaks`], that has a word.
    pub parts: Vec<Passage>,
    /// The longest run of whole parts found whose own probability reaches [`Options::target`].
    pub longest: Option<Passage>,
}

impl Reader {
    /// The readability of each part of a text, and the longest stretch that `learner` can read.
    pub fn find_passages(
        &self,
        text: &str,
        learner: &Learner,
        options: &Options,
    ) -> Result<Passages> {
        check_fraction("target", options.target)?;
        let knowledge = self.knowledge(learner, options.model)?;
        let counted = self.lexicon()?.count(text)?;
        let (known, risks) = reading::chances(&knowledge, &counted.words);
        let mut parted = PartedText {
            edges: edges(&counted, options.breaks.as_deref())?,
            known,
            tally: vec![0; risks.len()],
            mixtures: Vec::new(),
            counted: &counted,
            knowledge: &knowledge,
            risks,
            options,
        };
        let parts = (1..parted.edges.len())
            .map(|end| parted.passage(end - 1..end))
            .collect::<Result<Vec<_>>>()?;
        let longest = parted.longest(&parts)?.map(|(_, passage)| passage);
        Ok(Passages { parts, longest })
    }
}

/// The span at which each part begins, and then the number of spans.
fn edges(counted: &Counted, breaks: Option<&[u32]>) -> Result<Vec<usize>> {
    let mut edges = vec![0];
    if let Some(breaks) = breaks {
        Error::check_size("the number of breaks", breaks.len(), MAX_PARTS)?;
        if !breaks.is_sorted() {
            return Err(Error::bad_argument("breaks must be in rising order"));
        }
        let span_at = |&offset| counted.spans.start.partition_point(|&start| start < offset);
        edges.extend(breaks.iter().map(span_at));
    } else {
        let joined = counted.paragraphs.len().div_ceil(MAX_PARTS).max(1);
        edges.extend(
            counted
                .paragraphs
                .iter()
                .step_by(joined)
                .map(|&span| span as usize),
        );
    }
    edges.push(counted.spans.word.len());
    edges.dedup();
    Ok(edges)
}

/// A run of parts, and its figures.
type Stretch = (Range<usize>, Passage);

struct PartedText<'a> {
    counted: &'a Counted,
    knowledge: &'a Knowledge,
    options: &'a Options,
    edges: Vec<usize>,
    risks: Vec<Risk>,
    known: Vec<f64>,
    /// All zeros between uses, so that a short part costs no more than its own words.
    tally: Vec<u64>,
    mixtures: Vec<(f64, Mixture)>,
}

impl PartedText<'_> {
    fn spans(&self, parts: &Range<usize>) -> Range<usize> {
        self.edges[parts.start]..self.edges[parts.end]
    }

    fn mixture(&mut self, token_count: u64) -> &Mixture {
        let step = reading::grid_step(token_count);
        let found = self.mixtures.iter().position(|made| made.0 == step);
        let index = found.unwrap_or_else(|| {
            let mixture = reading::mixture(self.knowledge, step);
            self.mixtures.push((step, mixture));
            self.mixtures.len() - 1
        });
        &self.mixtures[index].1
    }

    fn passage(&mut self, parts: Range<usize>) -> Result<Passage> {
        let spans = self.spans(&parts);
        let mut words = Vec::new();
        for &word in &self.counted.spans.word[spans.clone()] {
            let word = word as usize;
            if self.tally[word] == 0 {
                words.push(word);
            }
            self.tally[word] += 1;
        }
        let counts = words
            .iter()
            .map(|&word| std::mem::take(&mut self.tally[word]))
            .collect();
        let total = spans.len() as u64;
        let risks = words.iter().map(|&word| self.risks[word]).collect();
        let vocabulary = Vocabulary::new(counts, risks, self.mixture(total).clone());
        let known: Vec<_> = words.iter().map(|&word| self.known[word]).collect();
        let limit = unknown_limit(total, self.options.threshold)?;
        Ok(Passage {
            start: self.counted.spans.start[spans.start],
            end: self.counted.spans.end[spans.end - 1],
            token_count: total as u32,
            probability: vocabulary.probability(limit)?,
            coverage: reading::mean_coverage(vocabulary.counts(), &known),
        })
    }

    /// Makes `parts` the best if it is longer and readable. Says whether the best is now as long.
    fn try_run(&mut self, parts: Range<usize>, best: &mut Option<Stretch>) -> Result<bool> {
        if self.spans(&parts).len() <= best.as_ref().map_or(0, |best| best.1.token_count as usize) {
            return Ok(true);
        }
        let passage = self.passage(parts.clone())?;
        let readable = passage.probability >= self.options.target;
        if readable {
            *best = Some((parts, passage));
        }
        Ok(readable)
    }

    fn longest(&mut self, parts: &[Passage]) -> Result<Option<Stretch>> {
        let mut best = (parts.iter().enumerate().rev())
            .filter(|(_, part)| part.probability >= self.options.target)
            .max_by_key(|(_, part)| part.token_count)
            .map(|(index, part)| (index..index + 1, *part));
        let count = parts.len();
        if self.try_run(0..count, &mut best)? {
            return Ok(best);
        }
        if (count * count / 6).saturating_mul(self.edges[count]) <= EXHAUSTIVE_BUDGET {
            for length in (2..count).rev() {
                for start in 0..=count - length {
                    self.try_run(start..start + length, &mut best)?;
                }
            }
            return Ok(best);
        }

        // A tighter allowance gives a shorter run with a higher probability.
        let (mut safe, mut unsafe_share) = (0.0, 1.25);
        let unknown = self.expected_unknown();
        for _ in 0..HALVINGS {
            let share = f64::midpoint(safe, unsafe_share);
            let run = self.longest_within(&unknown, share * (1.0 - self.options.threshold));
            *(if self.try_run(run, &mut best)? {
                &mut safe
            } else {
                &mut unsafe_share
            }) = share;
        }
        for _ in 0..MAX_GROWTH_STEPS {
            let Some((Range { start, end }, _)) = best else {
                break;
            };
            let grown = (end < count && self.try_run(start..end + 1, &mut best)?)
                || (start > 0 && self.try_run(start - 1..end, &mut best)?);
            if !grown {
                break;
            }
        }
        Ok(best)
    }

    /// Unknown running words expected before each edge, at the ability that the target calls for.
    fn expected_unknown(&mut self) -> Vec<f64> {
        let share = 1.0 - self.options.target;
        let odds = self.mixture(0).quantile(share).exp();
        let mut before = vec![0.0];
        for edge in self.edges.windows(2) {
            let words = self.counted.spans.word[edge[0]..edge[1]].iter();
            let unknown: f64 = words.map(|&word| self.risks[word as usize].at(odds)).sum();
            before.push(before[before.len() - 1] + unknown);
        }
        before
    }

    /// The longest run of parts in which at most `allowance` of the words are expected to be unknown.
    fn longest_within(&self, unknown: &[f64], allowance: f64) -> Range<usize> {
        let excess = |edge: usize| unknown[edge] - allowance * self.edges[edge] as f64;
        // A run fits if the excess is no higher at its end than at its start, so only edges that
        // set a new high can begin the longest.
        let (mut starts, mut longest) = (vec![0], 0..0);
        for end in 1..self.edges.len() {
            match starts.get(starts.partition_point(|&start| excess(start) < excess(end))) {
                None => starts.push(end),
                Some(&start) if self.spans(&(start..end)).len() > self.spans(&longest).len() => {
                    longest = start..end;
                }
                Some(_) => {}
            }
        }
        longest
    }
}
