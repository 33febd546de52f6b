//! What a right program prints, and how another's output is held against it.

mod reply;
mod template;
mod verdict;

pub use reply::{Reply, Trail};
pub(super) use template::split_sum;
pub use template::{Piece, Placeholder, Template};
pub use verdict::{Obstacle, OutputError, obstacle};

use super::rules::Amount;
use super::{Problem, Solution};
use mazelab_grid::{Maze, Point};
use mazelab_search::rules::{Measure, Route, Rule};
use std::fmt::Write;

/// Which routes are right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Routes {
    Best,
    Any,
    /// The best one whose moves come first in the alphabet.
    First,
}

#[derive(Clone, Debug)]
pub struct Output {
    pub found: Template,
    /// For no route, or for a field that leaves an open cell out. A field needs none.
    pub none: Option<Template>,
    /// A route's line for each cell, or else for each step, and for each unit of a price past the first.
    pub cell: Option<Template>,
    pub step: Option<Template>,
    pub wait: Option<Template>,
    /// For north, east, south and west.
    pub letters: [char; 4],
    pub routes: Routes,
    pub most_steps: Option<Amount>,
    /// In a field.
    pub unreached: i64,
    /// Whether the cost that is shown includes the price of the one start.
    pub pays_start: bool,
}

impl Output {
    /// How many measures of an order it takes to know what to print.
    pub fn measures_shown(&self, order: &[Measure]) -> usize {
        order
            .iter()
            .rposition(|&measure| self.found.has(Placeholder::Measure(measure)))
            .map_or(1, |last| last + 1)
    }

    pub fn shows_only(&self, hole: Placeholder) -> bool {
        self.none.is_none() && self.found.holes().all(|other| other == hole || other == Placeholder::Case)
    }

    pub fn shows_route(&self) -> bool {
        self.found.has(Placeholder::Moves) || self.found.has(Placeholder::Route)
    }

    pub fn takes_any_route(&self) -> bool {
        self.routes == Routes::Any
    }

    /// Whether it says only that there is a route or none.
    pub fn is_yes_or_no(&self) -> bool {
        self.found.holes().all(|hole| hole == Placeholder::Case)
    }

    /// Whether `found` is what to print.
    pub fn is_found(&self, maze: &Maze, solution: &Solution) -> bool {
        match &solution.field {
            Some(field) => {
                self.none.is_none() || field.reached as usize + maze.census().blocked as usize == maze.area()
            }
            None => solution.route.is_some(),
        }
    }

    /// The numbers that `found` shows, in order, but for those of the case and of a route.
    pub fn numbers(&self, maze: &Maze, solution: &Solution) -> Vec<i64> {
        let holes = self.found.pieces.iter().filter_map(|piece| match *piece {
            Piece::Placeholder(hole, plus) => Some((hole, plus)),
            _ => None,
        });
        holes.flat_map(|(hole, plus)| self.values(hole, plus, maze, solution)).collect()
    }

    fn values(
        &self,
        hole: Placeholder,
        plus: i64,
        maze: &Maze,
        Solution { route, field }: &Solution,
    ) -> Vec<i64> {
        let cells = || field.iter().flat_map(|field| field.values.iter().copied());
        match hole {
            Placeholder::Measure(measure) => {
                let paid = maze.starts.first().filter(|_| self.pays_start && measure == Measure::Cost);
                let paid = paid.map_or(0, |&start| i64::from(maze.number_at(maze.cell(start))));
                vec![route.as_ref().map_or(0, |route| route.measure(measure) as i64) + paid + plus]
            }
            Placeholder::Reached => vec![field.as_ref().map_or(0, |field| i64::from(field.reached)) + plus],
            Placeholder::Farthest => {
                vec![cells().filter(|value| value.is_finite()).fold(0.0, f64::max) as i64 + plus]
            }
            Placeholder::Field => cells()
                .map(|value| if value.is_finite() { value as i64 + plus } else { self.unreached })
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Problem {
    /// The output for one case, with no line break at its end. Cases are numbered from 1.
    pub fn print(&self, maze: &Maze, solution: &Solution, number: u32) -> String {
        let (output, mut text) = (&self.output, String::new());
        let template =
            output.none.as_ref().filter(|_| !output.is_found(maze, solution)).unwrap_or(&output.found);
        template.write(&mut text, &mut |text, hole, plus| match (hole, &solution.route) {
            (Placeholder::Case, _) => _ = write!(text, "{}", i64::from(number) + plus),
            (Placeholder::Field, _) => {
                self.print_field(text, &output.values(hole, plus, maze, solution), maze.width())
            }
            (Placeholder::Moves, Some(route)) => text.extend(self.letters(maze, route)),
            (Placeholder::Route, Some(route)) => self.print_route(text, maze, route),
            _ => {
                output.values(hole, plus, maze, solution).iter().for_each(|value| _ = write!(text, "{value}"))
            }
        });
        text
    }

    fn print_field(&self, text: &mut String, values: &[i64], width: u32) {
        let is_json = self.input.method.is_some();
        let (opening, between_cells, between_rows, closing) =
            if is_json { ("[[", ",", "],[", "]]") } else { ("", " ", "\n", "") };
        for (index, value) in values.iter().enumerate() {
            let before = if index == 0 {
                opening
            } else if index % width as usize == 0 {
                between_rows
            } else {
                between_cells
            };
            _ = write!(text, "{before}{value}");
        }
        text.push_str(closing);
    }

    /// One for each step, or for each roll.
    fn letters(&self, maze: &Maze, route: &Route) -> Vec<char> {
        let ways = maze.steps_along(&route.path).filter_map(|step| step.direction());
        let mut letters: Vec<_> =
            ways.filter_map(|way| self.output.letters.get(way as usize).copied()).collect();
        if !self.rules.fixed.settings.get(Rule::Roll).is_empty() {
            letters.dedup();
        }
        letters
    }

    fn print_route(&self, text: &mut String, maze: &Maze, route: &Route) {
        let (output, first, mut time) = (&self.output, i64::from(self.input.first), 0);
        let mut line = |template: &Option<Template>, from: Point, at: Point| {
            let Some(template) = template else { return };
            time += 1;
            text.extend((time > 1).then_some('\n'));
            template.write(text, &mut |text, hole, plus| {
                let value = match hole {
                    Placeholder::Row => i64::from(at.y) + first,
                    Placeholder::Column => i64::from(at.x) + first,
                    Placeholder::FromRow => i64::from(from.y) + first,
                    Placeholder::FromColumn => i64::from(from.x) + first,
                    _ => time,
                };
                _ = write!(text, "{}", value + plus);
            });
        };
        route.path.iter().for_each(|&at| line(&output.cell, at, at));
        for pair in route.path.windows(2) {
            line(&output.step, pair[0], pair[1]);
            let waits = if output.wait.is_some() { maze.number_at(maze.cell(pair[1])) } else { 0 };
            (1..waits).for_each(|_| line(&output.wait, pair[1], pair[1]));
        }
    }
}
