//! A maze and its rules as plainly as they can be written, sharing nothing with the solver.

use mazelab_solver::maze::{Direction, Plan};
use mazelab_solver::{Edge, Heading, Kind, Maze, Point, Question};
use std::cmp::Ordering;

pub type At = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Open,
    Wall,
    Door,
    Lock(u8),
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub blocked: bool,
    pub terrain: u8,
    pub lock: Option<u8>,
    pub keys: u16,
    pub east: Side,
    pub south: Side,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub tiles: Vec<Vec<Tile>>,
    pub starts: Vec<At>,
    pub goals: Vec<At>,
}

/// The cost is `whole + roots · √2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub steps: u32,
    pub turns: u32,
    pub doors: u32,
    pub whole: i64,
    pub roots: i64,
}

impl Score {
    pub fn cost(&self) -> f64 {
        self.whole as f64 + self.roots as f64 * 2f64.sqrt()
    }

    /// Exact: compares a with b√2 by signed squares.
    pub fn compare_cost(&self, other: &Self) -> Ordering {
        let (a, b) = (i128::from(self.whole - other.whole), i128::from(other.roots - self.roots));
        (a * a.abs()).cmp(&(2 * b * b.abs()))
    }

    pub fn counts(&self) -> [u32; 3] {
        [self.steps, self.turns, self.doors]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walker {
    pub at: At,
    pub facing: Option<At>,
    pub keys: u16,
}

impl Model {
    pub fn tile(&self, (x, y): At) -> Option<&Tile> {
        self.tiles.get(y as usize)?.get(x as usize).filter(|tile| !tile.blocked)
    }

    fn side(&self, one: At, other: At) -> Side {
        let (x, y) = one.min(other);
        let tile = &self.tiles[y as usize][x as usize];
        if one.1 == other.1 { tile.east } else { tile.south }
    }

    pub fn set_off(&self, at: At, question: &Question) -> Option<Walker> {
        let facing = question.heading.map(|heading| match heading {
            Heading::North => (0, -1),
            Heading::East => (1, 0),
            Heading::South => (0, 1),
            Heading::West => (-1, 0),
        });
        Some(Walker { at, facing, keys: self.tile(at)?.keys })
    }

    /// One move, if the rules allow it.
    pub fn walk(
        &self,
        walker: Walker,
        mut score: Score,
        (dx, dy): At,
        question: &Question,
    ) -> Option<(Walker, Score)> {
        let (from, to) = (walker.at, (walker.at.0 + dx, walker.at.1 + dy));
        let tile = self.tile(to).filter(|_| dx.abs().max(dy.abs()) == 1)?;
        let mut doors = 0;
        if dx != 0 && dy != 0 {
            let free = |one, other| {
                self.tile(other).is_some_and(|tile| tile.lock.is_none())
                    && self.side(one, other) == Side::Open
            };
            let round = |corner| free(from, corner) && free(corner, to);
            (question.diagonal && round((to.0, from.1)) && round((from.0, to.1))).then_some(())?;
            score.roots += i64::from(tile.terrain);
        } else {
            for side in [self.side(from, to), tile.lock.map_or(Side::Open, Side::Lock)] {
                match side {
                    Side::Open => {}
                    Side::Door => doors += 1,
                    Side::Lock(kind) if walker.keys >> kind & 1 == 1 => doors += 1,
                    _ => return None,
                }
            }
            score.whole += i64::from(tile.terrain);
        }
        let turns = match walker.facing {
            Some((x, y)) if (x, y) != (dx, dy) => 1 + u32::from(x * dx + y * dy < 0),
            _ => 0,
        };
        score.whole += i64::from(turns * question.turn_cost + doors * question.door_cost);
        (score.steps, score.turns, score.doors) = (score.steps + 1, score.turns + turns, score.doors + doors);
        Some((Walker { at: to, facing: Some((dx, dy)), keys: walker.keys | tile.keys }, score))
    }

    pub fn maze(&self) -> Maze {
        let mut plan = Plan::new(self.tiles[0].len() as u32, self.tiles.len() as u32).unwrap();
        let edge = |side| match side {
            Side::Open => Edge::Open,
            Side::Wall => Edge::Wall,
            Side::Door => Edge::Door,
            Side::Lock(kind) => Edge::Locked(Kind::new(kind).unwrap()),
        };
        for at in plan.points() {
            let tile = &self.tiles[at.y as usize][at.x as usize];
            let lock = tile.lock.and_then(Kind::new);
            plan.update(at, |square| {
                if tile.blocked {
                    square.blocked()
                } else {
                    square.with_terrain(tile.terrain).with_lock(lock)
                }
            });
            plan.set_keys(at, tile.keys);
            plan.set_edge(at, Direction::East, edge(tile.east));
            plan.set_edge(at, Direction::South, edge(tile.south));
        }
        let points = |ends: &[At]| ends.iter().map(|&(x, y)| Point::new(x as u32, y as u32)).collect();
        (plan.starts, plan.goals) = (points(&self.starts), points(&self.goals));
        plan.build()
    }
}
