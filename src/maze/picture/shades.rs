//! Telling dark pixels from light ones, a row at a time.

use crate::grid::BitGrid;
use crate::{Result, Size};

const WHITE: u8 = 255;
const MIDDLE_GREY: u8 = 128;
/// A picture whose shades differ by less than this is all one shade.
const LEAST_CONTRAST: u8 = 32;

/// How the bytes of a pixel are laid out, at eight bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pixels {
    /// Brightness.
    Grey,
    /// Brightness and opacity.
    GreyAlpha,
    /// Red, green and blue.
    Rgb,
    /// Red, green, blue and opacity, as a browser's canvas gives them.
    Rgba,
}

impl Pixels {
    pub(super) fn bytes(self) -> usize {
        self as usize + 1
    }
}

/// Collects rows of pixels as rows of walls.
pub(super) struct Sorter {
    /// Shades below this are walls.
    threshold: u8,
    /// The shade that shows through transparent pixels.
    backdrop: u8,
    darkest: u8,
    lightest: u8,
    shades: Vec<u8>,
    walls: BitGrid,
}

impl Sorter {
    fn new(threshold: u8, backdrop: u8) -> Self {
        let walls = BitGrid::new(Size::default());
        Self {
            threshold,
            backdrop,
            darkest: WHITE,
            lightest: 0,
            shades: Vec::new(),
            walls,
        }
    }

    pub fn push_row(&mut self, bytes: &[u8], pixels: Pixels) {
        let backdrop = u32::from(self.backdrop);
        let luma =
            |r, g, b| ((77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b)) >> 8) as u8;
        let blend = |shade, alpha| {
            let alpha = u32::from(alpha);
            ((u32::from(shade) * alpha + backdrop * (255 - alpha)) / 255) as u8
        };
        let shades = &mut self.shades;
        shades.clear();
        match pixels {
            Pixels::Grey => shades.extend(bytes),
            Pixels::GreyAlpha => {
                shades.extend(bytes.as_chunks().0.iter().map(|&[v, a]| blend(v, a)))
            }
            Pixels::Rgb => {
                shades.extend(bytes.as_chunks().0.iter().map(|&[r, g, b]| luma(r, g, b)))
            }
            Pixels::Rgba => shades.extend(
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&[r, g, b, a]| blend(luma(r, g, b), a)),
            ),
        }
        self.darkest = shades.iter().copied().fold(self.darkest, u8::min);
        self.lightest = shades.iter().copied().fold(self.lightest, u8::max);
        let threshold = self.threshold;
        shades
            .iter_mut()
            .for_each(|shade| *shade = u8::from(*shade < threshold));
        self.walls.push_row(shades, 1);
    }

    fn has_contrast(&self) -> bool {
        self.lightest.saturating_sub(self.darkest) >= LEAST_CONTRAST
    }
}

/// The dark pixels of the picture whose rows `feed` gives, as often as it is asked.
///
/// Black on white takes one pass and no copy of the picture. A pale or dim picture takes a second,
/// once its range of shades is known.
pub(super) fn dark_pixels(mut feed: impl FnMut(&mut Sorter) -> Result<()>) -> Result<BitGrid> {
    let mut sort = |threshold, backdrop| -> Result<Sorter> {
        let mut sorter = Sorter::new(threshold, backdrop);
        feed(&mut sorter)?;
        Ok(sorter)
    };
    let mut sorted = sort(MIDDLE_GREY, WHITE)?;
    if !sorted.has_contrast() {
        // Light corridors on a transparent ground show only against black.
        let on_black = sort(MIDDLE_GREY, 0)?;
        if !on_black.has_contrast() {
            return Ok(sorted.walls);
        }
        sorted = on_black;
    }
    let middle = sorted.darkest.midpoint(sorted.lightest);
    if middle.abs_diff(MIDDLE_GREY) > (sorted.lightest - sorted.darkest) / 8 {
        sorted = sort(middle, sorted.backdrop)?;
    }
    Ok(sorted.walls)
}
