//! What `prepare` builds: a maze's subgoals, contracted so that a search only ever climbs.

use super::contraction::{Allowance, Join, NO_NODE, contract, each_needed};
use super::subgoals::Subgoals;
use crate::{Maze, Point};

const MAX_SUBGOALS: u32 = 1 << 20;
const MAX_JOINS: usize = 1 << 23;
/// Where contracting takes more than this, so many nodes meet at the top that climbing is no faster than searching.
const WORK_PER_SUBGOAL: usize = 400;
const MIN_WORK: usize = 30_000_000;

/// Twice a shortcut's index, and 1 to follow it backward. The first stands for a way that skips nothing.
pub type Link = u32;
const DIRECT: Link = 0;

#[derive(Clone, Copy, Debug)]
pub struct Climb {
    pub to: u32,
    pub link: Link,
    pub length: u64,
}

/// The node that it skips, and the links from there to its two ends.
#[derive(Clone, Copy, Debug, Default)]
struct Shortcut {
    over: [u16; 2],
    halves: [Link; 2],
}

#[derive(Clone, Copy, Debug)]
struct Node {
    at: [u16; 2],
    first_climb: u32,
}

/// A node's number is its place from the top, so a climb always lowers it.
#[derive(Clone, Debug)]
pub struct Hierarchy {
    pub subgoals: Subgoals,
    /// By subgoal.
    pub numbers: Vec<u32>,
    /// With one more, at which the climbs end.
    nodes: Vec<Node>,
    climbs: Vec<Climb>,
    shortcuts: Vec<Shortcut>,
}

struct Folding<'a> {
    points: &'a [[u16; 2]],
    shortcuts: Vec<Shortcut>,
    /// By node: where its joins begin in `links`.
    firsts: Vec<usize>,
    links: Vec<Link>,
}

impl Folding<'_> {
    /// Of the join from a node to a later one.
    fn link(&mut self, joins: &[Vec<Join>], from: u32, to: u32) -> Link {
        let place =
            joins[from as usize].iter().position(|join| join.to == to).expect("joined before it was skipped");
        let (over, index) = (joins[from as usize][place].over, self.firsts[from as usize] + place);
        if over != NO_NODE && self.links[index] == DIRECT {
            let halves = [self.link(joins, over, from), self.link(joins, over, to)];
            self.links[index] = 2 * self.shortcuts.len() as Link;
            self.shortcuts.push(Shortcut { over: self.points[over as usize], halves });
        }
        self.links[index]
    }
}

#[inline(always)]
fn point([x, y]: [u16; 2]) -> Point {
    Point::new(x.into(), y.into())
}

impl Hierarchy {
    /// `None` where it would not pay.
    pub fn new(maze: &Maze, diagonal: bool) -> Option<Self> {
        let subgoals = Some(Subgoals::new(maze, diagonal)).filter(|found| found.count <= MAX_SUBGOALS)?;
        let points: Vec<_> = subgoals.points(maze).map(|at| [at.x as u16, at.y as u16]).collect();
        let mut allowance = Allowance(MIN_WORK.max(WORK_PER_SUBGOAL * points.len()));
        let (mut joins, mut room, mut seen) =
            (Vec::with_capacity(points.len()), Allowance(MAX_JOINS), Vec::new());
        for from in points.iter().copied().map(point) {
            seen.clear();
            let join = &mut |to, at| seen.push(Join { to, over: NO_NODE, length: subgoals.length(from, at) });
            allowance.spend(subgoals.each_in_sight(maze.tiles(), from, join))?;
            room.spend(seen.len())?;
            joins.push(seen.clone());
        }
        let order = contract(&mut joins, &mut allowance)?;
        let mut numbers = vec![0; order.len()];
        (0..).zip(order.iter().rev()).for_each(|(number, &subgoal)| numbers[subgoal as usize] = number);
        let mut folding = Folding {
            points: &points,
            shortcuts: vec![Shortcut::default()],
            firsts: Vec::new(),
            links: Vec::new(),
        };
        for own in &joins {
            folding.firsts.push(folding.links.len());
            folding.links.extend(own.iter().map(|_| DIRECT));
        }
        let (mut climbs, mut counts) = (Vec::new(), vec![0; order.len()]);
        each_needed(&mut joins, &order, |joins, from, Join { to, length, .. }| {
            climbs.push(Climb { to: numbers[to as usize], link: folding.link(joins, from, to), length });
            counts[from as usize] += 1;
        });
        let (mut nodes, mut first_climb) = (Vec::with_capacity(order.len() + 1), 0);
        for &subgoal in order.iter().rev() {
            nodes.push(Node { at: points[subgoal as usize], first_climb });
            first_climb += counts[subgoal as usize];
        }
        nodes.push(Node { at: [0, 0], first_climb });
        Some(Self { subgoals, numbers, nodes, climbs, shortcuts: folding.shortcuts })
    }

    #[inline(always)]
    pub fn point(&self, node: u32) -> Point {
        point(self.nodes[node as usize].at)
    }

    #[inline(always)]
    pub fn climbs(&self, node: u32) -> &[Climb] {
        &self.climbs[self.nodes[node as usize].first_climb as usize
            ..self.nodes[node as usize + 1].first_climb as usize]
    }

    /// Adds the subgoals that a link skips, in order.
    pub fn unfold(&self, mut link: Link, points: &mut Vec<Point>) {
        while link / 2 != DIRECT {
            let (Shortcut { over, halves }, is_backward) =
                (&self.shortcuts[link as usize / 2], link as usize & 1);
            if halves[is_backward] != DIRECT {
                self.unfold(halves[is_backward] ^ 1, points);
            }
            points.push(point(*over));
            link = halves[is_backward ^ 1];
        }
    }
}
