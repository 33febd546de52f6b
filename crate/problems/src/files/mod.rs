//! Reads and writes mazes in any format: maze files, judge inputs and links.

mod detect;
pub mod embedded;
mod questions;
mod round_trip;
mod write;

pub use detect::{read, read_as, read_hinted, read_with_legend};
pub use write::{export, write};

use crate::{Notice, Problem, ProblemCause, Reading};
use mazelab_formats::names::{Format, PLAIN_FORMATS};
use mazelab_formats::source::Source;
use mazelab_formats::{FormatReader, Hints, drawing, grid, mms, movingai};
use mazelab_grid::{Allowed, GridError};
use std::borrow::Cow;

/// The format of a text: a plain maze format, or a problem's input.
pub(crate) enum FileKind {
    Plain(Format, &'static FormatReader),
    Problem(Box<Cow<'static, Problem>>),
}

impl FileKind {
    /// `id` is a format name, a problem name, or the text of a problem file.
    fn find(id: &str) -> Result<Self, Notice> {
        let readers = [&grid::READER, &drawing::READER, &mms::READER, &movingai::READER];
        if let Some(index) = PLAIN_FORMATS.iter().position(|&name| name == id) {
            return Ok(Self::Plain(Format::ALL[index], readers[index]));
        }
        Problem::find(id).map(|problem| Self::Problem(Box::new(problem))).map_err(|error| match error.cause {
            ProblemCause::UnknownProblem { .. } => {
                let names = PLAIN_FORMATS.iter().copied().chain(Problem::all().map(Problem::id));
                let allowed = Allowed::OneOf { names: names.map(Into::into).collect() };
                GridError::Invalid { name: "format".into(), entry: 0, allowed }.into()
            }
            _ => error,
        })
    }

    fn name(&self) -> String {
        match self {
            Self::Plain(format, _) => format.name().into(),
            Self::Problem(problem) => problem.short_name(),
        }
    }

    fn problem(&self) -> Option<&Problem> {
        if let Self::Problem(problem) = self { Some(problem) } else { None }
    }

    fn resembles(&self, source: &Source) -> bool {
        match self {
            Self::Plain(_, reader) => (reader.resembles)(source),
            Self::Problem(problem) => problem.resembles(source),
        }
    }

    fn takes_legend(&self) -> bool {
        matches!(self, Self::Plain(format, _) if *format != Format::Mms)
    }

    fn read(&self, source: &Source, hints: &Hints) -> Result<Reading, Notice> {
        let reading = match self {
            Self::Plain(format, reader) => {
                let mut reading = mazelab_formats::Reading::default();
                reading.format = Some(*format);
                let accepted = if self.takes_legend() { Ok(()) } else { hints.require_empty() };
                let outcome = accepted.and_then(|()| (reader.read)(source, hints, &mut reading));
                outcome.map(|()| reading.convert_warnings()).map_err(Notice::from)
            }
            Self::Problem(problem) => {
                let mut reading = Reading::default();
                reading.format = problem.name.and_then(Format::named);
                hints
                    .require_empty()
                    .map_err(Notice::from)
                    .and_then(|()| problem.read(source, &mut reading))
                    .map(|()| reading)
            }
        };
        let is_grid = matches!(self, Self::Plain(Format::Grid, _));
        reading.map_err(|error| if is_grid { error } else { error.about(&self.name()) })
    }
}
