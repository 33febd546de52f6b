//! Reads numbers and rows across line breaks, like `scanf`, and tracks the line number for errors.

use super::source::{Line, skipped};
use crate::error::AtLine;
use crate::scan::{CharIndices, Words};
use crate::{FormatCause, FormatNotice, Item};
use mazelab_grid::{Point, excerpt};
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Tokens<'l, 'a> {
    /// The current line and those after it. Never empty.
    lines: &'l [Line<'a>],
    offset: usize,
    /// The line of the last word read.
    last_line: u32,
}

impl<'l, 'a> Tokens<'l, 'a> {
    pub fn new(lines: &'l [Line<'a>]) -> Self {
        Self { lines, offset: 0, last_line: lines[0].number }
    }

    pub fn line(&self) -> u32 {
        self.last_line
    }

    pub fn word_on_this_line(&mut self) -> Option<&'a str> {
        let line = &self.lines[0];
        let mut words = Words::new(line.text, self.offset);
        let word = words.next()?;
        (self.offset, self.last_line) = (words.offset, line.number);
        Some(word)
    }

    pub fn word(&mut self) -> Option<&'a str> {
        loop {
            if let Some(word) = self.word_on_this_line() {
                return Some(word);
            }
            self.lines = self.lines.get(1..).filter(|rest| !rest.is_empty())?;
            self.offset = 0;
        }
    }

    /// Skips the words of `line` if they come next. Returns whether they did.
    pub fn skip(&mut self, line: &str) -> bool {
        let mut ahead = self.clone();
        let is_next = line.split_whitespace().all(|word| ahead.word() == Some(word));
        if is_next {
            *self = ahead;
        }
        is_next
    }

    fn expect(&mut self, item: Item) -> Result<&'a str, FormatNotice> {
        self.word().ok_or_else(|| FormatCause::Missing { item }.at(self.last_line))
    }

    /// Whether nothing is left, apart from a caption.
    pub fn is_done(&self) -> bool {
        let mut ahead = self.clone();
        ahead.word().is_none() || (ahead.last_line != self.last_line && ahead.lines[0].is_prose())
    }

    /// Checks that nothing is left to read. A caption gives a warning, and anything else an error.
    pub fn finish(mut self, warnings: &mut Vec<impl From<FormatNotice>>) -> Result<(), FormatNotice> {
        // A caption may be followed by the sample output, but it must not hide further cases.
        let holds_cases = |line: &Line| !line.is_prose() && line.words().nth(1).is_some();
        let done = self.is_done() && !self.lines[1..].iter().any(holds_cases);
        match self.word() {
            None => {}
            Some(_) if done => warnings.push(skipped(&self.lines[0]).into()),
            Some(word) => return Err(FormatCause::Leftover { found: excerpt(word) }.at(self.last_line)),
        }
        Ok(())
    }

    /// Reads an integer in a range. `item` says what it is, for the error message.
    pub fn integer(&mut self, item: Item, range: RangeInclusive<i64>) -> Result<i64, FormatNotice> {
        let word = self.expect(item)?;
        let (least, most) = (*range.start() as f64, *range.end() as f64);
        let parsed = match *word.as_bytes() {
            [digit @ b'0'..=b'9'] => Ok(i64::from(digit - b'0')),
            _ => word.parse(),
        };
        match parsed {
            Ok(value) if range.contains(&value) => Ok(value),
            _ if is_integer(word) => {
                Err(FormatCause::Range { item, found: excerpt(word), least, most }.at(self.last_line))
            }
            _ => Err(FormatCause::Expected { item, found: excerpt(word) }.at(self.last_line)),
        }
    }

    pub fn count(&mut self, item: Item, range: RangeInclusive<u32>) -> Result<u32, FormatNotice> {
        Ok(self.integer(item, i64::from(*range.start())..=i64::from(*range.end()))? as u32)
    }

    pub fn decimal(&mut self, item: Item) -> Result<f64, FormatNotice> {
        let word = self.expect(item)?;
        let value = crate::decimal::parse(word).filter(|value| value.is_finite());
        value.ok_or_else(|| FormatCause::Expected { item, found: excerpt(word) }.at(self.last_line))
    }

    /// Reads `height` rows of `width` cells, with or without separators. `cell` is called with each position
    /// and character, and returns whether the character is valid.
    pub fn rows(
        &mut self,
        (width, height): (u32, u32),
        allowed: &str,
        cell: &mut dyn FnMut(Point, char) -> bool,
    ) -> Result<(), FormatNotice> {
        for y in 0..height {
            let (mut word, mut x) = (Some(self.expect(Item::Row)?), 0);
            while let Some(text) = word {
                for (position, character) in CharIndices::new(text) {
                    if x < width && !cell(Point::new(x, y), character) {
                        return Err(self.lines[0].unexpected(self.offset - text.len() + position, allowed));
                    }
                    x += 1;
                }
                // A single extra character after a full row makes the row too long, unless it is a number.
                let more = x < width
                    || self
                        .clone()
                        .word_on_this_line()
                        .is_some_and(|next| next.len() == 1 && !is_integer(next) && width > 1);
                word = if more { self.word_on_this_line() } else { None };
            }
            if x != width {
                return Err(FormatCause::RowLength { expected: width, found: x }.at(self.last_line));
            }
        }
        Ok(())
    }
}

pub fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
