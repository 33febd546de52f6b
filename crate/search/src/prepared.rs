//! Shortest routes in a prepared maze: both ends climb its hierarchy, and meet at the top of the route.
//!
//! A game asks once a frame, when none of this is in the processor's caches. So it goes round the graph of
//! states, whose setting up would take longer than the search.

use super::{Algorithm, Answer, Outcome, Question, Work};
use crate::rules::{Leg, Measure, Path, Route};
use mazelab_grid::indexes::Hierarchy;
use mazelab_grid::{Direction, Maze, Point};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FAR: u64 = 1 << 62;
const NO_PARENT: u32 = u32::MAX;

/// From the start, and from the goal.
#[derive(Clone, Copy)]
struct Label {
    distances: [u64; 2],
    parents: [u32; 2],
}

const UNSEEN: Label = Label { distances: [FAR; 2], parents: [NO_PARENT; 2] };

#[derive(Default)]
pub struct Scratch {
    /// By node. Only what a search touches is reset.
    labels: Vec<Label>,
    touched: Vec<u32>,
    /// The least that a route through it can be, and twice a node plus its side.
    waiting: BinaryHeap<Reverse<(u64, u32)>>,
    points: Vec<Point>,
    legs: Vec<Leg>,
}

/// The two ends, if the question asks for nothing but a shortest route between them.
fn ends(maze: &Maze, question: &Question) -> Option<[Point; 2]> {
    let census = maze.census();
    let has_fees = question.turn_cost > 0 || (question.door_cost > 0 && census.doors > 0);
    let is_length = match question.minimize[..] {
        [Measure::Steps] => !question.diagonal,
        [Measure::Cost] => !has_fees && !census.has_numbers(),
        _ => false,
    };
    let is_plain = question.strategy().algorithm == Algorithm::Auto
        && question.settings.is_empty()
        && !question.has_limits()
        && question.starts.len() + question.goals.len() == 0;
    let end = |given: Option<Point>, marked: &[Point]| {
        let only = given.or(if let &[only] = marked { Some(only) } else { None });
        only.filter(|&at| maze.contains(at) && !maze.square(at).is_blocked())
    };
    (is_length && is_plain && question.check_numbers().is_ok())
        .then_some([end(question.from, &maze.starts)?, end(question.to, &maze.goals)?])
}

pub fn answer(maze: &Maze, question: &Question, scratch: &mut Scratch) -> Option<Answer> {
    let (hierarchy, [start, goal]) = (maze.hierarchy(question.diagonal)?, ends(maze, question)?);
    let mut work = Work { searches: 1, ..Work::default() };
    scratch.legs.clear();
    let is_found = fly(maze, hierarchy, [start, goal], &mut scratch.legs)
        || scratch
            .climb(maze, hierarchy, [start, goal], &mut work)
            .map(|top| scratch.descend(hierarchy, [start, goal], top))
            .is_some();
    scratch.touched.drain(..).for_each(|node| scratch.labels[node as usize] = UNSEEN);
    let course = Path { start: maze.cell(start), legs: std::mem::take(&mut scratch.legs) };
    let outcome = match () {
        () if !is_found => Outcome::Sealed,
        () if maze.census().has_numbers() || maze.census().doors > 0 || question.turn_cost > 0 => {
            Outcome::Found(question.graph(maze).ok()?.route(&course))
        }
        () => Outcome::Found(Route::on_level_ground(maze, &course, question.heading.map(Into::into))),
    };
    scratch.legs = course.legs;
    Some(Answer::exact(outcome, Algorithm::Subgoals, work))
}

/// The two legs of the crow's flight. Either may have no steps.
#[inline(always)]
fn legs_between(from: Point, to: Point, has_diagonals: bool) -> [Leg; 2] {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let across = if to.x < from.x { Direction::West } else { Direction::East } as u8;
    let down = if to.y < from.y { Direction::North } else { Direction::South } as u8;
    match Direction::between(from, to).filter(|_| has_diagonals) {
        Some(way) => [
            Leg { way: way as u8, steps: dx.min(dy) },
            Leg { way: if dx > dy { across } else { down }, steps: dx.abs_diff(dy) },
        ],
        None => [Leg { way: down, steps: dy }, Leg { way: across, steps: dx }],
    }
}

/// Whether nothing is in the crow's way. Ends that see each other have no subgoal between them.
fn fly(maze: &Maze, hierarchy: &Hierarchy, [mut at, goal]: [Point; 2], legs: &mut Vec<Leg>) -> bool {
    let (tiles, flight) = (maze.tiles(), legs_between(at, goal, hierarchy.subgoals.has_diagonals()));
    for Leg { way, steps } in flight {
        let way = Direction::from_index(way.into());
        for _ in 0..steps {
            if !hierarchy.subgoals.can_move(tiles, at, way) {
                return false;
            }
            at = at.toward(way);
        }
    }
    legs.extend(flight.into_iter().filter(|leg| leg.steps > 0));
    true
}

impl Scratch {
    /// Gives the node at which the two ends meet.
    fn climb(
        &mut self,
        maze: &Maze,
        hierarchy: &Hierarchy,
        ends: [Point; 2],
        work: &mut Work,
    ) -> Option<u32> {
        let (Self { labels, touched, waiting, .. }, subgoals) = (self, &hierarchy.subgoals);
        labels.resize(labels.len().max(hierarchy.numbers.len()), UNSEEN);
        waiting.clear();
        let (mut best, mut top, labels) = (FAR, None, &mut labels[..]);
        for (side, end) in ends.into_iter().enumerate() {
            let enter = &mut |subgoal: u32, at: Point| {
                let (node, distance) = (hierarchy.numbers[subgoal as usize], subgoals.length(end, at));
                labels[node as usize].distances[side] = distance;
                touched.push(node);
                waiting
                    .push(Reverse((distance + subgoals.length(at, ends[side ^ 1]), 2 * node + side as u32)));
            };
            match subgoals.at(maze.tiles(), end) {
                Some(subgoal) => enter(subgoal, end),
                None => _ = subgoals.each_in_sight(maze.tiles(), end, enter),
            }
        }
        while let Some(Reverse((least, entry))) = waiting.pop().filter(|next| next.0.0 < best) {
            let (node, side) = (entry / 2, entry as usize & 1);
            let (distances, target) = (labels[node as usize].distances, ends[side ^ 1]);
            if distances[side] + subgoals.length(hierarchy.point(node), target) < least {
                continue;
            } else if distances[0] + distances[1] < best {
                (best, top) = (distances[0] + distances[1], Some(node));
            }
            work.expanded += 1;
            for climb in hierarchy.climbs(node) {
                let (label, distance) = (&mut labels[climb.to as usize], distances[side] + climb.length);
                if distance < label.distances[side] {
                    (label.distances[side], label.parents[side]) = (distance, node);
                    touched.push(climb.to);
                    if distance + label.distances[side ^ 1] < best {
                        (best, top) = (distance + label.distances[side ^ 1], Some(climb.to));
                    }
                    let least = distance + subgoals.length(hierarchy.point(climb.to), target);
                    if least < best {
                        waiting.push(Reverse((least, 2 * climb.to + side as u32)));
                    }
                }
            }
        }
        work.queued = touched.len() as u64;
        top
    }

    fn descend(&mut self, hierarchy: &Hierarchy, ends: [Point; 2], top: u32) {
        self.points.clear();
        for (side, end) in ends.into_iter().enumerate() {
            let mut node = top;
            self.points.push(hierarchy.point(top));
            loop {
                let parent = self.labels[node as usize].parents[side];
                let climbs = if parent == NO_PARENT { &[] } else { hierarchy.climbs(parent) };
                let Some(climb) = climbs.iter().find(|climb| climb.to == node) else { break };
                hierarchy.unfold(climb.link ^ 1, &mut self.points);
                self.points.push(hierarchy.point(parent));
                node = parent;
            }
            self.points.push(end);
            if side == 0 {
                self.points.reverse();
            }
        }
        // Between two of these the legs can go in either order, so it keeps straight on where it can.
        let (has_diagonals, mut heading) = (hierarchy.subgoals.has_diagonals(), u8::MAX);
        for pair in self.points.windows(2) {
            let [one, other] = legs_between(pair[0], pair[1], has_diagonals);
            let (one, other) = if other.way == heading { (other, one) } else { (one, other) };
            for leg in [one, other] {
                if leg.steps > 0 {
                    heading = leg.way;
                    self.legs.push(leg);
                }
            }
        }
    }
}
