//! The *payload* of a link: the bytes that hold the maze's size, the basic fields of the question, the
//! starts, goals and keys, and then the cells. A version 1 link has only this. Later versions put `sections`
//! before it.
//!
//! docs/formats.md describes the layout, which must not change.

use super::bytes::{Reader, Writer};
use crate::puzzle::{Comparison, Finding, Origin, Puzzle};
use mazelab_grid::{Heading, MazeData, Point, Square};
use mazelab_search::rules::Measure;
use mazelab_search::{Algorithm, Heuristic, Question};

/// How the cells are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One bitmap of the maze, called a bit plane, for each bit of `Square` that any cell uses.
    Planes,
    /// The squares as they are stored in memory. The caller appends them.
    Memory,
}

pub fn write(puzzle: &Puzzle, layout: Layout, mut out: Writer) -> Vec<u8> {
    let maze = &puzzle.maze;
    out.number(maze.width());
    out.number(maze.height());
    write_settings(puzzle, &mut out);
    let keys: Vec<_> = maze.key_cells().collect();
    let key_points: Vec<_> = keys.iter().map(|(at, _)| *at).collect();
    for points in [&maze.starts, &maze.goals, &key_points] {
        out.number(points.len() as u32);
        // Each point is stored as the number of cells since the previous one, in reading order.
        let mut last = 0;
        for index in points.iter().map(|at| at.y * maze.width() + at.x) {
            out.number(index - std::mem::replace(&mut last, index));
        }
    }
    keys.iter().for_each(|(_, keys)| out.number((*keys).into()));
    let rows = || (0..maze.height()).map(|y| maze.row(y));
    if layout == Layout::Memory {
        return out.0;
    }
    let used = rows().flatten().fold(0, |used, square| used | square.0);
    out.number(used.into());
    for bit in (0..16).filter(|bit| used >> bit & 1 == 1) {
        let mut index = out.0.len() * 8;
        out.0.resize(out.0.len() + maze.area().div_ceil(8), 0);
        for row in rows() {
            for square in row {
                out.0[index / 8] |= ((square.0 >> bit & 1) as u8) << (index % 8);
                index += 1;
            }
        }
    }
    out.0
}

/// A partly decoded puzzle, to which the sections are then applied.
pub struct Parts {
    pub maze: MazeData,
    pub question: Question,
    pub origin: Option<Origin>,
    pub step: Option<u32>,
    pub play: bool,
    pub finding: Option<Finding>,
    pub pick: Option<(u32, u32)>,
    pub comparison: Option<Comparison>,
    pub inspect: bool,
    pub lesson: Option<String>,
}

pub fn read(mut input: Reader, layout: Layout) -> Option<Parts> {
    let (width, height) = MazeData::check_size(input.number()?.into(), input.number()?.into()).ok()?;
    let (question, origin, step) = read_settings(&mut input)?;
    let mut points = || {
        let mut index = 0u32;
        let count = input.number().filter(|&count| count <= width * height)?;
        (0..count)
            .map(|_| {
                index = index.checked_add(input.number()?).filter(|&index| index < width * height)?;
                Some(Point::new(index % width, index / width))
            })
            .collect::<Option<Vec<_>>>()
    };
    let (starts, goals, key_points) = (points()?, points()?, points()?);
    let mut maze = MazeData::new(width, height).ok()?;
    (maze.starts, maze.goals) = (starts, goals);
    for at in key_points {
        maze.set_keys(at, input.number()?.try_into().ok()?);
    }
    if layout == Layout::Memory {
        let squares = bytemuck::cast_slice_mut(maze.squares_mut());
        squares.copy_from_slice(input.take(squares.len())?);
    } else {
        let used = u16::try_from(input.number()?).ok()?;
        for bit in (0..16).filter(|bit| used >> bit & 1 == 1) {
            let (plane, mut index) = (input.take(maze.area().div_ceil(8))?, 0);
            for y in 0..height {
                for square in maze.row_mut(y) {
                    square.0 |= u16::from(plane[index / 8] >> (index % 8) & 1) << bit;
                    index += 1;
                }
            }
        }
    }
    let is_valid = input.0.is_empty() && maze.squares().iter().copied().all(Square::is_valid);
    is_valid.then_some(Parts {
        maze,
        question,
        origin,
        step,
        play: false,
        finding: None,
        pick: None,
        comparison: None,
        inspect: false,
        lesson: None,
    })
}

/// A version 1 link identifies its problem by an index into this list.
const VERSION_1_PROBLEMS: [&str; 10] = [
    "hdu1728",
    "poj2049",
    "luogu-p1649",
    "boj6087",
    "cf793b",
    "cses1193",
    "hdu1242",
    "hdu1429",
    "luogu-p4011",
    "aoc2024-16",
];

/// A bit mask says which optional numbers follow, so a simple question takes only a few bytes.
fn write_settings(Puzzle { question, origin, step, .. }: &Puzzle, out: &mut Writer) {
    let origin = origin.as_ref();
    // The measures to minimize are in a section, so this version 1 list is empty.
    out.number(0);
    let unless_zero = |value: u32| Some(value).filter(|&value| value != 0);
    let numbers = [
        question.max_steps,
        question.max_turns,
        question.max_doors,
        question.heading.map(|heading| heading as u32),
        unless_zero(question.diagonal.into()),
        unless_zero(question.turn_cost),
        unless_zero(question.door_cost),
        unless_zero(question.algorithm as u32),
        question.heuristic.map(|heuristic| heuristic as u32),
        *step,
        // The problem's name is in a section, so this version 1 index is a placeholder.
        origin.map(|_| 0),
        origin.map(|origin| origin.corner.0 as u32),
        origin.map(|origin| origin.corner.1 as u32),
    ];
    let far_goal = origin.and_then(|origin| origin.far_goal);
    let floats = [
        Some(question.weight).filter(|&weight| weight != 1.0),
        far_goal.map(|at| at.0),
        far_goal.map(|at| at.1),
    ];
    let present = numbers.iter().map(Option::is_some).chain(floats.iter().map(Option::is_some));
    out.number(present.rev().fold(0, |mask, present| mask << 1 | u32::from(present)));
    numbers.into_iter().flatten().for_each(|number| out.number(number));
    floats.into_iter().flatten().for_each(|float| out.float(float));
}

fn read_settings(input: &mut Reader) -> Option<(Question, Option<Origin>, Option<u32>)> {
    let count = input.number().filter(|&count| count <= 4)?;
    let minimize = (0..count).map(|_| input.one_of(&Measure::SUMMED)).collect::<Option<_>>()?;
    let mask = input.number().filter(|mask| mask >> 16 == 0)?;
    let (mut numbers, mut floats) = ([None; 13], [None; 3]);
    for bit in (0..16).filter(|bit| mask >> bit & 1 == 1) {
        match numbers.get_mut(bit) {
            Some(number) => *number = Some(input.number()?),
            None => floats[bit - 13] = Some(input.float()?),
        }
    }
    let [
        max_steps,
        max_turns,
        max_doors,
        heading,
        diagonal,
        turn_cost,
        door_cost,
        algorithm,
        heuristic,
        step,
        problem,
        x,
        y,
    ] = numbers;
    let [weight, far_x, far_y] = floats;
    let mut question = Question::default();
    question.minimize = minimize;
    (question.max_steps, question.max_turns, question.max_doors) = (max_steps, max_turns, max_doors);
    question.heading = choice(&Heading::ALL, heading)?;
    question.diagonal = diagonal.is_some();
    (question.turn_cost, question.door_cost) = (turn_cost.unwrap_or(0), door_cost.unwrap_or(0));
    question.algorithm = choice(Algorithm::ALL, algorithm)?.unwrap_or(Algorithm::Auto);
    (question.heuristic, question.weight) = (choice(&Heuristic::ALL, heuristic)?, weight.unwrap_or(1.0));
    let origin = match choice(&VERSION_1_PROBLEMS, problem)? {
        Some(problem) => Some(Origin {
            corner: (x? as i32, y? as i32),
            far_goal: far_x.zip(far_y),
            ..Origin::new(problem, None, 0, false)
        }),
        None => None,
    };
    Some((question, origin, step))
}

/// Returns `None` for an index that is out of range, and `Some(None)` for no index.
fn choice<T: Copy>(choices: &[T], index: Option<u32>) -> Option<Option<T>> {
    index.map_or(Some(None), |index| choices.get(index as usize).copied().map(Some))
}
