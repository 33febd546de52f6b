//! Makes a question about regions, and keeps it free of the parts that only a route can obey.

use crate::rules::{Rule, RuleSet};
use crate::{Algorithm, Question, SearchError};

/// Which cells belong to a region, and which neighbours join. Start from the default and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RegionRules {
    /// Whether a cell has eight neighbours instead of four.
    pub diagonal: bool,
    /// Whether neighbours join only if their numbers are equal.
    pub join_equal: bool,
    /// Only cells whose number is strictly above and below these count.
    pub above: Option<u32>,
    pub below: Option<u32>,
}

impl Question {
    /// The question whose answer is the connected regions. Fails if a threshold is over 1,000,000.
    pub fn for_regions(rules: RegionRules) -> Result<Self, SearchError> {
        let mut question = Self { diagonal: rules.diagonal, ..Self::default() };
        question.settings.choose(Rule::Goal, "regions")?;
        question.settings.choose(Rule::Join, if rules.join_equal { "equal" } else { "open" })?;
        for (rule, bound) in [(Rule::Above, rules.above), (Rule::Below, rules.below)] {
            bound.map_or(Ok(()), |bound| question.settings.set(rule, &[bound as i32]))?;
        }
        Ok(question)
    }

    /// A rule for regions implies that goal. A change between regions and routes removes what no longer applies.
    pub(crate) fn complete_for_regions(
        &mut self,
        before: &Self,
        was_given: &dyn Fn(&str) -> bool,
    ) -> Result<(), SearchError> {
        let is_new =
            |rule: Rule| was_given(rule.name()) || self.settings.get(rule) != before.settings.get(rule);
        let is_implied =
            RuleSet::ONLY_FOR_REGIONS.iter().any(|rule| is_new(rule) && !self.settings.get(rule).is_empty());
        if is_implied && !is_new(Rule::Goal) {
            self.settings.choose(Rule::Goal, "regions")?;
        }
        let finds_regions = self.settings.finds_regions();
        if finds_regions == before.settings.finds_regions() {
            return Ok(());
        }
        let applies = |rule| {
            if finds_regions { RuleSet::FOR_REGIONS.has(rule) } else { !RuleSet::ONLY_FOR_REGIONS.has(rule) }
        };
        self.settings.retain(&|rule| applies(rule) || was_given(rule.name()));
        if finds_regions {
            forget(&mut self.max_steps, before.max_steps);
            forget(&mut self.max_turns, before.max_turns);
            forget(&mut self.max_doors, before.max_doors);
            forget(&mut self.from, before.from);
            forget(&mut self.to, before.to);
            if self.algorithm == before.algorithm && !self.algorithm.finds_regions() {
                self.algorithm = Algorithm::Auto;
            }
        }
        Ok(())
    }

    /// The name of a part of the question that only a route can obey. Measures and costs are not among them,
    /// because they only choose between routes.
    pub(crate) fn part_for_routes(&self) -> Option<&'static str> {
        let fields = [
            ("maxSteps", self.max_steps.is_some()),
            ("maxTurns", self.max_turns.is_some()),
            ("maxDoors", self.max_doors.is_some()),
            ("moves", self.hex.is_some()),
            ("from", self.from.is_some()),
            ("to", self.to.is_some()),
            ("starts", !self.starts.is_empty()),
            ("goals", !self.goals.is_empty()),
        ];
        // Regions always cut any corner, so a question may say so.
        let applies = |rule| {
            RuleSet::FOR_REGIONS.has(rule)
                || (rule == Rule::Corners && self.settings.choice(rule) == Some("any"))
        };
        let rule = self.settings.iter().find(|&(rule, _)| !applies(rule)).map(|(rule, _)| rule.name());
        rule.or(fields.iter().find(|(_, is_set)| *is_set).map(|(name, _)| *name))
    }
}

/// Clears a field, unless it has just been changed.
fn forget<T: PartialEq>(field: &mut Option<T>, before: Option<T>) {
    if *field == before {
        *field = None;
    }
}
