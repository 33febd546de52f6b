//! Which characters are walls and which are floor.

use super::{Guess, LINED, OPEN, Setting, WALL};
use crate::drawing::strokes::is_box_drawing;
use mazelab_grid::legend::{Ground, Role};

const ALWAYS_WALL: &str = "#＃∞█▉▊▇▓▒■▀▄▌▐◼◾⬛🧱墙";
const OFTEN_WALL: &str = "Xx*%Ww@+=|";
const ALWAYS_FLOOR: &str = ". 0";
const OFTEN_FLOOR: &str = "_-oO░□◻◽▫⬜·・．";
/// What people draw a route with.
const TRAILS: &str = "*Xxo+@•";

impl Guess<'_> {
    pub(super) fn settle_walls(&mut self) {
        let is_line = |id| self.symbol(id).character().is_some_and(is_box_drawing);
        self.set(&self.undecided(&|id| self.is_in(id, ALWAYS_WALL) || is_line(id)), WALL);
        // Beside other walls, dashes and bars are as likely the passages.
        if self.has_any("|") && (self.has_any("+") || !self.has_wall()) {
            self.set(&self.undecided_in(if self.has_any(ALWAYS_FLOOR) { "|+-_" } else { "|+" }), WALL);
        }
        // A floor's symbol lines the border of any open field.
        let may_be_floor = |id| self.is_in(id, ALWAYS_FLOOR) || self.is_in(id, OFTEN_FLOOR);
        let has_floor = !self.all(&may_be_floor).is_empty();
        let is_character = |id| !self.symbol(id).is_number();
        let liner =
            self.undecided(&|id| is_character(id) && !may_be_floor(id) && self.border_share(id) >= LINED);
        if has_floor {
            self.set(&liner, WALL);
        }
        if !self.has_wall() {
            let usual = self.undecided(&|id| {
                self.is_in(id, OFTEN_WALL) && (self.count(id) > 1 || self.standard(id).is_some())
            });
            // Among 0s and 1s a lone mark is more likely an end.
            let is_bits = self.has_any("1") && self.has_any("0");
            self.set(usual.get(..usize::from(!is_bits)).unwrap_or_default(), WALL);
        }
    }

    pub(super) fn settle_floor(&mut self) {
        if !self.has_wall() && self.has_any(" ") {
            self.set(&self.undecided(&|id| self.is_in(id, ".") && self.border_share(id) >= LINED), WALL);
        }
        // A lone dot among spaces may yet be the goal.
        let is_mark = |id| self.is_in(id, ".") && self.count(id) == 1 && self.has_any(" ");
        self.set(&self.undecided(&|id| self.is_in(id, ALWAYS_FLOOR) && !is_mark(id)), OPEN);
        if !self.has_floor() {
            self.set(self.undecided_in(OFTEN_FLOOR).get(..1).unwrap_or_default(), OPEN);
        }
        if self.sheet.height() == 1 {
            return;
        }
        let is_spread = |id| self.count(id) > 2 || self.is_in(id, "_-");
        let common = self.undecided(&|id| {
            is_spread(id) && !self.symbol(id).is_number() && self.standard(id) != Some(WALL)
        });
        match (self.has_wall(), self.has_floor(), &common[..]) {
            (true, false, [floor, ..]) => self.set(&[*floor], OPEN),
            (false, true, [wall, ..]) => {
                self.set(&[*wall], WALL);
                self.is_reversible = self.border_share(*wall) < LINED && !self.has_any(". ");
            }
            (false, false, &[one, other, ..]) => {
                let (wall, floor) =
                    if self.as_floor(one) >= self.as_floor(other) { (other, one) } else { (one, other) };
                self.set(&[wall], WALL);
                self.set(&[floor], OPEN);
                self.is_reversible = self.border_share(wall) < LINED;
            }
            _ => {}
        }
    }

    pub(super) fn has_floor(&self) -> bool {
        !self.all(&|id| self.is_floor(id)).is_empty()
    }

    /// How well a symbol would do as the floor. What occurs once stands in for the ends.
    fn as_floor(&self, id: usize) -> (bool, bool, f32) {
        let is_mark = |other| self.is_end(other) || self.count(other) == 1;
        let is_floor = |other| other == id;
        let patch = self.sheet.largest_patch(&|other| is_floor(other) || is_mark(other));
        (self.border_share(id) < LINED, self.sheet.joins(&is_mark, &is_floor), patch.share)
    }

    /// A drawn route, further walls, keys, and the things that lie about in a game's level.
    pub(super) fn settle_rest(&mut self) {
        let is_trail =
            |id| self.count(id) > 1 && self.has_wall() && self.sheet.is_trail(id, &|end| self.is_end(end));
        let is_between_walls =
            |id| self.setting == Setting::Drawing && self.is_in(id, "*") && self.count(id) > 1;
        self.set(
            &self.undecided(&|id| self.is_in(id, TRAILS) && (is_between_walls(id) || is_trail(id))),
            OPEN,
        );
        self.set(&self.undecided(&|id| self.standard(id) == Some(WALL)), WALL);
        self.set(&self.undecided_in(ALWAYS_FLOOR), OPEN);
        let pairs = ('a'..='j')
            .map(|key| [key, key.to_ascii_uppercase()].map(|letter| self.undecided_in(&letter.to_string())));
        let pairs: Vec<_> = pairs.filter(|pair| pair.iter().all(|ids| !ids.is_empty())).collect();
        for (kind, [keys, locks]) in (0..).zip(pairs) {
            self.set(&keys, (Ground::Key(kind), Role::None));
            self.set(&locks, (Ground::Lock(kind), Role::None));
        }
        let is_thing =
            |id| self.is_in(id, "$@") || self.symbol(id).character().is_some_and(char::is_alphabetic);
        let things = self.undecided(&is_thing);
        let is_walled = self.sheet.ring_share(0, &|id| self.is_wall(id)) >= LINED;
        let are_few = 8 * things.iter().map(|&id| self.count(id)).sum::<usize>() <= self.sheet.cells.len();
        if is_walled && are_few && self.has_floor() {
            self.set(&things, OPEN);
        }
    }

    /// Where some cells have no tile, those are the floor. Otherwise the tile that fills the inside is.
    pub(super) fn settle_tiles(&mut self) {
        let inside = |id: usize| self.count(id) as f32 * (1.0 - self.border_share(id));
        let empty = self.undecided_in("0").first().copied();
        let commonest = self
            .undecided(&|_| true)
            .into_iter()
            .take(8)
            .max_by(|&one, &other| inside(one).total_cmp(&inside(other)));
        if !self.has_floor() || empty.is_some() {
            self.set(empty.or(commonest).as_slice(), OPEN);
        }
        self.set(&self.undecided(&|_| true), WALL);
        (self.is_doubtful, self.is_reversible) =
            (true, self.sheet.ring_share(0, &|id| self.is_wall(id)) < LINED);
    }
}
