//! Picture files to walls. PNG is read a row at a time, so its pixels are never all in memory.

use std::fmt::Display;
use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};
use png::{BitDepth, ColorType, Transformations};

use super::shades::{Sorter, dark_pixels};
use super::{Format, Pixels};
use crate::catalogue::{maze as say, text};
use crate::grid::BitGrid;
use crate::maze::board::check_size;
use crate::{Budget, Error, ErrorCode, Result, Size};

const ROWS_BETWEEN_CHECKS: usize = 64;

pub(in crate::maze) fn decode(
    source: impl Read,
    format: Format,
    budget: &Budget,
) -> Result<BitGrid> {
    let mut file = Vec::new();
    let most = (budget.memory() as u64).saturating_add(1);
    source
        .take(most)
        .read_to_end(&mut file)
        .map_err(|cause| Error::new(ErrorCode::Io, text::read_failed(cause)))?;
    budget.check_memory(file.len())?;
    let format = match format {
        Format::Png => return dark_pixels(|sorter| feed_png(&file, sorter, budget)),
        Format::Jpeg => ImageFormat::Jpeg,
        Format::Gif => ImageFormat::Gif,
        Format::Bmp => ImageFormat::Bmp,
    };
    let picture = decode_whole(&file, format, budget)?;
    drop(file);
    let size = Size::new(picture.height() as usize, picture.width() as usize);
    // These three formats have eight bits to a channel.
    let pixels = layout(usize::from(picture.color().channel_count()));
    dark_pixels(|sorter| {
        for (index, row) in picture
            .as_bytes()
            .chunks(size.cols * pixels.bytes())
            .enumerate()
        {
            sorter.push_row(row, pixels);
            tick(index, size, budget)?;
        }
        Ok(())
    })
}

fn decode_whole(file: &[u8], format: ImageFormat, budget: &Budget) -> Result<DynamicImage> {
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(budget.memory() as u64);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(Size::new(height as usize, width as usize))?;
    budget.check_memory(
        file.len()
            .saturating_add(decoder.total_bytes().try_into().unwrap_or(usize::MAX)),
    )?;
    budget.report(say::reading_picture, 0, Some(height.into()));
    // A camera stores its photos on their side; cells must be counted as a viewer shows them.
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn feed_png(file: &[u8], sorter: &mut Sorter, budget: &Budget) -> Result<()> {
    let open = |transformations| {
        let mut decoder = png::Decoder::new_with_limits(
            Cursor::new(file),
            png::Limits {
                bytes: budget.memory(),
            },
        );
        decoder.set_transformations(transformations);
        let header = decoder.read_header_info().map_err(damaged)?;
        check_size(Size::new(header.height as usize, header.width as usize))?;
        decoder.read_info().map_err(damaged)
    };
    let mut reader = open(Transformations::IDENTITY)?;
    let size = Size::new(reader.info().height as usize, reader.info().width as usize);
    let shades = palette(reader.info())
        .map(|colours| sorter.palette(&colours, reader.info().bit_depth as usize));
    if shades.is_none() {
        reader = open(Transformations::normalize_to_color8())?;
    }
    let pixels = layout(reader.output_color_type().0.samples());
    let mut push = |index, row: &[u8]| {
        match &shades {
            Some(shades) => sorter.push_indexed_row(row, size.cols, shades),
            None => sorter.push_row(row, pixels),
        }
        tick(index, size, budget)
    };
    if reader.info().interlaced {
        // Its rows arrive in seven scattered passes, so it must be held whole.
        let bytes = reader.output_buffer_size().unwrap_or(usize::MAX);
        budget.check_memory(bytes.saturating_add(file.len()))?;
        let mut whole = vec![0; bytes];
        let line = reader.next_frame(&mut whole).map_err(damaged)?.line_size;
        return whole
            .chunks(line)
            .enumerate()
            .try_for_each(|(index, row)| push(index, row));
    }
    for index in 0..size.rows {
        let row = reader
            .next_row()
            .map_err(damaged)?
            .ok_or_else(|| damaged("no more rows"))?;
        push(index, row.data())?;
    }
    Ok(())
}

/// The colours of a PNG whose pixels are small numbers, as red, green, blue and opacity.
fn palette(info: &png::Info<'_>) -> Option<Vec<[u8; 4]>> {
    match (info.color_type, info.bit_depth) {
        (ColorType::Indexed, _) => {
            let opacity = |index| {
                info.trns
                    .as_deref()
                    .and_then(|all| all.get(index))
                    .copied()
                    .unwrap_or(255)
            };
            let colours = info.palette.as_deref()?.as_chunks().0.iter().enumerate();
            Some(
                colours
                    .map(|(index, &[red, green, blue])| [red, green, blue, opacity(index)])
                    .collect(),
            )
        }
        (ColorType::Grayscale, BitDepth::One | BitDepth::Two | BitDepth::Four)
            if info.trns.is_none() =>
        {
            let lightest = (1 << info.bit_depth as u8) - 1;
            let greys = (0..=lightest).map(|level: u8| level * (255 / lightest));
            Some(greys.map(|grey| [grey, grey, grey, 255]).collect())
        }
        _ => None,
    }
}

fn layout(channels: usize) -> Pixels {
    [Pixels::Grey, Pixels::GreyAlpha, Pixels::Rgb, Pixels::Rgba][channels - 1]
}

fn tick(row: usize, size: Size, budget: &Budget) -> Result<()> {
    if row.is_multiple_of(ROWS_BETWEEN_CHECKS) {
        budget.report(say::reading_picture, row as u64, Some(size.rows as u64));
        budget.check()?;
    }
    Ok(())
}

fn damaged(cause: impl Display) -> Error {
    Error::new(ErrorCode::Damaged, say::picture_damaged(cause.to_string()))
}
