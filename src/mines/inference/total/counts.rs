//! Sets of mine counts, one bit for each.
//!
//! ```text
//! count   64 * first ... 64 * first + 63 | 64 * first + 64 ...
//! word    0                              | 1
//! ```

use std::ops::RangeInclusive;

use smallvec::SmallVec;

/// A set of integers. It has no empty word at either end, so it costs only as much as it spans.
#[derive(Clone, Debug, Default)]
pub(super) struct Counts {
    first: isize,
    words: SmallVec<[u64; 2]>,
}

impl Counts {
    pub fn only(count: isize) -> Self {
        Self {
            first: count.div_euclid(64),
            words: SmallVec::from_slice(&[1 << count.rem_euclid(64)]),
        }
    }

    pub fn span(counts: RangeInclusive<isize>) -> Self {
        Self::only(0).spread([counts])
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn contains(&self, count: isize) -> bool {
        self.word(count.div_euclid(64)) >> count.rem_euclid(64) & 1 == 1
    }

    pub fn least(&self) -> Option<isize> {
        let low = self.words.first()?.trailing_zeros();
        Some(self.first * 64 + low as isize)
    }

    pub fn nearest(&self, to: isize) -> Option<isize> {
        let runs = self.runs().into_iter();
        runs.map(|run| to.clamp(*run.start(), *run.end()))
            .min_by_key(|count| count.abs_diff(to))
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + 8 * self.words.len()
    }

    /// Adds `count + shift` for each count of `other`.
    pub fn add_shifted(&mut self, other: &Self, shift: isize) {
        if other.is_empty() {
            return;
        }
        let (start, bits) = (other.first + shift.div_euclid(64), shift.rem_euclid(64));
        self.cover(start, start + other.words.len() as isize + 1);
        let words = &mut self.words[(start - self.first) as usize..];
        for (index, &word) in other.words.iter().enumerate() {
            let wide = u128::from(word) << bits;
            words[index] |= wide as u64;
            words[index + 1] |= (wide >> 64) as u64;
        }
        self.trim();
    }

    /// The counts that are in `other` too.
    pub fn within(mut self, other: &Self) -> Self {
        for (index, word) in (self.first..).zip(&mut self.words) {
            *word &= other.word(index);
        }
        self.trim();
        self
    }

    /// Every sum of a count from each set.
    pub fn plus(&self, other: &Self) -> Self {
        self.spread(other.runs())
    }

    /// Every difference of a count from each set.
    pub fn minus(&self, other: &Self) -> Self {
        let runs = other.runs().into_iter();
        self.spread(runs.map(|run| -run.end()..=-run.start()))
    }

    /// Every sum of a count and a member of `runs`. A run takes few steps, as each doubles the last.
    fn spread(&self, runs: impl IntoIterator<Item = RangeInclusive<isize>>) -> Self {
        let mut sums = Self::default();
        for run in runs {
            let (mut smeared, mut width) = (self.clone(), 1);
            let length = run.end() - run.start() + 1;
            while width < length {
                let step = width.min(length - width);
                smeared.add_shifted(&smeared.clone(), step);
                width += step;
            }
            sums.add_shifted(&smeared, *run.start());
        }
        sums
    }

    fn runs(&self) -> Vec<RangeInclusive<isize>> {
        let mut runs: Vec<RangeInclusive<isize>> = Vec::new();
        for (index, &word) in (self.first..).zip(&self.words) {
            let mut rest = word;
            while rest != 0 {
                let low = rest.trailing_zeros();
                let length = (rest >> low).trailing_ones();
                rest &= !(u64::MAX >> (64 - length) << low);
                let start = index * 64 + low as isize;
                let joined = runs.pop_if(|last| last.end() + 1 == start);
                runs.push(joined.map_or(start, |last| *last.start())..=start + length as isize - 1);
            }
        }
        runs
    }

    fn word(&self, index: isize) -> u64 {
        let word = self.words.get((index - self.first) as usize);
        word.copied().unwrap_or(0)
    }

    /// Makes room for the words `start..end`.
    fn cover(&mut self, start: isize, end: isize) {
        if self.is_empty() {
            self.first = start;
        } else if start < self.first {
            let padding = std::iter::repeat_n(0, (self.first - start) as usize);
            self.words.insert_many(0, padding);
            self.first = start;
        }
        let length = self.words.len().max((end - self.first) as usize);
        self.words.resize(length, 0);
    }

    fn trim(&mut self) {
        while self.words.last() == Some(&0) {
            self.words.pop();
        }
        let empty = self.words.iter().take_while(|&&word| word == 0).count();
        if empty > 0 {
            self.words.drain(..empty);
            self.first += empty as isize;
        }
    }
}
