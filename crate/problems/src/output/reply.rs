//! Reads what a program printed for a case. As on a judge, any white space is as good as any other.

use super::{Piece, Placeholder, Template};
use crate::Problem;
use mazelab_grid::Maze;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Trail {
    #[default]
    None,
    /// Each as an index into north, east, south and west.
    Moves(Vec<u8>),
    /// Rows and columns as printed. A route of steps begins where its first step does.
    Cells(Vec<[i64; 2]>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub is_found: bool,
    /// As [`super::Output::numbers`] lists them.
    pub numbers: Vec<i64>,
    pub trail: Trail,
    pub text: String,
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    /// Whether white space has just been passed.
    is_apart: bool,
}

impl Cursor<'_> {
    fn take(&mut self, length: usize) {
        (self.rest, self.is_apart) = (&self.rest[length..], self.is_apart && length == 0);
    }

    fn skip_space(&mut self) -> bool {
        let rest = self.rest.trim_start();
        (self.is_apart, self.rest) = (self.is_apart || rest.len() < self.rest.len() || rest.is_empty(), rest);
        self.is_apart
    }

    fn text(&mut self, text: &str) -> Option<()> {
        self.rest.starts_with(text).then(|| self.take(text.len()))
    }

    fn number(&mut self) -> Option<i64> {
        let sign = usize::from(self.rest.starts_with('-'));
        let length = sign + self.rest[sign..].bytes().take_while(u8::is_ascii_digit).count();
        self.rest[..length].parse().ok().inspect(|_| self.take(length))
    }

    /// Matches a whole template, and the white space after it. `hole` reads each of its holes.
    fn fill(
        mut self,
        template: &Template,
        hole: &mut dyn FnMut(&mut Self, Placeholder, i64) -> Option<()>,
    ) -> Option<Self> {
        self.skip_space();
        for piece in &template.pieces {
            match piece {
                Piece::Text(text) => self.text(text)?,
                Piece::Space(_) => self.skip_space().then_some(())?,
                Piece::Placeholder(kind, plus) => hole(&mut self, *kind, *plus)?,
            }
        }
        self.skip_space().then_some(self)
    }
}

impl Problem {
    /// Takes one case's reply off the front of an output. `None` if what stands there is no answer.
    pub fn read_reply(&self, output: &mut &str, maze: &Maze, number: u32) -> Option<Reply> {
        let start = Cursor { rest: output, is_apart: true };
        let templates = self.output.none.iter().map(|none| (none, false)).chain([(&self.output.found, true)]);
        let readings = templates.filter_map(|(template, is_found)| {
            let mut reply = Reply { is_found, ..Reply::default() };
            let end = start.fill(template, &mut |cursor, hole, plus| {
                self.read_hole(cursor, (hole, plus), (maze, number), &mut reply)
            });
            Some((end?.rest, reply))
        });
        // One wording may begin as the other does.
        let (rest, reply) = readings.min_by_key(|(rest, _)| rest.len())?;
        let text = output[..output.len() - rest.len()].trim().into();
        *output = rest;
        Some(Reply { text, ..reply })
    }

    fn read_hole(
        &self,
        cursor: &mut Cursor,
        (hole, plus): (Placeholder, i64),
        (maze, number): (&Maze, u32),
        reply: &mut Reply,
    ) -> Option<()> {
        match hole {
            Placeholder::Case => (cursor.number()? == i64::from(number) + plus).then_some(())?,
            Placeholder::Field => self.read_field(cursor, maze, &mut reply.numbers)?,
            Placeholder::Moves => {
                let letters = &self.output.letters;
                let ways =
                    cursor.rest.chars().map_while(|mark| letters.iter().position(|&letter| letter == mark));
                let ways: Vec<_> = ways.map(|way| way as u8).collect();
                cursor.take(ways.iter().map(|&way| letters[usize::from(way)].len_utf8()).sum());
                reply.trail = Trail::Moves(ways);
            }
            Placeholder::Route => reply.trail = Trail::Cells(self.read_route(cursor)),
            _ => reply.numbers.push(cursor.number()?),
        }
        Some(())
    }

    fn read_field(&self, cursor: &mut Cursor, maze: &Maze, numbers: &mut Vec<i64>) -> Option<()> {
        let (is_json, width) = (self.input.method.is_some(), maze.width() as usize);
        let marks = |cursor: &mut Cursor, marks: &str| {
            marks.split_inclusive(|_| true).filter(|_| is_json).try_for_each(|mark| {
                cursor.skip_space();
                cursor.text(mark)
            })
        };
        for index in 0..maze.area() {
            marks(
                cursor,
                if index == 0 {
                    "[["
                } else if index % width == 0 {
                    "],["
                } else {
                    ","
                },
            )?;
            (cursor.skip_space() || is_json || index == 0).then_some(())?;
            numbers.push(cursor.number()?);
        }
        marks(cursor, "]]")
    }

    fn read_route(&self, cursor: &mut Cursor) -> Vec<[i64; 2]> {
        let (output, mut cells) = (&self.output, Vec::new());
        let line = |cursor: Cursor<'_>, template: &Option<Template>| {
            let (mut from, mut at) = ([None; 2], [0; 2]);
            let end = cursor.fill(template.as_ref()?, &mut |cursor, hole, plus| {
                let value = cursor.number()?.saturating_sub(plus);
                match hole {
                    Placeholder::Row | Placeholder::Column => {
                        at[usize::from(hole == Placeholder::Column)] = value
                    }
                    Placeholder::FromRow | Placeholder::FromColumn => {
                        from[usize::from(hole == Placeholder::FromColumn)] = Some(value)
                    }
                    _ => {}
                }
                Some(())
            })?;
            Some((cursor.rest.len() - end.rest.len(), from[0].zip(from[1]), at))
        };
        loop {
            let moved = line(*cursor, &output.cell).or_else(|| line(*cursor, &output.step));
            let Some((length, ..)) = moved.or_else(|| line(*cursor, &output.wait)) else { return cells };
            if let Some((_, from, at)) = moved {
                cells.extend(from.filter(|_| cells.is_empty()).map(<[i64; 2]>::from));
                cells.push(at);
            }
            cursor.take(length);
            cursor.is_apart = true;
        }
    }
}
