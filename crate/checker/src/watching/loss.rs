//! The step after which no best route survives.

use super::decider::{Deciders, Decision};
use super::retrace::lineage;
use super::trial::Followed;
use mazelab_grid::{Cell, Point};
use mazelab_problems::output::Placeholder;
use mazelab_search::rules::{Graph, Leg, Move, Path};
use mazelab_search::{Field, RemainingCost};
use std::collections::{HashMap, HashSet, VecDeque};

pub enum Loss {
    /// A start that is never queued.
    Start(Move),
    /// A move from an item that is not made.
    Move(usize, Move, Option<Decision>),
    /// An item that is taken out and passed over.
    Item(usize, Option<Decision>),
    /// An item that still waits when the search ends.
    Waiting(usize),
}

/// What the answer needs: routes to the finish, or in a field to one cell.
pub struct Need<'a> {
    graph: &'a Graph<'a>,
    left: RemainingCost<'a>,
    /// Whether any route within the limits will do.
    takes_any: bool,
}

impl<'a> Need<'a> {
    pub fn new(run: &Followed, graph: &'a Graph<'a>) -> Option<Self> {
        let output = &run.trial.problem.output;
        let takes_any =
            output.is_yes_or_no() || output.shows_only(Placeholder::Reached) || output.takes_any_route();
        Some(Self { graph, left: RemainingCost::new(graph).ok()?, takes_any })
    }

    fn is_promising(&self, whole: &Move) -> bool {
        if self.takes_any {
            self.left.best_through(whole).is_some()
        } else {
            self.left.is_on_a_best_route(whole)
        }
    }

    /// `None` if the search has a best route in hand, or may have. `at_sight` holds the outcomes of tests with
    /// which this program ends a route that it does not queue.
    pub fn loss(
        &self,
        run: &Followed,
        deciders: &Deciders,
        at_sight: &dyn Fn(Decision) -> bool,
    ) -> Option<Loss> {
        let items = &run.items.list;
        let mut promising: Vec<_> =
            run.each().filter(|(_, one)| one.is_sound && self.is_promising(&one.whole)).collect();
        promising.sort_by_key(|&(item, _)| items[item].taken.unwrap_or(usize::MAX));
        let kept: HashSet<_> = promising.iter().map(|(_, one)| self.left.key(&one.whole)).collect();
        if promising.is_empty() {
            return self
                .graph
                .start_moves()
                .into_iter()
                .find(|opening| self.is_promising(opening))
                .map(Loss::Start);
        }
        if run.trial.is_right() && promising.iter().any(|(_, one)| self.graph.is_finished(one.whole.to)) {
            return None;
        }
        let parents: HashSet<_> = items.iter().filter_map(|item| item.parent).collect();
        let mut stays = HashMap::<usize, Vec<usize>>::new();
        for (item, one) in run.each().filter(|(_, one)| one.last.steps() == 0) {
            one.parent.into_iter().for_each(|parent| stays.entry(parent).or_default().push(item));
        }
        let (mut dealt_with, mut moves, mut last) = (HashSet::new(), Vec::new(), None::<(usize, Loss)>);
        for &(item, one) in &promising {
            // One that waits on its cell is dealt with when it comes up again.
            if stays.get(&item).is_some_and(|later| later.len() == 1) {
                continue;
            }
            let is_passed_over =
                items[item].taken.is_some() && !parents.contains(&item) && deciders.is_passed_over(run, item);
            if !dealt_with.insert(self.left.key(&one.whole))
                && (is_passed_over || items[item].taken.is_none())
            {
                continue;
            }
            let is_finished = self.graph.is_finished(one.whole.to);
            let Some(taken) = items[item].taken else { return Some(Loss::Waiting(item)) };
            let mut losses = Vec::new();
            if is_passed_over {
                let decision = deciders.last_word(run, &run.items.events_of(item), one.at);
                losses.push((decision, is_finished, Loss::Item(item, decision)));
            } else if is_finished {
                return None;
            } else {
                self.graph.legal_moves(one.whole.to, &mut moves);
                for next in &moves {
                    let whole = one.whole.then(next);
                    if self.is_promising(&whole) && !kept.contains(&self.left.key(&whole)) {
                        let decision = deciders.of_move(run, item, next);
                        losses.push((
                            decision,
                            self.graph.is_finished(whole.to),
                            Loss::Move(item, *next, decision),
                        ));
                    }
                }
            }
            for (decision, is_at_the_finish, loss) in losses {
                if is_at_the_finish && decision.is_none_or(at_sight) {
                    return None;
                }
                let when = decision.map_or(taken, |decision| decision.event);
                if last.as_ref().is_none_or(|(latest, _)| when > *latest) {
                    last = Some((when, loss));
                }
            }
        }
        last.map(|(_, loss)| loss)
    }

    /// The cells of a route that the answer needs, through what was lost.
    pub fn route(&self, run: &Followed, loss: &Loss) -> Option<Vec<Point>> {
        let through = |item: usize| {
            let mut line: Vec<_> = lineage(&run.arrivals, item).map(|(_, one)| one).collect();
            line.reverse();
            let legs = line.iter().flat_map(|one| one.legs.clone()).collect();
            Some((Path { start: line.first()?.whole.to.cell, legs }, line.last()?.whole))
        };
        let (mut course, mut whole) = match *loss {
            Loss::Start(opening) => (Path { start: opening.to.cell, legs: Vec::new() }, opening),
            Loss::Move(item, ..) | Loss::Item(item, _) | Loss::Waiting(item) => through(item)?,
        };
        if let Loss::Move(_, next, _) = loss {
            course.legs.push(Leg::of(next));
            whole = whole.then(next);
        }
        let (mut waiting, mut seen, mut moves) =
            (VecDeque::from([(whole, course)]), HashSet::new(), Vec::new());
        while let Some((whole, course)) = waiting.pop_front() {
            if self.graph.is_finished(whole.to) {
                return Some(self.graph.route(&course).path);
            }
            self.graph.legal_moves(whole.to, &mut moves);
            for next in &moves {
                let longer = whole.then(next);
                if self.is_promising(&longer) && seen.insert(self.left.key(&longer)) {
                    waiting.push_back((
                        longer,
                        Path { legs: [&course.legs[..], &[Leg::of(next)]].concat(), ..course },
                    ));
                }
            }
        }
        None
    }
}

impl Followed<'_> {
    /// The best value that its search has for each cell.
    pub fn field(&self) -> Field {
        let maze = self.trial.graph.maze;
        let mut values = vec![f64::INFINITY; maze.area()];
        maze.starts.iter().for_each(|at| values[(at.y * maze.width() + at.x) as usize] = 0.0);
        for (_, one) in self.each().filter(|(_, one)| one.is_sound) {
            let value = &mut values[(one.at.y * maze.width() + one.at.x) as usize];
            *value = value.min(self.trial.value(&one.whole) as f64);
        }
        Field { reached: values.iter().filter(|value| value.is_finite()).count() as u32, values }
    }

    /// The nearest cell that its search does not reach as it should.
    pub fn first_cell_missed(&self, right: &Field) -> Option<Cell> {
        let (maze, own) = (self.trial.graph.maze, self.field());
        let only_counts = self.trial.problem.output.shows_only(Placeholder::Reached);
        let cells = maze.points().zip(own.values.iter().zip(&right.values));
        let missed = cells.filter(|(_, (own, right))| own > right && (!only_counts || own.is_infinite()));
        missed.min_by(|one, other| one.1.1.total_cmp(other.1.1)).map(|(at, _)| maze.cell(at))
    }
}
