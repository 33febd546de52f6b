//! `json`: our own lossless file, with the maze as rows of text. The host turns it into JSON and back.

mod text;

pub use text::body;

use super::scenario::Scenario;
use crate::maze::{Edge, Kind, Maze, Plan, Point, Square};
use crate::notice::{Cause, Notice};
use crate::puzzle::{Origin, Puzzle};
use crate::question::Question;
use serde::{Deserialize, Serialize};

/// Version 1 is one document. Version 2 is a list of them, which may have scenarios.
pub const VERSION: u32 = 2;

#[derive(Serialize)]
#[serde(untagged)]
pub enum File {
    One(Box<Document>),
    Several { mazelab: u32, cases: Vec<Document> },
}

impl File {
    /// In the oldest version that holds them.
    pub fn new(mut cases: Vec<Document>) -> Self {
        match &mut cases[..] {
            [only] if only.scenarios.is_empty() => {
                Self::One(Box::new(Document { mazelab: Some(1), ..std::mem::take(only) }))
            }
            _ => Self::Several { mazelab: VERSION, cases },
        }
    }
}

/// Each layer has one character per cell. A layer that is all dots is left out, except `cells`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Document {
    /// The version, when this is the whole file.
    pub mazelab: Option<u32>,
    /// `.`, `#` or a terrain cost.
    pub cells: Vec<String>,
    /// `.`, `#` for a wall, `+` for a door, or a locked door's letter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub east_edges: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub south_edges: Vec<String>,
    /// `.` or a locked cell's letter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub locks: Vec<String>,
    /// x, y and the letters of the keys there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<(u32, u32, String)>,
    pub starts: Vec<Point>,
    pub goals: Vec<Point>,
    pub question: Question,
    pub judge: Option<Origin>,
    pub step: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scenarios: Vec<Scenario>,
}

impl From<&Puzzle> for Document {
    fn from(Puzzle { maze, question, origin, step }: &Puzzle) -> Self {
        let layer = |character: fn(Square) -> char| -> Vec<String> {
            (0..maze.height()).map(|y| maze.row(y).iter().copied().map(character).collect()).collect()
        };
        let if_used = |character| {
            Some(layer(character)).filter(|rows| rows.iter().any(|row| row.bytes().any(|byte| byte != b'.')))
        };
        Self {
            mazelab: None,
            cells: layer(|square| match square.terrain() {
                _ if square.is_blocked() => '#',
                1 => '.',
                cost => (b'0' + cost).into(),
            }),
            east_edges: if_used(|square| edge_character(square.east())).unwrap_or_default(),
            south_edges: if_used(|square| edge_character(square.south())).unwrap_or_default(),
            locks: if_used(|square| square.lock().map_or('.', Kind::letter)).unwrap_or_default(),
            keys: maze.key_cells().map(|(at, keys)| (at.x, at.y, Kind::letters(keys))).collect(),
            starts: maze.starts.clone(),
            goals: maze.goals.clone(),
            question: question.clone(),
            judge: *origin,
            step: *step,
            scenarios: Vec::new(),
        }
    }
}

impl TryFrom<Document> for Puzzle {
    type Error = Notice;

    fn try_from(document: Document) -> Result<Self, Notice> {
        document.question.check()?;
        let maze = read_maze(&document)?;
        let mut puzzle =
            Puzzle { maze, question: document.question, origin: document.judge, step: document.step };
        puzzle.mark_ends()?;
        Ok(puzzle)
    }
}

fn field(name: &str, entry: usize) -> Notice {
    Cause::Field { name: name.into(), entry: entry as u32 }.into()
}

fn read_maze(document: &Document) -> Result<Maze, Notice> {
    let width = document.cells.first().ok_or_else(|| field("cells", 0))?.len();
    let (width, height) = Plan::check_size(width as u64, document.cells.len() as u64)?;
    let mut plan = Plan::new(width, height)?;
    let mut layer = |name: &str, rows: &[String], read: fn(Square, u8) -> Option<Square>| {
        if !rows.is_empty() && rows.len() != height as usize {
            return Err(field(name, rows.len().min(height as usize) + 1));
        }
        for (y, row) in rows.iter().enumerate() {
            if row.len() != width as usize {
                return Err(field(name, y + 1));
            }
            for (square, character) in
                plan.row_mut(y as u32).iter_mut().zip(row.bytes()).filter(|(_, byte)| *byte != b'.')
            {
                *square = read(*square, character).ok_or_else(|| field(name, y + 1))?;
            }
        }
        Ok(())
    };
    layer("cells", &document.cells, |square, character| match character {
        b'#' => Some(square.blocked()),
        b'1'..=b'9' => Some(square.with_terrain(character - b'0')),
        _ => None,
    })?;
    layer("eastEdges", &document.east_edges, |square, character| {
        Some(square.with_east(read_edge(character)?))
    })?;
    layer("southEdges", &document.south_edges, |square, character| {
        Some(square.with_south(read_edge(character)?))
    })?;
    layer("locks", &document.locks, |square, character| {
        Kind::from_letter(character).filter(|_| !square.is_blocked()).map(|kind| square.with_lock(Some(kind)))
    })?;
    for (entry, (x, y, letters)) in (1..).zip(&document.keys) {
        let at = Some(Point::new(*x, *y)).filter(|&at| plan.contains(at) && !plan.square(at).is_blocked());
        let keys = letters.bytes().try_fold(0, |keys, letter| Some(keys | Kind::from_letter(letter)?.bit()));
        let (at, keys) = at.zip(keys).ok_or_else(|| field("keys", entry))?;
        plan.set_keys(at, plan.keys(at) | keys);
    }
    for (name, ends) in [("starts", &document.starts), ("goals", &document.goals)] {
        if let Some(outside) = ends.iter().position(|&end| !plan.contains(end)) {
            return Err(field(name, outside + 1));
        }
    }
    (plan.starts, plan.goals) = (document.starts.clone(), document.goals.clone());
    Ok(plan.build())
}

fn edge_character(edge: Edge) -> char {
    match edge {
        Edge::Open => '.',
        Edge::Wall => '#',
        Edge::Door => '+',
        Edge::Locked(kind) => kind.letter(),
    }
}

fn read_edge(character: u8) -> Option<Edge> {
    match character {
        b'#' => Some(Edge::Wall),
        b'+' => Some(Edge::Door),
        _ => Kind::from_letter(character).map(Edge::Locked),
    }
}
