//! What is asked of a maze.

use crate::limits::{MAX_PRICE, MAX_WEIGHT};
use crate::maze::{Heading, Point};
use crate::notice::{Cause, Notice};
use crate::search::Algorithm;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Steps,
    Turns,
    Doors,
    Cost,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Steps, Self::Turns, Self::Doors, Self::Cost];
    /// The measures that can be limited, and that trade-offs are made of.
    pub const COUNTED: [Self; 3] = [Self::Steps, Self::Turns, Self::Doors];
}

/// How `astar` and `greedy` estimate the distance left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Heuristic {
    Manhattan,
    Octile,
    Euclidean,
    Chebyshev,
    Zero,
}

impl Heuristic {
    /// Links store a position in this list, so it only ever grows at the end.
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [Self::Manhattan, Self::Octile, Self::Euclidean, Self::Chebyshev, Self::Zero];
}

/// Start from [`Question::default`] or [`Question::minimizing`] and set fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Question {
    /// The first measure is minimized, ties go to the next, and so on. The default is cost.
    pub minimize: Vec<Measure>,
    /// Limits are inclusive.
    pub max_steps: Option<u32>,
    pub max_turns: Option<u32>,
    pub max_doors: Option<u32>,
    /// The way the route faces at its start. Without one the first move is no turn.
    pub heading: Option<Heading>,
    pub diagonal: bool,
    pub turn_cost: u32,
    pub door_cost: u32,
    /// Replaces the maze's starts.
    pub from: Option<Point>,
    /// Replaces the maze's goals.
    pub to: Option<Point>,
    pub algorithm: Algorithm,
    /// The default is the tightest one that keeps the answer exact.
    pub heuristic: Option<Heuristic>,
    /// Multiplies the heuristic. Above 1 the route is not always the best.
    pub weight: f64,
}

impl Default for Question {
    fn default() -> Self {
        Self::minimizing(&[Measure::Cost])
    }
}

impl Question {
    pub fn minimizing(measures: &[Measure]) -> Self {
        Self {
            minimize: measures.to_vec(),
            max_steps: None,
            max_turns: None,
            max_doors: None,
            heading: None,
            diagonal: false,
            turn_cost: 0,
            door_cost: 0,
            from: None,
            to: None,
            algorithm: Algorithm::Auto,
            heuristic: None,
            weight: 1.0,
        }
    }

    pub fn limit(&self, measure: Measure) -> Option<u32> {
        match measure {
            Measure::Steps => self.max_steps,
            Measure::Turns => self.max_turns,
            Measure::Doors => self.max_doors,
            Measure::Cost => None,
        }
    }

    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Notice> {
        let repeats = (0..self.minimize.len().min(5)).any(|i| self.minimize[..i].contains(&self.minimize[i]));
        if self.minimize.is_empty() || repeats {
            Err(Cause::Measures.into())
        } else if self.turn_cost.max(self.door_cost) > MAX_PRICE {
            Err(Cause::Price { most: MAX_PRICE }.into())
        } else if !(0.0..=MAX_WEIGHT).contains(&self.weight) {
            Err(Cause::Weight { most: MAX_WEIGHT as u32 }.into())
        } else {
            Ok(())
        }
    }
}
