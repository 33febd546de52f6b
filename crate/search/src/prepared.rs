//! Finds shortest routes quickly in a maze on which `Maze::prepare` has built a contraction hierarchy.
//!
//! The hierarchy's nodes are *subgoals*, the cells at the corners of obstacles, and they are ordered from low
//! to high. A bidirectional A* follows only the arcs to higher nodes, until its two halves meet at the `top`
//! node of the route. An arc may skip several subgoals, and *unpacking* puts them back. A *leg* is a straight
//! part of the route.
//!
//! A game typically asks once per frame, when none of this data is in the processor's caches. Building a
//! `Graph` would then take longer than the search, so this module avoids it.

use super::{Algorithm, Answer, Outcome, Question, Work};
use crate::rules::{Leg, Measure, Path, Route};
use mazelab_grid::indexes::Hierarchy;
use mazelab_grid::{Direction, Maze, Point};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FAR: u64 = 1 << 62;
const NO_PARENT: u32 = u32::MAX;

/// What is known about a node. Index 0 is for the search from the start, and index 1 for the one from the
/// goal. The code calls this index `half`.
#[derive(Clone, Copy)]
struct Label {
    distances: [u64; 2],
    parents: [u32; 2],
}

const UNVISITED: Label = Label { distances: [FAR; 2], parents: [NO_PARENT; 2] };

#[derive(Default)]
pub struct Scratch {
    /// Indexed by node. Only the `touched` entries are reset.
    labels: Vec<Label>,
    touched: Vec<u32>,
    /// Each entry is a lower bound on a route through a node, and `2 * node + half`.
    heap: BinaryHeap<Reverse<(u64, u32)>>,
    points: Vec<Point>,
    legs: Vec<Leg>,
}

/// The two ends, if the question asks for nothing but a shortest route between them.
fn ends(maze: &Maze, question: &Question) -> Option<[Point; 2]> {
    let minimizes_length = match question.minimize[..] {
        [Measure::Steps] => !question.diagonal,
        [Measure::Cost] => !question.has_fees(maze) && !maze.stats().has_numbers(),
        _ => false,
    };
    let is_plain = question.strategy().algorithm == Algorithm::Auto
        && question.settings.is_empty()
        && question.hex.is_none()
        && question.diagonal_cost.is_none()
        && !question.has_limits();
    question.single_ends(maze).filter(|_| minimizes_length && is_plain && question.check_numbers().is_ok())
}

/// Returns `None` if the maze is not prepared, or if the hierarchy cannot answer this question.
pub fn answer(maze: &Maze, question: &Question, scratch: &mut Scratch) -> Option<Answer> {
    let (hierarchy, [start, goal]) = (maze.hierarchy(question.diagonal)?, ends(maze, question)?);
    let mut work = Work { searches: 1, ..Work::default() };
    scratch.legs.clear();
    let is_found = try_direct_path(maze, hierarchy, [start, goal], &mut scratch.legs)
        || scratch
            .search_upward(maze, hierarchy, [start, goal], &mut work)
            .map(|top| scratch.unpack_path(hierarchy, [start, goal], top))
            .is_some();
    scratch.touched.drain(..).for_each(|node| scratch.labels[node as usize] = UNVISITED);
    let path = Path { start: maze.cell(start), legs: std::mem::take(&mut scratch.legs) };
    let outcome = if !is_found {
        Outcome::Sealed
    } else if maze.stats().has_numbers() || maze.stats().doors > 0 || question.turn_cost > 0 {
        Outcome::Found(question.graph(maze).ok()?.route(&path))
    } else {
        Outcome::Found(Route::from_plain_path(maze, &path, question.heading.map(Into::into)))
    };
    scratch.legs = path.legs;
    Some(Answer::exact(outcome, Algorithm::Subgoals, work))
}

/// The two legs of a shortest path that ignores obstacles. Either may have no steps.
#[inline(always)]
fn legs_between(from: Point, to: Point, has_diagonals: bool) -> [Leg; 2] {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let across = if to.x < from.x { Direction::West } else { Direction::East } as u8;
    let down = if to.y < from.y { Direction::North } else { Direction::South } as u8;
    match Direction::between(from, to).filter(|_| has_diagonals) {
        Some(direction) => [
            Leg { step_type: direction as u8, steps: dx.min(dy) },
            Leg { step_type: if dx > dy { across } else { down }, steps: dx.abs_diff(dy) },
        ],
        None => [Leg { step_type: down, steps: dy }, Leg { step_type: across, steps: dx }],
    }
}

/// Adds the direct path to `legs` if nothing blocks it. The hierarchy misses such a path, because it passes
/// no subgoal.
fn try_direct_path(
    maze: &Maze,
    hierarchy: &Hierarchy,
    [mut at, goal]: [Point; 2],
    legs: &mut Vec<Leg>,
) -> bool {
    let (tiles, direct) = (maze.tiles(), legs_between(at, goal, hierarchy.subgoals.has_diagonals()));
    for Leg { step_type, steps } in direct {
        let direction = Direction::from_index(step_type.into());
        for _ in 0..steps {
            if !hierarchy.subgoals.can_move(tiles, at, direction) {
                return false;
            }
            at = at.toward(direction);
        }
    }
    legs.extend(direct.into_iter().filter(|leg| leg.steps > 0));
    true
}

impl Scratch {
    /// Searches upward from both ends, and returns the node at which the searches meet.
    fn search_upward(
        &mut self,
        maze: &Maze,
        hierarchy: &Hierarchy,
        ends: [Point; 2],
        work: &mut Work,
    ) -> Option<u32> {
        let (Self { labels, touched, heap, .. }, subgoals) = (self, &hierarchy.subgoals);
        labels.resize(labels.len().max(hierarchy.numbers.len()), UNVISITED);
        heap.clear();
        let (mut best, mut top, labels) = (FAR, None, &mut labels[..]);
        for (half, end) in ends.into_iter().enumerate() {
            let enter = &mut |subgoal: u32, at: Point| {
                let (node, distance) = (hierarchy.numbers[subgoal as usize], subgoals.length(end, at));
                labels[node as usize].distances[half] = distance;
                touched.push(node);
                heap.push(Reverse((distance + subgoals.length(at, ends[half ^ 1]), 2 * node + half as u32)));
            };
            match subgoals.at(maze.tiles(), end) {
                Some(subgoal) => enter(subgoal, end),
                None => _ = subgoals.for_each_visible(maze.tiles(), end, enter),
            }
        }
        while let Some(Reverse((bound, entry))) = heap.pop().filter(|next| next.0.0 < best) {
            let (node, half) = (entry / 2, entry as usize & 1);
            let (distances, target) = (labels[node as usize].distances, ends[half ^ 1]);
            if distances[half] + subgoals.length(hierarchy.point(node), target) < bound {
                continue;
            } else if distances[0] + distances[1] < best {
                (best, top) = (distances[0] + distances[1], Some(node));
            }
            work.expanded += 1;
            for arc in hierarchy.upward_arcs(node) {
                let (label, distance) = (&mut labels[arc.to as usize], distances[half] + arc.length);
                if distance < label.distances[half] {
                    (label.distances[half], label.parents[half]) = (distance, node);
                    touched.push(arc.to);
                    if distance + label.distances[half ^ 1] < best {
                        (best, top) = (distance + label.distances[half ^ 1], Some(arc.to));
                    }
                    let bound = distance + subgoals.length(hierarchy.point(arc.to), target);
                    if bound < best {
                        heap.push(Reverse((bound, 2 * arc.to + half as u32)));
                    }
                }
            }
        }
        work.queued = touched.len() as u64;
        top
    }

    /// Unpacks the path through `top` into `self.legs`.
    fn unpack_path(&mut self, hierarchy: &Hierarchy, ends: [Point; 2], top: u32) {
        self.points.clear();
        for (half, end) in ends.into_iter().enumerate() {
            let mut node = top;
            self.points.push(hierarchy.point(top));
            loop {
                let parent = self.labels[node as usize].parents[half];
                let upward_arcs = if parent == NO_PARENT { &[] } else { hierarchy.upward_arcs(parent) };
                let Some(arc) = upward_arcs.iter().find(|arc| arc.to == node) else { break };
                // `link ^ 1` is the same link, followed backward.
                hierarchy.unpack(arc.link ^ 1, &mut self.points);
                self.points.push(hierarchy.point(parent));
                node = parent;
            }
            self.points.push(end);
            if half == 0 {
                self.points.reverse();
            }
        }
        // The two legs between subgoals can go in either order. Going straight on where possible gives fewer
        // turns.
        let (has_diagonals, mut heading) = (hierarchy.subgoals.has_diagonals(), u8::MAX);
        for pair in self.points.windows(2) {
            let [one, other] = legs_between(pair[0], pair[1], has_diagonals);
            let (one, other) = if other.step_type == heading { (other, one) } else { (one, other) };
            for leg in [one, other] {
                if leg.steps > 0 {
                    heading = leg.step_type;
                    self.legs.push(leg);
                }
            }
        }
    }
}
