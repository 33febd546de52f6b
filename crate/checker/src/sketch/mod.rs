//! A case as its problem lists it, in a form that can be made at random and cut down.

mod edges;
mod given;
mod grid;
mod plane;

pub use given::given;

use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::Point;
use mazelab_problems::Problem;
use mazelab_problems::input::Form;
use mazelab_problems::rules::Size;
use mazelab_search::Solver;
use mazelab_search::generate::Rng;
use std::ops::Range;
use std::rc::Rc;

pub type Drawn = Rc<dyn CaseSpec>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Any,
    /// Nothing in the way, so that only its size can be hard.
    Bare,
    /// One long corridor, for the longest routes and the deepest recursion.
    Winding,
}

/// Something of which there could be less.
#[derive(Clone, Copy)]
pub enum Extent {
    /// So many things in a row, any run of which can go.
    Things(u32),
    /// A number that can be lowered by up to so much.
    Amount(u32),
}

pub trait CaseSpec {
    fn text(&self, problem: &Problem) -> String;

    fn puzzle(&self, problem: &Problem) -> Option<Puzzle> {
        problem.case_in(&self.text(problem))
    }

    /// Apart from the promises that take a search to check.
    fn is_legal(&self, problem: &Problem) -> bool;

    /// What a program's arrays must hold.
    fn size(&self) -> Size;

    fn extents(&self, problem: &Problem) -> Vec<Extent>;

    /// Without a part of the extent with this index.
    fn without(&self, problem: &Problem, extent: usize, part: Range<u32>) -> Option<Drawn>;

    /// With one small change.
    fn nudged(&self, problem: &Problem, rng: &mut Rng) -> Drawn;

    /// With its goal on another cell of its maze, if the problem lets the goal move.
    fn with_goal(&self, _: &Problem, _: &Puzzle, _: Point) -> Option<Drawn> {
        None
    }
}

pub fn random(problem: &Problem, rng: &mut Rng, solver: &mut Solver, size: Size, style: Style) -> Drawn {
    match &problem.input.form {
        Form::Grid(layout) => Rc::new(grid::random(problem, layout, rng, solver, size, style)),
        Form::Plane => Rc::new(plane::House::random(problem, rng, size, style)),
        Form::Edges => Rc::new(edges::Island::random(problem, rng, size, style)),
    }
}

/// Where a coordinate goes when a run of rows or columns is cut out. One in the run goes to its start.
fn after_cut(at: u32, cut: &Range<u32>) -> u32 {
    at - (at.clamp(cut.start, cut.end) - cut.start)
}

fn lines<const N: usize>(list: &[[u32; N]]) -> String {
    list.iter().map(|numbers| numbers.map(|number| number.to_string()).join(" ") + "\n").collect()
}

fn drop_part<T>(list: &mut Vec<T>, part: &Range<u32>) -> Option<()> {
    (part.end as usize <= list.len()).then(|| drop(list.drain(part.start as usize..part.end as usize)))
}
