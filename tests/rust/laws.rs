//! The rules, a cell at a time and as plainly as they can be written, sharing nothing with the solver.

use crate::model::{At, Model, Side};
use mazelab_search::rules::{Measure, Rule};
use mazelab_solver::{Heading, Question};
use std::cmp::Ordering;
use std::collections::HashMap;

type Delta = [i32; 3];

const STRAIGHT: [Delta; 4] = [[0, -1, 0], [1, 0, 0], [0, 1, 0], [-1, 0, 0]];
const STAIRS: [Delta; 2] = [[0, 0, -1], [0, 0, 1]];

/// The cost is `whole + roots · √2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub steps: u32,
    pub turns: u32,
    pub doors: u32,
    pub whole: i64,
    pub roots: i64,
    pub highest: u32,
    pub steepest: u32,
    /// Steps north, east, south and west.
    pub bearings: [u32; 4],
}

impl Score {
    pub fn counts(&self) -> [u32; 3] {
        [self.steps, self.turns, self.doors]
    }

    pub fn get(&self, measure: Measure) -> f64 {
        match measure {
            Measure::Steps => self.steps.into(),
            Measure::Turns => self.turns.into(),
            Measure::Doors => self.doors.into(),
            Measure::Cost => self.whole as f64 + self.roots as f64 * 2f64.sqrt(),
            Measure::Highest => self.highest.into(),
            Measure::Steepest => self.steepest.into(),
            Measure::North => self.bearings[0].into(),
            Measure::East => self.bearings[1].into(),
            Measure::South => self.bearings[2].into(),
            Measure::West => self.bearings[3].into(),
            _ => unimplemented!("{measure:?}"),
        }
    }

    /// Exact: for cost it compares a with b√2 by signed squares.
    pub fn compare(&self, other: &Self, measure: Measure) -> Ordering {
        let (a, b) = (i128::from(self.whole - other.whole), i128::from(other.roots - self.roots));
        match measure {
            Measure::Cost => (a * a.abs()).cmp(&(2 * b * b.abs())),
            _ => self.get(measure).total_cmp(&other.get(measure)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walker {
    pub at: At,
    facing: Option<Delta>,
    /// The steps since it last turned, as far as they matter. Zero only at the start.
    run: i32,
    keys: u16,
    fuel: i32,
    /// A bit for each goal.
    visited: u32,
}

pub struct Laws<'a> {
    pub model: &'a Model,
    pub question: &'a Question,
    /// The moves at which cells catch fire.
    burns: HashMap<At, u32>,
}

fn dot(one: Delta, other: Delta) -> i32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

fn is_same_way(one: Delta, other: Delta) -> bool {
    dot(one, other) > 0 && (0..3).all(|i| (0..3).all(|j| one[i] * other[j] == one[j] * other[i]))
}

impl<'a> Laws<'a> {
    pub fn new(model: &'a Model, question: &'a Question) -> Self {
        let mark = |at| model.tile(at).unwrap().mark;
        let mut burns: HashMap<_, _> =
            model.open_cells().filter(|&at| mark(at) == '*').map(|at| (at, 0)).collect();
        for time in 1.. {
            let spreads = |at: At, delta: Delta| {
                model.beyond(at, delta).filter(|&to| delta[2] != 0 || model.side(at, to) != Side::Wall)
            };
            let beside = burns.keys().flat_map(|&at| {
                STRAIGHT.into_iter().chain(STAIRS).filter_map(move |delta| spreads(at, delta))
            });
            let lit: Vec<_> = beside.filter(|&at| mark(at) != '%' && !burns.contains_key(&at)).collect();
            if lit.is_empty() {
                break;
            }
            burns.extend(lit.into_iter().map(|at| (at, time)));
        }
        Self { model, question, burns }
    }

    fn setting(&self, rule: Rule) -> &[i32] {
        self.question.settings.get(rule)
    }

    pub fn is(&self, rule: Rule, name: &str) -> bool {
        self.question.settings.choice(rule) == Some(name)
    }

    pub fn has_fire(&self) -> bool {
        !self.burns.is_empty()
    }

    pub fn limits(&self) -> Vec<(Measure, u32)> {
        let by_rule = |rule| self.setting(rule).first().map(|&most| most as u32);
        let limits = [
            (Measure::Steps, self.question.max_steps),
            (Measure::Turns, self.question.max_turns),
            (Measure::Doors, self.question.max_doors),
            (Measure::North, by_rule(Rule::MaxNorth)),
            (Measure::East, by_rule(Rule::MaxEast)),
            (Measure::South, by_rule(Rule::MaxSouth)),
            (Measure::West, by_rule(Rule::MaxWest)),
        ];
        limits.into_iter().filter_map(|(measure, most)| Some((measure, most?))).collect()
    }

    pub fn obeys(&self, score: &Score) -> bool {
        self.limits().into_iter().all(|(measure, most)| score.get(measure) <= most.into())
    }

    /// Each with its price if it is a jump.
    pub fn deltas(&self) -> Vec<(Delta, Option<i64>)> {
        let near = || (-2..=2).flat_map(|dx: i32| (-2..=2).map(move |dy: i32| [dx, dy, 0]));
        let level: Vec<_> = match self.setting(Rule::Moves) {
            [] => near()
                .filter(|&delta| dot(delta, delta) == 1 || (self.question.diagonal && dot(delta, delta) == 2))
                .map(|delta| (delta, None))
                .collect(),
            [_] => near().filter(|&delta| dot(delta, delta) == 5).map(|delta| (delta, Some(1))).collect(),
            table => table.chunks(3).map(|jump| ([jump[0], jump[1], 0], Some(jump[2].into()))).collect(),
        };
        level.into_iter().chain(STAIRS.map(|delta| (delta, Some(1)))).collect()
    }

    pub fn set_off(&self, at: At) -> Option<(Walker, Score)> {
        let tile = self.model.tile(at).filter(|tile| tile.mark != '*')?;
        let facing = self
            .question
            .heading
            .map(|heading| STRAIGHT[Heading::ALL.iter().position(|&one| one == heading).unwrap()]);
        let fuel = self.setting(Rule::Fuel).first().copied().unwrap_or(0);
        let walker = self.visiting(Walker { at, facing, run: 0, keys: tile.keys, fuel, visited: 0 });
        Some((walker, Score { highest: tile.number, ..Score::default() }))
    }

    /// The cell entered and the doors passed, unless something is in the way.
    fn passage(&self, walker: &Walker, delta: Delta, is_jump: bool) -> Option<(At, u32)> {
        let (model, from) = (self.model, walker.at);
        let to = model.beyond(from, delta)?;
        let (here, there) = (model.tile(from)?, model.tile(to)?);
        let mut sides = vec![
            there.lock.map_or(Side::Open, Side::Lock),
            if there.mark == '%' { Side::Door } else { Side::Open },
        ];
        if !is_jump && dot(delta, delta) == 2 {
            let is_free = |corner| {
                model.tile(corner).is_some_and(|tile| tile.lock.is_none() && tile.mark != '%')
                    && model.side(from, corner) == Side::Open
                    && model.side(corner, to) == Side::Open
            };
            let ways = [(to.0, from.1), (from.0, to.1)].into_iter().filter(|&corner| is_free(corner)).count();
            let needed = if self.is(Rule::Corners, "any") {
                0
            } else if self.is(Rule::Corners, "one") {
                1
            } else {
                2
            };
            (ways >= needed).then_some(())?;
        } else if !is_jump {
            sides.push(model.side(from, to));
        }
        if "^>v<".find(here.mark).is_some_and(|arrow| !is_same_way(STRAIGHT[arrow], delta)) {
            sides.push(if self.is(Rule::Arrows, "doors") { Side::Door } else { Side::Wall });
        }
        let is_shut = |side: &Side| {
            matches!(side, Side::Wall) || matches!(side, Side::Lock(kind) if walker.keys >> kind & 1 == 0)
        };
        let is_too_high =
            self.setting(Rule::Climb).iter().any(|&most| there.number > here.number + most as u32);
        (!sides.iter().any(is_shut) && !is_too_high)
            .then(|| (to, sides.iter().filter(|&&side| side != Side::Open).count() as u32))
    }

    fn rolls_on(&self, walker: &Walker) -> bool {
        let is_rolling = !self.setting(Rule::Roll).is_empty() && walker.run > 0;
        is_rolling
            && walker.facing.is_some_and(|facing| self.passage(walker, facing, facing[2] != 0).is_some())
    }

    /// Whether a route may end here, and a goal here counts.
    pub fn may_stop(&self, walker: &Walker) -> bool {
        let is_mid_run =
            self.setting(Rule::Runs).first().is_some_and(|&least| (1..least).contains(&walker.run));
        !is_mid_run && (self.is(Rule::Roll, "pass") || !self.rolls_on(walker))
    }

    fn visiting(&self, mut walker: Walker) -> Walker {
        if self.is(Rule::Goal, "every") && self.may_stop(&walker) {
            for (index, _) in self.model.goals.iter().enumerate().filter(|(_, goal)| **goal == walker.at) {
                walker.visited |= 1 << index;
            }
        }
        walker
    }

    pub fn is_done(&self, walker: &Walker) -> bool {
        let (model, (x, y)) = (self.model, walker.at);
        let on_border = [0, model.tiles[0].len() as i32 - 1].contains(&x)
            || [0, model.floor_height() - 1].contains(&(y % model.floor_height()));
        self.may_stop(walker)
            && match self.question.settings.choice(Rule::Goal) {
                None => model.goals.contains(&walker.at),
                Some("every") => walker.visited.count_ones() as usize == model.goals.len(),
                Some("keys") => model.open_cells().all(|at| model.tile(at).unwrap().keys & !walker.keys == 0),
                Some("border") => on_border,
                Some("other-border") => on_border && !model.starts.contains(&walker.at),
                Some(_) => true,
            }
    }

    /// One step, if the rules allow it. Also gives the cell entered, which for a portal is not where it ends.
    pub fn step(
        &self,
        walker: Walker,
        mut score: Score,
        (delta, jump): (Delta, Option<i64>),
    ) -> Option<(Walker, Score, At)> {
        let (model, goes_on) = (self.model, walker.run > 0 && walker.facing == Some(delta));
        let mut run = 1;
        if let [least, most @ ..] = self.setting(Rule::Runs) {
            let reverses = walker.facing == Some(delta.map(|part| -part));
            let may = if goes_on {
                most.iter().all(|&most| walker.run < most)
            } else {
                self.may_stop(&walker) && !reverses
            };
            may.then_some(())?;
            run = if goes_on { (walker.run + 1).min(*most.first().unwrap_or(least)) } else { 1 };
        }
        (goes_on || !self.rolls_on(&walker)).then_some(())?;
        let (entered, doors) = self.passage(&walker, delta, jump.is_some())?;
        let (here, tile) = (model.tile(walker.at)?, model.tile(entered)?);
        let is_twin = |&other: &At| {
            tile.mark.is_ascii_uppercase() && other != entered && model.tile(other).unwrap().mark == tile.mark
        };
        let at = model.open_cells().find(is_twin).unwrap_or(entered);
        let mut fuel = 0;
        if let [tank] = *self.setting(Rule::Fuel) {
            (walker.fuel > 1).then_some(())?;
            fuel = if tile.mark == '+' { tank } else { walker.fuel - 1 };
        }
        [entered, at]
            .iter()
            .all(|cell| self.burns.get(cell).is_none_or(|&time| score.steps + 1 < time))
            .then_some(())?;

        let turns = match walker.facing {
            Some(facing) if !is_same_way(facing, delta) => 1 + u32::from(dot(facing, delta) < 0),
            _ => 0,
        };
        let price = if self.is(Rule::Numbers, "heights") { 1 } else { i64::from(tile.number) };
        *if jump.is_none() && dot(delta, delta) == 2 { &mut score.roots } else { &mut score.whole } +=
            price * jump.unwrap_or(1);
        score.whole += i64::from(turns * self.question.turn_cost + doors * self.question.door_cost);
        (score.steps, score.turns, score.doors) = (score.steps + 1, score.turns + turns, score.doors + doors);
        score.highest = score.highest.max(tile.number).max(model.tile(at)?.number);
        score.steepest = score.steepest.max(tile.number.abs_diff(here.number));
        (0..4).for_each(|side| score.bearings[side] += u32::from(dot(STRAIGHT[side], delta) > 0));
        let keys = walker.keys | tile.keys | model.tile(at)?.keys;
        Some((self.visiting(Walker { at, facing: Some(delta), run, keys, fuel, ..walker }), score, entered))
    }
}
