//! A game's tiles: a maze from an array and a legend, and a cell's kind in the legend's words.

use super::{Ground, Legend, Role, Symbol, place, spell};
use crate::{Contents, GridError, Kind, MarkKind, Maze, Plan, Point, excerpt};

impl Maze {
    /// From tiles in reading order, and pairs such as `("7", "wall")`, `("8", "5")` or `("10-19", "open")`.
    /// The legend must have every tile. An empty one takes 0 as open and 1 as a wall.
    pub fn from_tiles(width: u32, tiles: &[i32], legend: &[(&str, &str)]) -> Result<Self, GridError> {
        Self::from_legend(width, tiles, Legend::of(legend)?)
    }

    #[doc(hidden)]
    pub fn from_legend(width: u32, tiles: &[i32], legend: Legend) -> Result<Self, GridError> {
        let legend =
            if legend.entries.is_empty() { Legend::of(&[("0", "open"), ("1", "wall")])? } else { legend };
        let (width, height) =
            Plan::check_size(width.into(), tiles.len().div_ceil(width.max(1) as usize) as u64)?;
        if tiles.len() != (width * height) as usize {
            return Err(GridError::RaggedTiles { count: tiles.len() as u32, width });
        }
        let mut plan = Plan::new(width, height)?;
        for (at, &tile) in plan.points().zip(tiles) {
            let meaning = Some(Symbol(tile))
                .filter(|symbol| symbol.is_number())
                .and_then(|symbol| legend.meaning(symbol));
            place(&mut plan, at, meaning.ok_or(GridError::UnknownTile { tile, at })?);
        }
        Ok(plan.build())
    }

    /// `open`, `wall`, `rubble`, `fire`, `refill`, `arrow north` and the like, or `key A`, `lock A` or `portal A`
    /// with any letter. Several things in one cell are parted by commas. `None` outside the grid.
    pub fn kind(&self, point: Point) -> Option<String> {
        let Contents { square, keys, extra } = self.contains(point).then(|| self.contents(point))?;
        let mark = extra.mark().map(|mark| match mark.kind {
            MarkKind::Portal => format!("portal {}", char::from(mark.character())),
            kind => spell((Ground::Mark(kind, mark.variant.into()), Role::None)),
        });
        let keys = Kind::among(keys).map(|kind| format!("key {}", kind.letter()));
        let things: Vec<_> =
            keys.chain(square.lock().map(|kind| format!("lock {}", kind.letter()))).chain(mark).collect();
        Some(match () {
            () if square.is_blocked() => "wall".into(),
            () if things.is_empty() => "open".into(),
            () => things.join(", "),
        })
    }

    /// Takes what [`Self::kind`] gives. The cell keeps its price and its edges.
    pub fn set_kind(&mut self, point: Point, kind: &str) -> Result<(), GridError> {
        let things = things_in(kind)?;
        self.set_blocked(point, things == [Ground::Wall]);
        if !self.contains(point) || things == [Ground::Wall] {
            return Ok(());
        }
        let before = self.contents(point);
        let mut after = Contents { square: before.square.with_lock(None), keys: 0, ..before }.with_mark(None);
        for thing in things.into_iter().map(Ground::contents) {
            after.keys |= thing.keys;
            after.square = after.square.with_lock(thing.square.lock().or(after.square.lock()));
            after = after.with_mark(thing.extra.mark().or(after.extra.mark()));
        }
        if after != before {
            self.set_contents(point, after);
        }
        Ok(())
    }
}

/// A cell has room for any keys, one lock and one mark, and a wall for nothing.
fn things_in(kind: &str) -> Result<Vec<Ground>, GridError> {
    let clash = |pair| {
        use Ground::{Lock, Mark, Wall};
        matches!(pair, (Wall, _) | (_, Wall) | (Lock(_), Lock(_)) | (Mark(..), Mark(..)))
    };
    let mut things: Vec<(&str, Ground)> = Vec::new();
    for words in kind.split(',') {
        let thing = ground(words).ok_or_else(|| GridError::Kind { found: excerpt(kind) })?;
        if things.iter().any(|&(_, earlier)| earlier == thing) {
            continue;
        }
        if let Some((earlier, _)) = things.iter().find(|&&(_, earlier)| clash((earlier, thing))) {
            return Err(GridError::KindClash { one: excerpt(earlier), other: excerpt(words) });
        }
        things.push((words, thing));
    }
    Ok(things.into_iter().map(|(_, thing)| thing).collect())
}

fn ground(words: &str) -> Option<Ground> {
    let (ground, role) = Legend::of(&[("x", words)]).ok()?.meaning(Symbol::of_character('x'))?;
    (role == Role::None && !matches!(ground, Ground::Number(_))).then_some(ground)
}
