//! A grid of symbols, as a parser found them, before a legend gives them meanings such as wall or floor. Each
//! distinct symbol gets a small ID, and the cells store those IDs.

use crate::error::AtLine;
use crate::limits::MAX_SYMBOLS;
use crate::{FormatCause, FormatNotice};
use mazelab_grid::legend::{Meaning, Role, Symbol, apply_meaning};
use mazelab_grid::{Extra, MazeData, Point, Square};

/// An index into `SymbolGrid::symbols`.
pub type SymbolId = u16;

const NO_ID: SymbolId = SymbolId::MAX;

#[derive(Clone, Copy)]
pub struct SymbolInfo {
    pub symbol: Symbol,
    pub count: usize,
    /// The line and column of its first occurrence.
    pub first: (u32, u32),
}

pub struct SymbolGrid {
    pub width: usize,
    /// In reading order.
    pub cells: Vec<SymbolId>,
    /// In order of appearance.
    pub symbols: Vec<SymbolInfo>,
    /// Whether some 0s and 1s were written as `false` and `true`.
    pub has_booleans: bool,
    /// The ID of each ASCII character, or `NO_ID`. It is a faster way to look up most of `by_symbol`.
    by_character: [SymbolId; 128],
    /// Sorted by symbol.
    by_symbol: Vec<(Symbol, SymbolId)>,
}

impl SymbolGrid {
    /// The size is checked before anything is allocated.
    pub fn new(width: usize, height: usize) -> Result<Self, FormatNotice> {
        MazeData::check_size(width as u64, height as u64)?;
        let cells = Vec::with_capacity(width * height);
        Ok(Self {
            width,
            cells,
            symbols: Vec::new(),
            has_booleans: false,
            by_character: [NO_ID; 128],
            by_symbol: Vec::new(),
        })
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Returns the symbol's ID, adding it if it is new. Only then is `position` called for its line and
    /// column.
    pub fn find_or_add(
        &mut self,
        symbol: Symbol,
        position: &dyn Fn() -> (u32, u32),
    ) -> Result<SymbolId, FormatNotice> {
        let index = match self.by_symbol.binary_search_by_key(&symbol, |entry| entry.0) {
            Ok(index) => return Ok(self.by_symbol[index].1),
            Err(index) => index,
        };
        let id = self.symbols.len();
        if id == MAX_SYMBOLS {
            let (line, _) = position();
            return Err(FormatCause::TooManySymbols { most: MAX_SYMBOLS as u32 }.at(line));
        }
        self.by_symbol.insert(index, (symbol, id as SymbolId));
        self.symbols.push(SymbolInfo { symbol, count: 0, first: position() });
        Ok(id as SymbolId)
    }

    pub fn push(
        &mut self,
        symbol: Symbol,
        position: &dyn Fn() -> (u32, u32),
    ) -> Result<SymbolId, FormatNotice> {
        self.find_or_add(symbol, position).inspect(|&id| self.push_id(id))
    }

    #[inline(always)]
    pub fn push_character(
        &mut self,
        character: char,
        position: &dyn Fn() -> (u32, u32),
    ) -> Result<(), FormatNotice> {
        match self.by_character.get(character as usize) {
            Some(&NO_ID) => {
                self.by_character[character as usize] =
                    self.push(Symbol::of_character(character), position)?
            }
            Some(&id) => self.push_id(id),
            None => _ = self.push(Symbol::of_character(character), position)?,
        }
        Ok(())
    }

    /// Pushes the leading ASCII characters that already have an ID. Returns the next character and the text
    /// after it.
    #[inline(never)]
    pub fn push_known<'a>(&mut self, text: &'a str) -> Option<(char, &'a str)> {
        let (symbols, mut known) = (self.symbols.as_mut_slice(), 0);
        for &byte in text.as_bytes() {
            let id = if byte.is_ascii() { self.by_character[usize::from(byte)] } else { NO_ID };
            let Some(info) = symbols.get_mut(usize::from(id)) else { break };
            info.count += 1;
            known += 1;
        }
        self.cells
            .extend(text.as_bytes()[..known].iter().map(|&byte| self.by_character[usize::from(byte & 127)]));
        let mut rest = text[known..].chars();
        Some((rest.next()?, rest.as_str()))
    }

    pub fn push_ids(&mut self, ids: &[SymbolId]) {
        let symbols = self.symbols.as_mut_slice();
        for &id in ids {
            symbols[usize::from(id)].count += 1;
        }
        self.cells.extend_from_slice(ids);
    }

    #[inline(always)]
    fn push_id(&mut self, id: SymbolId) {
        self.symbols.as_mut_slice()[usize::from(id)].count += 1;
        self.cells.push(id);
    }

    /// Builds the maze. `meanings` is indexed by symbol ID.
    pub fn to_maze_data(&self, meanings: &[Meaning]) -> Result<MazeData, FormatNotice> {
        let mut maze = MazeData::new(self.width as u32, self.height() as u32)?;
        let contents: Vec<_> = meanings.iter().map(|(cell_type, _)| cell_type.contents()).collect();
        // A symbol is plain if its `Square` says everything: it is no start or goal, and has no keys or other extras.
        let is_plain = |id: usize| {
            let (_, role) = meanings[id];
            role == Role::None && contents[id].keys == 0 && contents[id].extra == Extra::default()
        };
        let by_id: Vec<_> = (0..meanings.len()).map(|id| (contents[id].square, is_plain(id))).collect();
        for (y, row) in (0..).zip(self.cells.chunks(self.width)) {
            if !fill_row(maze.row_mut(y), row, &by_id) {
                for (x, &id) in (0..).zip(row) {
                    let (_, is_plain) = by_id[usize::from(id)];
                    if !is_plain {
                        apply_meaning(&mut maze, Point::new(x, y), meanings[usize::from(id)]);
                    }
                }
            }
        }
        Ok(maze)
    }
}

/// Writes the squares of one row, and returns whether all its symbols are plain. `by_id` holds each symbol's square
/// and whether it is plain. Per-row functions are `inline(never)` so that a browser can optimize them while a large
/// maze is still being read.
#[inline(never)]
fn fill_row(squares: &mut [Square], row: &[SymbolId], by_id: &[(Square, bool)]) -> bool {
    let mut is_complete = true;
    for (square, &id) in squares.iter_mut().zip(row) {
        let (known, is_plain) = by_id[usize::from(id)];
        (*square, is_complete) = (known, is_complete & is_plain);
    }
    is_complete
}
