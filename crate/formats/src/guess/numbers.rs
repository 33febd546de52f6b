//! What numbers mean: 0 and 1 are floor and wall in some order, and the others prices or codes.

use super::{Guess, LINED, OPEN, Setting, WALL};
use mazelab_grid::legend::{Ground, Role};
use mazelab_grid::limits::MAX_NUMBER;

impl Guess<'_> {
    fn numbers(&self, range: std::ops::RangeInclusive<i32>) -> Vec<usize> {
        self.undecided(&|id| range.contains(&self.symbol(id).0))
    }

    pub(super) fn settle_numbers(&mut self) {
        if self.setting == Setting::Drawing {
            return self.settle_prices(9);
        }
        let (has_zero, has_blank) = (self.has_any("0"), self.has_any(". "));
        if self.is_tile_export() {
            self.set(&self.numbers(-1..=-1), OPEN);
            self.set(&self.numbers(0..=MAX_NUMBER as i32), WALL);
        }
        let has_other_wall = self.has_wall();
        self.set(&self.numbers(-1..=-1), WALL);
        let has_minus_one = self.has_wall() && !has_other_wall;
        if has_zero && !self.has_wall() {
            let liner = self.undecided(&|id| {
                self.symbol(id).is_number() && self.symbol(id).0 > 1 && self.border_share(id) >= LINED
            });
            self.set(&liner, WALL);
        }
        // A picture's pixels are 0 and 255.
        let (zero, one) =
            (self.numbers(0..=0).pop(), self.numbers(1..=1).pop().or(self.numbers(255..=255).pop()));
        let one_is_wall = one.is_some_and(|one| {
            let is_only_digit = self.numbers(2..=9).iter().all(|&id| self.count(id) == 1);
            let stands_in_for_wall =
                !self.has_wall() && has_blank && (is_only_digit || self.border_share(one) >= LINED);
            // Where walls and floor both have other symbols, digits are numbers and not bits.
            let is_number = has_minus_one || self.has_any("∞") || (has_other_wall && self.has_any("."));
            !is_number && (zero.is_some() || self.is_given_floor("0") || stands_in_for_wall)
        });
        if has_zero || one_is_wall {
            self.settle_coded_ends();
        }
        match (zero, one.filter(|_| one_is_wall)) {
            (Some(zero), Some(one)) => self.settle_bits(zero, one, has_other_wall),
            (Some(zero), None) => self.set(&[zero], if self.is_zero_wall(zero) { WALL } else { OPEN }),
            (None, Some(one)) => self.set(&[one], WALL),
            (None, None) => {}
        }
        // Beside 0s and 1s a number is often a code for something, and a large one is no price.
        self.is_doubtful |= has_zero && one_is_wall && !self.numbers(2..=9).is_empty();
        self.settle_prices(if has_zero { 9 } else { MAX_NUMBER as i32 });
    }

    fn settle_prices(&mut self, most: i32) {
        let is_flat = self.setting == Setting::Grid && self.numbers(2..=most).is_empty();
        for id in self.numbers(1..=most) {
            self.set(
                &[id],
                if is_flat { OPEN } else { (Ground::Number(self.symbol(id).0 as u32), Role::None) },
            );
        }
    }

    /// With no wall anywhere, a price may be a game's code for one: the commonest among 0s or blanks, or else
    /// the larger of only two numbers.
    pub(super) fn possible_wall(&self) -> Option<usize> {
        let prices = self.all(&|id| matches!(self.meanings[id], Some((Ground::Number(1..), Role::None))));
        let dearer = prices.iter().copied().filter(|&id| self.symbol(id).0 > 1);
        if self.has_wall() || self.has_any(".") {
            None
        } else if self.has_any("0 ") {
            dearer.max_by_key(|&id| self.count(id))
        } else {
            dearer.max_by_key(|&id| self.symbol(id)).filter(|_| prices.len() == 2)
        }
    }

    fn is_given_floor(&self, characters: &str) -> bool {
        !self.all(&|id| self.is_in(id, characters) && self.is_floor(id)).is_empty()
    }

    /// Tiled writes -1 where a layer has no tile.
    fn is_tile_export(&self) -> bool {
        let is_tile = |id| self.symbol(id).is_number() && self.symbol(id).0 >= 0;
        let fills_inside = |&id: &usize| self.sheet.ring_share(1, &|other| other == id) >= LINED;
        self.numbers(-1..=-1).iter().any(fills_inside) && self.sheet.ring_share(0, &is_tile) >= LINED
    }

    /// With no 1 to be the wall, 0 is where something else is plainly the floor.
    fn is_zero_wall(&self, zero: usize) -> bool {
        let blanks: usize = self.all(&|id| self.is_in(id, ". ")).iter().map(|&id| self.count(id)).sum();
        let is_drawn = 5 * blanks >= self.sheet.cells.len() && self.border_share(zero) >= 0.5;
        !self.has_wall() && (is_drawn || self.is_given_floor("1"))
    }

    /// 1 is the wall unless the picture speaks against it.
    fn settle_bits(&mut self, zero: usize, one: usize, has_other_wall: bool) {
        let sheet = self.sheet;
        let is_mark = |id| {
            self.is_end(id)
                || (self.count(id) == 1 && self.meanings[id].is_none() && !self.symbol(id).is_number())
        };
        let marks = self.all(&is_mark);
        let has_ends = marks.iter().map(|&id| self.count(id)).sum::<usize>() >= 2;
        let joins = |floor| sheet.joins(&is_mark, &|id| id == floor);
        let is_walled = self.border_share(one) >= LINED;
        let ones_are_a_way =
            !is_walled && !has_other_wall && if has_ends { joins(one) } else { self.crosses(one) };
        let is_enclosed = || {
            let gaps = (1.0 - self.border_share(zero)) * (2 * (sheet.width + sheet.height()) - 4) as f32;
            let is_maze = sheet.ring_share(1, &|id| id != zero) >= 0.6
                && sheet.largest_patch(&|id| id != zero).share >= 0.9;
            let has_one_end = !marks.is_empty() || self.numbers(2..=9).iter().any(|&id| self.count(id) == 1);
            let has_way_in = (if has_one_end { 0.5 } else { 1.5 }..4.5).contains(&gaps);
            self.border_share(zero) >= LINED && is_maze && (has_ends || has_way_in)
        };
        // Standard ends with no way between them are a fair question, and no sign of another legend.
        let is_standard = marks.iter().all(|&id| self.is_in(id, "SGETsget"));
        let is_reversed = ones_are_a_way && (is_enclosed() || (has_ends && !is_standard && !joins(zero)));
        self.is_reversible = ones_are_a_way;
        self.set(&[zero], if is_reversed { WALL } else { OPEN });
        self.set(&[one], if is_reversed { OPEN } else { WALL });
    }

    /// Whether most of a symbol's cells join up and reach across the sheet, as a maze's floor does.
    fn crosses(&self, id: usize) -> bool {
        let sheet = self.sheet;
        if self.count(id) < 3 || 3 * self.count(id) < sheet.cells.len() {
            return false;
        }
        let patch = sheet.largest_patch(&|other| other == id);
        let margin = if sheet.ring_share(0, &|other| other != id) >= LINED { 2 } else { 0 };
        patch.share >= 0.5 && patch.width + margin >= sheet.width && patch.height + margin >= sheet.height()
    }

    /// Digits that occur once each, where just so many ends are missing.
    fn settle_coded_ends(&mut self) {
        let (mut single, repeated): (Vec<_>, Vec<_>) =
            self.numbers(2..=9).into_iter().partition(|&id| self.count(id) == 1);
        single.sort_by_key(|&id| self.symbol(id));
        let are_usual = single.iter().map(|&id| self.symbol(id).0).eq([2, 3]);
        let missing = self.missing_ends();
        if single.len() == missing.len() && (repeated.is_empty() || are_usual) && !self.has_any("#.") {
            missing.into_iter().zip(single).for_each(|(role, id)| self.set(&[id], (Ground::Open, role)));
        }
    }
}
