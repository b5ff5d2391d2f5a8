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
        self.shades.clear();
        push_shades(&mut self.shades, bytes, pixels, self.backdrop);
        self.sort_row();
    }

    /// The shades that each byte stands for, when a pixel is `depth` bits that pick from `colours`.
    #[cfg(feature = "pictures")]
    pub fn palette(&self, colours: &[[u8; 4]], depth: usize) -> Palette {
        let mut shades = Vec::new();
        push_shades(
            &mut shades,
            colours.as_flattened(),
            Pixels::Rgba,
            self.backdrop,
        );
        shades.resize(256, 0);
        let pixels_per_byte = 8 / depth;
        let of_byte = |byte: usize| {
            let index = |pixel: usize| byte << (pixel * depth) >> (8 - depth) & ((1 << depth) - 1);
            std::array::from_fn(|pixel| shades[index(pixel % pixels_per_byte)])
        };
        Palette {
            of_byte: std::array::from_fn(of_byte),
            pixels_per_byte,
        }
    }

    #[cfg(feature = "pictures")]
    pub fn push_indexed_row(&mut self, bytes: &[u8], width: usize, palette: &Palette) {
        // Eight shades are written for every byte; those too many are overwritten by the next.
        self.shades
            .resize(bytes.len() * palette.pixels_per_byte + 8, 0);
        for (index, &byte) in bytes.iter().enumerate() {
            self.shades[index * palette.pixels_per_byte..][..8]
                .copy_from_slice(&palette.of_byte[usize::from(byte)]);
        }
        self.shades.truncate(width);
        self.sort_row();
    }

    fn sort_row(&mut self) {
        let (shades, threshold) = (&mut self.shades, self.threshold);
        self.darkest = shades.iter().copied().fold(self.darkest, u8::min);
        self.lightest = shades.iter().copied().fold(self.lightest, u8::max);
        shades
            .iter_mut()
            .for_each(|shade| *shade = u8::from(*shade < threshold));
        self.walls.push_row(shades, 1);
    }

    fn has_contrast(&self) -> bool {
        self.lightest.saturating_sub(self.darkest) >= LEAST_CONTRAST
    }
}

#[cfg(feature = "pictures")]
pub(super) struct Palette {
    of_byte: [[u8; 8]; 256],
    pixels_per_byte: usize,
}

/// Appends how light each pixel looks in front of `backdrop`.
fn push_shades(shades: &mut Vec<u8>, bytes: &[u8], pixels: Pixels, backdrop: u8) {
    let luma = |r, g, b| ((77 * u16::from(r) + 150 * u16::from(g) + 29 * u16::from(b)) >> 8) as u8;
    let blend = |shade, alpha: u8| {
        ((u16::from(shade) * u16::from(alpha) + u16::from(backdrop) * u16::from(!alpha)) / 255)
            as u8
    };
    match pixels {
        Pixels::Grey => shades.extend(bytes),
        Pixels::GreyAlpha => shades.extend(bytes.as_chunks().0.iter().map(|&[v, a]| blend(v, a))),
        Pixels::Rgb => shades.extend(bytes.as_chunks().0.iter().map(|&[r, g, b]| luma(r, g, b))),
        Pixels::Rgba => shades.extend(
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&[r, g, b, a]| blend(luma(r, g, b), a)),
        ),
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
