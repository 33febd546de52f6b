//! Finds a route that ends as near to a goal as possible.

use super::bounds::stays_near_start;
use super::distances::placeholder_end;
use super::expanded_cells::{ExpandedCells, Nearest};
use super::nearest::nearest_open_cells;
use super::solve_plan::{SolvePlan, Watch};
use super::{Algorithm, Answer, Grade, Outcome, Question, Solver, Strategy, Work};
use crate::rules::{Effects, Graph, checked_end};
use crate::{End, SearchError};
use mazelab_grid::{Cell, Maze, Point};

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
        // `solve` would search all the way to a goal beyond the step limit, to report the steps needed.
        let is_too_far = |goal: &Point| {
            let steps = |start: Point| start.x.abs_diff(goal.x).max(start.y.abs_diff(goal.y));
            let min = graph.starts.iter().map(|&start| steps(maze.point(start))).min();
            let has_shortcuts = graph.has(Effects::SHORTCUTS) && question.hex.is_none();
            !has_shortcuts && question.max_steps.is_some_and(|max| min > Some(max))
        };
        let mut work = Work::default();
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
        let mut plan = SolvePlan::new(&mut self.scratch, self.entry_point, Watch::NOTHING);
        let nearest = nearest_reachable(&mut plan, &graph, goals);
        let (work, algorithm) = (plan.work.and(work), plan.main.algorithm);
        match nearest {
            Ok(cell) => {
                let (answer, _) =
                    self.answer(&graph.with_goals(vec![cell]), question.strategy(), Watch::NOTHING)?;
                Ok(Answer { work: answer.work.and(work), ..answer })
            }
            Err(outcome) => Ok(Answer::exact(outcome, algorithm, work)),
        }
    }
}

/// Call this if none of the goals can be reached. It fails if the budget runs out, or if there is no legal start.
fn nearest_reachable(plan: &mut SolvePlan, graph: &Graph, goals: Vec<Point>) -> Result<Cell, Outcome> {
    let (maze, hex, is_local) = (graph.maze, graph.options.hex, stays_near_start(graph));
    // Usually a cell beside a blocked goal can be reached, and a search for those cells visits few others.
    if !is_local && !graph.starts.is_empty() && !goals.iter().any(|&goal| maze.is_open(goal)) {
        let (mut least, mut nearest) = (u32::MAX, Vec::new());
        for &goal in &goals {
            let (distance, cells) = nearest_open_cells(maze, hex, goal, &mut |_| true);
            if distance < least {
                (least, nearest) = (distance, cells);
            } else if distance == least {
                nearest.extend_from_slice(&cells);
            }
        }
        let beside = graph.clone().with_goals(maze.cells_in_reading_order(&nearest));
        if let Ok(Outcome::Found(route)) = plan.answer(&beside, Strategy::AUTO, Grade::Exact) {
            return Ok(maze.cell(route.path[route.path.len() - 1]));
        }
    }
    let without_goal =
        graph.clone().with_goals(Vec::new()).with_objective(&graph.order.measures, graph.limits);
    let max_value = without_goal.first_limit().map_or(u64::MAX, u64::from);
    let nearest = Some(Nearest { goals, hex, stride: maze.stride() as u32, max_value, best: None });
    // Only this algorithm stops at the step limit.
    let strategy = if is_local { Strategy::of(Algorithm::Pareto) } else { Strategy::AUTO };
    let expanded = plan
        .explore(&without_goal, strategy, ExpandedCells { values: Vec::new(), nearest })
        .or(Err(Outcome::Budget))?;
    expanded.nearest.and_then(|nearest| nearest.best).map(|(.., index)| Cell(index)).ok_or(Outcome::Sealed)
}
