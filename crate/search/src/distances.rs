//! Distance maps with directions, which games call *flow fields*. Each cell gets its distance to the goal and
//! the step that leads there, so many units can share one search.

use super::distance_queue::DistanceQueue;
use super::{Question, Solver};
use crate::rules::{Graph, Measure, Rule};
use crate::{End, NoFieldReason, SearchError};
use mazelab_grid::{Cell, Maze, Point};

/// Both lists are in reading order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Distances {
    /// In the question's first measure. Infinite where there is no route within the bound.
    pub distance: Vec<f64>,
    /// The step (dx, dy) toward the nearest end. Both are 0 on an end, and where there is no route.
    pub direction: Vec<[i8; 2]>,
}

/// The part of a distance map that lies in a rectangle. No cell outside it has a route.
#[doc(hidden)]
pub struct FieldWindow {
    /// The top left cell.
    pub corner: Point,
    pub width: u32,
    pub cells: Distances,
}

impl Distances {
    fn unreached(cells: usize) -> Self {
        Self { distance: vec![f64::INFINITY; cells], direction: vec![[0; 2]; cells] }
    }
}

impl FieldWindow {
    fn whole(maze: &Maze) -> Self {
        Self { corner: Point::new(0, 0), width: maze.width(), cells: Distances::unreached(maze.area()) }
    }

    /// A rectangle that has these cells. A large one grows to the whole maze, which
    /// saves copying it.
    pub(super) fn around(maze: &Maze, points: &[Point]) -> Self {
        let (mut corner, mut last) = (Point::new(maze.width(), maze.height()), Point::new(0, 0));
        for at in points {
            corner = Point::new(corner.x.min(at.x), corner.y.min(at.y));
            last = Point::new(last.x.max(at.x), last.y.max(at.y));
        }
        let (width, height) = (last.x.abs_diff(corner.x) + 1, last.y.abs_diff(corner.y) + 1);
        let area = width as usize * height as usize;
        if 4 * area > maze.area() {
            Self::whole(maze)
        } else {
            Self { corner, width, cells: Distances::unreached(area) }
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, at: Point, distance: f64, direction: [i8; 2]) {
        let index = ((at.y - self.corner.y) * self.width + at.x - self.corner.x) as usize;
        (self.cells.distance[index], self.cells.direction[index]) = (distance, direction);
    }

    fn into_whole_map(self, maze: &Maze) -> Distances {
        if self.cells.distance.len() == maze.area() {
            return self.cells;
        }
        let (mut whole, width) = (Distances::unreached(maze.area()), self.width as usize);
        let rows = self.cells.distance.chunks(width).zip(self.cells.direction.chunks(width));
        for (y, (distances, directions)) in (self.corner.y..).zip(rows) {
            let first = (y * maze.width() + self.corner.x) as usize;
            whole.distance[first..][..width].copy_from_slice(distances);
            whole.direction[first..][..width].copy_from_slice(directions);
        }
        whole
    }
}

impl Solver {
    /// The distance from each cell to a goal, up to `bound`. The starts are ignored.
    ///
    /// Fails if the best next move depends on more than the cell, as it does with turns or keys.
    pub fn field_to(
        &mut self,
        maze: &Maze,
        question: &Question,
        bound: f64,
    ) -> Result<Distances, SearchError> {
        Ok(self.field_window(maze, question, End::Goal, bound)?.into_whole_map(maze))
    }

    /// The distance from a start to each cell, with directions that lead back to it. The goals are ignored.
    pub fn field_from(
        &mut self,
        maze: &Maze,
        question: &Question,
        bound: f64,
    ) -> Result<Distances, SearchError> {
        Ok(self.field_window(maze, question, End::Start, bound)?.into_whole_map(maze))
    }

    /// The distances from the starts, or to the goals.
    #[doc(hidden)]
    pub fn field_window(
        &mut self,
        maze: &Maze,
        question: &Question,
        end: End,
        bound: f64,
    ) -> Result<FieldWindow, SearchError> {
        if let Some(window) = self.scratch.cell_search.field(maze, question, end, bound) {
            return Ok(window);
        }
        let (mut question, other_end) = (question.clone(), placeholder_end(maze, question, end));
        if end == End::Goal {
            (question.from, question.starts) = (other_end, Vec::new());
        } else {
            question.settings.clear(Rule::Goal);
            (question.to, question.goals) = (other_end, Vec::new());
        }
        let graph = question.graph(maze)?;
        if let Some(why) = unsupported_part(&graph) {
            return Err(SearchError::NoField { why });
        }
        let spare = self.scratch.field_queue.take().filter(|queue| queue.nodes() >= maze.padded_len());
        let mut queue = spare.unwrap_or_else(|| DistanceQueue::new(maze.padded_len()));
        let (window, reached) = dijkstra(&graph, end == End::Goal, bound, &mut queue)?;
        // After a search of much of the maze, a new queue takes little of the time, and this one is large.
        if reached.len() < maze.area() / 4 {
            queue.reset(reached.iter().map(|&at| maze.cell(at).index()));
            self.scratch.field_queue = Some(queue);
        }
        Ok(window)
    }
}

/// An open cell to stand for the end that is not used, because a graph needs both a start and a goal.
pub(super) fn placeholder_end(maze: &Maze, question: &Question, used: End) -> Option<Point> {
    question.ends_in(maze, used).into_iter().chain(maze.points()).find(|&at| maze.is_open(at))
}

/// Why the best move from a cell would depend on how the cell was reached, if it does.
fn unsupported_part(graph: &Graph) -> Option<NoFieldReason> {
    let supported_rules =
        [Rule::Moves, Rule::Corners, Rule::Numbers, Rule::Climb, Rule::Arrows, Rule::Rubble];
    let first = graph.order.first();
    match graph.rules().iter().find(|rule| !supported_rules.contains(rule)) {
        Some(rule) => Some(NoFieldReason::Rule { rule }),
        // A direction is a pair of bytes.
        None if graph
            .step_types()
            .iter()
            .any(|step| step.delta.iter().any(|part| part.abs() > i8::MAX.into())) =>
        {
            Some(NoFieldReason::Rule { rule: Rule::Moves })
        }
        None if graph.lock_kinds != 0 => Some(NoFieldReason::Locks),
        None if graph.headings > 1 => Some(NoFieldReason::Turns),
        None if first.is_peak() => Some(NoFieldReason::Peak { measure: first }),
        None => graph
            .all_limits()
            .find(|&(measure, _)| measure != first)
            .map(|(measure, _)| NoFieldReason::Limit { measure }),
    }
}

/// Searches from the starts, or backward from the goals, up to a distance of `bound`. Also returns the cells that
/// it has popped.
fn dijkstra(
    graph: &Graph,
    is_backward: bool,
    bound: f64,
    queue: &mut DistanceQueue<[i8; 2]>,
) -> Result<(FieldWindow, Vec<Point>), SearchError> {
    let (maze, first) = (graph.maze, graph.order.first());
    let unit = graph.lengths.unit_of(first) as f64;
    let bound = graph.first_limit().map_or(bound, |limit| bound.min(limit.into()));
    // Steps break ties between routes with equally many doors, so that units do not make detours. The
    // priority is then `doors << 32 | steps`.
    let shift = if first == Measure::Doors { 32 } else { 0 };
    let distance = |priority: u64| (priority >> shift) as f64 / unit;
    for &end in if is_backward { &graph.goals } else { &graph.starts } {
        queue.relax(end.index(), 0, [0; 2]);
    }
    let (mut popped, mut steps_back) = (Vec::new(), Vec::new());
    while let Some((node, priority, step_back)) = queue.pop() {
        let cell = Cell(node as u32);
        popped.push(maze.point(cell));
        if distance(priority) > bound {
            break;
        }
        steps_back.push(step_back);
        for (index, &step_type) in (0..).zip(graph.step_types()) {
            let onward = if is_backward { step_type.reversed() } else { step_type };
            let next = graph.landing(cell, onward);
            let is_inside = onward.direction.is_some() || graph.is_landing(cell, onward);
            if !is_inside || queue.distance(next.index()) <= priority {
                continue;
            }
            let Some(adds) = graph.step_cost(if is_backward { next } else { cell }, index) else { continue };
            let total = priority
                .checked_add(adds.get(first) << shift | u64::from(shift > 0))
                .ok_or(SearchError::Budget)?;
            let [dx, dy, _] = graph.on_grid(cell, onward).delta;
            queue.relax(next.index(), total, [-dx as i8, -dy as i8]);
        }
    }
    let mut window = FieldWindow::around(maze, &popped);
    for (&at, step_back) in popped.iter().zip(steps_back) {
        window.set(at, distance(queue.distance(maze.cell(at).index())), step_back);
    }
    Ok((window, popped))
}
