//! How `mines gen` and `mines count` write a layout.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ValueEnum;
use gridwise::Error;
use gridwise::catalogue::mines_generate as say;
use gridwise::mines::{Layout, LayoutFormat};

use crate::shared::{Context, Outcome, tr};

/// `--format` and `--output`.
#[derive(clap::Args)]
pub struct Writing {
    #[arg(long, help = tr(say::help_format()))]
    format: Option<Format>,
    #[arg(long, value_name = "FILE", help = tr(say::help_output()))]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Numbers,
    Spaced,
    Stars,
    Matrix,
    Mine,
    Mbf,
    MbfHex,
    Tatham,
    TathamPlain,
    Id,
}

impl Writing {
    /// The format asked for, else the one that the output's name ends in, else `default`.
    pub fn format_or(&self, default: LayoutFormat) -> LayoutFormat {
        let extension = self
            .output
            .as_ref()
            .and_then(|path| path.extension()?.to_str());
        let by_name = extension.and_then(|extension| Format::from_str(extension, true).ok());
        match self.format.or(by_name) {
            None => default,
            Some(Format::Numbers) => LayoutFormat::Numbers,
            Some(Format::Spaced) => LayoutFormat::SpacedNumbers,
            Some(Format::Stars) => LayoutFormat::Stars,
            Some(Format::Matrix) => LayoutFormat::Matrix,
            Some(Format::Mine) => LayoutFormat::Mine,
            Some(Format::Mbf) => LayoutFormat::Mbf,
            Some(Format::MbfHex) => LayoutFormat::MbfHex,
            Some(Format::Tatham) => LayoutFormat::Tatham,
            Some(Format::TathamPlain) => LayoutFormat::TathamPlain,
            Some(Format::Id) => LayoutFormat::Id,
        }
    }

    /// Whether layouts go to standard output.
    pub fn prints(&self) -> bool {
        self.output.is_none()
    }

    /// Refuses to run binary files together.
    pub fn allow_several(&self) -> gridwise::Result<()> {
        if self.prints() && self.format == Some(Format::Mbf) {
            return Err(Error::invalid(say::one_mbf_only()));
        }
        Ok(())
    }

    /// Writes this case's file, if one was asked for.
    pub fn save(
        &self,
        context: &Context,
        layout: &Layout,
        format: LayoutFormat,
    ) -> gridwise::Result<()> {
        let Some(path) = &self.output else {
            return Ok(());
        };
        let bytes = layout.to_bytes(format)?;
        context.save_for_case(path, |file| file.write_all(&bytes))
    }
}

pub fn print(context: &mut Context, layout: &Layout, format: LayoutFormat) -> Outcome<()> {
    use LayoutFormat::{Id, Mbf, MbfHex, Tatham, TathamPlain};
    if format == Mbf && io::stdout().is_terminal() {
        return Err(Error::invalid(say::mbf_on_terminal()).into());
    }
    if matches!(format, MbfHex | Tatham | TathamPlain | Id) {
        context.no_blank_line();
    }
    Ok(layout.write(format, context)??)
}

/// The rows of digits and `*`, for JSON.
pub fn grid(layout: &Layout) -> Vec<String> {
    layout.to_string().lines().map(str::to_owned).collect()
}
