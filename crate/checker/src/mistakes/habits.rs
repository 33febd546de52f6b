//! The ways in which people write a search wrongly.

use super::Mistake;
use mazelab_grid::legend::CellType;
use mazelab_problems::Problem;
use mazelab_problems::input::Form;
use mazelab_problems::rules::Parameter;
use mazelab_search::generate::Rng;
use mazelab_search::rules::{Measure, Rule, StepType};

/// Which arrival goes next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Queue,
    Stack,
    /// Free moves go to the front.
    Deque,
    Heap(Tie),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tie {
    Oldest,
    Newest,
    Position,
    /// As a binary heap may, in no order that can be told.
    Scattered,
}

/// What a mark tells apart, beside the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marks {
    Cell,
    Heading,
    /// Only whether anything is held or spent.
    Whether,
    /// Only how many keys are held.
    Count,
    State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    OnPush,
    OnPop,
    /// It marks on popping, and stops once the goal is pushed.
    EndsOnPush,
    /// It queues again whatever improves, and stops at the goal or goes on to the end.
    RelaxesToGoal,
    RelaxesToEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct SearchVariant {
    pub mistake: Mistake,
    /// Whether it ignores weights as well, so that some of its answers are that mistake's.
    pub has_two_mistakes: bool,
    pub order: Order,
    pub marks: Marks,
    pub timing: Timing,
    pub marks_start: bool,
    /// Whether it drops what is over a limit, or only looks at the end.
    pub prunes: bool,
    /// Whether it takes a run a cell at a time.
    pub by_cells: bool,
    /// Whether it goes on straight from each step, until it meets a mark.
    pub by_lines: bool,
    /// Numbers the order in which it tries its moves.
    pub moves: u32,
}

/// Every order of four moves, and then for more: by rows or columns, round the compass, and shuffles.
pub const ORDERS_OF_FOUR: u32 = 24;
const ORDERS_OF_MORE: u32 = 64;

impl SearchVariant {
    pub fn varied(self, rng: &mut Rng) -> Self {
        Self { moves: rng.below(ORDERS_OF_MORE), ..self }
    }

    /// The indices of the ways, in the order that it tries them.
    pub fn tried(&self, ways: &[StepType]) -> Vec<u8> {
        let mut order = Vec::from_iter(0..ways.len() as u8);
        if let Some(other) = self.moves.checked_sub(ORDERS_OF_FOUR) {
            let sign = if other % 2 == 0 { 1 } else { -1 };
            order.sort_by_key(|&way| {
                let [dx, dy, dz] = ways[usize::from(way)].delta;
                let degrees = f64::from(dy).atan2(dx.into()).to_degrees().round() as i32;
                match other / 2 {
                    0 => [dz, dy, dx].map(|delta| sign * delta),
                    1 => [dz, dx, dy].map(|delta| sign * delta),
                    eighth => [dz, (sign * degrees + 45 * eighth as i32).rem_euclid(360), 0],
                }
            });
            if other >= 20 {
                Rng::new(other.into()).shuffle(&mut order);
            }
        } else {
            let mut code = self.moves as usize;
            for left in (2..=order.len().min(4)).rev() {
                order.swap(left - 1, code % left);
                code /= left;
            }
        }
        order
    }
}

/// What a problem gives a search room to get wrong.
struct ProblemTraits {
    /// Moves differ in what they add.
    has_weights: bool,
    has_free_moves: bool,
    /// Two arrivals at a cell may differ in more than their value.
    has_state: bool,
    /// The order to follow is that of a limited direction, and not that of steps.
    has_bearings: bool,
    counts_turns: bool,
    has_keys: bool,
    has_runs: bool,
    has_limits: bool,
    has_more_ways: bool,
}

impl ProblemTraits {
    fn of(problem: &Problem) -> Self {
        let (rules, question) = (&problem.rules, &problem.rules.fixed);
        let (first, is_set) = (question.minimize[0], |rule| !question.settings.get(rule).is_empty());
        let limits = [
            (Parameter::MaxSteps, Measure::Steps),
            (Parameter::MaxTurns, Measure::Turns),
            (Parameter::MaxDoors, Measure::Doors),
        ];
        let has_keys = problem.legend.has_kind(CellType::Key(0)) || matches!(problem.input.form, Form::Edges);
        Self {
            has_weights: first != Measure::Steps || is_set(Rule::Roll) || is_set(Rule::Runs),
            has_free_moves: matches!(first, Measure::Turns | Measure::Doors)
                || (first == Measure::Cost && is_set(Rule::Moves)),
            has_state: has_keys
                || first == Measure::Turns
                || (first == Measure::Cost && rules.has(Parameter::TurnCost))
                || is_set(Rule::Runs)
                || is_set(Rule::Fuel)
                || question.settings.choice(Rule::Goal) == Some("every")
                || limits.iter().any(|&(dial, measure)| rules.has(dial) && measure != first),
            has_bearings: [Rule::MaxNorth, Rule::MaxEast, Rule::MaxSouth, Rule::MaxWest]
                .into_iter()
                .any(is_set),
            counts_turns: first == Measure::Turns,
            has_keys,
            has_runs: is_set(Rule::Runs),
            has_limits: limits.iter().any(|&(dial, _)| rules.has(dial)),
            has_more_ways: question.diagonal
                || is_set(Rule::Moves)
                || problem.layout().is_some_and(|layout| layout.has_floors()),
        }
    }

    /// `None` for a search that is right, or that is the same as another here.
    fn mistake(&self, order: Order, marks: Marks, timing: Timing) -> Option<Mistake> {
        let forgets = self.has_state && marks != Marks::State;
        let is_sensible = match marks {
            Marks::Cell => true,
            Marks::Heading => self.has_runs,
            Marks::Whether => self.has_state && (self.has_keys || self.has_limits),
            Marks::Count => self.has_keys,
            Marks::State => self.has_state,
        };
        match (order, timing) {
            _ if !is_sensible => None,
            (Order::Queue | Order::Stack, Timing::RelaxesToEnd) => forgets.then_some(Mistake::OneMark),
            (_, Timing::RelaxesToEnd) => None,
            (Order::Stack, _) => Some(Mistake::DepthFirst),
            (Order::Deque | Order::Heap(_), _) if !self.has_weights => None,
            (Order::Deque, _) if !self.has_free_moves => None,
            _ if forgets => Some(Mistake::OneMark),
            (Order::Queue, _) => (self.has_weights || self.has_bearings).then_some(Mistake::IgnoresWeights),
            (_, Timing::OnPush | Timing::EndsOnPush) => Some(Mistake::MarksEarly),
            _ => None,
        }
    }
}

fn habits(room: &ProblemTraits, orders: &[Order], timings: &[Timing]) -> Vec<SearchVariant> {
    let mut habits = Vec::new();
    for &order in orders {
        for marks in [Marks::Cell, Marks::Heading, Marks::Whether, Marks::Count, Marks::State] {
            for &timing in timings {
                let Some(mistake) = room.mistake(order, marks, timing) else { continue };
                let habit = SearchVariant {
                    mistake,
                    has_two_mistakes: mistake == Mistake::OneMark
                        && room.has_weights
                        && order == Order::Queue
                        && timing != Timing::RelaxesToEnd,
                    order,
                    marks,
                    timing,
                    marks_start: true,
                    prunes: true,
                    by_cells: false,
                    by_lines: false,
                    moves: 0,
                };
                habits.extend((marks != Marks::Heading).then_some(habit));
                let takes_lines = room.counts_turns
                    && (order, marks, timing) == (Order::Queue, Marks::Cell, Timing::OnPush);
                habits.extend(takes_lines.then_some(SearchVariant {
                    by_lines: true,
                    has_two_mistakes: false,
                    ..habit
                }));
                habits.extend(room.has_runs.then_some(SearchVariant { by_cells: true, ..habit }));
            }
        }
    }
    habits
}

/// The commonest, which is enough to find traps with.
pub fn typical(problem: &Problem) -> Vec<SearchVariant> {
    let room = ProblemTraits::of(problem);
    let mut habits = habits(
        &room,
        &[Order::Queue, Order::Heap(Tie::Scattered)],
        &[Timing::OnPush, Timing::OnPop, Timing::RelaxesToEnd],
    );
    habits.retain(|habit| habit.order != Order::Queue || habit.timing != Timing::OnPop);
    habits
}

pub fn depth_first(problem: &Problem) -> Vec<SearchVariant> {
    habits(&ProblemTraits::of(problem), &[Order::Stack], &[Timing::OnPush, Timing::OnPop])
}

pub fn all(problem: &Problem) -> Vec<SearchVariant> {
    use Order::*;
    use Tie::*;
    use Timing::*;
    let room = ProblemTraits::of(problem);
    let orders = [Queue, Stack, Deque, Heap(Oldest), Heap(Newest), Heap(Position), Heap(Scattered)];
    let mut habits = habits(&room, &orders, &[OnPush, OnPop, EndsOnPush, RelaxesToGoal, RelaxesToEnd]);
    // For a yes or a no, stopping at the goal is the same as going on.
    habits.retain(|habit| habit.timing != RelaxesToGoal || !problem.output.is_yes_or_no());
    let unmarked = habits
        .iter()
        .filter(|habit| habit.timing == OnPush)
        .map(|&habit| SearchVariant { marks_start: false, ..habit });
    habits.extend(unmarked.collect::<Vec<_>>());
    let unpruned =
        habits.iter().filter(|_| room.has_limits).map(|&habit| SearchVariant { prunes: false, ..habit });
    habits.extend(unpruned.collect::<Vec<_>>());
    let count = if room.has_more_ways { ORDERS_OF_MORE } else { ORDERS_OF_FOUR };
    (0..count).flat_map(|moves| habits.iter().map(move |&habit| SearchVariant { moves, ..habit })).collect()
}
