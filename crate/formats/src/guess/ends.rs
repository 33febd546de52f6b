//! Which characters are the start and the goal.

use super::{Guess, LINED, WALL};
use mazelab_grid::legend::{Ground, Role};

/// The likeliest first, in several languages: start, départ, inicio, player, mouse, robot.
const STARTS: &str = "DAIP@MRO^<>起";
const GOALS: &str = "BFZX$.*AC终";

impl Guess<'_> {
    /// `E` may also be for empty and `T` for tree, and there are then many.
    pub(super) fn settle_usual_ends(&mut self) {
        let is_ground = |id| {
            let is_common = self.count(id) > 4 && 5 * self.count(id) > self.sheet.cells.len();
            self.is_in(id, "EeTt") && is_common && (!self.has_any(". 0") || self.border_share(id) >= LINED)
        };
        let missing = self.missing_ends();
        let ends = self.undecided(&|id| self.is_in(id, "SsGgEeTt") && !is_ground(id));
        for id in ends {
            self.meanings[id] = self.standard(id).filter(|(_, role)| missing.contains(role));
        }
    }

    pub(super) fn missing_ends(&self) -> Vec<Role> {
        let is_marked =
            |role| self.meanings.iter().flatten().any(|&(_, other)| other == role || other == Role::Ends);
        [Role::Start, Role::Goal].into_iter().filter(|&role| !is_marked(role)).collect()
    }

    /// What occurs once, by its likeness to a start or a goal, and otherwise in reading order.
    pub(super) fn settle_other_ends(&mut self) {
        if !self.has_floor() && !self.has_wall() {
            return;
        }
        let single = |guess: &Self| {
            let is_marked =
                |id| guess.is_end(id) || (guess.meanings[id].is_none() && guess.standard(id).is_none());
            // In the standard alphabet alone, with no end marked, an `X` is one more wall.
            let has_marks = !guess.all(&is_marked).is_empty();
            guess.all(&|id| {
                let is_free = guess.meanings[id].is_none() && !guess.symbol(id).is_number();
                is_free && guess.count(id) == 1 && (has_marks || guess.standard(id) != Some(WALL))
            })
        };
        for role in self.missing_ends() {
            let usual = if role == Role::Start { STARTS } else { GOALS };
            let place =
                |&id: &usize| Some((usual.find(self.symbol(id).character()?.to_ascii_uppercase())?, id));
            let likeliest = single(self).iter().filter_map(place).min().map(|(_, id)| id);
            self.set(likeliest.as_slice(), (Ground::Open, role));
        }
        let (missing, left) = (self.missing_ends(), single(self));
        let twice = self.undecided(&|id| {
            self.count(id) == 2 && self.standard(id).is_none() && !self.symbol(id).is_number()
        });
        if missing.len() == left.len() {
            missing.into_iter().zip(left).for_each(|(role, id)| self.set(&[id], (Ground::Open, role)));
        } else if missing.len() == 2 && twice.len() == 1 && self.has_wall() {
            self.set(&twice, (Ground::Open, Role::Ends));
        }
    }
}
