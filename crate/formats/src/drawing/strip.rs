//! One line of a drawing: its posts and the walls between them, or its cells and their sides.

use crate::error::AtLine;
use crate::sheet::{Id, Sheet};
use crate::source::Line;
use crate::{FormatCause, FormatNotice};
use mazelab_grid::Edge;
use mazelab_grid::legend::Symbol;

pub fn is_post(byte: u8) -> bool {
    matches!(byte, b'+' | b'o' | b'O')
}

/// It is addressed by column after the drawing's indentation. Past its end it is all spaces.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    pub line: Line<'a>,
    pub indent: usize,
}

impl Strip<'_> {
    #[inline(always)]
    fn at(&self, column: usize) -> u8 {
        self.line.text.as_bytes().get(self.indent + column).map_or(b' ', u8::to_ascii_uppercase)
    }

    pub fn bytes(&self) -> &[u8] {
        self.line.text.as_bytes().get(self.indent..).unwrap_or_default()
    }

    fn unexpected(&self, column: usize, allowed: &str) -> FormatNotice {
        self.line.unexpected(self.indent + column, allowed)
    }

    pub fn is_posts(&self) -> bool {
        is_post(self.at(0))
    }

    pub fn side(&self, column: usize) -> Result<Edge, FormatNotice> {
        match self.at(column) {
            b' ' | b'*' => Ok(Edge::Open),
            b'|' => Ok(Edge::Wall),
            b'D' => Ok(Edge::Door),
            _ => Err(self.unexpected(column, "| D")),
        }
    }

    /// The mark in the cell after a post. A blocked cell may be filled, as `###`, and a route may run through.
    pub fn mark(&self, post: usize, pitch: usize, sheet: &mut Sheet) -> Result<Id, FormatNotice> {
        let mut columns = (post + 1..post + pitch).filter(|&column| self.at(column) != b' ');
        let first = columns.next();
        let mark = first.map_or(b' ', |column| self.line.text.as_bytes()[self.indent + column]);
        match columns.find(|&column| self.at(column) != mark.to_ascii_uppercase() || !b"#*Xx".contains(&mark))
        {
            Some(column) => Err(self.unexpected(column, "␣")),
            None => sheet.id(Symbol::of_character(mark.into()), &|| {
                (self.line.number, (self.indent + first.unwrap_or(post) + 1) as u32)
            }),
        }
    }

    /// The edge between the post at a column and the next.
    pub fn span(&self, post: usize, pitch: usize) -> Result<Edge, FormatNotice> {
        if !is_post(self.at(post + pitch)) {
            let found = (self.line.text.len() - self.indent) as u32;
            let short =
                FormatCause::RowLength { expected: (post + pitch + 1) as u32, found }.at(self.line.number);
            return Err(if post + pitch < found as usize {
                self.unexpected(post + pitch, "+ o")
            } else {
                short
            });
        }
        let mut edge = Edge::Open;
        for column in post + 1..post + pitch {
            match self.at(column) {
                b' ' | b'*' => {}
                b'-' if edge == Edge::Door => {}
                b'-' => edge = Edge::Wall,
                b'D' => edge = Edge::Door,
                _ => return Err(self.unexpected(column, "- D")),
            }
        }
        Ok(edge)
    }
}
