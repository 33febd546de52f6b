//! A* for the questions that games ask most, in which a state is only a cell: the least cost or the fewest
//! steps, to neighbours, between hexagons or by a table of jumps.
//!
//! Its time depends on the cells that it visits, and not on the size of the maze. It builds no `Graph`, since
//! that takes longer than a short search, and it records no trace.

mod astar;
mod bucket_queue;
mod enclosure;
mod heuristic;
mod landmarks;
mod sealed;
mod steps;

use crate::algorithms::SMALL_MAZE;
use crate::distances::FieldWindow;
use crate::{Algorithm, Answer, End, Outcome, Question};
use astar::{Astar, Target};
use enclosure::Enclosure;
use heuristic::Heuristic;
use mazelab_grid::{Maze, Point};
use sealed::SealedRegions;
use steps::Steps;

/// Without prices, the searches on bitmaps are faster on all but short trips. So this search is tried only on a
/// trip of at most this many rows plus columns, and gives up after this many cells.
const MAX_SHORT_TRIP: u32 = 32;
const MAX_SHORT_EXPANSIONS: u64 = 400;

/// Each of its answers is `None` if the general searches must answer instead.
#[derive(Default)]
pub struct CellSearch {
    astar: Astar,
    sealed: SealedRegions,
    /// If landmarks could help the last search: whether it had diagonals, and the cells that it expanded.
    last_with_landmarks: Option<(bool, u64)>,
}

/// The ends of one kind, if there are some and all are open.
fn open_ends(maze: &Maze, question: &Question, end: End) -> Option<Vec<Point>> {
    let ends = question.ends_in(maze, end);
    (!ends.is_empty() && ends.iter().all(|&at| maze.is_open(at))).then_some(ends)
}

impl CellSearch {
    pub fn solve(&mut self, maze: &Maze, question: &Question) -> Option<Answer> {
        let (steps, [start, goal]) = (Steps::new(maze, question)?, question.single_ends(maze)?);
        let has_faster_search = steps.suits_bitmaps() && (question.diagonal || maze.area() >= SMALL_MAZE);
        if has_faster_search && start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y) > MAX_SHORT_TRIP {
            return None;
        }
        let is_enclosed = || maze.area() >= SMALL_MAZE && Enclosure::around(&steps, goal, &[start]).is_some();
        let sealed = || Answer::exact(Outcome::Sealed, Algorithm::Astar, Default::default());
        if self.sealed.separates(&steps, start, goal) || (!has_faster_search && is_enclosed()) {
            return Some(sealed());
        }
        let target = Target {
            heuristic: Heuristic::toward(&steps, goal).with_landmarks(&steps, [start, goal]),
            max_expansions: if has_faster_search { MAX_SHORT_EXPANSIONS } else { u64::MAX },
            centre: goal,
            squared_radius: 0,
            ..Target::NONE
        };
        let Ok(end) = self.astar.search(&steps, &[start], &target) else { return is_enclosed().then(sealed) };
        if end.is_none() {
            self.sealed.add(&steps, self.astar.reached());
        } else if steps.suits_landmarks() {
            self.last_with_landmarks = Some((question.diagonal, self.astar.work.expanded));
        }
        Some(self.answer(&steps, question, end))
    }

    /// The route to the reachable cell that is nearest to the only goal, which may be blocked.
    pub fn approach(&mut self, maze: &Maze, question: &Question) -> Option<Answer> {
        let (steps, starts) = (Steps::new(maze, question)?, open_ends(maze, question, End::Start)?);
        let [goal] = question.ends_in(maze, End::Goal)[..] else { return None };
        let target = Target::cells_nearest_to(&steps, goal, &starts);
        let end = self.astar.search(&steps, &starts, &target).ok()?;
        let end = end.or_else(|| self.astar.nearest_reached(&steps, goal));
        Some(self.answer(&steps, question, end))
    }

    /// The distances from the starts, or to the goals.
    pub fn field(&mut self, maze: &Maze, question: &Question, end: End, bound: f64) -> Option<FieldWindow> {
        let steps = Steps::new(maze, question)?;
        let steps = if end == End::Goal { steps.reversed() } else { steps };
        // A direction is a pair of bytes.
        steps.table.iter().all(|step| step.dx.abs().max(step.dy.abs()) <= i8::MAX.into()).then_some(())?;
        let unit = steps.lengths.unit_of(question.minimize[0]) as f64;
        // The margin covers the rounding of the product.
        let target = Target { cost_limit: ((bound + 1e-3) * unit + 1.0) as u64, ..Target::NONE };
        self.astar.search(&steps, &open_ends(maze, question, end)?, &target).ok()?;
        let mut window = FieldWindow::around(maze, self.astar.reached());
        for &at in self.astar.reached() {
            let (cost, step) = self.astar.label(&steps, at);
            if cost as f64 / unit <= bound {
                window.set(
                    at,
                    cost as f64 / unit,
                    step.map_or([0; 2], |step| [-step.dx as i8, -step.dy as i8]),
                );
            }
        }
        Some(window)
    }

    /// Computes landmarks for the least cost, and returns whether the maze has them.
    pub fn prepare(&mut self, maze: &mut Maze, diagonal: bool) -> bool {
        if !maze.landmarks(diagonal).is_up_to_date() {
            landmarks::compute_all(&mut self.astar, maze, diagonal);
        }
        !maze.landmarks(diagonal).tables.is_empty()
    }

    /// Call this after each question. Once searches have done enough work in a maze, it gets landmarks.
    #[inline(always)]
    pub fn prepare_gradually(&mut self, maze: &mut Maze) {
        if let Some((diagonal, expanded)) = self.last_with_landmarks.take() {
            landmarks::count_work(&mut self.astar, maze, diagonal, expanded);
        }
    }

    fn answer(&self, steps: &Steps, question: &Question, end: Option<Point>) -> Answer {
        let route = end.map(|end| self.astar.route_to(steps, end, question.heading.map(Into::into)));
        Answer::exact(route.map_or(Outcome::Sealed, Outcome::Found), Algorithm::Astar, self.astar.work)
    }
}
