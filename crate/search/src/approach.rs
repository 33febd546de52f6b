//! Finds a route that ends as near to a goal as possible.

use super::distances::placeholder_end;
use super::solve_plan::{SolvePlan, Watch};
use super::{Answer, DistanceMap, Outcome, Question, Solver, Strategy};
use crate::rules::{Effects, checked_end};
use crate::{End, SearchError};
use mazelab_grid::{Maze, Point};

impl Solver {
    /// Like [`Self::solve`], but a goal may be blocked. If no route within the limits reaches a goal, the
    /// route leads to the reachable cell with the smallest straight-line distance to one. Ties go to the best
    /// first measure.
    pub fn approach(&mut self, maze: &Maze, question: &Question) -> Result<Answer, SearchError> {
        let goals = question.ends_in(maze, End::Goal);
        if let Some(&outside) = goals.iter().find(|&&goal| !maze.contains(goal)) {
            checked_end(maze, End::Goal, outside)?;
        }
        let mut open_only = question.clone();
        open_only.goals = goals.iter().copied().filter(|&goal| !maze.square(goal).is_blocked()).collect();
        open_only.to =
            if open_only.goals.is_empty() { placeholder_end(maze, question, End::Start) } else { None };
        let graph = open_only.graph(maze)?;
        if goals.is_empty() || graph.has(Effects::OWN_GOAL) {
            return Err(SearchError::NoEnd { end: End::Goal });
        }
        // First tries to reach a goal.
        let mut work = Default::default();
        // Skips goals that are clearly past the step limit. `solve` would search all the way to them to
        // report the steps needed.
        let is_too_far = |goal: &Point| {
            let steps = |start: Point| start.x.abs_diff(goal.x).max(start.y.abs_diff(goal.y));
            let min = graph.starts.iter().map(|&start| steps(maze.point(start))).min();
            !graph.has(Effects::SHORTCUTS) && question.max_steps.is_some_and(|max| min > Some(max))
        };
        if !open_only.goals.iter().all(is_too_far) {
            let direct = if open_only.goals.len() == goals.len() { question } else { &open_only };
            let answer = self.solve_fastest(maze, direct)?;
            if matches!(answer.outcome, Outcome::Found(_) | Outcome::Budget) {
                return Ok(answer);
            }
            work = answer.work;
        }
        if let Some(answer) = self.scratch.cell_search.approach(maze, question) {
            return Ok(Answer { work: answer.work.and(work), ..answer });
        }
        // No goal can be reached, so this computes the distance to every cell and goes to the one nearest to
        // a goal.
        let without_goal = graph.clone().with_goal(None).with_objective(&graph.order.measures, graph.limits);
        let mut plan = SolvePlan::new(&mut self.scratch, self.entry_point, Watch::NOTHING);
        plan.work = work;
        let Ok(DistanceMap { values, .. }) = plan.compute_distance_map(&without_goal, Strategy::AUTO) else {
            return Ok(Answer::exact(Outcome::Budget, plan.main.algorithm, plan.work));
        };
        let squared_distance = |at: Point| goals.iter().map(|goal| goal.squared_distance(at)).min();
        let reached = maze.points().zip(values).filter(|(_, value)| value.is_finite());
        let nearest =
            reached.min_by_key(|&(at, value)| (squared_distance(at), value.to_bits())).map(|(at, _)| at);
        let work = plan.work;
        let mut answer = self
            .answer(&graph.with_goal(nearest.map(|at| maze.cell(at))), question.strategy(), Watch::NOTHING)?
            .0;
        answer.work = answer.work.and(work);
        Ok(answer)
    }
}
