//! Lists the variants of a search that people write, and the mistake that each makes in a given problem.

use super::Mistake;
use mazelab_grid::legend::CellType;
use mazelab_problems::Problem;
use mazelab_problems::input::Form;
use mazelab_problems::rules::Parameter;
use mazelab_search::generate::Rng;
use mazelab_search::rules::{Measure, Rule, StepType};

/// The container, which decides the node that is popped next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Container {
    Queue,
    Stack,
    /// A 0-1 BFS deque, in which free moves go to the front.
    Deque,
    Heap(Tie),
}

/// How a heap breaks ties.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tie {
    Oldest,
    Newest,
    Position,
    /// In no predictable order, as in a real binary heap.
    Arbitrary,
}

/// What the visited set is indexed by, in addition to the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VisitedKey {
    Cell,
    Heading,
    /// Only whether any key is held or any limited resource is used.
    AnyResource,
    /// Only how many keys are held.
    Count,
    State,
}

/// When a state is marked as visited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    OnPush,
    OnPop,
    /// Marks on pop, and stops as soon as the goal is pushed.
    EndsOnPush,
    /// Pushes a state again whenever its cost improves, and stops when the goal is popped.
    RelaxesToGoal,
    /// The same, but continues until the queue is empty.
    RelaxesToEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct SearchVariant {
    pub mistake: Mistake,
    /// Whether it also ignores weights, so that some of its wrong answers come from that mistake.
    pub has_two_mistakes: bool,
    pub container: Container,
    pub visited_key: VisitedKey,
    pub timing: Timing,
    pub marks_start: bool,
    /// Whether it drops a path as soon as it exceeds a limit, instead of checking at the goal.
    pub prunes: bool,
    /// Whether it makes a straight run cell by cell, instead of in one move.
    pub by_cells: bool,
    /// Whether it continues in a straight line after each step, until it meets a visited cell.
    pub by_lines: bool,
    /// The number of the order in which it tries its moves.
    pub move_order: u32,
}

/// The first 24 move orders are the permutations of four moves. The rest are for problems with more moves:
/// sorted by row or column, sorted by angle, and shuffled.
pub const ORDERS_OF_FOUR: u32 = 24;
const ORDERS_OF_MORE: u32 = 64;

impl SearchVariant {
    pub fn with_random_order(self, rng: &mut Rng) -> Self {
        Self { move_order: rng.below(ORDERS_OF_MORE), ..self }
    }

    /// The indices of the directions, in the order in which this variant tries them.
    pub fn direction_order(&self, ways: &[StepType]) -> Vec<u8> {
        let mut order = Vec::from_iter(0..ways.len() as u8);
        if let Some(other) = self.move_order.checked_sub(ORDERS_OF_FOUR) {
            let sign = if other % 2 == 0 { 1 } else { -1 };
            order.sort_by_key(|&way| {
                let [dx, dy, dz] = ways[usize::from(way)].delta;
                let degrees = f64::from(dy).atan2(dx.into()).to_degrees().round() as i32;
                match other / 2 {
                    0 => [dz, dy, dx].map(|delta| sign * delta),
                    1 => [dz, dx, dy].map(|delta| sign * delta),
                    octant => [dz, (sign * degrees + 45 * octant as i32).rem_euclid(360), 0],
                }
            });
            if other >= 20 {
                Rng::new(other.into()).shuffle(&mut order);
            }
        } else {
            let mut code = self.move_order as usize;
            for left in (2..=order.len().min(4)).rev() {
                order.swap(left - 1, code % left);
                code /= left;
            }
        }
        order
    }
}

/// The features of a problem that decide which mistakes a search can make.
struct ProblemTraits {
    /// Moves differ in cost.
    has_weights: bool,
    has_free_moves: bool,
    /// The state includes more than the cell.
    has_state: bool,
    /// Moves in some direction are limited, so the search must minimise those instead of steps.
    has_direction_limits: bool,
    counts_turns: bool,
    has_keys: bool,
    has_runs: bool,
    has_limits: bool,
    has_extra_moves: bool,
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
            has_direction_limits: [Rule::MaxNorth, Rule::MaxEast, Rule::MaxSouth, Rule::MaxWest]
                .into_iter()
                .any(is_set),
            counts_turns: first == Measure::Turns,
            has_keys,
            has_runs: is_set(Rule::Runs),
            has_limits: limits.iter().any(|&(dial, _)| rules.has(dial)),
            has_extra_moves: question.diagonal
                || is_set(Rule::Moves)
                || problem.layout().is_some_and(|layout| layout.has_floors()),
        }
    }

    /// The mistake that a variant makes. Returns `None` if it is right, or equivalent to another variant in
    /// this problem.
    fn mistake(&self, container: Container, visited_key: VisitedKey, timing: Timing) -> Option<Mistake> {
        let omits_state = self.has_state && visited_key != VisitedKey::State;
        let applies = match visited_key {
            VisitedKey::Cell => true,
            VisitedKey::Heading => self.has_runs,
            VisitedKey::AnyResource => self.has_state && (self.has_keys || self.has_limits),
            VisitedKey::Count => self.has_keys,
            VisitedKey::State => self.has_state,
        };
        match (container, timing) {
            _ if !applies => None,
            (Container::Queue | Container::Stack, Timing::RelaxesToEnd) => {
                omits_state.then_some(Mistake::OneMark)
            }
            (_, Timing::RelaxesToEnd) => None,
            (Container::Stack, _) => Some(Mistake::DepthFirst),
            (Container::Deque | Container::Heap(_), _) if !self.has_weights => None,
            (Container::Deque, _) if !self.has_free_moves => None,
            _ if omits_state => Some(Mistake::OneMark),
            (Container::Queue, _) => {
                (self.has_weights || self.has_direction_limits).then_some(Mistake::IgnoresWeights)
            }
            (_, Timing::OnPush | Timing::EndsOnPush) => Some(Mistake::MarksEarly),
            _ => None,
        }
    }
}

fn variants(traits: &ProblemTraits, containers: &[Container], timings: &[Timing]) -> Vec<SearchVariant> {
    let mut variants = Vec::new();
    for &container in containers {
        for visited_key in [
            VisitedKey::Cell,
            VisitedKey::Heading,
            VisitedKey::AnyResource,
            VisitedKey::Count,
            VisitedKey::State,
        ] {
            for &timing in timings {
                let Some(mistake) = traits.mistake(container, visited_key, timing) else { continue };
                let variant = SearchVariant {
                    mistake,
                    has_two_mistakes: mistake == Mistake::OneMark
                        && traits.has_weights
                        && container == Container::Queue
                        && timing != Timing::RelaxesToEnd,
                    container,
                    visited_key,
                    timing,
                    marks_start: true,
                    prunes: true,
                    by_cells: false,
                    by_lines: false,
                    move_order: 0,
                };
                variants.extend((visited_key != VisitedKey::Heading).then_some(variant));
                let scans_lines = traits.counts_turns
                    && (container, visited_key, timing)
                        == (Container::Queue, VisitedKey::Cell, Timing::OnPush);
                variants.extend(scans_lines.then_some(SearchVariant {
                    by_lines: true,
                    has_two_mistakes: false,
                    ..variant
                }));
                variants.extend(traits.has_runs.then_some(SearchVariant { by_cells: true, ..variant }));
            }
        }
    }
    variants
}

/// The most common variants, which are enough for finding traps.
pub fn typical(problem: &Problem) -> Vec<SearchVariant> {
    let traits = ProblemTraits::of(problem);
    let mut variants = variants(
        &traits,
        &[Container::Queue, Container::Heap(Tie::Arbitrary)],
        &[Timing::OnPush, Timing::OnPop, Timing::RelaxesToEnd],
    );
    variants.retain(|variant| variant.container != Container::Queue || variant.timing != Timing::OnPop);
    variants
}

pub fn depth_first(problem: &Problem) -> Vec<SearchVariant> {
    variants(&ProblemTraits::of(problem), &[Container::Stack], &[Timing::OnPush, Timing::OnPop])
}

pub fn all(problem: &Problem) -> Vec<SearchVariant> {
    use Container::*;
    use Tie::*;
    use Timing::*;
    let traits = ProblemTraits::of(problem);
    let containers = [Queue, Stack, Deque, Heap(Oldest), Heap(Newest), Heap(Position), Heap(Arbitrary)];
    let mut variants =
        variants(&traits, &containers, &[OnPush, OnPop, EndsOnPush, RelaxesToGoal, RelaxesToEnd]);
    // For a yes-or-no answer, stopping at the goal is the same as continuing.
    variants.retain(|variant| variant.timing != RelaxesToGoal || !problem.output.is_yes_or_no());
    let unmarked = variants
        .iter()
        .filter(|variant| variant.timing == OnPush)
        .map(|&variant| SearchVariant { marks_start: false, ..variant });
    variants.extend(unmarked.collect::<Vec<_>>());
    let unpruned = variants
        .iter()
        .filter(|_| traits.has_limits)
        .map(|&variant| SearchVariant { prunes: false, ..variant });
    variants.extend(unpruned.collect::<Vec<_>>());
    let count = if traits.has_extra_moves { ORDERS_OF_MORE } else { ORDERS_OF_FOUR };
    (0..count)
        .flat_map(|move_order| variants.iter().map(move |&variant| SearchVariant { move_order, ..variant }))
        .collect()
}
