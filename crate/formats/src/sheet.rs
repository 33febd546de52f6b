//! A grid of symbols, before a legend says what they mean.

use crate::error::AtLine;
use crate::limits::MAX_SYMBOLS;
use crate::{FormatCause, FormatNotice};
use mazelab_grid::legend::{Meaning, Role, Symbol, place};
use mazelab_grid::{Plan, Point, Square};
use std::collections::BTreeMap;

/// A symbol's place in its sheet's list.
pub type Id = u16;

const UNLISTED: Id = Id::MAX;

#[derive(Clone, Copy)]
pub struct Listed {
    pub symbol: Symbol,
    pub count: usize,
    /// The line and the column where it first stands.
    pub first: (u32, u32),
}

pub struct Sheet {
    pub width: usize,
    /// In reading order.
    pub cells: Vec<Id>,
    /// In order of appearance.
    pub symbols: Vec<Listed>,
    /// Whether some 0s and 1s were written as `false` and `true`.
    pub has_booleans: bool,
    by_character: [Id; 128],
    by_symbol: BTreeMap<Symbol, Id>,
}

impl Sheet {
    /// The size is checked before anything is allocated.
    pub fn new(width: usize, height: usize) -> Result<Self, FormatNotice> {
        Plan::check_size(width as u64, height as u64)?;
        let cells = Vec::with_capacity(width * height);
        Ok(Self {
            width,
            cells,
            symbols: Vec::new(),
            has_booleans: false,
            by_character: [UNLISTED; 128],
            by_symbol: BTreeMap::new(),
        })
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// `place` gives the line and the column, and is asked only for a new symbol.
    pub fn id(&mut self, symbol: Symbol, place: &dyn Fn() -> (u32, u32)) -> Result<Id, FormatNotice> {
        let next = self.symbols.len();
        let id = *self.by_symbol.entry(symbol).or_insert(next as Id);
        if usize::from(id) == next {
            if next == MAX_SYMBOLS {
                return Err(FormatCause::TooManySymbols { most: MAX_SYMBOLS as u32 }.at(place().0));
            }
            self.symbols.push(Listed { symbol, count: 0, first: place() });
        }
        Ok(id)
    }

    pub fn push(&mut self, symbol: Symbol, place: &dyn Fn() -> (u32, u32)) -> Result<Id, FormatNotice> {
        self.id(symbol, place).inspect(|&id| self.push_again(id))
    }

    #[inline(always)]
    pub fn push_character(
        &mut self,
        character: char,
        place: &dyn Fn() -> (u32, u32),
    ) -> Result<(), FormatNotice> {
        match self.by_character.get(character as usize) {
            Some(&UNLISTED) => {
                self.by_character[character as usize] = self.push(Symbol::of_character(character), place)?
            }
            Some(&id) => self.push_again(id),
            None => _ = self.push(Symbol::of_character(character), place)?,
        }
        Ok(())
    }

    /// Pushes the ASCII characters at the start of a text that have been pushed before. Gives the first other
    /// character, and what follows it.
    #[inline(never)]
    pub fn push_known<'a>(&mut self, text: &'a str) -> Option<(char, &'a str)> {
        let mut known = 0;
        while let Some(&id) =
            text.as_bytes().get(known).and_then(|&byte| self.by_character.get(usize::from(byte)))
            && id != UNLISTED
        {
            self.push_again(id);
            known += 1;
        }
        let mut rest = text[known..].chars();
        Some((rest.next()?, rest.as_str()))
    }

    #[inline(always)]
    pub fn push_again(&mut self, id: Id) {
        self.symbols[usize::from(id)].count += 1;
        self.cells.push(id);
    }

    pub fn symbol_at(&self, x: usize, y: usize) -> Symbol {
        self.symbols[usize::from(self.cells[y * self.width + x])].symbol
    }

    /// `meanings` has one for each symbol, in the order of their list.
    pub fn plan(&self, meanings: &[Meaning]) -> Result<Plan, FormatNotice> {
        let mut plan = Plan::new(self.width as u32, self.height() as u32)?;
        let contents: Vec<_> = meanings.iter().map(|(ground, _)| ground.contents()).collect();
        let is_plain =
            |id: usize| meanings[id].1 == Role::None && contents[id].keys == 0 && contents[id].extra.0 == 0;
        let plain: Vec<_> = (0..meanings.len()).map(|id| (contents[id].square, is_plain(id))).collect();
        for (y, row) in (0..).zip(self.cells.chunks(self.width)) {
            if !fill_row(plan.row_mut(y), row, &plain) {
                for (x, &id) in (0..).zip(row).filter(|&(_, &id)| !plain[usize::from(id)].1) {
                    place(&mut plan, Point::new(x, y), meanings[usize::from(id)]);
                }
            }
        }
        Ok(plan)
    }
}

/// Gives whether its squares are all that the row holds. Like each `inline(never)` for a row, it lets a browser
/// optimize the loop while a large maze is read.
#[inline(never)]
fn fill_row(squares: &mut [Square], row: &[Id], plain: &[(Square, bool)]) -> bool {
    let mut is_whole = true;
    for (square, &id) in squares.iter_mut().zip(row) {
        let (known, is_plain) = plain[usize::from(id)];
        (*square, is_whole) = (known, is_whole & is_plain);
    }
    is_whole
}
