//! Works out the legend of a sheet, as far as none is given, and says what it assumed.
//!
//! Custom comes first, since `#` is a wall to everyone. What custom leaves open is settled by the picture.
//! A symbol that neither accounts for is refused.

mod ends;
mod numbers;
mod shape;
mod walls;

use super::sheet::Sheet;
use super::{Hints, Reading};
use crate::error::AtLine;
use crate::{FormatCause, FormatNotice};
use mazelab_grid::Plan;
use mazelab_grid::legend::{Ground, Meaning, Role, Symbol, spell};
use serde::Serialize;

const WALL: Meaning = (Ground::Wall, Role::None);
const OPEN: Meaning = (Ground::Open, Role::None);
/// The least share of the border that one symbol has when it lines it.
const LINED: f32 = 0.7;

/// How a sheet's symbols were read.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Interpretation {
    pub symbols: Vec<SymbolUse>,
    /// The entries of a legend that make walls floor and floor walls.
    pub swap: Vec<(String, String)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SymbolUse {
    pub symbol: String,
    /// Absent if nothing accounts for it.
    pub meaning: Option<String>,
    pub count: u32,
}

/// What the format says of a sheet.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// Walls are cells.
    Grid,
    /// Walls lie between the cells, so none need be one.
    Drawing,
    /// Its numbers name pictures, and 0 is none.
    Tiles,
}

struct Guess<'a> {
    sheet: &'a Sheet,
    setting: Setting,
    /// By the sheet's list of symbols.
    meanings: Vec<Option<Meaning>>,
    /// Whether the standard alphabet might not be what was meant.
    is_doubtful: bool,
    /// Whether walls and floor might as well be the other way round.
    is_reversible: bool,
}

/// Makes a plan of a sheet, and adds to the reading how.
pub fn plan(
    sheet: &Sheet,
    setting: Setting,
    hints: &Hints,
    reading: &mut Reading,
) -> Result<Plan, FormatNotice> {
    let given = |symbol| hints.legend.known(symbol).and_then(|symbol| hints.legend.meaning(symbol));
    let meanings: Vec<_> = sheet.symbols.iter().map(|listed| given(listed.symbol)).collect();
    let mut guess = Guess { sheet, setting, meanings, is_doubtful: false, is_reversible: false };
    let guessed = guess.undecided(&|_| true);
    if setting == Setting::Tiles {
        guess.settle_tiles();
    } else if !guessed.is_empty() {
        guess.settle_usual_ends();
        guess.settle_walls();
        guess.settle_numbers();
        guess.settle_floor();
        guess.settle_other_ends();
        guess.settle_rest();
        guess.is_doubtful |= guessed.iter().filter(|&&id| guess.is_wall(id)).count() > 1;
        guess.is_reversible |= guess.is_unusual(&guessed) && guess.could_walk_on_walls();
        // Programs use `true` for a wall about as often as for the floor.
        if sheet.has_booleans && guessed.iter().any(|&id| guess.is_in(id, "01")) {
            reading.warnings.push(FormatCause::Booleans.into());
            guess.is_reversible = true;
        }
    }
    guess.report(&guessed, hints, reading)?;
    sheet.plan(&guess.meanings.iter().map(|meaning| meaning.unwrap_or(OPEN)).collect::<Vec<_>>())
}

impl Guess<'_> {
    fn symbol(&self, id: usize) -> Symbol {
        self.sheet.symbols[id].symbol
    }

    fn count(&self, id: usize) -> usize {
        self.sheet.symbols[id].count
    }

    fn is_in(&self, id: usize, characters: &str) -> bool {
        self.symbol(id).character().is_some_and(|character| characters.contains(character))
    }

    fn all(&self, test: &dyn Fn(usize) -> bool) -> Vec<usize> {
        (0..self.meanings.len()).filter(|&id| test(id)).collect()
    }

    /// The commonest first.
    fn undecided(&self, test: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let mut ids = self.all(&|id| self.meanings[id].is_none() && test(id));
        ids.sort_by_key(|&id| std::cmp::Reverse(self.count(id)));
        ids
    }

    fn undecided_in(&self, characters: &str) -> Vec<usize> {
        self.undecided(&|id| self.is_in(id, characters))
    }

    fn has_any(&self, characters: &str) -> bool {
        !self.all(&|id| self.is_in(id, characters)).is_empty()
    }

    fn set(&mut self, ids: &[usize], meaning: Meaning) {
        ids.iter().for_each(|&id| self.meanings[id] = Some(meaning));
    }

    fn is_wall(&self, id: usize) -> bool {
        self.meanings[id] == Some(WALL)
    }

    fn is_floor(&self, id: usize) -> bool {
        self.meanings[id].is_some_and(|(ground, role)| ground.is_floor() && role == Role::None)
    }

    fn is_end(&self, id: usize) -> bool {
        self.meanings[id].is_some_and(|(_, role)| role != Role::None)
    }

    fn has_wall(&self) -> bool {
        self.setting == Setting::Drawing || !self.all(&|id| self.is_wall(id)).is_empty()
    }

    fn border_share(&self, id: usize) -> f32 {
        self.sheet.ring_share(0, &|other| other == id)
    }

    /// What the standard alphabet makes of a symbol.
    fn standard(&self, id: usize) -> Option<Meaning> {
        Some(match self.symbol(id).character()?.to_ascii_uppercase() {
            '1' if self.setting == Setting::Drawing => (Ground::Number(1), Role::None),
            '#' | '*' | 'X' | '1' => WALL,
            '.' | '0' => OPEN,
            ' ' if self.setting == Setting::Drawing || !self.has_any(".0") => OPEN,
            'S' => (Ground::Open, Role::Start),
            'G' | 'E' | 'T' => (Ground::Open, Role::Goal),
            digit => (Ground::Number(digit.to_digit(10)?), Role::None),
        })
    }

    fn is_unusual(&self, guessed: &[usize]) -> bool {
        guessed.iter().any(|&id| self.meanings[id].is_some() && self.meanings[id] != self.standard(id))
    }

    fn could_walk_on_walls(&self) -> bool {
        let is_walled = self.sheet.ring_share(0, &|id| self.is_wall(id)) >= LINED;
        self.setting == Setting::Grid
            && !is_walled
            && self.sheet.joins(&|id| self.is_end(id), &|id| self.is_wall(id))
    }

    fn entry(&self, id: usize, meaning: Meaning) -> (String, String) {
        (self.symbol(id).to_string(), spell(meaning))
    }

    fn swap(&self) -> Vec<(String, String)> {
        let is_open = |id| matches!(self.meanings[id], Some(OPEN | (Ground::Number(1), Role::None)));
        let mut ids = self.all(&|id| self.is_wall(id) || is_open(id));
        let bits: Vec<_> = ids.iter().copied().filter(|&id| self.is_in(id, "01")).collect();
        if matches!(bits[..], [one, other] if self.is_wall(one) != self.is_wall(other)) {
            ids = bits;
        }
        ids.sort_by_key(|&id| !self.is_wall(id));
        let has_walls = ids.first().is_some_and(|&id| self.is_wall(id)) && self.setting != Setting::Drawing;
        let swapped = |&id: &usize| self.entry(id, if self.is_wall(id) { OPEN } else { WALL });
        ids.iter().filter(|_| has_walls).map(swapped).collect()
    }

    fn report(&self, guessed: &[usize], hints: &Hints, reading: &mut Reading) -> Result<(), FormatNotice> {
        if let Some(&id) = self.all(&|id| self.meanings[id].is_none()).first() {
            let (line, column) = self.sheet.symbols[id].first;
            let unknown = FormatCause::UnknownSymbol { found: self.symbol(id).to_string(), column }.at(line);
            if !hints.is_draft {
                return Err(unknown);
            }
            reading.warnings.push(unknown);
        }
        let mut known: Vec<_> = guessed.iter().filter_map(|&id| Some((id, self.meanings[id]?))).collect();
        known.sort_by_key(|&(id, (ground, role))| (role as u8, ground != Ground::Wall, self.symbol(id)));
        if !known.is_empty() && (self.is_unusual(guessed) || self.is_doubtful || self.is_reversible) {
            let legend = known.iter().map(|&(id, meaning)| self.entry(id, meaning)).collect();
            let swap = if self.is_reversible { self.swap() } else { Vec::new() };
            reading.warnings.push(FormatCause::Assumed { legend, swap }.into());
        }
        if let Some(id) = self.possible_wall().filter(|id| guessed.contains(id)) {
            reading.warnings.push(FormatCause::PriceOrWall { symbol: self.symbol(id).to_string() }.into());
        }
        let mut ids = self.all(&|_| true);
        ids.sort_by_key(|&id| self.symbol(id));
        let usage = |id: usize| SymbolUse {
            symbol: self.symbol(id).to_string(),
            meaning: self.meanings[id].map(spell),
            count: self.count(id) as u32,
        };
        reading.interpretation =
            Some(Interpretation { symbols: ids.into_iter().map(usage).collect(), swap: self.swap() });
        Ok(())
    }
}
