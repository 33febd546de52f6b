//! Counts and measures connected regions. `joins` says which cells of a maze belong together, `union_find`
//! labels them quickly, and `flood_fill` labels them one cell at a time, so that the page can show each step.

mod colours;
mod flood_fill;
mod joins;
mod question;
mod union_find;

pub(crate) use joins::Joins;
pub use question::RegionRules;
pub use union_find::{RegionGrid, label_regions};

use crate::answer::{Answer, Outcome, Work};
use crate::budget::Budget;
use crate::listener::{Listener, Silent};
use crate::record::Trace;
use crate::rules::Graph;
use crate::{Algorithm, Recorder, Watch};
use mazelab_grid::Point;

/// A largest set of cells in which each can be reached from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// The number of cells.
    pub size: u32,
    /// Its first cell in reading order.
    pub first: Point,
    /// Whether it has a cell in the first or last row or column of a floor.
    pub touches_border: bool,
}

/// The connected regions of a grid. They are numbered from 1, in the reading order of their first cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Regions {
    /// The number of each cell's region, in reading order. It is 0 for a cell that is in no region.
    pub labels: Vec<u32>,
    /// Region number `n` is `list[n - 1]`.
    pub list: Vec<Region>,
}

impl Regions {
    /// The size of the largest region, or 0 if there is none.
    pub fn largest(&self) -> u32 {
        self.list.iter().map(|region| region.size).max().unwrap_or(0)
    }

    /// Adds a region that has no cells yet, and returns its number.
    #[doc(hidden)]
    pub fn begin(&mut self, first: Point) -> u32 {
        self.list.push(Region { size: 0, first, touches_border: false });
        self.list.len() as u32
    }

    /// Sets `touches_border`, once every cell has its label. `margin` is that of a wide unit's maze, or 0.
    #[doc(hidden)]
    pub fn mark_border(&mut self, width: u32, floor_height: u32, margin: u32) {
        for (y, row) in (0..).zip(self.labels.chunks(width as usize)) {
            let row = &row[..width.saturating_sub(margin).max(1) as usize];
            let is_outer_row = y % floor_height == 0 || (y + margin + 1).is_multiple_of(floor_height);
            let step = if is_outer_row { 1 } else { (row.len() - 1).max(1) };
            for &label in row.iter().step_by(step).filter(|&&label| label != 0) {
                self.list[label as usize - 1].touches_border = true;
            }
        }
    }
}

/// Answers a question about regions. `Auto` uses union-find, unless a trace is wanted.
pub(crate) fn answer(graph: &Graph, algorithm: Algorithm, watch: Watch) -> (Answer, Option<Trace>) {
    let Some(detail) = watch.detail else { return answer_without_trace(graph, algorithm, watch) };
    let mut recorder = Recorder::new(graph, detail);
    let answer = fill(graph, algorithm, &mut recorder, watch);
    (Answer { work: recorder.work(), ..answer }, Some(recorder.finish()))
}

pub(crate) fn answer_without_trace(
    graph: &Graph,
    algorithm: Algorithm,
    watch: Watch,
) -> (Answer, Option<Trace>) {
    let mut silent = Silent(Work { searches: 1, ..Work::default() });
    let answer = if algorithm == Algorithm::Auto {
        let regions =
            union_find::label_maze(&Joins::new(graph.maze, graph.options.settings), graph.options.diagonal);
        Answer::exact(Outcome::Regions(regions), Algorithm::UnionFind, Work::default())
    } else {
        fill(graph, algorithm, &mut silent, watch)
    };
    (Answer { work: silent.0, ..answer }, None)
}

fn fill(graph: &Graph, algorithm: Algorithm, listener: &mut impl Listener, watch: Watch) -> Answer {
    let joins = Joins::new(graph.maze, graph.options.settings);
    let algorithm = if algorithm == Algorithm::Dfs { algorithm } else { Algorithm::Bfs };
    let filled = flood_fill::run(graph, &joins, algorithm, listener, Budget::new(watch.progress));
    Answer::exact(filled.map_or(Outcome::Budget, Outcome::Regions), algorithm, Work::default())
}
