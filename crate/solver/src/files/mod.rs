//! Any input or output, whether a maze file, a judge's input or a link.

pub mod carried;
mod questions;
mod recognise;
mod reopening;
mod write;

pub use recognise::{read, read_as, read_hinted, read_with_legend};
pub use write::{export, write};

use crate::formats::source::Source;
use crate::formats::{Codec, Hints, Reading, drawing, grid, mms, movingai};
use crate::names::{Format, PLAIN_FORMATS};
use crate::notice::{Allowed, Cause, Notice};
use crate::problems::Problem;
use std::borrow::Cow;

/// How a text is read and written.
pub(crate) enum FileKind {
    Plain(Format, &'static Codec),
    Problem(Box<Cow<'static, Problem>>),
}

impl FileKind {
    /// By a format's name, or by a problem's name or file.
    fn find(id: &str) -> Result<Self, Notice> {
        let codecs = [&grid::CODEC, &drawing::CODEC, &mms::CODEC, &movingai::CODEC];
        if let Some(index) = PLAIN_FORMATS.iter().position(|&name| name == id) {
            return Ok(Self::Plain(Format::ALL[index], codecs[index]));
        }
        Problem::find(id).map(|problem| Self::Problem(Box::new(problem))).map_err(|error| match error.cause {
            Cause::UnknownProblem { .. } => {
                let names = PLAIN_FORMATS.iter().copied().chain(Problem::all().iter().map(Problem::id));
                let allowed = Allowed::OneOf { names: names.map(Into::into).collect() };
                Cause::Invalid { name: "format".into(), entry: 0, allowed }.into()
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
            Self::Plain(_, codec) => (codec.resembles)(source),
            Self::Problem(problem) => problem.resembles(source),
        }
    }

    fn takes_legend(&self) -> bool {
        matches!(self, Self::Plain(format, _) if *format != Format::Mms)
    }

    fn read(&self, source: &Source, hints: &Hints) -> Result<Reading, Notice> {
        let mut reading = Reading::default();
        let outcome = match self {
            _ if !self.takes_legend() && hints.refuse().is_err() => hints.refuse(),
            Self::Plain(format, codec) => {
                reading.format = Some(*format);
                (codec.read)(source, hints, &mut reading)
            }
            Self::Problem(problem) => {
                reading.format = problem.name.and_then(Format::named);
                problem.read(source, &mut reading)
            }
        };
        match outcome {
            Err(error) if reading.format != Some(Format::Grid) => Err(error.about(&self.name())),
            outcome => outcome.map(|()| reading),
        }
    }
}
