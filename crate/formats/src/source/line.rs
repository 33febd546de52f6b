//! One line of an input, and tests for what it holds: a row of a maze, the syntax of an array, or prose such
//! as a title.

use crate::error::AtLine;
use crate::scan::{AsciiSet, CharIndices, Words};
use crate::{FormatCause, FormatNotice};
use mazelab_grid::legend::{is_separator, symbol_for_word};

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: u32,
    /// The text without trailing whitespace.
    pub text: &'a str,
    /// The trailing whitespace.
    pub tail: &'a str,
}

impl Line<'_> {
    pub fn words(&self) -> Words<'_> {
        Words::new(self.text, 0)
    }

    /// Whether the line is prose, such as a title, and not a maze row with a typo in it.
    pub fn is_prose(&self) -> bool {
        !self.is_array_row() && !self.is_row_of_cells() && has_words(self.text.trim_start())
    }

    /// Whether the line is a row of an array literal, with any name before it or comment after it.
    fn is_array_row(&self) -> bool {
        let text = self.text.trim_start();
        let value = text
            .get(..text.len().min(400))
            .and_then(|head| head.split_once('='))
            .map_or(text, |(_, value)| value);
        let literal = value.trim_start_matches(|ch: char| {
            value.len() < text.len() && (ch.is_ascii_alphabetic() || " ._".contains(ch))
        });
        let inside = literal.trim_start_matches(['[', '{', '(', ' ', '"', '\'']);
        inside.len() < literal.len()
            && (inside.trim_start_matches('S').starts_with(['0', '1', '.', '#', '*'])
                || inside.starts_with("True")
                || inside.starts_with("False"))
    }

    /// Whether the line's words are cells, such as `wall` or `inf`.
    fn is_row_of_cells(&self) -> bool {
        let (text, words) = (self.text.trim_start(), || self.words().take(8));
        let is_cell = |word: &str| symbol_for_word(word).is_some() || word.len() == 1;
        let is_ground =
            |word: &&str| symbol_for_word(word).is_some_and(|symbol| !symbol.is_ascii_alphabetic());
        let has_named_cells = words().all(is_cell)
            && !const { &AsciiSet::of("=:") }.occurs_in(text)
            && words().filter(is_ground).count() > usize::from(!text.contains(','));
        let is_value = |word: &str| is_cell(word) || crate::decimal::parse(word).is_some();
        let has_infinity = || words().all(is_value) && words().any(|word| symbol_for_word(word) == Some('∞'));
        // A spreadsheet row may have a stray word in one cell.
        let fields = const { &AsciiSet::of(",;\t") }.split(text).take(8);
        let cells = fields.filter(|field| matches!(field.trim(), "0" | "1" | "." | "#"));
        has_named_cells || has_infinity() || cells.count() >= 2
    }

    /// Whether the line only opens or closes an array literal, like `const level = [` and `];`.
    pub fn is_punctuation(&self) -> bool {
        let text = self.text.trim_start();
        let opens = text.contains('=')
            && text.starts_with(char::is_alphabetic)
            && text.ends_with(['=', '[', '{', '(', '`'])
            || text.ends_with("= \"\"\"")
            || text.ends_with("= '''");
        opens
            || (text.len() < 8 && !text.contains(' ') && text.chars().all(|ch| ch == '`' || is_separator(ch)))
    }

    /// Whether both lines look like rows of letters: they have the same length, and either only capitals or mostly
    /// the same few characters.
    pub(super) fn is_like(&self, other: &Line) -> bool {
        let head = || self.text.trim_start().chars().take(64);
        let shared = head().filter(|&ch| other.text.contains(ch)).count();
        let distinct =
            head().enumerate().filter(|&(at, ch)| !head().take(at).any(|before| before == ch)).count();
        let is_capitals = |line: &Line| line.text.bytes().all(|byte| byte.is_ascii_uppercase());
        let has_same_few = 5 * shared >= 2 * head().count() && 3 * distinct <= 2 * head().count() + 3;
        self.text.chars().count() == other.text.chars().count()
            && (has_same_few || (is_capitals(self) && is_capitals(other)))
    }

    /// The error for the character at `offset`, which is not one of those `allowed`.
    pub fn unexpected(&self, offset: usize, allowed: &str) -> FormatNotice {
        let found = self.text[offset..].chars().take(1).collect();
        let column = self.text[..offset].chars().count() as u32 + 1;
        FormatCause::Character { found, column, allowed: allowed.into() }.at(self.number)
    }
}

/// Whether the text has words in any language, as opposed to the letters that mazes use.
fn has_words(text: &str) -> bool {
    // A Chinese, Japanese or Korean character counts as two letters.
    let (mut letters, mut non_maze_letters, mut maze_symbols) = (0, 0, 0);
    for (_, character) in CharIndices::new(text).take(400) {
        match character.to_ascii_lowercase() {
            '#' | '*' | '.' | '|' | '0' | '1' => maze_symbols += 1,
            's' | 'g' | 'e' | 't' | 'x' | 'o' => letters += 1,
            // These ranges leave out box-drawing characters and full-width punctuation.
            'a'..='z' | '\u{c0}'..='\u{1fff}' => {
                (letters, non_maze_letters) = (letters + 1, non_maze_letters + 1)
            }
            '\u{3040}'..='\u{d7af}' => (letters, non_maze_letters) = (letters + 2, non_maze_letters + 2),
            _ => {}
        }
    }
    let has_word = |length| text.as_bytes().windows(length).take(400).any(|run| run.iter().all(is_word_byte));
    let has_capitalised_word = text.as_bytes().windows(4).take(400).any(|word| {
        word[0].is_ascii_uppercase() && word[1..].iter().all(u8::is_ascii_lowercase) && word[1..3] != *b"xx"
    });
    (has_capitalised_word && (non_maze_letters > 0 || maze_symbols == 0))
        || (non_maze_letters >= 2 && has_word(4))
        || (non_maze_letters >= 1 && has_word(3) && letters > maze_symbols)
}

fn is_word_byte(byte: &u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}
