//! The rows that most judges use: a character each for a blocked cell, the start and the goal.

use crate::formats::tokens::Tokens;
use crate::formats::{Format, Writing};
use crate::limits::MAX_SIDE;
use crate::maze::{Maze, Plan, Point};
use crate::notice::{Cause, End, Item, Notice};

/// Letters are read in either case.
#[derive(Clone, Copy)]
pub struct Marks {
    pub blocked: u8,
    pub start: u8,
    pub goal: u8,
    pub several_starts: bool,
    /// Every character of the format, for an error message.
    pub allowed: &'static str,
}

/// Rows then columns, given back as width and height.
pub fn read_size(tokens: &mut Tokens) -> Result<(u32, u32), Notice> {
    let height = tokens.count(Item::Rows, 1..=MAX_SIDE)?;
    Ok((tokens.count(Item::Columns, 1..=MAX_SIDE)?, height))
}

impl Marks {
    pub const fn new([blocked, start, goal]: [u8; 3], allowed: &'static str) -> Self {
        Self { blocked, start, goal, several_starts: false, allowed }
    }

    pub fn read(self, tokens: &mut Tokens, size: (u32, u32)) -> Result<Maze, Notice> {
        self.read_with(tokens, size, |_, _, _| false)
    }

    /// `other` reads the characters that only one judge has.
    pub fn read_with(
        self,
        tokens: &mut Tokens,
        size: (u32, u32),
        other: fn(&mut Plan, Point, u8) -> bool,
    ) -> Result<Maze, Notice> {
        let plan = tokens.rows(size, self.allowed, &mut |plan, at, character| {
            let is = |mark: u8| character.eq_ignore_ascii_case(&mark);
            match character {
                b'.' => {}
                _ if is(self.blocked) => plan.update(at, |square| square.blocked()),
                _ if is(self.start) && (self.start != self.goal || plan.starts.is_empty()) => {
                    plan.starts.push(at)
                }
                _ if is(self.goal) => plan.goals.push(at),
                _ => return other(plan, at, character),
            }
            true
        })?;
        let (starts, goals) = (plan.starts.len() as u32, plan.goals.len() as u32);
        let (mark, expected, found) = match () {
            () if self.start == self.goal => (self.start, 2, starts + goals),
            () if goals != 1 => (self.goal, 1, goals),
            () => (self.start, if self.several_starts { starts.max(1) } else { 1 }, starts),
        };
        if expected != found {
            return Err(Cause::Marks { mark: char::from(mark).into(), expected, found }.at(tokens.line()));
        }
        Ok(plan.build())
    }

    pub fn write(self, maze: &Maze, format: Format, out: &mut Writing) -> Result<(), Notice> {
        self.write_with(maze, format, out, &|_| None)
    }

    /// An end has no character left for anything else in its cell, so that is refused.
    pub fn write_with(
        self,
        maze: &Maze,
        format: Format,
        out: &mut Writing,
        other: &dyn Fn(Point) -> Option<u8>,
    ) -> Result<(), Notice> {
        let (start, goal) = first_ends(maze)?;
        let starts = if self.several_starts { &maze.starts[..] } else { &[start][..] };
        let swapped = self.start == self.goal && maze.cell(goal) < maze.cell(start);
        if starts.len() < maze.starts.len() || maze.goals.len() > 1 || swapped {
            out.warn(Cause::EndsNotKept { format });
        }
        let occupied = |&end: &Point| other(end).is_some() || maze.square(end).is_blocked();
        if starts.contains(&goal) || starts.iter().chain([&goal]).any(occupied) {
            return Err(Cause::Crowded { format }.into());
        }
        out.rows(maze, &|at| match at {
            _ if at == goal => self.goal,
            _ if starts.binary_search_by_key(&(at.y, at.x), |start| (start.y, start.x)).is_ok() => self.start,
            _ if maze.square(at).is_blocked() => self.blocked,
            _ => other(at).unwrap_or(b'.'),
        });
        Ok(())
    }
}

pub fn first_ends(maze: &Maze) -> Result<(Point, Point), Notice> {
    let first = |ends: &[Point], end| ends.first().copied().ok_or(Cause::NoEnd { end });
    Ok((first(&maze.starts, End::Start)?, first(&maze.goals, End::Goal)?))
}

pub fn write_size(maze: &Maze, out: &mut Writing) {
    out.numbers(&[maze.height().into(), maze.width().into()]);
}
