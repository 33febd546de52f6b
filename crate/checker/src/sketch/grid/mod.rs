//! Cases of any problem whose input is a grid. All that they need follows from its legend and its limits.

mod edit;
mod fill;
mod mend;
mod numbers;
mod pattern;

use super::{CaseSpec, Drawn, Extent, Style};
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::Point;
use mazelab_problems::Problem;
use mazelab_problems::input::{GridCase, Layout};
use mazelab_problems::rules::Size;
use mazelab_search::Solver;
use mazelab_search::generate::Rng;
use std::ops::Range;
use std::rc::Rc;

pub fn random(
    problem: &Problem,
    layout: &Layout,
    rng: &mut Rng,
    solver: &mut Solver,
    size: Size,
    style: Style,
) -> GridCase {
    let mut case = mend::mended(problem, fill::filled(problem, layout, rng, size, style));
    numbers::choose(problem, &mut case, rng, solver);
    case
}

fn drawn(problem: &Problem, case: GridCase) -> Drawn {
    Rc::new(mend::mended(problem, case))
}

impl CaseSpec for GridCase {
    fn text(&self, problem: &Problem) -> String {
        problem.layout().map_or(String::new(), |layout| layout.text(problem, self))
    }

    fn puzzle(&self, problem: &Problem) -> Option<Puzzle> {
        GridCase::puzzle(self, problem, 0, &mut Vec::new()).ok()
    }

    fn is_legal(&self, problem: &Problem) -> bool {
        problem.layout().is_some_and(|layout| problem.allows(layout, self))
    }

    fn size(&self) -> Size {
        self.size
    }

    fn extents(&self, problem: &Problem) -> Vec<Extent> {
        edit::extents(problem, self)
    }

    fn without(&self, problem: &Problem, extent: usize, part: Range<u32>) -> Option<Drawn> {
        Some(drawn(problem, edit::without(problem, self, extent, part)?))
    }

    fn nudged(&self, problem: &Problem, rng: &mut Rng) -> Drawn {
        drawn(problem, edit::nudged(problem, self, rng))
    }

    fn with_goal(&self, problem: &Problem, _: &Puzzle, at: Point) -> Option<Drawn> {
        Some(Rc::new(edit::with_goal(problem, self, at)?))
    }
}
