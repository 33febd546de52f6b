//! What a rule can say. Each rule in use writes its part of one [`Rulebook`].

use super::graph::{Graph, Terms};
use super::list::{Rule, RuleSet};
use super::settings::Shape;
use super::state::{Move, Slot, State, Way};
use super::tally::Measure;
use crate::SearchError;
use mazelab_grid::{Cell, Maze};

/// What a rule in use does to the assumptions that searches make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects(u16);

impl Effects {
    pub const NONE: Self = Self(0);
    /// A move may be several steps.
    pub const LONG_MOVES: Self = Self(1);
    /// A route may be shorter or cheaper than walking to a marked goal, so no estimate holds.
    pub const SHORTCUTS: Self = Self(2);
    /// A cell can be reached too late.
    pub const DEADLINES: Self = Self(4);
    /// Something runs down along a route, so a state needs a label for each amount left.
    pub const GAUGE: Self = Self(8);
    /// The marked goals play no part.
    pub const OWN_GOAL: Self = Self(16);
    /// There is no goal, and every cell's best value is wanted.
    pub const FIELD: Self = Self(32);
    /// Numbers are heights, and add nothing to the cost.
    pub const HEIGHTS: Self = Self(64);
    /// A step on plain ground may cost something other than 1.
    pub const PRICES: Self = Self(128);

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn has(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }
}

/// What a rule is compiled against.
pub struct RuleContext<'a> {
    pub rule: Rule,
    pub maze: &'a Maze,
    pub terms: Terms<'a>,
    /// The rule's own setting, which is empty unless the question has it.
    pub setting: &'a [i32],
}

impl RuleContext<'_> {
    /// For a rule that is in use when it is set.
    pub fn if_set(&self, effects: Effects) -> Option<Effects> {
        (!self.setting.is_empty()).then_some(effects)
    }

    /// The name that a setting chooses, or the default.
    pub fn choice(&self) -> &'static str {
        self.rule.shape().map_or("", |shape| shape.name_of(self.setting))
    }

    pub fn clash<T>(&self, other: &str) -> Result<T, SearchError> {
        Err(SearchError::Clash { one: self.rule.name().into(), other: other.into() })
    }
}

pub type Compile = for<'a> fn(&RuleContext<'a>, &mut Rulebook<'a>) -> Result<(), SearchError>;

pub struct Definition {
    /// What a question sets it to. A rule that follows from the maze alone has none.
    pub shape: Option<Shape>,
    /// `None` unless it is in use.
    pub effects: fn(&RuleContext) -> Option<Effects>,
    /// `None` for what the maze's own moves and prices cover.
    pub compile: Option<Compile>,
}

/// One step that walls, blocks and locks allow, for the rules to change or refuse.
pub struct Step {
    pub from: Cell,
    pub way: Way,
    /// A portal's own cell, where `to` has the far one.
    pub entered: Cell,
    pub to: State,
    pub doors: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Like a wall: a roll stops before it.
    Barred,
    /// Nothing stops the walker, who does not survive it.
    Fatal,
}

type OnStep<'a> = Box<dyn Fn(&mut Step) -> Result<(), Refusal> + 'a>;
type OnState<'a> = Box<dyn Fn(&mut State) + 'a>;
type Test<'a> = Box<dyn Fn(&State) -> bool + 'a>;
type Stride<'a> = Box<dyn Fn(&Graph, State, u8, &mut Vec<Move>) + 'a>;

/// Something remembered that is worth showing: a count, or a set whose size is.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub rule: Rule,
    pub mask: u64,
    pub is_set: bool,
}

impl Note {
    pub fn value(self, memory: u64) -> u32 {
        let bits = (memory & self.mask).unbounded_shr(self.mask.trailing_zeros());
        if self.is_set { bits.count_ones() } else { bits as u32 }
    }
}

#[derive(Default)]
pub struct Rulebook<'a> {
    pub in_use: RuleSet,
    pub effects: Effects,
    /// The kinds of key that states remember.
    pub key_kinds: u16,
    pub ways: Vec<Way>,
    /// How many of the two ways round a diagonal's corner may be shut.
    pub corners_cut: u32,
    pub may_start: Vec<Test<'a>>,
    /// In the order of the list of rules.
    pub on_step: Vec<OnStep<'a>>,
    /// Limits on something other than steps, turns and doors. Their checks are left out to explain a miss.
    pub limits: Vec<(Measure, u32, OnStep<'a>)>,
    /// At a start, and wherever a move may end.
    pub on_rest: Vec<OnState<'a>>,
    /// Joins steps one way into moves. Without it each step is a move.
    pub stride: Option<Stride<'a>>,
    /// From this many steps on, a long move rests on each cell that it passes.
    pub rests_from: u32,
    /// Whether the moves out of a state depend on the move into it.
    pub minds_heading: bool,
    /// In place of standing on a marked goal.
    pub is_finished: Option<Test<'a>>,
    pub notes: Vec<Note>,
    pub memory: Memory,
}

/// Shares out the bits of a state's memory.
#[derive(Default)]
pub struct Memory {
    used: u32,
    /// Bits that make a state another state.
    pub sets: u64,
    /// Counts of which less is never worse, and a spare bit above each for comparing them all at once.
    pub gauges: u64,
    pub guards: u64,
    /// The gauge that counts steps, which a search in order of steps can leave out of a state.
    pub clock: u64,
    /// The gauges of limits, which stand still while those are lifted.
    pub limited: u64,
}

impl Memory {
    fn take(&mut self, bits: u32, spare: u32) -> Result<Slot, SearchError> {
        let shift = self.used;
        self.used += bits + spare;
        if self.used >= u64::BITS {
            return Err(SearchError::TooMuchToRemember);
        }
        Ok(Slot { shift, mask: ((1 << bits) - 1) << shift })
    }

    pub fn set_of(&mut self, members: u32) -> Result<Slot, SearchError> {
        self.take(members, 0).inspect(|slot| self.sets |= slot.mask)
    }

    pub fn gauge(&mut self, most: u32) -> Result<Slot, SearchError> {
        let slot = self.take(u32::BITS - most.leading_zeros(), 1)?;
        self.gauges |= slot.mask;
        self.guards |= 1 << (self.used - 1);
        Ok(slot)
    }
}

impl<'a> Rulebook<'a> {
    pub fn on_step(&mut self, hook: impl Fn(&mut Step) -> Result<(), Refusal> + 'a) {
        self.on_step.push(Box::new(hook));
    }

    /// A count that the inspector and play show.
    pub fn shown_gauge(&mut self, rule: Rule, most: u32) -> Result<Slot, SearchError> {
        self.memory.gauge(most).inspect(|slot| self.notes.push(Note { rule, mask: slot.mask, is_set: false }))
    }
}
