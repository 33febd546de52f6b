//! The tools: what each one aims at, and what it makes of it.

use mazelab_grid::{Contents, Direction, Edge, Kind, Mark, MarkKind, Maze, Point, Square};
use mazelab_search::End;
use mazelab_wasm_common::{Fallible, Field, FromField};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Block,
    Wall,
    Door,
    Erase,
    Start,
    Goal,
    Terrain,
    Key,
    Lock,
    Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Tsify)]
pub struct Brush {
    pub tool: Tool,
    /// A cell's number, the index of a kind of key, or a mark's character.
    pub value: u32,
    /// For Start and Goal: mark one more, and move none.
    pub another: bool,
    /// Beginning on what it draws does not make it erase.
    #[tsify(optional)]
    pub steady: bool,
}

impl FromField for Brush {
    fn from_field(field: &Field) -> Fallible<Self> {
        use Tool::*;
        Ok(Self {
            tool: field
                .get("tool")
                .one_of([Block, Wall, Door, Erase, Start, Goal, Terrain, Key, Lock, Mark].into_iter())?,
            value: field.get("value").read()?,
            another: field.get("another").read()?,
            steady: field.get("steady").read::<Option<_>>()?.unwrap_or(false),
        })
    }
}

/// A position in cells, with fractions.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    pub fn cell(self, maze: &Maze) -> Option<Point> {
        Some(Point::new(self.x as u32, self.y as u32))
            .filter(|&at| self.x >= 0.0 && self.y >= 0.0 && maze.contains(at))
    }

    /// The nearest edge inside the maze, and how far away it is.
    fn edge(self, maze: &Maze) -> Option<(Target, f64)> {
        let at = self.cell(maze)?;
        let (across, down) = (self.x.fract(), self.y.fract());
        let sides = Direction::STRAIGHT.into_iter().zip([down, 1.0 - across, 1.0 - down, across]);
        let (side, distance) =
            sides.reduce(|nearest, next| if next.1 < nearest.1 { next } else { nearest })?;
        Target::edge(maze, at, side).map(|edge| (edge, distance))
    }

    /// How far from the middle of its cell, along the farther axis.
    fn off_centre(self) -> f64 {
        (self.x.fract() - 0.5).abs().max((self.y.fract() - 0.5).abs())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Cell(Point),
    /// Always a cell's east or south side.
    Edge(Point, Direction),
    End(Point, End),
}

impl Target {
    pub fn edge(maze: &Maze, at: Point, side: Direction) -> Option<Self> {
        let beyond = at.toward(side);
        maze.are_level(at, beyond).then_some(match side {
            Direction::East | Direction::South => Self::Edge(at, side),
            _ => Self::Edge(beyond, side.opposite()),
        })
    }

    pub fn at(self) -> Point {
        let (Self::Cell(at) | Self::Edge(at, _) | Self::End(at, _)) = self;
        at
    }
}

pub fn end_at(maze: &Maze, at: Point, preferred: Option<End>) -> Option<End> {
    let has = |end: &End| if *end == End::Start { &maze.starts } else { &maze.goals }.contains(&at);
    preferred.into_iter().chain([End::Goal, End::Start]).find(has)
}

impl Brush {
    pub fn end(self) -> Option<End> {
        match self.tool {
            Tool::Start => Some(End::Start),
            Tool::Goal => Some(End::Goal),
            _ => None,
        }
    }

    fn mark(self) -> Option<Mark> {
        Mark::from_character(self.value as u8).filter(|_| self.tool == Tool::Mark)
    }

    /// Whether a stroke sets one cell, and no more.
    pub fn is_stamp(self) -> bool {
        self.mark().is_some_and(|mark| mark.kind.comes_in_pairs())
    }

    /// A portal's brush with the letter that waits for its pair, or else a new one. `None` if all are used.
    pub fn loaded(self, maze: &Maze) -> Option<Self> {
        if !self.is_stamp() {
            return Some(self);
        }
        let pairs = maze.portals();
        let variant =
            [1, 0].into_iter().find_map(|count| pairs.iter().position(|ends| ends.len() == count))?;
        Some(Self {
            value: Mark { kind: MarkKind::Portal, variant: variant as u8 }.character().into(),
            ..self
        })
    }

    /// What a press here would take hold of.
    pub fn aim(self, maze: &Maze, x: f64, y: f64) -> Option<Target> {
        let spot = Spot { x, y };
        let at = spot.cell(maze)?;
        let on_edges = matches!(self.tool, Tool::Wall | Tool::Door | Tool::Erase | Tool::Lock);
        let end = end_at(maze, at, self.end())
            .filter(|&end| self.end().is_none_or(|own| own == end || !self.another));
        if let Some(end) = end.filter(|_| !on_edges || spot.off_centre() < 0.3) {
            return Some(Target::End(at, end));
        }
        let edge = spot.edge(maze);
        let filled = |target| !self.is_done(maze, target);
        match (self.tool, edge) {
            (Tool::Wall | Tool::Door, _) => edge.map(|(edge, _)| edge),
            (Tool::Lock, Some((edge, distance))) if distance < 0.2 => Some(edge),
            (Tool::Erase, Some((edge, distance)))
                if filled(edge) && distance < (if filled(Target::Cell(at)) { 0.25 } else { 0.35 }) =>
            {
                Some(edge)
            }
            _ => Some(Target::Cell(at)),
        }
    }

    /// Whether the target already is what this brush makes it. A stroke that starts there erases.
    pub fn is_done(self, maze: &Maze, target: Target) -> bool {
        self.painted(maze, target, false) == maze.contents(target.at())
    }

    /// The target's cell once this brush has drawn on it, or erased from it.
    pub fn painted(self, maze: &Maze, target: Target, erasing: bool) -> Contents {
        let cell = maze.contents(target.at());
        let (square, kind) = (cell.square, Kind::new(self.value as u8));
        let with = |square: Square| Contents { square, ..cell };
        let emptied = |square: Square| Contents { square, ..Contents::default() };
        if let Target::Edge(at, side) = target {
            let drawn = match self.tool {
                Tool::Wall => Edge::Wall,
                Tool::Door => Edge::Door,
                Tool::Lock => kind.map_or(Edge::Door, Edge::Locked),
                _ => Edge::Open,
            };
            let edge = match maze.edge(at, side) {
                edge if erasing && edge != drawn && self.tool != Tool::Erase => edge,
                _ if erasing => Edge::Open,
                _ => drawn,
            };
            return with(if side == Direction::East {
                square.with_east(edge)
            } else {
                square.with_south(edge)
            });
        }
        let bit = kind.map_or(0, Kind::bit);
        match (self.tool, erasing) {
            (Tool::Block, false) => emptied(square.blocked()),
            (Tool::Block, true) | (Tool::Start | Tool::Goal, _) => {
                with(square.with_terrain(square.terrain()))
            }
            (Tool::Erase, _) => emptied(square.with_terrain(1).with_lock(None)),
            (Tool::Mark, _) => self.marked(cell, erasing),
            // The others paint round blocked cells.
            _ if square.is_blocked() => cell,
            (Tool::Terrain, _) => cell.with_number(if erasing { 1 } else { self.value }),
            (Tool::Key, _) => {
                Contents { keys: if erasing { cell.keys & !bit } else { cell.keys | bit }, ..cell }
            }
            (Tool::Lock, _) => with(square.with_lock(kind.filter(|_| !erasing))),
            (Tool::Wall | Tool::Door, _) => cell,
        }
    }

    /// Rubble is a kind of block, so it alone replaces one.
    fn marked(self, cell: Contents, erasing: bool) -> Contents {
        let Some(mark) = self.mark() else { return cell };
        let is_alike =
            cell.extra.mark().is_some_and(|held| held == mark || (held.kind == mark.kind && self.is_stamp()));
        match (is_alike, erasing) {
            (true, true) => cell.with_mark(None),
            (false, false) if !cell.square.is_blocked() || mark.kind == MarkKind::Rubble => {
                cell.with_number(cell.number()).with_mark(Some(mark))
            }
            _ => cell,
        }
    }

    pub fn erases_from(self, maze: &Maze, target: Target) -> bool {
        let skips =
            matches!(target, Target::Cell(at) if maze.square(at).is_blocked()) && self.tool != Tool::Block;
        self.tool == Tool::Erase
            || (self.end().is_none() && !skips && !self.steady && self.is_done(maze, target))
    }
}
