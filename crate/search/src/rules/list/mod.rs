//! The rules: one file each, and one line in the list below.

mod arrows;
mod bearings;
mod climb;
mod corners;
mod fire;
mod floors;
mod fuel;
mod goal;
mod jumps;
mod numbers;
mod portals;
mod roll;
mod rubble;
mod runs;

use super::book::{Definition, Effects, RuleContext, Rulebook};
use super::graph::Terms;
use super::settings::Shape;
use crate::SearchError;
use mazelab_grid::Maze;
use serde::Serialize;

macro_rules! rules {
    ($($rule:ident $name:literal => $definition:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        pub enum Rule { $(#[serde(rename = $name)] $rule,)* }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            /// What questions, links and files call it, so it never changes.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            fn definition(self) -> &'static Definition {
                const ALL: &[Definition] = &[$($definition,)*];
                &ALL[self as usize]
            }
        }
    };
}

// Rules act on a step in this order, so those that move the walker come before those that ask where it is.
rules! {
    Moves "moves" => jumps::RULE,
    Corners "corners" => corners::RULE,
    Floors "floors" => floors::RULE,
    Rubble "rubble" => rubble::RULE,
    Numbers "numbers" => numbers::RULE,
    Arrows "arrows" => arrows::RULE,
    Climb "climb" => climb::RULE,
    Portals "portals" => portals::RULE,
    Goal "goal" => goal::RULE,
    Runs "runs" => runs::RULE,
    Roll "roll" => roll::RULE,
    Fuel "fuel" => fuel::RULE,
    Fire "fire" => fire::RULE,
    MaxNorth "maxNorth" => bearings::NORTH,
    MaxEast "maxEast" => bearings::EAST,
    MaxSouth "maxSouth" => bearings::SOUTH,
    MaxWest "maxWest" => bearings::WEST,
}

impl Rule {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    pub fn shape(self) -> Option<Shape> {
        self.definition().shape
    }

    fn scene<'a>(self, maze: &'a Maze, terms: Terms<'a>) -> RuleContext<'a> {
        RuleContext { rule: self, maze, terms, setting: terms.settings.get(self) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSet(u64);

impl RuleSet {
    pub const fn of(mut rules: &[Rule]) -> Self {
        let mut bits = 0;
        while let [rule, rest @ ..] = rules {
            (bits, rules) = (bits | 1 << *rule as u32, rest);
        }
        Self(bits)
    }

    /// The rules that a maze and a question bring into play, and their effects together.
    pub fn in_use(maze: &Maze, terms: Terms) -> (Self, Effects) {
        Rule::ALL.iter().fold((Self(0), Effects::NONE), |(rules, all), &rule| {
            match (rule.definition().effects)(&rule.scene(maze, terms)) {
                Some(effects) => (Self(rules.0 | 1 << rule as u32), all.and(effects)),
                None => (rules, all),
            }
        })
    }

    pub fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u32 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    pub(super) fn compile<'a>(
        self,
        maze: &'a Maze,
        terms: Terms<'a>,
        book: &mut Rulebook<'a>,
    ) -> Result<(), SearchError> {
        self.iter().try_for_each(|rule| {
            rule.definition().compile.map_or(Ok(()), |compile| compile(&rule.scene(maze, terms), book))
        })
    }
}
