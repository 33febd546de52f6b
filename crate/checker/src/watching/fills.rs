//! Finds the step at which a program's flood fill goes wrong: a neighbour that it leaves out, a cell that it joins or
//! counts wrongly, or a region that its scan never looks at.
//!
//! A *fill* is one search, from an item that has no parent. It *enters* the cells that it accepts. Some programs test
//! a cell before they push it, and others push every neighbour and test it when it is popped or called.

use super::decisions::{DecisionFinder, Reason};
use super::fault::{Fault, FaultKind, FaultTarget, fault_at, fault_at_item};
use super::log::{Event, Probe};
use super::trial::TracedRun;
use mazelab_grid::Point;
use mazelab_problems::Solution;
use mazelab_problems::output::Obstacle;
use mazelab_search::Regions;
use mazelab_search::rules::{Move, Rule, State};
use std::collections::{HashMap, HashSet};

/// Without the printed answer as evidence, this many right runs must show that the program means to fill whole
/// regions.
const MIN_RIGHT_RUNS: usize = 2;

/// An item whose cell a fill has entered.
#[derive(Clone, Copy)]
struct Entry {
    item: usize,
    at: Point,
    /// The item that began the fill.
    root: usize,
}

struct Fills<'a> {
    run: &'a TracedRun<'a>,
    finder: &'a DecisionFinder,
    right: &'a Regions,
    has_children: Vec<bool>,
    /// In the order of their pushes.
    entries: Vec<Entry>,
}

fn has_children(run: &TracedRun) -> Vec<bool> {
    let mut has_children = vec![false; run.items.list.len()];
    run.items.list.iter().filter_map(|item| item.parent).for_each(|parent| has_children[parent] = true);
    has_children
}

/// Whether the program pushes walls, and rejects each of them later.
fn tests_after_push(runs: &[TracedRun]) -> bool {
    runs.iter().any(|run| {
        let has_children = has_children(run);
        run.item_nodes().any(|(item, node)| node.obstacle == Some(Obstacle::Wall) && !has_children[item])
    })
}

impl<'a> Fills<'a> {
    fn new(run: &'a TracedRun<'a>, finder: &'a DecisionFinder, tests_after_push: bool) -> Option<Self> {
        let has_children = has_children(run);
        let marks_cell = |item: usize, at: Point| {
            let mut events = run.items.events_of(item).into_iter().map(|event| &run.trial.log.events[event]);
            events.any(|event| event.is(Probe::Write) && run.key_matches_cell(event.key, at))
        };
        let mut roots = Vec::new();
        for (index, item) in run.items.list.iter().enumerate() {
            roots.push(item.parent.map_or(index, |parent| roots[parent]));
        }
        let entered = run
            .item_nodes()
            .filter(|&(item, node)| !tests_after_push || has_children[item] || marks_cell(item, node.at));
        let entries = entered.map(|(item, node)| Entry { item, at: node.at, root: roots[item] }).collect();
        Some(Self { run, finder, right: run.trial.solution.regions.as_ref()?, has_children, entries })
    }

    /// The number of the cell's true region, or 0.
    fn label(&self, at: Point) -> u32 {
        self.right.labels[(at.y * self.run.trial.puzzle.maze.width() + at.x) as usize]
    }

    fn events(&self) -> &'a [Event<'a>] {
        &self.run.trial.log.events
    }

    /// Whether the traced fills give the printed answer, if they count each cell once or each time that they enter it.
    fn give_answer(&self, counts_repeats: bool) -> bool {
        let (trial, mut regions) = (self.run.trial, Regions::default());
        let maze = &trial.puzzle.maze;
        regions.labels = vec![0; maze.area()];
        let mut labels = HashMap::new();
        for &Entry { at, root, .. } in &self.entries {
            let label = *labels.entry(root).or_insert_with(|| regions.begin(at));
            let old = std::mem::replace(&mut regions.labels[(at.y * maze.width() + at.x) as usize], label);
            regions.list[label as usize - 1].size += u32::from(counts_repeats || old != label);
        }
        regions.mark_border(maze.width(), maze.floor_height(), 0);
        let (problem, solution) = (trial.problem, Solution::of_regions(regions));
        let is_printed = |reply| problem.find_error(trial.puzzle, &solution, reply, 1).is_none();
        problem.is_solved_by_rules() && trial.reply.as_ref().is_some_and(is_printed)
    }

    /// A fill goes on from a negative row or column, which Python counts from the far side.
    fn leaves_grid(&self) -> Option<Fault> {
        let (run, events) = (self.run, self.events());
        run.items.list.iter().enumerate().find_map(|(index, item)| {
            let [row, column] = run.position.row_and_column(run.trial.puzzle, &item.values)?;
            let parent = item.parent.filter(|&parent| run.nodes[parent].is_some())?;
            if row.min(column) >= 0 || !self.has_children[index] {
                return None;
            }
            // The place to change is a test of the bounds: the last before the push, or else the first after the pop.
            let is_bound = |&event: &usize| {
                let text = &events[event].site.name;
                events[event].is(Probe::Test) && text.contains(['<', '>']) && !text.contains("][")
            };
            let pushed = item.pushed?;
            let before = (run.trial.log.iteration_around(pushed).start..pushed).rfind(is_bound);
            let test = before.or_else(|| run.items.events_of(index).into_iter().find(is_bound))?;
            Some(fault_at_item(run, parent, test, FaultKind::LeavesGrid { row, column }))
        })
    }

    /// A fill passes into another region by a move that the problem does not have.
    fn wrongly_joined(&self) -> Option<Fault> {
        let run = self.run;
        self.entries.iter().find_map(|&Entry { item, at, .. }| {
            let node = run.nodes[item].as_ref().filter(|node| node.obstacle == Some(Obstacle::NotAMove))?;
            let from = run.nodes[node.parent?].as_ref()?.at;
            let labels = [from, at].map(|cell| self.label(cell));
            let pushed =
                run.items.list[item].pushed.filter(|_| !labels.contains(&0) && labels[0] != labels[1])?;
            Some(fault_at_item(run, item, pushed, FaultKind::WronglyJoined { from }))
        })
    }

    /// The first move within a region to a cell that no fill has entered by the end of this one.
    fn lost_move(&self) -> Option<(Entry, Move)> {
        let graph = &self.run.trial.graph;
        let mut first_fills = HashMap::new();
        self.entries.iter().for_each(|entry| _ = first_fills.entry(entry.at).or_insert(entry.root));
        let mut moves = Vec::new();
        self.entries.iter().filter(|entry| self.label(entry.at) != 0).find_map(|&entry| {
            graph
                .legal_moves(State { cell: graph.maze.cell(entry.at), heading: None, memory: 0 }, &mut moves);
            let is_lost = |next: &&Move| {
                let to = graph.maze.point(next.to.cell);
                self.label(to) == self.label(entry.at)
                    && first_fills.get(&to).is_none_or(|&root| root > entry.root)
            };
            Some((entry, *moves.iter().find(is_lost)?))
        })
    }

    fn not_joined(&self, Entry { item, at: from, .. }: Entry, missing: Move) -> Option<Fault> {
        let run = self.run;
        let to = run.trial.graph.maze.point(missing.to.cell);
        let child = run.item_nodes().find(|(_, node)| node.parent == Some(item) && node.at == to);
        let (decision, target) = match child {
            Some((child, _)) => {
                (self.finder.deciding_event(run, &run.items.events_of(child), to)?, FaultTarget::Item(child))
            }
            None => (
                self.finder.why_rejected(run, item, &missing)?,
                FaultTarget::MissingMove(Some(item), missing),
            ),
        };
        let site = self.events()[decision.cause].site;
        let test = match decision.reason {
            Reason::Test => Some(site.name.clone()),
            Reason::NeverTried => None,
            // The flag is only a consequence of whatever set it.
            Reason::Visited { .. } | Reason::Stale { .. } => return None,
        };
        Some(Fault {
            line: site.line,
            ..fault_at(run, target, decision.event, FaultKind::NotJoined { from, test })
        })
    }

    /// A `return` in the loop of a fill leaves the rest of its region unvisited.
    fn ends_early(&self, entry: Entry, missing: Move) -> Option<Fault> {
        let (run, log) = (self.run, &self.run.trial.log);
        let own = self.entries.iter().filter(|other| other.root == entry.root);
        let popped = own.filter_map(|other| Some((run.items.list[other.item].popped?, other.item)));
        let (pop, last) = popped.max().filter(|_| !run.is_recursion())?;
        let end = *run.items.events_of(last).last()?;
        let is_exit = |position| position == end + 1;
        let exit =
            log.statements.iter().find(|statement| statement.returns() && is_exit(statement.position))?;
        let is_cut_short = last == entry.item || run.items.list[entry.item].popped.is_none();
        (is_cut_short && log.is_within(exit.site, log.events[pop].site.scope)).then(|| {
            let target = FaultTarget::MissingMove(Some(entry.item), missing);
            Fault { line: exit.site.line, ..fault_at(run, target, end, FaultKind::FillEnds) }
        })
    }

    fn counted_twice(&self) -> Option<Fault> {
        let mut seen = HashSet::new();
        let again = self.entries.iter().find(|entry| !seen.insert((entry.root, entry.at)))?;
        // If the fill has come back to its start, the start is what should have been marked.
        let is_start = self.run.nodes[again.root].as_ref()?.at == again.at;
        let pushed = self.run.items.list[if is_start { again.root } else { again.item }].pushed?;
        let fault = fault_at_item(self.run, again.item, pushed, FaultKind::CountedTwice);
        // A call is logged at the head of its function, which is not a place to change.
        (!self.run.is_recursion()).then_some(fault)
    }

    fn first_fault(&self) -> Option<Fault> {
        self.leaves_grid().or_else(|| self.wrongly_joined()).or_else(|| {
            let (entry, missing) = self.lost_move()?;
            self.ends_early(entry, missing).or_else(|| self.not_joined(entry, missing))
        })
    }

    /// Whether each fill enters exactly the cells of one region.
    fn is_exact(&self) -> bool {
        let is_in_own_region = |entry: &Entry| {
            let start = self.run.nodes[entry.root].as_ref();
            self.label(entry.at) != 0
                && start.is_some_and(|start| self.label(start.at) == self.label(entry.at))
        };
        self.entries.iter().all(is_in_own_region) && self.lost_move().is_none()
    }
}

/// Finds the fault in `runs[0]`. The other runs are on the practice cases.
pub fn fill_fault(runs: &[TracedRun]) -> Option<Fault> {
    let settings = &runs.first()?.trial.puzzle.question.settings;
    // If numbers decide which cells join, a program may fill the grid once for each threshold.
    let is_plain =
        [Rule::Numbers, Rule::Above, Rule::Below].iter().all(|&rule| settings.get(rule).is_empty());
    let (finder, tests_after_push) = (DecisionFinder::learn(runs), tests_after_push(runs));
    let fills_of = |run| Fills::new(run, &finder, tests_after_push);
    let failing = fills_of(&runs[0]).filter(|_| is_plain && runs[0].trial.reply.is_some())?;
    if failing.is_exact() && failing.leaves_grid().is_none() {
        return failing.counted_twice().filter(|_| failing.give_answer(true));
    }
    let right_runs = runs.iter().filter(|run| run.trial.is_right()).filter_map(fills_of);
    let right_runs = Vec::from_iter(right_runs.filter(|fills| !fills.entries.is_empty()));
    let is_trusted = failing.give_answer(false)
        || (right_runs.len() >= MIN_RIGHT_RUNS && right_runs.iter().all(Fills::is_exact));
    failing.first_fault().filter(|_| is_trusted)
}
