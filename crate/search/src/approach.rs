//! Going as near to a goal as one can get.

use super::distances::any_open_cell;
use super::inquiry::{SolvePlan, Watch};
use super::{Answer, Field, Outcome, Question, Solver, Strategy};
use crate::rules::{Effects, checked_end};
use crate::{End, SearchError};
use mazelab_grid::{Maze, Point};

impl Solver {
    /// As [`Self::solve`], but a goal may be blocked. If no route within the limits ends on a goal, the answer
    /// leads to the cell nearest one as the crow flies, and among such cells to the one with the best first measure.
    pub fn approach(&mut self, maze: &Maze, question: &Question) -> Result<Answer, SearchError> {
        let goals = question.goals_in(maze);
        if let Some(&outside) = goals.iter().find(|&&goal| !maze.contains(goal)) {
            checked_end(maze, End::Goal, outside)?;
        }
        let mut open = question.clone();
        open.goals = goals.iter().copied().filter(|&goal| !maze.square(goal).is_blocked()).collect();
        open.to = if open.goals.is_empty() { any_open_cell(maze) } else { None };
        let graph = open.graph(maze)?;
        if goals.is_empty() || graph.has(Effects::OWN_GOAL) {
            return Err(SearchError::NoEnd { end: End::Goal });
        }
        let mut work = Default::default();
        // To say what a limit lacks, a search would go all the way.
        let is_too_far = |goal: &Point| {
            let steps = |start: Point| start.x.abs_diff(goal.x).max(start.y.abs_diff(goal.y));
            let least = graph.starts.iter().map(|&start| steps(maze.point(start))).min();
            !graph.has(Effects::SHORTCUTS) && question.max_steps.is_some_and(|most| least > Some(most))
        };
        if !open.goals.iter().all(is_too_far) {
            let direct = if open.goals.len() == goals.len() { question } else { &open };
            let answer = self.solve(maze, direct)?;
            if matches!(answer.outcome, Outcome::Found(_) | Outcome::Budget) {
                return Ok(answer);
            }
            work = answer.work;
        }
        let everywhere = graph.clone().heading_for(None).asking(&graph.order.measures, graph.limits);
        let mut inquiry = SolvePlan::new(&mut self.scratch, self.runners, Watch::NOTHING);
        inquiry.work = work;
        let Ok(Field { values, .. }) = inquiry.field_of(&everywhere, Strategy::AUTO) else {
            return Ok(Answer::exact(Outcome::Budget, inquiry.shown.algorithm, inquiry.work));
        };
        let gap = |at: Point| {
            goals.iter().map(|goal| goal.x.abs_diff(at.x).pow(2) + goal.y.abs_diff(at.y).pow(2)).min()
        };
        let reached = maze.points().zip(values).filter(|(_, value)| value.is_finite());
        let nearest = reached.min_by_key(|&(at, value)| (gap(at), value.to_bits())).map(|(at, _)| at);
        let work = inquiry.work;
        let mut answer = self
            .answer(&graph.heading_for(nearest.map(|at| maze.cell(at))), question.strategy(), Watch::NOTHING)?
            .0;
        answer.work = answer.work.and(work);
        Ok(answer)
    }
}
