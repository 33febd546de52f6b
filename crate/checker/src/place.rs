//! The first cell along a best route that a program gets wrong.

use super::cases::{Case, Maker};
use super::mistakes::{Mistake, Model};
use super::program::Program;
use super::trial::{Observation, Tester, Trial};
use mazelab_grid::Point;
use mazelab_problems::Problem;
use mazelab_problems::output::Placeholder;
use serde::Serialize;
use std::rc::Rc;

const MAX_QUESTIONS: usize = 60;
/// In a larger maze, so many runs of the program would take minutes.
const MAX_CELLS: u64 = 200 * 200;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Place {
    pub cell: Point,
    /// As the judge counts it.
    pub at: [i32; 2],
    /// What is right with the goal there, and what the program says. `None` if the goal cannot move, and
    /// this is where a search with the same mistake loses the route.
    pub answers: Option<(String, String)>,
}

pub async fn locate<P: Program>(
    tester: &Tester<'_, P>,
    maker: &mut Maker<'_>,
    trial: &Trial,
    mistake: Option<Mistake>,
    model: Option<&Model>,
    patience: Option<f64>,
) -> Option<Place> {
    let (problem, seen) = (tester.problem, trial.failure()?);
    let case = &seen.case;
    let place = |cell, answers| Place { cell, at: case.puzzle.coordinates(cell), answers };
    // These are wrong everywhere alike.
    if matches!(
        mistake,
        Some(Mistake::Wording | Mistake::OffByOne | Mistake::SwappedAxes | Mistake::StartIsGoal)
    ) {
        return None;
    }
    if let Some((cell, answers)) = in_field(problem, seen) {
        return Some(place(cell, Some(answers)));
    }
    if case.size().cells() > MAX_CELLS {
        return None;
    }
    let path = &case.solution.route.as_ref().filter(|_| case.solution.field.is_none())?.path;
    let moved =
        |&at: &Point| Some((at, tightened(maker, case.sketch.with_goal(problem, &case.puzzle, at)?, case)?));
    let (cells, cases): (Vec<_>, Vec<_>) =
        path.iter().skip(1).filter_map(moved).take(MAX_QUESTIONS + 1).unzip();
    if cases.len() < 2 || cases.len() > MAX_QUESTIONS {
        return Some(place(model?.lost_cell(case)?, None));
    }
    let trials = tester.try_alone(&cases, patience).await;
    let (cell, wrong) =
        cells.into_iter().zip(&trials).find_map(|(cell, trial)| Some((cell, trial.failure()?)))?;
    let first_line = |text: &str| text.split_whitespace().take(12).collect::<Vec<_>>().join(" ");
    let expected = problem.print(&wrong.case.puzzle.maze, &wrong.case.solution, 1);
    wrong.reply.as_ref().map(|reply| place(cell, Some((first_line(&expected), first_line(&reply.text)))))
}

/// Of the cells whose value is wrong, the one that is nearest.
fn in_field(problem: &Problem, seen: &Observation) -> Option<(Point, (String, String))> {
    let (Case { puzzle, solution, .. }, reply) = (&*seen.case, seen.reply.as_ref()?);
    let right = problem.output.numbers(&puzzle.maze, solution);
    let values = &solution
        .field
        .as_ref()
        .filter(|_| problem.output.found.placeholders().eq([Placeholder::Field]))?
        .values;
    let wrong =
        (0..right.len().min(reply.numbers.len())).filter(|&index| right[index] != reply.numbers[index]);
    let index = wrong.min_by(|&one, &other| values[one].total_cmp(&values[other]))?;
    let cell = Point::new(index as u32 % puzzle.maze.width(), index as u32 / puzzle.maze.width());
    Some((cell, (right[index].to_string(), reply.numbers[index].to_string())))
}

/// A yes says little under a loose limit, so each limit is lowered for as long as the answer stays yes.
fn tightened(maker: &mut Maker, sketch: super::sketch::Drawn, like: &Case) -> Option<Rc<Case>> {
    let (problem, mut case) = (maker.problem, maker.finish(sketch)?);
    let extents = like.sketch.extents(problem).len();
    for extent in (extents - problem.input.numbers.len()..extents).filter(|_| problem.output.is_yes_or_no()) {
        for _ in 0..MAX_QUESTIONS {
            let lower = case.sketch.without(problem, extent, 0..1).and_then(|lower| maker.finish(lower));
            let Some(lower) = lower.filter(|lower| lower.is_found && lower.text != case.text) else { break };
            case = lower;
        }
    }
    Some(case)
}
