//! What lies around every spot at once, in two passes that the compiler does many spots at a time.
//!
//! A *three* sums up a spot and those to its left and right. The neighbours of a spot are the three
//! above it, the three below it, and the ends of its own. What the rim gets means nothing.

use super::field::Kind;

pub struct Threes {
    /// A flag for each spot, with one more at either end.
    flags: Vec<u8>,
    /// A three for each spot, with a row more at either end.
    threes: Vec<u8>,
    stride: usize,
}

impl Threes {
    pub fn new(spots: usize, stride: usize) -> Self {
        Self {
            flags: vec![0; spots + 2],
            threes: vec![0; spots + 2 * stride],
            stride,
        }
    }

    /// For each spot, its set of neighbours of the `wanted` kind.
    #[inline]
    pub fn sets(&mut self, kinds: &[Kind], wanted: Kind) -> impl Iterator<Item = u8> {
        self.around(kinds, wanted, [1, 2, 4])
            .map(|[above, own, below]| above | (own & 1) << 3 | (own & 4) << 2 | below << 5)
    }

    /// For each spot, how many of its neighbours are of the `wanted` kind.
    #[inline]
    pub fn counts(&mut self, kinds: &[Kind], wanted: Kind) -> impl Iterator<Item = u8> {
        let blocks = self.around(kinds, wanted, [1; 3]).zip(kinds);
        blocks
            .map(move |([above, own, below], &kind)| above + own + below - u8::from(kind == wanted))
    }

    /// The threes above, at and below each spot, where a `wanted` spot adds its place's `worth`.
    #[inline]
    fn around(
        &mut self,
        kinds: &[Kind],
        wanted: Kind,
        worth: [u8; 3],
    ) -> impl Iterator<Item = [u8; 3]> {
        for (flag, &kind) in self.flags[1..].iter_mut().zip(kinds) {
            *flag = if kind == wanted { u8::MAX } else { 0 };
        }
        for (three, [left, own, right]) in self.threes[self.stride..]
            .iter_mut()
            .zip(spaced(&self.flags, 1))
        {
            *three = (left & worth[0]) + (own & worth[1]) + (right & worth[2]);
        }
        spaced(&self.threes, self.stride)
    }
}

/// Each of `bytes` with the two that follow it, `gap` apart.
#[inline]
fn spaced(bytes: &[u8], gap: usize) -> impl Iterator<Item = [u8; 3]> {
    let pairs = bytes.iter().zip(&bytes[gap..]);
    pairs
        .zip(&bytes[2 * gap..])
        .map(|((&first, &second), &third)| [first, second, third])
}
