//! Judge problems. Each is a file, from which its reader, its writer and its judge follow.
//!
//! `file` reads a problem's own file, `input` its cases, and `output` what is printed for them.

mod catalogue;
mod error;
mod file;
pub mod files;
pub mod input;
pub mod limits;
mod method;
pub mod output;
pub mod rules;
mod solution;
mod state;

pub use error::{Flaw, Notice, ProblemCause};
pub use file::{Entry, with_title};
pub use method::Method;
pub use solution::Solution;
pub use state::StatePart;

use input::{Form, Input};
use mazelab_formats::puzzle::{Origin, Puzzle};
use mazelab_grid::legend::{Ground, Legend};
use mazelab_grid::{Feature, MarkKind, Maze, excerpt};
use mazelab_search::Question;
use std::borrow::Cow;

/// What was read from one input.
pub type Reading = mazelab_formats::Reading<Notice>;
#[doc(hidden)]
pub type Writing = mazelab_formats::Writing<Notice>;

#[derive(Clone, Debug)]
pub struct Problem {
    /// `None` for someone's own.
    pub name: Option<&'static str>,
    pub judge: String,
    /// The judge's own name for it, such as `1728`.
    pub number: String,
    pub title: String,
    /// Its file.
    pub text: String,
    pub input: Input,
    pub legend: Legend,
    pub rules: rules::Rules,
    pub limits: limits::Limits,
    pub output: output::Output,
}

impl Problem {
    pub fn all() -> &'static [Self] {
        catalogue::all()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        catalogue::named(name)
    }

    /// By its name, or from the text of its file.
    pub fn find(id: &str) -> Result<Cow<'static, Self>, Notice> {
        if let Some(problem) = Self::named(id).or_else(|| catalogue::with_text(id)) {
            Ok(Cow::Borrowed(problem))
        } else if id.contains(['=', '\n']) {
            file::read(id).map(Cow::Owned)
        } else {
            Err(ProblemCause::UnknownProblem { name: excerpt(id) }.into())
        }
    }

    pub fn of(origin: &Origin) -> Result<Cow<'static, Self>, Notice> {
        Self::find(origin.file.as_deref().unwrap_or(&origin.problem))
    }

    /// What [`Self::find`] takes.
    pub fn id(&self) -> &str {
        self.name.unwrap_or(&self.text)
    }

    /// What its statement calls a wall can be broken, and it has no other.
    pub fn walls_are_rubble(&self) -> bool {
        self.legend.has_kind(Ground::Mark(MarkKind::Rubble, 0)) && !self.legend.has_kind(Ground::Wall)
    }

    /// Such as `HDU 1728`.
    pub fn label(&self) -> String {
        let label = format!("{} {}", self.judge, self.number);
        if label.trim().is_empty() { self.title.clone() } else { label.trim().into() }
    }

    /// What a message calls it.
    pub fn short_name(&self) -> String {
        self.name.map_or_else(|| excerpt(&self.label()), Into::into)
    }

    pub fn holds(&self) -> Vec<Feature> {
        match &self.input.form {
            Form::Grid(layout) => self
                .legend
                .features()
                .into_iter()
                .chain(layout.has_floors().then_some(Feature::Floors))
                .collect(),
            Form::Plane => vec![Feature::Walls, Feature::Doors],
            Form::Edges => vec![Feature::Walls, Feature::LockedDoors, Feature::Keys],
        }
    }

    /// A maze as a case of this problem. The numbers that each case sets are taken from `given`.
    pub fn puzzle(&self, maze: Maze, given: &Question) -> Result<Puzzle, Notice> {
        let question = self.question(&maze, given)?;
        Ok(Puzzle::new(maze, question).with_origin(self.origin()))
    }

    fn origin(&self) -> Origin {
        let (name, row_first) = match &self.input.form {
            Form::Grid(layout) => (Origin::OWN, layout.has_row_first()),
            Form::Plane => (Origin::PLANE, false),
            Form::Edges => (Origin::OWN, true),
        };
        let file = self.name.is_none().then(|| self.text.clone());
        Origin::new(self.name.unwrap_or(name), file, self.input.first, row_first)
    }

    pub fn question(&self, maze: &Maze, given: &Question) -> Result<Question, Notice> {
        self.rules.question(rules::Size::of(maze), &self.numbers(maze, given))
    }

    /// The numbers that would make a maze's case ask the given question.
    fn numbers(&self, maze: &Maze, given: &Question) -> Vec<i64> {
        let size = rules::Size::of(maze);
        let number =
            |index| self.rules.number_in(given, index).unwrap_or_else(|| self.limits.ample(index, size));
        (0..self.input.numbers.len()).map(number).collect()
    }
}
