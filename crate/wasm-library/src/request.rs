//! A *request* is a question together with the unit that asks it. This file reads the fields that only the library
//! has, and finds the maze that the unit sees.

use crate::legend::fractional_price;
use crate::{RawMaze, SOLVER};
use mazelab_grid::limits::MAX_UNIT_SIZE;
use mazelab_grid::{Maze, Point, fractions};
use mazelab_search::rules::Rule;
use mazelab_search::{End, Hex, Question, SearchError, Solver};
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

/// The prices in a question that have fractions. They are stored last, when their common denominator is known.
#[derive(Default)]
struct Fractions {
    turn: Option<f64>,
    door: Option<f64>,
    /// The price of each jump in the table.
    jumps: Vec<f64>,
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
                "moves" => return read_moves(question, field, &mut fractions.jumps),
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
    fn cells_to_open(&self, maze: &Maze) -> Vec<Point> {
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

/// Reads hexagons, and a table of jumps with a fraction among its prices. Returns false for any other value.
fn read_moves(question: &mut Question, field: &JsInput, prices: &mut Vec<f64>) -> Fallible<bool> {
    if field.read::<String>().is_ok_and(|name| name.starts_with("hex")) {
        question.hex = Some(field.one_of(Hex::ALL.into_iter())?);
        question.settings.clear(Rule::Moves);
        return Ok(true);
    }
    let (mut table, mut has_fraction) = (Vec::new(), false);
    for jump in field.entries().into_iter().flatten() {
        let numbers = jump.read::<Vec<f64>>().unwrap_or_default();
        let (dx, dy, price) = match numbers[..] {
            [dx, dy] => (dx, dy, 1.0),
            [dx, dy, price] => (dx, dy, price),
            _ => return Ok(false),
        };
        if dx.fract() != 0.0 || dy.fract() != 0.0 || price < 0.0 {
            return Ok(false);
        }
        table.extend([dx as i32, dy as i32, 1]);
        prices.push(price);
        has_fraction |= price.fract() != 0.0;
    }
    if has_fraction {
        question.settings.set(Rule::Moves, &table)?;
    } else {
        prices.clear();
    }
    Ok(has_fraction)
}

impl Fractions {
    fn store(self, question: &mut Question) -> Result<(), SearchError> {
        if self.turn.or(self.door).is_none() && self.jumps.is_empty() {
            return Ok(());
        }
        let mut table = question.settings.get(Rule::Moves).to_vec();
        let mut prices = vec![
            self.turn.unwrap_or(question.turn_cost.into()),
            self.door.unwrap_or(question.door_cost.into()),
        ];
        for (index, [.., price]) in table.as_chunks::<3>().0.iter().enumerate() {
            prices.push(self.jumps.get(index).copied().unwrap_or((*price).into()));
        }
        for &price in &prices {
            question.denominator = fractions::with_common_denominator(price, question.denominator)?.0;
        }
        for (index, &price) in prices.iter().enumerate() {
            let numerator = fractions::with_common_denominator(price, question.denominator)?.1;
            match index {
                0 => question.turn_cost = numerator,
                1 => question.door_cost = numerator,
                _ => table[3 * (index - 2) + 2] = numerator as i32,
            }
        }
        if prices.len() > 2 { question.settings.set(Rule::Moves, &table) } else { Ok(()) }
    }
}

type Ask<'a> = dyn FnMut(&mut Solver, &mut Maze, &Question) -> Result<(), SearchError> + 'a;

impl RawMaze {
    pub(crate) fn request(&self, changes: Ts<Changes>) -> Fallible<Request> {
        Request::read(&self.0.question, changes)
    }

    /// Calls `ask` with the maze that the unit sees.
    pub(crate) fn ask<T>(
        &mut self,
        request: &Request,
        ask: impl Fn(&mut Solver, &mut Maze, &Question) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let mut answer = None;
        self.with_units_maze(request, &mut |solver, maze, question| {
            ask(solver, maze, question).map(|result| answer = Some(result))
        })?;
        answer.ok_or(SearchError::Budget)
    }

    /// This is not generic, so that the module contains it only once.
    fn with_units_maze(&mut self, request: &Request, ask: &mut Ask) -> Result<(), SearchError> {
        let (cells, size) = (request.cells_to_open(&self.0.maze), request.unit_size);
        if size > 1 && request.question.hex.is_some() {
            return Err(SearchError::Clash { one: "moves".into(), other: "unitSize".into() });
        }
        let asked = self.0.maze.with_open_cells(&cells, |maze| {
            let maze = maze.for_unit_mut(size)?;
            SOLVER.with_borrow_mut(|solver| {
                let asked = ask(solver, maze, &request.question);
                solver.prepare_gradually(maze);
                asked
            })
        });
        match asked {
            // The last fraction may have been overwritten.
            Err(SearchError::NeedsWholeNumbers) if matches!(self.0.maze.rescale_for(1.0), Ok(1)) => {
                self.with_units_maze(request, ask)
            }
            Err(SearchError::EndBlocked { end, at }) if size > 1 => {
                Err(SearchError::NoRoom { end, at, size })
            }
            other => other,
        }
    }
}
