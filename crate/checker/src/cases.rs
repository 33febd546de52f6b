//! Legal cases with their right answers.

use super::sketch::{self, Drawn, Style};
use crate::CheckError;
use mazelab_formats::puzzle::Puzzle;
use mazelab_problems::limits::{Promise, Range};
use mazelab_problems::rules::Size;
use mazelab_problems::{Problem, Solution};
use mazelab_search::Solver;
use mazelab_search::generate::Rng;
use std::rc::Rc;

pub struct Case {
    pub sketch: Drawn,
    pub text: String,
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub is_found: bool,
    pub is_bare: bool,
}

impl Case {
    pub fn size(&self) -> Size {
        self.sketch.size()
    }

    /// Whether its answer takes no move.
    pub fn is_trivial(&self) -> bool {
        match (&self.solution.route, &self.solution.field) {
            (Some(route), _) => self.is_found && route.steps == 0,
            (None, field) => self.is_found && field.as_ref().is_some_and(|field| field.reached <= 1),
        }
    }

    /// What makes one case simpler than another.
    pub fn weight(&self) -> (u64, usize) {
        (self.size().cells(), self.text.len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Any,
    /// As long as wished each way.
    Full,
    Wide,
    Tall,
}

#[derive(Clone, Copy, Debug)]
pub struct Wish {
    /// Not counting an outer wall. The limits come first.
    pub longest: u32,
    pub shape: Shape,
    pub style: Style,
}

impl Wish {
    pub fn any(longest: u32) -> Self {
        Self { longest, shape: Shape::Any, style: Style::Any }
    }
}

/// The most work that one step of making cases may take: cells filled in, plus states searched. That is a
/// few seconds. It is not measured by the clock, so that a seed gives the same cases on every machine.
pub const STEP_WORK: u64 = 1 << 24;

/// The total of [`Maker`]'s work at which a step must stop.
#[derive(Clone, Copy)]
pub struct Budget(u64);

pub struct Maker<'a> {
    pub problem: &'a Problem,
    pub rng: Rng,
    pub solver: Solver,
    cells_made: u64,
}

impl<'a> Maker<'a> {
    pub fn new(problem: &'a Problem, seed: u32) -> Self {
        Self { problem, rng: Rng::new(seed.into()), solver: Solver::new(), cells_made: 0 }
    }

    fn work_done(&self) -> u64 {
        self.cells_made + self.solver.total_expanded()
    }

    /// Allows so much more work from now on.
    pub fn budget(&self, work: u64) -> Budget {
        Budget(self.work_done() + work)
    }

    pub fn is_within(&self, budget: Budget) -> bool {
        self.work_done() < budget.0
    }

    /// `None` unless the statement allows it.
    pub fn finish(&mut self, sketch: Drawn) -> Option<Rc<Case>> {
        self.finish_as(sketch, false)
    }

    fn finish_as(&mut self, sketch: Drawn, is_bare: bool) -> Option<Rc<Case>> {
        let problem = self.problem;
        self.cells_made += sketch.size().cells();
        let puzzle = sketch.is_legal(problem).then(|| sketch.puzzle(problem))??;
        let (maze, question) = (&puzzle.maze, &puzzle.question);
        let solution = problem.solve(&mut self.solver, maze, question).ok()?;
        let is_found = problem.output.is_found(maze, &solution);
        let is_kept = problem.keeps_route_promises(&puzzle, &solution).ok()?;
        is_kept.then(|| {
            Rc::new(Case { text: sketch.text(problem), sketch, puzzle, solution, is_found, is_bare })
        })
    }

    /// One try, which may well break a promise.
    pub fn attempt(&mut self, size: Size, style: Style) -> Option<Rc<Case>> {
        let sketch = sketch::random(self.problem, &mut self.rng, &mut self.solver, size, style);
        self.finish_as(sketch, style == Style::Bare)
    }

    /// Grows the size where the promises call for more, and mostly passes over a case with a dull answer.
    pub fn random(&mut self, wish: Wish) -> Result<Rc<Case>, CheckError> {
        let (mut dull, mut patience, mut cells) = (None, self.rng.pick(&[0, 2, 2, 4]), 0);
        let budget = self.budget(4 * STEP_WORK);
        for tries in 0..2000 {
            let wish = if tries < 12 {
                wish
            } else {
                Wish::any(wish.longest.saturating_add(tries / 12).min(wish.longest.max(16)))
            };
            let size = self.size(wish);
            cells += size.cells();
            match self.attempt(size, wish.style) {
                Some(case) if patience == 0 || (case.is_found && !case.is_trivial()) => return Ok(case),
                Some(case) => (dull, patience) = (Some(case), patience - 1),
                None => {}
            }
            if (dull.is_some() && cells > 1 << 20) || cells > 1 << 24 || !self.is_within(budget) {
                break;
            }
        }
        dull.ok_or(CheckError::NoLegalCase)
    }

    pub fn nudged(&mut self, case: &Case) -> Option<Rc<Case>> {
        let mut sketch = case.sketch.clone();
        for _ in 0..self.rng.between(1, 3) {
            sketch = sketch.nudged(self.problem, &mut self.rng);
        }
        self.finish(sketch)
    }

    pub fn size(&mut self, Wish { longest, shape, .. }: Wish) -> Size {
        let (limits, rng) = (&self.problem.limits, &mut self.rng);
        let ring = 2 * u32::from(limits.is_walled());
        let mut length = |range: &Range, is_long: bool, ring: u32| {
            let most = longest.min(range.end().saturating_sub(ring)).max(1);
            let wished = match shape {
                Shape::Any if rng.chance(0.25) => rng.between(1, most),
                Shape::Any => rng.between(most.div_ceil(2), most),
                _ if is_long => most,
                _ => rng.between(1, most.min(3)),
            };
            (wished + ring).clamp(*range.start(), *range.end())
        };
        let mut rows = length(&limits.rows, shape != Shape::Wide, ring);
        let mut columns = length(&limits.columns, shape != Shape::Tall, ring);
        let floors =
            length(&limits.floors, shape == Shape::Full, 0).min(mazelab_grid::limits::MAX_SIDE / rows);
        let most = limits.cells.end() / floors;
        if limits.promises(Promise::Square) {
            rows = rows.max(columns).min(most.isqrt());
            columns = rows;
        } else if u64::from(rows) * u64::from(columns) > most.into() {
            rows = rows.min(most.isqrt().max(most / columns)).max(1);
            columns = columns.min(most / rows);
        }
        Size { floors, rows: rows.max(1), columns: columns.max(1) }
    }
}
