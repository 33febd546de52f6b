//! A *request* is a question together with the unit that asks it. This file reads the fields that only the library
//! has.

use crate::prices::{Fractions, fractional_price};
use mazelab_grid::limits::MAX_UNIT_SIZE;
use mazelab_grid::{Maze, Point};
use mazelab_search::rules::Rule;
use mazelab_search::{End, Hex, Question, SearchError};
use mazelab_wasm_common::question::{Changes, read_changes};
use mazelab_wasm_common::{Fallible, JsInput};
use serde::Serialize;
use tsify::Ts;

/// The ends that may be blocked cells.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum AllowBlocked {
    None,
    Start,
    Goal,
    Both,
}

impl AllowBlocked {
    pub const ALL: [Self; 4] = [Self::None, Self::Start, Self::Goal, Self::Both];

    /// The part of this choice that is about one end.
    pub fn only(self, end: End) -> Self {
        let alone = if end == End::Start { Self::Start } else { Self::Goal };
        if self == alone || self == Self::Both { alone } else { Self::None }
    }
}

pub struct Request {
    pub question: Question,
    pub unit_size: u32,
    pub allow_blocked: AllowBlocked,
}

impl Request {
    pub fn read(before: &Question, changes: Ts<Changes>) -> Fallible<Self> {
        let (mut unit_size, mut allow_blocked, mut fractions) = (1, AllowBlocked::None, Fractions::default());
        let fields = JsInput::new("question", changes.into());
        let mut question = read_changes(before, &fields, &mut |question, field| {
            match field.name {
                "unitSize" | "allowBlocked" | "diagonalCost" if field.is_null() => {}
                "unitSize" => unit_size = field.integer_in_range(1.0, MAX_UNIT_SIZE.into())? as u32,
                "allowBlocked" => allow_blocked = field.one_of(AllowBlocked::ALL.into_iter())?,
                "diagonalCost" => question.diagonal_cost = Some(field.read()?),
                "turnCost" | "doorCost" => {
                    let price = fractional_price(field)?;
                    *(if field.name == "turnCost" { &mut fractions.turn } else { &mut fractions.door }) =
                        price;
                    return Ok(price.is_some());
                }
                "moves" if field.read::<String>().is_ok_and(|name| name.starts_with("hex")) => {
                    question.hex = Some(field.one_of(Hex::ALL.into_iter())?);
                    question.settings.clear(Rule::Moves);
                }
                "moves" => return fractions.read_jumps(question, field),
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        if question.diagonal_cost.is_some() && !question.diagonal && !fields.get("moves").is_missing() {
            return Err(SearchError::Clash { one: "moves".into(), other: "diagonalCost".into() }.into());
        }
        // As with `corners`, these settle whether there are diagonals, unless the request says so itself.
        let settles_diagonals = question.hex.is_some() || question.diagonal_cost.is_some();
        if settles_diagonals && ["diagonal", "corners"].iter().all(|name| fields.get(name).is_missing()) {
            question.diagonal = question.diagonal_cost.is_some();
            if question.hex.is_some() {
                question.settings.clear(Rule::Corners);
            }
        }
        question.diagonal_cost.take_if(|cost| *cost == std::f64::consts::SQRT_2);
        fractions.store(&mut question)?;
        Ok(Self { question, unit_size, allow_blocked })
    }

    /// A wide unit should stop against a blocked goal on any side. So every position at which it would cover that
    /// cell becomes a goal.
    pub fn surround_blocked_goals(&mut self, maze: &Maze) {
        let size = self.unit_size;
        if size == 1 || self.allow_blocked.only(End::Goal) != AllowBlocked::None {
            return;
        }
        let mut goals = Vec::new();
        for goal in self.question.ends_in(maze, End::Goal) {
            let covering = if maze.contains(goal) && !maze.is_open(goal) { size * size } else { 1 };
            for index in 0..covering {
                goals.push(Point::new(
                    goal.x.saturating_sub(index % size),
                    goal.y.saturating_sub(index / size),
                ));
            }
        }
        (self.question.to, self.question.goals) = (None, goals);
    }

    /// The cells under the unit at the ends that may be blocked, if they are.
    pub fn cells_to_open(&self, maze: &Maze) -> Vec<Point> {
        let mut cells = Vec::new();
        for end in [End::Start, End::Goal] {
            if self.allow_blocked.only(end) == AllowBlocked::None {
                continue;
            }
            for corner in self.question.ends_in(maze, end).into_iter().filter(|&at| maze.contains(at)) {
                for index in 0..self.unit_size * self.unit_size {
                    cells.push(Point::new(
                        corner.x + index % self.unit_size,
                        corner.y + index / self.unit_size,
                    ));
                }
            }
        }
        cells
    }
}
