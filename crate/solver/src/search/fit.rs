//! Which questions an algorithm fits, and how far its answer can be trusted.

use super::algorithms::Spec;
use super::space::Space;
use crate::question::Measure;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Exact,
    /// Exact for the first measure, but blind to the ones that break its ties.
    FirstMeasure,
    NotAlwaysBest,
    /// A* whose heuristic or weight may overestimate.
    Overestimates,
    Flawed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Misfit {
    Measure,
    OtherLimits,
    Locks,
    Diagonals,
    NoDiagonals,
    Heading,
    NotPlain,
    SeveralEnds,
}

pub type Fit = Result<Grade, Misfit>;

/// Which later measures an algorithm breaks ties by.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    None,
    Steps,
    All,
}

impl Spec {
    pub fn fit(&self, space: &Space) -> Fit {
        if !self.measures.contains(&space.order.first()) {
            return Err(Misfit::Measure);
        }
        if space.lock_kinds != 0 && !self.locks {
            return Err(Misfit::Locks);
        }
        if space.question.diagonal && !self.diagonals {
            return Err(Misfit::Diagonals);
        }
        let grade = (self.grade)(space)?;
        if space.limits_other_measures() && !(self.other_limits && grade == Grade::Exact) {
            return Err(Misfit::OtherLimits);
        }
        let breaks_ties = match space.order.measures[1..] {
            [] => true,
            [Measure::Steps] => self.ties != Ties::None,
            _ => self.ties == Ties::All,
        };
        Ok(if grade == Grade::Exact && !breaks_ties { Grade::FirstMeasure } else { grade })
    }
}
