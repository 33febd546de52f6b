//! Builds a maze from a game's array of tiles, and gets and sets a cell's kind by name.

use super::{CellType, Legend, Role, Symbol, apply_meaning, meaning_to_string};
use crate::{Contents, GridError, Kind, MarkKind, Maze, MazeData, Point, excerpt};

impl Maze {
    /// Builds a maze from tiles in reading order and a legend of pairs such as `("7", "wall")`, `("8", "5")`
    /// or `("10-19", "open")`. The legend must cover every tile. An empty legend reads 0 as open and 1 as a
    /// wall.
    pub fn from_tiles(width: u32, tiles: &[i32], legend: &[(&str, &str)]) -> Result<Self, GridError> {
        Self::from_legend(width, tiles, Legend::of(legend)?)
    }

    #[doc(hidden)]
    pub fn from_legend(width: u32, tiles: &[i32], legend: Legend) -> Result<Self, GridError> {
        let legend =
            if legend.entries.is_empty() { Legend::of(&[("0", "open"), ("1", "wall")])? } else { legend };
        let (width, height) =
            MazeData::check_size(width.into(), tiles.len().div_ceil(width.max(1) as usize) as u64)?;
        if tiles.len() != (width * height) as usize {
            return Err(GridError::RaggedTiles { count: tiles.len() as u32, width });
        }
        let mut maze = MazeData::new(width, height)?;
        let meaning_of = |tile: i32| Symbol::of_number(tile).and_then(|symbol| legend.meaning(symbol));
        // A map has few different tiles, so their meanings are cached by their lowest byte.
        let mut cache = [None; 256];
        for (y, row) in (0..).zip(tiles.chunks(width as usize)) {
            for (x, &tile) in (0..).zip(row) {
                let (at, cached) = (Point::new(x, y), &mut cache[usize::from(tile as u8)]);
                let meaning = match *cached {
                    Some((known, meaning)) if known == tile => meaning,
                    _ => {
                        cached.insert((tile, meaning_of(tile).ok_or(GridError::UnknownTile { tile, at })?)).1
                    }
                };
                apply_meaning(&mut maze, at, meaning);
            }
        }
        Ok(maze.build())
    }

    /// The kind of a cell: `open`, `wall`, `rubble`, `fire`, `refill`, an arrow such as `arrow north`, or
    /// `key A`, `lock A` or `portal A` with any letter. Several kinds in one cell are separated by commas.
    /// Returns `None` outside the grid.
    pub fn kind(&self, point: Point) -> Option<String> {
        let Contents { square, keys, extra } = self.contains(point).then(|| self.contents(point))?;
        let mark = extra.mark().map(|mark| match mark.kind {
            MarkKind::Portal => format!("portal {}", char::from(mark.character())),
            kind => meaning_to_string((CellType::Mark(kind, mark.variant.into()), Role::None)),
        });
        let keys = Kind::among(keys).map(|kind| format!("key {}", kind.letter()));
        let parts: Vec<_> =
            keys.chain(square.lock().map(|kind| format!("lock {}", kind.letter()))).chain(mark).collect();
        Some(if square.is_blocked() {
            "wall".into()
        } else if parts.is_empty() {
            "open".into()
        } else {
            parts.join(", ")
        })
    }

    #[doc(hidden)]
    pub fn check_kind(kind: &str) -> Result<(), GridError> {
        parse_kinds(kind).map(drop)
    }

    /// Accepts the names that [`Self::kind`] returns. The cell keeps its price and its edges.
    pub fn set_kind(&mut self, point: Point, kind: &str) -> Result<(), GridError> {
        let parts = parse_kinds(kind)?;
        self.set_blocked(point, parts == [CellType::Wall]);
        if !self.contains(point) || parts == [CellType::Wall] {
            return Ok(());
        }
        let before = self.contents(point);
        let mut after = Contents { square: before.square.with_lock(None), keys: 0, ..before }.with_mark(None);
        for part in parts.into_iter().map(CellType::contents) {
            after.keys |= part.keys;
            after.square = after.square.with_lock(part.square.lock().or(after.square.lock()));
            after = after.with_mark(part.extra.mark().or(after.extra.mark()));
        }
        if after != before {
            self.set_contents(point, after);
        }
        Ok(())
    }
}

/// Parses a comma-separated list of kinds. A cell can hold any keys, one lock and one mark. A wall holds
/// nothing.
fn parse_kinds(kind: &str) -> Result<Vec<CellType>, GridError> {
    let conflict = |pair| {
        use CellType::{Lock, Mark, Wall};
        matches!(pair, (Wall, _) | (_, Wall) | (Lock(_), Lock(_)) | (Mark(..), Mark(..)))
    };
    let mut parts: Vec<(&str, CellType)> = Vec::new();
    for words in kind.split(',') {
        let part = parse_kind(words).ok_or_else(|| GridError::Kind { found: excerpt(kind) })?;
        if parts.iter().any(|&(_, earlier)| earlier == part) {
            continue;
        }
        if let Some((earlier, _)) = parts.iter().find(|&&(_, earlier)| conflict((earlier, part))) {
            return Err(GridError::KindClash { one: excerpt(earlier), other: excerpt(words) });
        }
        parts.push((words, part));
    }
    Ok(parts.into_iter().map(|(_, part)| part).collect())
}

fn parse_kind(words: &str) -> Option<CellType> {
    let (cell_type, role) = Legend::of(&[("x", words)]).ok()?.meaning(Symbol::of_character('x'))?;
    (role == Role::None && !matches!(cell_type, CellType::Number(_))).then_some(cell_type)
}
