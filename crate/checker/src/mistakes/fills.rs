//! Simulates flood fills that have one known mistake, such as joining cells that touch only at a corner. The
//! problem turns the regions of such a fill into an answer, which is compared with the program's.

use super::{Candidate, Detail, Diagnosis, Evidence, MIN_FAILURES, Mistake, Model, NotReset};
use crate::cases::Case;
use crate::spec::moves;
use crate::trial::Observation;
use mazelab_grid::Point;
use mazelab_problems::input::GridCase;
use mazelab_problems::output::Placeholder;
use mazelab_problems::regions::FloodFill;
use mazelab_problems::{Problem, Solution};
use mazelab_search::Regions;
use mazelab_search::rules::Rule;

const DIAGONALS: [[i32; 2]; 4] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

#[derive(Clone, Copy, Debug, PartialEq)]
enum FillError {
    /// The move with this change in x and y is never made.
    MissingMove([i32; 2]),
    RightDownOnly,
    NoDiagonals,
    ExtraDiagonals,
    /// An index of -1 gives the last row or column, as it does in Python.
    WrapsAround,
    NotReset(NotReset),
    /// A fill counts only the cells that it moves to. Unless its start is marked, it moves back there from a
    /// neighbour, so that only a region of one cell gets a wrong size.
    StartNotCounted {
        is_marked: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct WrongFill {
    error: FillError,
    /// Whether the fills start from the border before the rest of the grid is scanned. This matters only if a move
    /// has no opposite.
    begins_at_border: bool,
}

/// The wrong fills that are possible in a problem.
pub fn all(problem: &Problem) -> Vec<WrongFill> {
    if !problem.is_solved_by_fill() || *problem.limits.floors.end() > 1 {
        return Vec::new();
    }
    let has_diagonals = problem.rules.fixed.diagonal;
    let mut errors = vec![if has_diagonals { FillError::NoDiagonals } else { FillError::ExtraDiagonals }];
    errors.extend([FillError::RightDownOnly, FillError::WrapsAround]);
    errors.extend(moves(problem).into_iter().map(|[dx, dy, _]| FillError::MissingMove([dx, dy])));
    errors.extend([false, true].map(|is_marked| FillError::StartNotCounted { is_marked }));
    errors.extend([NotReset::Size, NotReset::BorderFlag, NotReset::Visited].map(FillError::NotReset));
    let in_each_order = |error| {
        let is_one_way = matches!(error, FillError::MissingMove(_) | FillError::RightDownOnly);
        let orders = [false].into_iter().chain(is_one_way.then_some(true));
        orders.map(move |begins_at_border| WrongFill { error, begins_at_border })
    };
    errors.into_iter().flat_map(in_each_order).collect()
}

impl WrongFill {
    pub fn mistake(self) -> Mistake {
        match self.error {
            FillError::NotReset(_) => Mistake::CountNotReset,
            FillError::StartNotCounted { .. } => Mistake::StartNotCounted,
            _ => Mistake::WrongNeighbours,
        }
    }

    fn detail(self) -> Option<Detail> {
        Some(match self.error {
            FillError::MissingMove([right, down]) => Detail::Move { down, right },
            FillError::RightDownOnly => Detail::RightDownOnly,
            FillError::NoDiagonals => Detail::Diagonals,
            FillError::ExtraDiagonals => Detail::ExtraDiagonals,
            FillError::WrapsAround => Detail::WrapsAround,
            FillError::NotReset(what) => Detail::NotReset { what },
            FillError::StartNotCounted { .. } => return None,
        })
    }

    fn moves(self, problem: &Problem) -> Vec<[i32; 2]> {
        let is_made = |step: &[i32; 2]| match self.error {
            FillError::MissingMove(missing) => *step != missing,
            FillError::RightDownOnly => step[0] >= 0 && step[1] >= 0,
            FillError::NoDiagonals => step.contains(&0),
            _ => true,
        };
        let legal = moves(problem).into_iter().map(|[dx, dy, _]| [dx, dy]);
        let extra = DIAGONALS.into_iter().filter(|_| self.error == FillError::ExtraDiagonals);
        legal.filter(is_made).chain(extra).collect()
    }

    /// The answer of a program with this mistake.
    pub fn solve(self, problem: &Problem, case: &Case) -> Option<Solution> {
        let grid = problem.grid_case_in(problem.layout()?, &case.text).ok()?;
        let mut fill = Simulation {
            wrong: self,
            moves: self.moves(problem),
            needs_equal_symbols: problem.rules.fixed.settings.choice(Rule::Join) == Some("equal"),
            is_available: case.solution.regions.as_ref()?.labels.iter().map(|&label| label != 0).collect(),
            grid: &grid,
        };
        Some(problem.solve_with_fill(&grid, &mut fill))
    }

    fn gives_answer(self, problem: &Problem, observation: &Observation) -> bool {
        let Observation { case, reply, number, .. } = observation;
        reply.as_ref().zip(self.solve(problem, case)).is_some_and(|(reply, solution)| {
            problem.find_error(&case.puzzle, &solution, reply, *number).is_none()
        })
    }
}

struct Simulation<'a> {
    wrong: WrongFill,
    moves: Vec<[i32; 2]>,
    needs_equal_symbols: bool,
    /// Whether a fill may enter each cell.
    is_available: Vec<bool>,
    grid: &'a GridCase,
}

impl Simulation<'_> {
    /// The cells from which a fill may start, in order. A start that the input gives comes first.
    fn starts(&self) -> Vec<usize> {
        let grid = self.grid;
        let border = grid.border().filter(|_| self.wrong.begins_at_border);
        grid.ends[0].into_iter().chain(border).map(|at| grid.index(at)).chain(0..grid.cells.len()).collect()
    }

    /// Gives the regions the sizes and the flags that the program would record for them.
    fn miscount(&self, regions: &mut Regions) {
        let (mut total, mut has_touched_border) = (0, false);
        for region in &mut regions.list {
            total += region.size;
            has_touched_border |= region.touches_border;
            match self.wrong.error {
                FillError::NotReset(NotReset::Size) => region.size = total,
                FillError::NotReset(NotReset::BorderFlag) => region.touches_border = has_touched_border,
                FillError::StartNotCounted { is_marked } if is_marked || region.size == 1 => region.size -= 1,
                _ => {}
            }
        }
    }
}

impl FloodFill for Simulation<'_> {
    fn regions_among(&mut self, is_included: &dyn Fn(usize) -> bool) -> Regions {
        let (grid, mut regions) = (self.grid, Regions::default());
        regions.labels = vec![0; grid.cells.len()];
        let can_enter =
            |labels: &[u32], cell: usize| labels[cell] == 0 && self.is_available[cell] && is_included(cell);
        for start in self.starts() {
            if !can_enter(&regions.labels, start) {
                continue;
            }
            let label = regions.begin(grid.point(start));
            regions.labels[start] = label;
            let mut stack = vec![start];
            while let Some(cell) = stack.pop() {
                regions.list[label as usize - 1].size += 1;
                for next in self.neighbours(cell) {
                    let is_joined = !self.needs_equal_symbols || grid.cells[next] == grid.cells[cell];
                    if is_joined && can_enter(&regions.labels, next) {
                        regions.labels[next] = label;
                        stack.push(next);
                    }
                }
            }
        }
        regions.mark_border(grid.size.columns, grid.size.rows, 0);
        self.miscount(&mut regions);
        if self.wrong.error == FillError::NotReset(NotReset::Visited) {
            for (is_available, &label) in self.is_available.iter_mut().zip(&regions.labels) {
                *is_available &= label == 0;
            }
        }
        regions
    }

    fn neighbours(&self, cell: usize) -> Vec<usize> {
        let (at, size) = (self.grid.point(cell), self.grid.size);
        let step = |from: u32, by: i32, length: u32| match from.checked_add_signed(by) {
            None if self.wrong.error == FillError::WrapsAround => Some(length - 1),
            to => to.filter(|&to| to < length),
        };
        let moved = |&[dx, dy]: &[i32; 2]| {
            Some(Point::new(step(at.x, dx, size.columns)?, step(at.y, dy, size.rows)?))
        };
        self.moves.iter().filter_map(moved).map(|to| self.grid.index(to)).collect()
    }
}

/// The wrong fills that give every one of the program's answers.
pub(super) fn fitting(Evidence { problem, failures, passes }: &Evidence) -> Vec<Candidate> {
    let fits = |fill: &WrongFill| {
        failures.len() as u32 >= MIN_FAILURES
            && failures.iter().chain(passes).all(|one| fill.gives_answer(problem, one))
    };
    let candidate = |fill: WrongFill| {
        let diagnosis = Diagnosis::new(fill.mistake(), failures.len() as u32, passes.len() as u32);
        Candidate {
            diagnosis: Diagnosis { detail: fill.detail(), ..diagnosis },
            model: Some(Model::Fill(fill)),
        }
    };
    all(problem).into_iter().filter(fits).map(candidate).collect()
}

/// The printed numbers with the list of sizes in the right order, or `None` if it is in that order already.
pub(super) fn with_sizes_sorted(problem: &Problem, numbers: &[i64]) -> Option<Vec<i64>> {
    let output = &problem.output;
    let placeholders = Vec::from_iter(output.found.placeholders().filter(|&one| one != Placeholder::Case));
    let before = placeholders.iter().position(|&one| one == Placeholder::Sizes)?;
    let end = numbers.len().checked_sub(placeholders.len() - before - 1)?;
    let mut sorted = numbers.to_vec();
    sorted.get_mut(before..end)?.sort_by_key(|&size| if output.regions.is_descending { -size } else { size });
    (sorted != numbers).then_some(sorted)
}
