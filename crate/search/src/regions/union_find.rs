//! Labels regions with union-find over *runs*: cells of one row that are joined from left to right.
//!
//! Each row is cut into *words* of 64 cells, with one bit for each cell, and a run ends where its word does.
//! A few bit operations then find the runs of a word and the places where they touch earlier runs.

use super::{Joins, Regions};
use mazelab_grid::{Direction, Point};

/// The size of a grid, and which of its cells are neighbours.
#[derive(Clone, Copy, Debug)]
pub struct RegionGrid {
    pub width: u32,
    /// The rows of all floors together, as in a maze.
    pub height: u32,
    /// At least 1. A cell is a neighbour of the same cell on the next floor.
    pub floors: u32,
    /// Whether a cell has eight neighbours on its floor instead of four.
    pub diagonal: bool,
}

/// Labels the regions of any grid. `counts` says whether a cell belongs to a region at all. `joins` is asked
/// about neighbours that both count, once for each pair.
pub fn label_regions(
    grid: RegionGrid,
    counts: impl Fn(Point) -> bool,
    joins: impl Fn(Point, Point) -> bool,
) -> Regions {
    let counted = |first: Point, length| {
        (0..length).rev().fold(0, |bits, x| bits << 1 | u64::from(counts(Point::new(first.x + x, first.y))))
    };
    label(grid, 0, &counted, Some(&|from, to, _| joins(from, to)))
}

pub(super) fn label_maze(joins: &Joins, diagonal: bool) -> Regions {
    let maze = joins.maze;
    let counted = |first: Point, length: u32| {
        let cell = maze.cell(first);
        if joins.has_threshold() {
            (0..length).rev().fold(0, |bits, x| bits << 1 | u64::from(joins.counts(cell.offset(x as i32))))
        } else {
            let squares = &maze.squares()[cell.index()..][..length as usize];
            squares.iter().rev().fold(0, |bits, square| bits << 1 | u64::from(!square.is_blocked()))
        }
    };
    let test = |from, to, direction| joins.joins(maze.cell(from), maze.cell(to), direction);
    let grid = RegionGrid { width: maze.width(), height: maze.height(), floors: maze.floors(), diagonal };
    label(grid, joins.maze.margin(), &counted, if joins.joins_all() { None } else { Some(&test) })
}

/// Whether two neighbours join. The direction leads from the first to the second, unless their floors differ.
type JoinTest<'a> = &'a dyn Fn(Point, Point, Option<Direction>) -> bool;

#[derive(Clone, Copy, Default)]
struct Word {
    /// The cells that count.
    counted: u64,
    /// The cells that begin a run.
    starts: u64,
    /// The index of its first run. Runs are numbered in reading order.
    first_run: u32,
}

impl Word {
    #[inline(always)]
    fn run_at(self, bit: u32) -> u32 {
        self.first_run + (self.starts << (63 - bit)).count_ones() - 1
    }

    /// The cells that continue a run.
    #[inline(always)]
    fn continuing(self) -> u64 {
        self.counted & !self.starts
    }
}

struct Runs<'a> {
    /// Each row has an empty word at its end, so that the words to the left and right of any word exist.
    words: Vec<Word>,
    words_per_row: usize,
    /// The union-find forest. A run's parent never comes after it, so a root is the first run of its region.
    parents: Vec<u32>,
    joins: Option<JoinTest<'a>>,
}

/// `counted` returns the bits of the cells that count, given the first cell of a word and the word's length.
fn label(
    grid: RegionGrid,
    margin: u32,
    counted: &dyn Fn(Point, u32) -> u64,
    joins: Option<JoinTest>,
) -> Regions {
    let RegionGrid { width, height, floors, diagonal } = grid;
    if width == 0 || height == 0 {
        return Regions::default();
    }
    let (floor_height, words_per_row) = (height / floors, width.div_ceil(64) as usize + 1);
    let words = vec![Word::default(); 1 + words_per_row * height as usize];
    let mut runs = Runs { words, words_per_row, parents: Vec::new(), joins };
    let upward: &[_] = &[Direction::North, Direction::NorthWest, Direction::NorthEast];
    for y in 0..height {
        for x in (0..width).step_by(64) {
            let first = Point::new(x, y);
            runs.add_word(first, counted(first, (width - x).min(64)));
            for &direction in upward.iter().take(if diagonal { 3 } else { 1 }) {
                if y % floor_height > 0 {
                    runs.link(first, u64::MAX, direction.delta(), Some(direction));
                }
            }
            if y >= floor_height {
                runs.link(first, u64::MAX, (0, -(floor_height as i32)), None);
            }
        }
    }
    let mut regions = Regions { labels: vec![0; width as usize * height as usize], list: Vec::new() };
    for y in 0..height {
        for x in (0..width).step_by(64) {
            runs.write_labels(Point::new(x, y), (y * width + x) as usize, &mut regions);
        }
    }
    regions.mark_border(width, floor_height, margin);
    regions
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl Runs<'_> {
    #[inline(always)]
    fn word_index(&self, at: Point) -> usize {
        1 + at.y as usize * self.words_per_row + at.x as usize / 64
    }

    /// Keeps the cells among `bits` that join their neighbour at an offset.
    fn joined(&self, first: Point, mut bits: u64, (dx, dy): (i32, i32), direction: Option<Direction>) -> u64 {
        let Some(joins) = self.joins else { return bits };
        for bit in set_bits(bits) {
            let from = Point::new(first.x + bit, first.y);
            let to = Point::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
            bits ^= u64::from(!joins(from, to, direction)) << bit;
        }
        bits
    }

    /// Splits a word into runs, and joins the first one to the word on its left.
    fn add_word(&mut self, first: Point, counted: u64) {
        let (offset, west) = ((-1, 0), Some(Direction::West));
        let starts = counted & !self.joined(first, counted & counted << 1, offset, west);
        let (index, first_run) = (self.word_index(first), self.parents.len() as u32);
        self.words[index] = Word { counted, starts, first_run };
        self.parents.extend(first_run..first_run + starts.count_ones());
        self.link(first, 1, offset, west);
    }

    /// Unites the run of each cell among `bits` with the run of its neighbour at an offset, if the two join.
    fn link(&mut self, first: Point, bits: u64, (dx, dy): (i32, i32), direction: Option<Direction>) {
        let word = self.words[self.word_index(first)];
        let other = self.word_index(Point::new(first.x, first.y.wrapping_add_signed(dy)));
        let [left, middle, right] = [self.words[other - 1], self.words[other], self.words[other + 1]];
        // The bits of the neighbours, moved so that each is at the position of its own cell.
        let (counted, continuing) = match dx {
            -1 => (middle.counted << 1 | left.counted >> 63, middle.continuing() << 1),
            1 => (middle.counted >> 1 | right.counted << 63, middle.continuing() >> 1),
            _ => (middle.counted, middle.continuing()),
        };
        let joined = self.joined(first, bits & word.counted & counted, (dx, dy), direction);
        // Where two runs lie side by side, only the first pair of cells is needed.
        for bit in set_bits(joined & !(joined << 1 & word.continuing() & continuing)) {
            let x = bit as i32 + dx;
            let neighbour = self.words[other.wrapping_add_signed(x as isize >> 6)].run_at(x as u32 & 63);
            let (one, other) = (self.root(word.run_at(bit)), self.root(neighbour));
            self.parents[one.max(other) as usize] = one.min(other);
        }
    }

    /// Halves the path to the root as it follows it.
    #[inline(always)]
    fn root(&mut self, mut run: u32) -> u32 {
        while self.parents[run as usize] != run {
            let grandparent = self.parents[self.parents[run as usize] as usize];
            self.parents[run as usize] = grandparent;
            run = grandparent;
        }
        run
    }

    /// Labels the cells of a word, which begins at `position` in the labels. Each run's parent is replaced by its
    /// label. Words come in reading order, so the parent of a run already has one.
    fn write_labels(&mut self, first: Point, position: usize, regions: &mut Regions) {
        let word = self.words[self.word_index(first)];
        for (run, bit) in (word.first_run as usize..).zip(set_bits(word.starts)) {
            let parent = self.parents[run] as usize;
            let label = if parent == run {
                regions.begin(Point::new(first.x + bit, first.y))
            } else {
                self.parents[parent]
            };
            self.parents[run] = label;
            let length = 1 + (word.continuing() >> bit >> 1).trailing_ones();
            regions.list[label as usize - 1].size += length;
            regions.labels[position + bit as usize..][..length as usize].fill(label);
        }
    }
}
