//! The FILE argument: a path, standard input, or a board written in its place.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use gridwise::catalogue::{cli as say, common, verbatim};
use gridwise::{Error, ErrorCode, Message, Result, text};

use super::{Context, stderr, tr};

/// The most that is read in one piece; boards, which may be larger, are streamed.
const MAX_WHOLE_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Input {
    #[arg(value_name = "FILE", help = tr(say::help_file()))]
    pub file: Option<PathBuf>,
}

/// Opened input.
pub struct Source {
    pub reader: Box<dyn Read>,
    /// The file, if it is one.
    pub path: Option<PathBuf>,
    name: Message,
}

impl Input {
    /// Opens the input, and names it in the errors that `context` reports from now on.
    pub fn open(&self, context: &mut Context) -> Result<Source> {
        Source::open(self.file.as_deref(), context, |_| false)
    }
}

impl Source {
    /// Opens `argument`. If no such file exists and it is an ID, or `is_board`, it is the input.
    pub fn open(
        argument: Option<&Path>,
        context: &mut Context,
        is_board: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        let inline = |path: &Path| {
            let text = path
                .to_str()
                .filter(|text| (is_id(text) || is_board(text)) && !path.exists())?;
            Some(Self::new(
                Cursor::new(text.to_owned()),
                None,
                say::the_argument(),
            ))
        };
        let source = match argument.filter(|path| path.as_os_str() != "-") {
            None => Self::standard_input(),
            Some(path) => inline(path).map_or_else(|| Self::file(path), Ok)?,
        };
        context.input_name = Some(source.name.clone());
        context.input_text = None;
        Ok(source)
    }

    fn new(reader: impl Read + 'static, path: Option<PathBuf>, name: Message) -> Self {
        Self {
            reader: Box::new(reader),
            path,
            name,
        }
    }

    fn standard_input() -> Self {
        if io::stdin().is_terminal() {
            stderr::note(&say::reading_keyboard(if cfg!(windows) {
                "Ctrl-Z, Enter"
            } else {
                "Ctrl-D"
            }));
        }
        Self::new(io::stdin(), None, say::standard_input())
    }

    fn file(path: &Path) -> Result<Self> {
        let name = verbatim(path.display());
        match File::open(path) {
            _ if path.is_dir() => Err(unreadable(&name, say::is_a_folder())),
            Ok(file) => Ok(Self::new(file, Some(path.to_owned()), name)),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                Err(unreadable(&name, say::no_such_file()))
            }
            Err(cause) => Err(unreadable(&name, verbatim(cause))),
        }
    }

    /// Whether the file's name ends in `.extension`, in any letter case.
    pub fn has_extension(&self, extension: &str) -> bool {
        let own = self.path.as_deref().and_then(Path::extension);
        own.is_some_and(|own| own.eq_ignore_ascii_case(OsStr::new(extension)))
    }

    /// All the bytes.
    pub fn bytes(self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self
            .reader
            .take(MAX_WHOLE_BYTES + 1)
            .read_to_end(&mut bytes)
        {
            Ok(length) if length as u64 <= MAX_WHOLE_BYTES => Ok(bytes),
            Ok(_) => Err(Error::new(
                ErrorCode::TooLarge,
                say::input_too_large(self.name, MAX_WHOLE_BYTES >> 20),
            )),
            Err(cause) => Err(unreadable(&self.name, verbatim(cause))),
        }
    }

    /// All the text, decoded. Errors that `context` reports from now on are underlined in it.
    pub fn text(self, context: &mut Context) -> Result<String> {
        let text = text::decode(&self.bytes()?)?;
        context.input_text = Some(text.clone());
        Ok(text)
    }
}

/// One of our permanent IDs, or one of Simon Tatham's, which start like `9x9:`.
fn is_id(text: &str) -> bool {
    let is_tatham = text.split_once(':').is_some_and(|(size, _)| {
        size.starts_with(|first: char| first.is_ascii_digit()) && size.contains('x')
    });
    is_tatham || text::puzzle_of_id(text).is_some_and(|_| !text.contains('.'))
}

fn unreadable(name: &Message, cause: Message) -> Error {
    Error::new(ErrorCode::Io, common::cannot_read(name, cause))
}
