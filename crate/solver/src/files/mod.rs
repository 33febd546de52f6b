//! Any input or output, whether a maze file, a judge's input or a link.

mod recognise;
mod write;

pub use recognise::{read, read_as};
pub use write::write;

use crate::formats::source::Source;
use crate::formats::{Codec, Reading, drawing, grid, mms, movingai};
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

    fn resembles(&self, source: &Source) -> bool {
        match self {
            Self::Plain(_, codec) => (codec.resembles)(source),
            Self::Problem(problem) => problem.resembles(source),
        }
    }

    fn read(&self, source: &Source) -> Result<Reading, Notice> {
        let mut reading = Reading::default();
        match self {
            Self::Plain(format, codec) => {
                reading.format = Some(*format);
                reading.warnings.extend(source.title().filter(|_| *format != Format::Movingai));
                (codec.read)(source, &mut reading)?;
            }
            Self::Problem(problem) => {
                reading.format = problem.name.and_then(Format::named);
                problem.read(source, &mut reading)?;
            }
        }
        Ok(reading)
    }
}
