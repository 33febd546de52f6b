//! What a search gives back.

use crate::maze::Point;
use crate::question::Measure;
use crate::search::Algorithm;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    pub steps: u32,
    pub turns: u32,
    pub doors: u32,
    pub cost: f64,
    /// Every cell from the start to the goal.
    pub path: Vec<Point>,
}

impl Route {
    pub fn measure(&self, measure: Measure) -> f64 {
        match measure {
            Measure::Steps => self.steps.into(),
            Measure::Turns => self.turns.into(),
            Measure::Doors => self.doors.into(),
            Measure::Cost => self.cost,
        }
    }
}

/// A limit that cannot be met even by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Need {
    pub measure: Measure,
    pub needed: u32,
    pub limit: u32,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    Found(Route),
    /// There is no route even without limits.
    Sealed,
    /// Every route breaks a limit. With no `needs`, each limit can be met but not all together.
    Limit {
        needs: Vec<Need>,
        nearest: Route,
    },
    /// The search ran out of work or memory, so nothing is known.
    Budget,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    pub outcome: Outcome,
    /// What ran: never `Auto`.
    pub algorithm: Algorithm,
    /// Whether the algorithm guarantees the best answer to the whole question.
    pub exact: bool,
}

impl Answer {
    pub fn route(&self) -> Option<&Route> {
        match &self.outcome {
            Outcome::Found(route) => Some(route),
            _ => None,
        }
    }
}

/// One route for each undominated (steps, turns, doors), by rising steps.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tradeoffs {
    /// Each is proven undominated, even when the list is not complete.
    pub routes: Vec<Route>,
    pub complete: bool,
}
