//! Help and usage errors, with the argument parser's own words in the user's language.

use std::io::Write;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use gridwise::catalogue::{cli as say, verbatim};
use gridwise::{Lang, Message};

use crate::shared::{Exit, lang, stderr, tr};

/// Prints the help, version or complaint that ended parsing.
pub fn print(error: &clap::Error) -> Exit {
    // There is nowhere left to report a failure to print.
    if !error.use_stderr() {
        let _ = write!(anstream::stdout(), "{}", translated(&error.render()));
        return Exit::Answered;
    }
    let _ = match complaint(error) {
        Some(complaint) => {
            stderr::error(&gridwise::Error::invalid(complaint), None, None);
            writeln!(anstream::stderr(), "{}", tr(say::see_help()))
        }
        None => write!(anstream::stderr(), "{}", translated(&error.render())),
    };
    Exit::BadInput
}

/// The parser's fixed phrases are the English of these entries.
fn translated(page: &StyledStr) -> String {
    let phrases = [
        say::usage_heading(),
        say::commands_heading(),
        say::arguments_heading(),
        say::options_heading(),
        say::print_help_of_command(),
        say::print_help(),
        say::print_version(),
        say::default_is(),
        say::possible_values(),
    ];
    phrases
        .iter()
        .fold(page.ansi().to_string(), |page, phrase| {
            page.replace(phrase.text(Lang::En), phrase.text(lang()))
        })
}

/// The fault in our own words, which also keeps what the user typed from steering the terminal.
fn complaint(error: &clap::Error) -> Option<Message> {
    let detail = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let argument = || detail(ContextKind::InvalidArg);
    let value = || detail(ContextKind::InvalidValue);
    let fault = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            say::unknown_command(detail(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::UnknownArgument => say::unknown_argument(argument()?),
        ErrorKind::MissingRequiredArgument => say::missing_argument(argument()?),
        ErrorKind::ArgumentConflict => match (argument()?, detail(ContextKind::PriorArg)?) {
            (again, first) if again == first => say::repeated_argument(again),
            (second, first) => say::conflicting_arguments(second, first),
        },
        ErrorKind::InvalidValue if value().is_none() => say::missing_value(argument()?),
        ErrorKind::InvalidValue => say::bad_value(
            value()?,
            argument()?,
            say::one_of(detail(ContextKind::ValidValue)?),
        ),
        ErrorKind::ValueValidation => {
            say::bad_value(value().unwrap_or_default(), argument()?, cause(error)?)
        }
        _ => return None,
    };
    let hints = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    Some(match hints.into_iter().find_map(detail) {
        Some(hint) => say::did_you_mean(fault, hint),
        None => fault,
    })
}

fn cause(error: &clap::Error) -> Option<Message> {
    let cause = std::error::Error::source(error)?;
    Some(if cause.is::<std::num::ParseIntError>() {
        say::expected_whole_number()
    } else if cause.is::<std::num::ParseFloatError>() {
        say::expected_number()
    } else {
        match cause.to_string().split_once(" is not in ") {
            Some((_, range)) => say::expected_in_range(range),
            None => verbatim(cause.to_string()),
        }
    })
}
