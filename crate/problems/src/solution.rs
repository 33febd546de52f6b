//! The right answer to a case.

use super::Problem;
use super::limits::Promise;
use super::output::{Placeholder, Routes};
use crate::Notice;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Feature, Maze};
use mazelab_search::rules::{Effects, Graph, Leg, Move, Path, Route};
use mazelab_search::{CostLeft, Field, Outcome, Question, SearchError, Solver, cells_within_one_axis};

#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// With a field, the route to its farthest cell.
    pub route: Option<Route>,
    pub field: Option<Field>,
}

impl Problem {
    /// What the judge expects for a case, whatever else is asked of its maze. `None` if the maze has a kind
    /// of cell that would change the rules.
    pub fn expected(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle,
        number: u32,
    ) -> Result<Option<String>, Notice> {
        let (holds, maze) = (self.holds(), &puzzle.maze);
        let is_foreign = |feature| {
            matches!(feature, Feature::Numbers | Feature::Marks | Feature::Floors)
                && !holds.contains(&feature)
        };
        if maze.features().any(is_foreign) {
            return Ok(None);
        }
        let widened = puzzle.widened()?;
        let maze = widened.as_ref().map_or(maze, |widened| &widened.maze);
        let solution = self.solve(solver, maze, &self.question(maze, &puzzle.question)?)?;
        Ok(Some(self.print(maze, &solution, number)))
    }

    /// Works out no more of the question than the output shows.
    pub fn solve(&self, solver: &mut Solver, maze: &Maze, question: &Question) -> Result<Solution, Notice> {
        let mut question = question.clone();
        question.minimize.truncate(self.output.measures_shown(&question.minimize));
        if question.rules_in_use(maze).1.has(Effects::FIELD) {
            if maze.starts.is_empty() {
                let field = Field { values: vec![f64::INFINITY; maze.area()], reached: 0 };
                return Ok(Solution { route: None, field: Some(field) });
            }
            if self.output.shows_only(Placeholder::Reached)
                && let Some(reached) = cells_within_one_axis(&question.graph(maze)?)
            {
                return Ok(Solution { route: None, field: Some(Field { values: Vec::new(), reached }) });
            }
        }
        let answer = solver.solve(maze, &question)?;
        let route = match answer.outcome {
            Outcome::Budget => return Err(SearchError::Budget.into()),
            Outcome::Found(_) if self.output.routes == Routes::First => {
                let graph = question.graph(maze)?;
                let by_letter = |moves: &mut Vec<Move>| {
                    moves
                        .sort_by_key(|next| self.output.letters.get(usize::from(Leg::of(next).way)).copied());
                };
                best_course(&graph, &mut { by_letter })?.map(|course| graph.route(&course))
            }
            Outcome::Found(route) => Some(route),
            _ => None,
        };
        Ok(Solution { route, field: answer.field })
    }

    /// The promises that take a search to check.
    pub fn keeps_route_promises(
        &self,
        Puzzle { maze, question, .. }: &Puzzle,
        solution: &Solution,
    ) -> Result<bool, Notice> {
        Ok((self.output.is_found(maze, solution) || !self.limits.promises_route())
            && (!self.limits.promises(Promise::OnlyRoute) || self.has_one_best_route(maze, question)?))
    }

    fn has_one_best_route(&self, maze: &Maze, question: &Question) -> Result<bool, Notice> {
        let mut is_alone = true;
        let course = best_course(&question.graph(maze)?, &mut |moves| is_alone &= moves.len() == 1)?;
        Ok(course.is_some() && is_alone)
    }
}

/// Wherever several moves keep to a best route, it takes the one that `arrange` puts first.
fn best_course(graph: &Graph, arrange: &mut dyn FnMut(&mut Vec<Move>)) -> Result<Option<Path>, Notice> {
    let left = CostLeft::new(graph)?;
    let mut moves = graph.openings();
    moves.retain(|opening| left.is_on_a_best_route(opening));
    arrange(&mut moves);
    let Some(&(mut whole)) = moves.first() else { return Ok(None) };
    let mut course = Path { start: whole.to.cell, legs: Vec::new() };
    // Free moves could lead round for ever.
    while !graph.is_finished(whole.to) && course.legs.len() <= left.states() {
        graph.legal_moves(whole.to, &mut moves);
        moves.retain(|next| left.is_on_a_best_route(&whole.then(next)));
        arrange(&mut moves);
        let Some(next) = moves.first() else { break };
        course.legs.push(Leg::of(next));
        whole = whole.then(next);
    }
    if graph.is_finished(whole.to) { Ok(Some(course)) } else { Err(SearchError::Budget.into()) }
}
