//! The rules that change how a route may move, such as fuel or portals. Each has one file, and one line in
//! the list below.

mod arrows;
mod climb;
mod corners;
mod direction_limits;
mod fire;
mod floors;
mod fuel;
mod goal;
mod jumps;
mod numbers;
mod portals;
mod regions;
mod roll;
mod rubble;
mod runs;

pub use jumps::jumps;

use super::book::{Definition, Effects, RuleContext, Rulebook};
use super::graph::RuleOptions;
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

            /// The name used in questions, links and files. It must not change.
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

// Rules act on a step in this order, so those that change the position come before those that read it.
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
    MaxNorth "maxNorth" => direction_limits::NORTH,
    MaxEast "maxEast" => direction_limits::EAST,
    MaxSouth "maxSouth" => direction_limits::SOUTH,
    MaxWest "maxWest" => direction_limits::WEST,
    Join "join" => regions::JOIN,
    Above "above" => regions::ABOVE,
    Below "below" => regions::BELOW,
}

impl Rule {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// The type of its setting. A rule that depends only on the maze has none.
    pub fn shape(self) -> Option<Shape> {
        self.definition().shape
    }

    fn context<'a>(self, maze: &'a Maze, options: RuleOptions<'a>) -> RuleContext<'a> {
        RuleContext { rule: self, maze, options, setting: options.settings.get(self) }
    }
}

/// One bit for each rule.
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

    /// The rules that apply to a maze and a question, and their combined effects.
    pub fn in_use(maze: &Maze, options: RuleOptions) -> (Self, Effects) {
        let finds_regions = options.settings.finds_regions();
        let applicable = Rule::ALL.iter().filter(|&&rule| !finds_regions || Self::FOR_REGIONS.has(rule));
        applicable.fold((Self(0), Effects::NONE), |(rules, all), &rule| {
            match (rule.definition().effects)(&rule.context(maze, options)) {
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
        options: RuleOptions<'a>,
        book: &mut Rulebook<'a>,
    ) -> Result<(), SearchError> {
        self.iter().try_for_each(|rule| {
            rule.definition().compile.map_or(Ok(()), |compile| compile(&rule.context(maze, options), book))
        })
    }
}
