//! What an algorithm says of itself: which questions it fits, and how far its answer can be trusted.

use super::Strategy;
use crate::Unsupported;
use crate::rules::{Effects, Graph, Measure, Rule, RuleSet};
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

pub type Fit = Result<Grade, Unsupported>;
/// An algorithm's grade, or a reason of its own for not fitting.
type Grading = fn(&Graph, Strategy) -> Fit;

/// Which later measures an algorithm breaks ties by.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    None,
    Steps,
    All,
}

#[derive(Clone, Copy)]
pub enum Takes {
    /// A kernel reads the maze itself, so it takes only the rules that it knows.
    Only(RuleSet),
    /// A general search sees only the graph, so it takes any rule that has none of these effects.
    AllBut(Effects),
}

/// What it does about limits on measures other than its first.
#[derive(Clone, Copy, PartialEq)]
pub enum OtherLimits {
    Refuses,
    /// It searches without them, and leaves the question to another if its route breaks one.
    HandsOver,
    KeepsDoors,
    KeepsAll,
}

pub struct Profile {
    /// What it can minimize first.
    pub measures: &'static [Measure],
    pub ties: Ties,
    pub locks: bool,
    pub diagonals: bool,
    pub takes: Takes,
    /// Whether it notes the value of every cell that it settles.
    pub fields: bool,
    pub other_limits: OtherLimits,
    /// Whether it drops arrivals that are over a limit.
    pub prunes: bool,
    /// Whether it comes back to cells so often that this is what there is to see.
    pub revisits: bool,
    pub grade: Grading,
}

pub fn exact(_: &Graph, _: Strategy) -> Fit {
    Ok(Grade::Exact)
}

pub fn exact_between_single_ends(graph: &Graph, _: Strategy) -> Fit {
    if graph.starts.len() == 1 && graph.goals.len() == 1 {
        Ok(Grade::Exact)
    } else {
        Err(Unsupported::SeveralEnds)
    }
}

pub const fn only(rules: &[Rule]) -> Takes {
    Takes::Only(RuleSet::of(rules))
}

impl Profile {
    /// Straight steps in a maze without locks, under no rule, and blind to ties.
    pub const fn kernel(measures: &'static [Measure], grade: Grading) -> Self {
        Self {
            measures,
            ties: Ties::None,
            locks: false,
            diagonals: false,
            takes: only(&[]),
            fields: false,
            other_limits: OtherLimits::Refuses,
            prunes: false,
            revisits: false,
            grade,
        }
    }

    /// Any graph that has a goal.
    pub const fn general(measures: &'static [Measure], grade: Grading) -> Self {
        Self {
            locks: true,
            diagonals: true,
            takes: Takes::AllBut(Effects::NONE),
            ..Self::kernel(measures, grade)
        }
    }

    pub fn fit(&self, graph: &Graph, strategy: Strategy) -> Fit {
        let takes_rules = match self.takes {
            Takes::Only(rules) => graph.rules().is_within(rules) && graph.is_unaltered(),
            Takes::AllBut(effects) => !graph.has(effects),
        };
        match () {
            () if !self.measures.contains(&graph.order.first()) => return Err(Unsupported::Measure),
            () if graph.lock_kinds != 0 && !self.locks => return Err(Unsupported::Locks),
            () if graph.terms.diagonal && !self.diagonals => return Err(Unsupported::Diagonals),
            () if !takes_rules || (graph.is_field() && !self.fields) => return Err(Unsupported::Rules),
            () => {}
        }
        let grade = (self.grade)(graph, strategy)?;
        let takes_limits = match self.other_limits {
            OtherLimits::Refuses => false,
            OtherLimits::HandsOver => grade == Grade::Exact,
            OtherLimits::KeepsDoors => {
                graph.all_limits().all(|(on, _)| matches!(on, Measure::Steps | Measure::Doors))
            }
            OtherLimits::KeepsAll => true,
        };
        if graph.limits_other_measures() && !takes_limits {
            return Err(Unsupported::OtherLimits);
        }
        let breaks_ties = match graph.order.measures[1..] {
            [] => true,
            [Measure::Steps] => self.ties != Ties::None,
            _ => self.ties == Ties::All,
        };
        Ok(if grade == Grade::Exact && !breaks_ties { Grade::FirstMeasure } else { grade })
    }
}
