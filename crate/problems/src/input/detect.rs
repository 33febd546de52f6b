//! Decides whether an input looks like the input of a certain judge problem, instead of a plain grid.

use super::{Cases, Form, Layout, Word};
use crate::Problem;
use mazelab_formats::scan::AsciiSet;
use mazelab_formats::source::{Line, Source};
use mazelab_formats::tokens::{Tokens, is_integer};

impl Problem {
    /// Whether the input has exactly this many numbers before its first grid.
    fn has_grid_after(&self, source: &Source, numbers: usize) -> bool {
        let mut tokens = Tokens::new(source.body());
        (0..numbers).all(|_| tokens.word().is_some_and(is_integer))
            && tokens.word().is_some_and(|word| !is_integer(word))
    }

    /// People often copy one case without the count above it.
    pub(super) fn lacks_count(&self, source: &Source) -> bool {
        // A list or a word could be taken for the grid.
        let has_words = self.limits.numbers.iter().any(|bounds| !bounds.choices.is_empty());
        let is_plain = |layout: &&Layout| layout.has_grid() && !layout.has_more_than_a_maze() && !has_words;
        let numbers = self.layout().filter(is_plain).map_or(0, Layout::numbers_before_grid);
        numbers > 0 && self.input.cases == Cases::Counted && self.has_grid_after(source, numbers)
    }

    /// Whether an input has the distinctive features of this problem. A leading 0 is a cell, not a size.
    pub(crate) fn resembles(&self, source: &Source) -> bool {
        let lines = source.body();
        let word_counts = || lines.iter().map(|line| line.words().count());
        match &self.input.form {
            Form::Grid(layout) => {
                let numbers_above =
                    layout.numbers_before_grid() + usize::from(self.input.cases == Cases::Counted);
                // Without a case count, only the numbers below the grid distinguish it from other problems.
                let numbers_in_last_line = layout
                    .lines
                    .last()
                    .filter(|line| line.words != [Word::Grid])
                    .map(|line| line.words.len());
                let has_closing_line = || {
                    lines.iter().any(|line| {
                        Some(line.words().count()) == numbers_in_last_line && line.words().all(is_integer)
                    })
                };
                !layout.is_bare()
                    && lines[0].words().next() != Some("0")
                    && (self.has_grid_after(source, numbers_above)
                        || (self.lacks_count(source) && has_closing_line()))
            }
            Form::Plane => {
                // The input ends with `-1 -1`, and each case ends with the goal's coordinates as decimals.
                let is_distinctive = |line: &Line| {
                    line.words().eq(["-1", "-1"]) || line.words().any(|word| word.contains('.'))
                };
                let has_expected_lines = word_counts().next() == Some(2)
                    && word_counts().all(|count| (2..=4).contains(&count))
                    && word_counts().next_back() == Some(2);
                is_list_of_numbers(source)
                    && word_counts().next() != Some(3)
                    && (has_expected_lines || lines.iter().any(is_distinctive))
            }
            // The input begins with a line of three numbers and a line of one, unless its lines were joined.
            Form::Edges => {
                is_list_of_numbers(source)
                    && (word_counts().take(2).eq([3, 1])
                        || lines.len() == 1
                        || word_counts().next() == Some(4) && word_counts().nth(1) == Some(5))
            }
        }
    }
}

/// Whether the input is lines of numbers with different lengths, and so not a matrix.
fn is_list_of_numbers(source: &Source) -> bool {
    let head = &source.body()[..source.body().len().min(4096)];
    let is_number = |word: &str| {
        word.bytes().any(|byte| byte.is_ascii_digit())
            && !word.starts_with("00")
            && mazelab_formats::decimal::parse(word).is_some()
    };
    let opens_with_counts =
        head[0].words().take(2).all(is_integer) && !head[0].text.contains(['[', '{', '(']);
    if !opens_with_counts {
        return false;
    }
    let delimiters = |line: &Line| const { &AsciiSet::of(",;") }.count_in(line.text);
    let (delimiter_count, word_count) = (delimiters(&head[0]).max(1), head[0].words().count());
    let is_table = head.len() > 1 && head.iter().all(|line| delimiters(line) == delimiter_count);
    let is_matrix = is_table
        || head
            .iter()
            .all(|line| line.words().count() == word_count && line.words().all(|word| word.len() == 1));
    let has_rows = head.iter().all(|line| line.words().count() == 1);
    !is_matrix && !has_rows && head.iter().take(3).all(|line| line.words().all(is_number) || line.is_prose())
}
