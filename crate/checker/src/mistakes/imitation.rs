//! A search with someone's habits, over the same graph that the exact ones see.

use super::habits::{Marks, Order, SearchVariant, Tie, Timing};
use crate::cases::Case;
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::{Cell, Point};
use mazelab_problems::Solution;
use mazelab_search::rules::{Graph, Measure, Move, Route, Rule};
use mazelab_search::{Field, RemainingCost};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Some habits take exponential time.
const MAX_ARRIVALS_PER_CELL: usize = 400;

pub struct Imitation {
    pub solution: Solution,
    /// The arrivals whose moves were tried, or that ended the search.
    kept: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Arrival {
    /// All of the route so far.
    whole: Move,
    /// The cells since the last turn.
    run: u32,
}

type Key = (u64, u64);

struct Imitator<'a> {
    habit: &'a SearchVariant,
    graph: &'a Graph<'a>,
    /// The least and the most cells of a run, when the graph itself has single steps.
    runs: Option<(u32, u32)>,
    arrivals: Vec<Arrival>,
    line: VecDeque<usize>,
    heap: BinaryHeap<Reverse<(u64, u64, usize)>>,
    /// By cell: the keys that are marked, each with its value.
    marks: Vec<Vec<(Key, u64)>>,
}

/// `None` if it runs on too long.
pub fn imitate(habit: &SearchVariant, Puzzle { maze, question, .. }: &Puzzle) -> Option<Imitation> {
    let mut question = question.clone();
    question.minimize.truncate(1);
    let runs = match *question.settings.get(Rule::Runs) {
        [least, ref most @ ..] if habit.by_cells => {
            Some((least as u32, most.first().map_or(u32::MAX, |&most| most as u32)))
        }
        _ => None,
    };
    if runs.is_some() {
        question.settings.clear(Rule::Runs);
    }
    let graph = &question.graph(maze).ok()?;
    let marks = vec![Vec::new(); maze.padded_len()];
    Imitator {
        habit,
        graph,
        runs,
        arrivals: Vec::new(),
        line: VecDeque::new(),
        heap: BinaryHeap::new(),
        marks,
    }
    .run()
}

pub fn lost_cell(habit: &SearchVariant, Case { puzzle, solution, .. }: &Case) -> Option<Point> {
    let (kept, mut question) =
        (imitate(habit, puzzle).filter(|_| !habit.by_cells)?.kept, puzzle.question.clone());
    question.minimize.truncate(1);
    let graph = question.graph(&puzzle.maze).ok()?;
    let (left, path) = (RemainingCost::new(&graph).ok()?, &solution.route.as_ref()?.path);
    let arrivals = |at: Point| kept.iter().filter(move |whole| whole.to.cell == puzzle.maze.cell(at));
    // A cell that a long move only passes has no arrival of its own.
    let is_lost =
        |at: &Point| arrivals(*at).count() > 0 && !arrivals(*at).any(|whole| left.is_on_a_best_route(whole));
    let has_long_moves = [Rule::Runs, Rule::Roll].into_iter().any(|rule| graph.rules().has(rule));
    // With keys a route may pass a cell twice, and lose only its second visit.
    let is_revisit = |index: usize| path[..index].contains(&path[index]);
    let first = (1..path.len()).find(|&index| is_lost(&path[index]) || is_revisit(index))?;
    (!has_long_moves).then_some(path[first])
}

impl Imitator<'_> {
    fn value(&self, arrival: &Arrival) -> u64 {
        arrival.whole.adds.get(self.graph.order.first())
    }

    fn key(&self, &Arrival { whole: Move { to, adds, .. }, run }: &Arrival) -> Key {
        let graph = self.graph;
        let is_limited =
            |index: &usize| graph.limits[*index].is_some() && *index != graph.order.first() as usize;
        let spent =
            (0..3).filter(is_limited).fold(0, |spent, index| spent << 12 | u64::from(adds.counts[index]));
        let heading = to.heading.map_or(0, |heading| u64::from(heading) + 1);
        match self.habit.marks {
            Marks::Cell => (0, 0),
            Marks::Heading => (0, heading),
            Marks::Whether => (0, u64::from(graph.memory_key(to) | spent != 0)),
            Marks::Count => (0, graph.memory_key(to).count_ones().into()),
            Marks::State if self.runs.is_some() => {
                (graph.memory_key(to), spent << 24 | u64::from(run) << 8 | heading)
            }
            Marks::State => {
                (graph.memory_key(to), spent << 24 | if graph.headings > 1 { heading } else { 0 })
            }
        }
    }

    /// Marks an arrival, unless its mark is there already with a value that is good enough.
    fn mark(&mut self, arrival: &Arrival, relaxes: bool) -> bool {
        let (key, value) = (self.key(arrival), self.value(arrival));
        let marks = &mut self.marks[arrival.whole.to.cell.index()];
        match marks.iter_mut().find(|(other, _)| *other == key) {
            Some((_, best)) if relaxes && value < *best => *best = value,
            Some(_) => return false,
            None => marks.push((key, value)),
        }
        true
    }

    fn push(&mut self, arrival: Arrival, is_free: bool) {
        let id = self.arrivals.len();
        match self.habit.order {
            Order::Deque if is_free => self.line.push_front(id),
            Order::Queue | Order::Stack | Order::Deque => self.line.push_back(id),
            Order::Heap(tie) => {
                let tie = match tie {
                    Tie::Oldest => 0,
                    Tie::Newest => !(id as u64),
                    Tie::Position => arrival.whole.to.cell.0.into(),
                    Tie::Scattered => {
                        (id as u64 + 977 * u64::from(self.habit.moves)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
                            >> 7
                    }
                };
                self.heap.push(Reverse((self.value(&arrival), tie, id)));
            }
        }
        self.arrivals.push(arrival);
    }

    fn pop(&mut self) -> Option<Arrival> {
        let id = match self.habit.order {
            Order::Queue | Order::Deque => self.line.pop_front(),
            Order::Stack => self.line.pop_back(),
            Order::Heap(_) => self.heap.pop().map(|Reverse((.., id))| id),
        };
        Some(self.arrivals[id?])
    }

    /// `None` if the runs do not allow the move.
    fn after(&self, from: &Arrival, next: &Move) -> Option<Arrival> {
        let (was, goes) = (from.whole.to.heading, next.to.heading);
        let run = if was == goes { from.run + 1 } else { 1 };
        let is_allowed = self.runs.is_none_or(|(least, most)| {
            let reverses = was
                .zip(goes)
                .is_some_and(|(was, goes)| self.graph.step_type(was).reverses(self.graph.step_type(goes)));
            run <= most && !reverses && (was.is_none() || was == goes || from.run >= least)
        });
        let whole = from.whole.then(next);
        (is_allowed && (!self.habit.prunes || self.graph.within_limits(whole.adds.counts)))
            .then_some(Arrival { whole, run })
    }

    fn is_finished(&self, arrival: &Arrival) -> bool {
        self.graph.is_finished(arrival.whole.to)
            && self.runs.is_none_or(|(least, _)| arrival.run == 0 || arrival.run >= least)
    }

    fn go_on_straight(&mut self, mut from: Arrival) {
        while let Some(way) = from.whole.to.heading.filter(|_| self.habit.by_lines) {
            let next = self.graph.step(from.whole.to, way, &mut Cell(0)).ok();
            let Some(after) =
                next.and_then(|next| self.after(&from, &next)).filter(|after| self.mark(after, false))
            else {
                return;
            };
            self.push(after, true);
            from = after;
        }
    }

    fn run(mut self) -> Option<Imitation> {
        let (SearchVariant { timing, marks_start, .. }, graph) = (*self.habit, self.graph);
        let marks_on_pop = matches!(timing, Timing::OnPop | Timing::EndsOnPush);
        let relaxes = matches!(timing, Timing::RelaxesToGoal | Timing::RelaxesToEnd);
        let (tried, mut moves, mut kept, mut best) =
            (self.habit.tried(graph.step_types()), Vec::new(), Vec::new(), None::<Arrival>);
        for whole in graph.start_moves() {
            let arrival = Arrival { whole, run: 0 };
            if marks_start && !marks_on_pop {
                self.mark(&arrival, false);
            }
            self.push(arrival, false);
        }
        'search: while let Some(arrival) = self.pop() {
            if self.arrivals.len() > MAX_ARRIVALS_PER_CELL * graph.maze.area() {
                return None;
            } else if marks_on_pop && !self.mark(&arrival, false) {
                continue;
            }
            kept.push(arrival.whole);
            if self.is_finished(&arrival) {
                best = Some(best.filter(|best| self.value(best) <= self.value(&arrival)).unwrap_or(arrival));
                if timing == Timing::RelaxesToEnd { continue } else { break }
            }
            graph.legal_moves(arrival.whole.to, &mut moves);
            for next in
                tried.iter().flat_map(|&way| moves.iter().filter(move |next| next.to.heading == Some(way)))
            {
                let Some(after) = self.after(&arrival, next) else { continue };
                if timing == Timing::EndsOnPush && self.is_finished(&after) {
                    kept.push(after.whole);
                    best = Some(after);
                    break 'search;
                } else if marks_on_pop || self.mark(&after, relaxes) {
                    self.push(after, self.value(&after) == self.value(&arrival));
                    self.go_on_straight(after);
                }
            }
        }
        let route =
            best.map(|best| best.whole.adds).filter(|adds| graph.within_limits(adds.counts)).map(|adds| {
                let steps = adds.counts[0];
                let cost = if graph.order.first() == Measure::Steps {
                    steps.into()
                } else {
                    (adds.cost / graph.unit) as f64
                };
                Route::without_path(adds, cost)
            });
        Some(Imitation {
            solution: Solution { route, field: graph.is_field().then(|| field(graph, &kept)) },
            kept,
        })
    }
}

fn field(graph: &Graph, kept: &[Move]) -> Field {
    let (maze, mut values) = (graph.maze, vec![f64::INFINITY; graph.maze.area()]);
    for whole in kept {
        let at = maze.point(whole.to.cell);
        let value = &mut values[(at.y * maze.width() + at.x) as usize];
        *value = value.min(graph.layer(whole.adds.get(graph.order.first())).into());
    }
    Field { reached: values.iter().filter(|value| value.is_finite()).count() as u32, values }
}
