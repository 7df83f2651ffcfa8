//! What the commands print, write and return.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

use serde::Serialize;
use tanchiki_exchange::Format;
use tanchiki_platform::files::{cannot_write, in_file};
use tanchiki_shared::{Message, Problem, internal::text::printable, message};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Fine = 0,
    /// The files and the call were fine, but a level or its game was not.
    Unmet = 1,
    Failed = 2,
}

impl Status {
    /// Reports the error, if that is what it is.
    pub(super) fn of(result: Result<Self, Message>) -> Self {
        result.unwrap_or_else(|error| {
            remark(error);
            Self::Failed
        })
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Prints a line of a result. A reader that has had enough, such as `head`, is no error.
pub(super) fn print(line: impl Display) -> Result<(), Message> {
    match writeln!(io::stdout(), "{}", printable(&line.to_string())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(cannot_write(Path::new("standard output"), &error))
        }
        _ => Ok(()),
    }
}

pub(super) fn print_json(value: &impl Serialize) -> Result<(), Message> {
    print(
        serde_json::to_string(value)
            .map_err(|error| message!("cannot-encode", detail = error.to_string()))?,
    )
}

/// Prints to standard error. If that fails there is nowhere left to say so.
pub(super) fn remark(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

pub(super) fn warn(path: &Path, warning: &Message) {
    remark(format_args!("{}: warning: {warning}", path.display()));
}

pub(super) fn remark_on_problems(path: &Path, problems: &[Problem]) {
    for problem in problems {
        let severity = if problem.is_error() { "error" } else { "warning" };
        let place = problem.cell.map(|cell| format!(" at {cell}")).unwrap_or_default();
        remark(format_args!(
            "{}: {severity}{place}: {} [{}]",
            path.display(),
            problem.message,
            problem.code()
        ));
    }
}

pub(super) fn refuse_to_overwrite(path: &Path, force: bool) -> Result<(), Message> {
    if path.is_file() && !force { Err(in_file(path, message!("needs-force"))) } else { Ok(()) }
}

/// Refuses a path that a level cannot be written to, before any long work for it.
pub(super) fn refuse_as_level_file(path: &Path, force: bool) -> Result<(), Message> {
    if matches!(Format::of(path), Some(Format::Tmx | Format::Png | Format::Pack | Format::Page)) {
        return Err(in_file(path, message!("writes-only-levels")));
    }
    refuse_to_overwrite(path, force)?;
    path.with_file_name(".").metadata().map(drop).map_err(|error| cannot_write(path, &error))
}
