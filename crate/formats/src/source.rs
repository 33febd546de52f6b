//! Text as people save and paste it, reduced to the lines that matter. Every reader starts here.

use crate::error::AtLine;
use crate::limits::{MAX_FILE_BYTES, MAX_LINE_BYTES, MAX_LINES};
use crate::{FormatCause, FormatNotice};
use mazelab_grid::excerpt;
use mazelab_grid::legend::{is_separator, named_cell};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: u32,
    /// Without trailing spaces.
    pub text: &'a str,
    /// Those spaces.
    pub tail: &'a str,
}

impl Line<'_> {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    /// A line of words, such as a title, as opposed to a row of a maze with a slip in it.
    pub fn is_prose(&self) -> bool {
        let text = self.text.trim_start();
        // A row of a program's array, whatever name stands before it or comment after it.
        let value = text
            .get(..text.len().min(400))
            .and_then(|head| head.split_once('='))
            .map_or(text, |(_, value)| value);
        let opened = value.trim_start_matches(|c: char| {
            value.len() < text.len() && (c.is_ascii_alphabetic() || " ._".contains(c))
        });
        let inside = opened.trim_start_matches(['[', '{', '(', ' ', '"', '\'']);
        if inside.len() < opened.len()
            && (inside.trim_start_matches('S').starts_with(['0', '1', '.', '#', '*'])
                || inside.starts_with("True")
                || inside.starts_with("False"))
        {
            return false;
        }
        let is_cell = |word: &str| named_cell(word).is_some() || word.len() == 1;
        let is_ground = |word: &str| named_cell(word).is_some_and(|symbol| !symbol.is_ascii_alphabetic());
        let grounds = self.words().take(8).filter(|word| is_ground(word)).count();
        if self.words().take(8).all(is_cell)
            && !text.contains(['=', ':'])
            && grounds > usize::from(!text.contains(','))
        {
            return false;
        }
        let is_value = |word: &str| is_cell(word) || word.parse::<f64>().is_ok();
        if self.words().take(8).all(is_value)
            && self.words().take(8).any(|word| named_cell(word) == Some('∞'))
        {
            return false;
        }
        // A spreadsheet's row with a stray word in one cell.
        let cells = text
            .split([',', ';', '\t'])
            .take(8)
            .filter(|field| matches!(field.trim(), "0" | "1" | "." | "#"));
        if cells.count() >= 2 {
            return false;
        }
        let (mut letters, mut foreign, mut marks) = (0, 0, 0);
        for character in text.chars().take(400) {
            match character.to_ascii_lowercase() {
                '#' | '*' | '.' | '|' | '0' | '1' => marks += 1,
                's' | 'g' | 'e' | 't' | 'x' | 'o' => letters += 1,
                // The letters of the alphabets from Greek to CJK, but not box drawing or full-width marks.
                'a'..='z' | '\u{c0}'..='\u{1fff}' => (letters, foreign) = (letters + 1, foreign + 1),
                '\u{3040}'..='\u{d7af}' => (letters, foreign) = (letters + 2, foreign + 2),
                _ => {}
            }
        }
        let has_word =
            |length| text.as_bytes().windows(length).take(400).any(|run| run.iter().all(is_word_byte));
        let capitalised = text.as_bytes().windows(4).take(400).any(|word| {
            word[0].is_ascii_uppercase()
                && word[1..].iter().all(u8::is_ascii_lowercase)
                && word[1..3] != *b"xx"
        });
        (capitalised && (foreign > 0 || marks == 0))
            || (foreign >= 2 && has_word(4))
            || (foreign >= 1 && has_word(3) && letters > marks)
    }

    /// Whether it only opens or closes a program's array, as `const level = [` and `];` do.
    pub fn is_punctuation(&self) -> bool {
        let text = self.text.trim_start();
        let opens = text.contains('=')
            && text.starts_with(char::is_alphabetic)
            && text.ends_with(['=', '[', '{', '(', '`'])
            || text.ends_with("= \"\"\"")
            || text.ends_with("= '''");
        opens
            || (text.len() < 8
                && !text.contains(' ')
                && text.chars().all(|mark| mark == '`' || is_separator(mark)))
    }

    /// Whether it is as long as another line and made of much the same few characters, as rows of letters are.
    fn is_like(&self, other: &Line) -> bool {
        let head = || self.text.trim_start().chars().take(64);
        let shared = head().filter(|&mark| other.text.contains(mark)).count();
        let kinds =
            head().enumerate().filter(|&(at, mark)| !head().take(at).any(|before| before == mark)).count();
        self.text.chars().count() == other.text.chars().count()
            && 5 * shared >= 2 * head().count()
            && 3 * kinds <= 2 * head().count() + 3
    }

    pub fn unexpected(&self, offset: usize, allowed: &str) -> FormatNotice {
        let found = self.text[offset..].chars().take(1).collect();
        let column = self.text[..offset].chars().count() as u32 + 1;
        FormatCause::Character { found, column, allowed: allowed.into() }.at(self.number)
    }
}

/// Whether a line is words, and no row of a grid of letters.
fn is_text(lines: &[Line], index: usize) -> bool {
    let mut neighbours = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|index| lines.get(index));
    lines[index].is_prose() && !neighbours.any(|other| lines[index].is_like(other))
}

pub fn is_boolean(word: &str) -> bool {
    matches!(named_cell(word), Some('0' | '1'))
}

fn is_word_byte(byte: &u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}

/// Counts them by a table, since a branch on each cell of a maze is a toss-up.
pub fn separators(text: &str) -> usize {
    const BY_BYTE: &[bool; 256] = &{
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < 128 {
            table[byte as usize] = is_separator(byte as char);
            byte += 1u8;
        }
        table
    };
    let mut count = 0;
    for &byte in text.as_bytes() {
        count += usize::from(BY_BYTE[usize::from(byte)]);
    }
    count
}

pub fn check_file_size(bytes: usize) -> Result<(), FormatNotice> {
    let too_large = FormatCause::FileSize { megabytes: (MAX_FILE_BYTES >> 20) as u32 };
    if bytes > MAX_FILE_BYTES { Err(too_large.into()) } else { Ok(()) }
}

/// How many printable ASCII characters a text begins with. It looks at eight at a time.
#[inline(never)]
fn printable_run(bytes: &[u8]) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let (words, mut whole) = (bytes.as_chunks::<8>().0, 0);
    // Subtracting a space sets the top bit of the first control character.
    while let Some(word) = words.get(whole).map(|word| u64::from_le_bytes(*word))
        && (word | word.wrapping_sub(32 * ONES)) & (128 * ONES) == 0
    {
        whole += 1;
    }
    8 * whole + bytes[8 * whole..].iter().take_while(|byte| (32..128).contains(*byte)).count()
}

/// The place of each other byte, and the byte.
pub fn unprintables(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut next) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let place = next + printable_run(bytes.get(next..)?);
        next = place + 1;
        Some((place, *bytes.get(place)?))
    })
}

/// As `split('\n')`, which in wasm takes twice as long.
fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    let ends = unprintables(text).filter(|&(_, byte)| byte == b'\n').map(|(place, _)| place);
    ends.chain([text.len()]).scan(0, |first, end| Some(&text[std::mem::replace(first, end + 1)..end]))
}

/// Gives every line one ending and every kind of space one form.
pub fn normalise(text: &str) -> Result<Cow<'_, str>, FormatNotice> {
    check_file_size(text.len())?;
    let (mut lines, mut is_clean) = (0, true);
    for (_, byte) in unprintables(text) {
        lines += usize::from(byte == b'\n');
        is_clean &= byte.is_ascii() && !matches!(byte, b'\r' | 0x0b | 0x0c | 0x1a);
        if byte == 0 {
            return Err(FormatCause::NotText.into());
        } else if lines > MAX_LINES {
            return Err(FormatCause::TooManyLines { most: MAX_LINES as u32 }.into());
        }
    }
    if is_clean {
        return Ok(text.into());
    }
    let (mut clean, mut rest) = (String::with_capacity(text.len()), text);
    loop {
        let (printable, others) = rest.split_at(printable_run(rest.as_bytes()));
        clean += printable;
        let Some(character) = others.chars().next() else { break };
        rest = &others[character.len_utf8()..];
        match character {
            '\r' if rest.starts_with(['\n', '\r']) && lines > 0 => {}
            '\r' | '\u{2028}' => clean.push('\n'),
            '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a' => {}
            '\n' | '\t' => clean.push(character),
            _ if character.is_whitespace() => clean.push(' '),
            '\u{2212}' => clean.push('-'),
            // As a Chinese keyboard types them.
            '０'..='９' | '，' | '；' => clean.push(char::from((character as u32 - 0xfee0) as u8)),
            // Editors turn three dots into one character.
            '…' => clean.push_str("..."),
            _ => clean.push(character),
        }
    }
    Ok(clean.into())
}

/// The lines of the first Markdown code block if there is one, else all, less the blank ones.
pub struct Source<'a> {
    pub lines: Vec<Line<'a>>,
    /// The lines that hold only separators, as they were written.
    pub blanks: Vec<Line<'a>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Result<Self, FormatNotice> {
        Self::between(text, &["```", "~~~"])
    }

    pub fn between(text: &'a str, fences: &[&str]) -> Result<Self, FormatNotice> {
        let is_fence = |text: &str| fences.iter().any(|fence| text.trim_ascii_start().starts_with(fence));
        let is_blank = |text: &str| text.bytes().all(|byte| b" \t,;".contains(&byte));
        let (mut lines, mut blanks, mut before_fence) = (Vec::new(), Vec::new(), None);
        for (number, text) in (1..).zip(lines_of(text)) {
            if text.len() > MAX_LINE_BYTES {
                return Err(FormatCause::LineTooLong { most: MAX_LINE_BYTES as u32 }.at(number));
            }
            let (written, text) = (text, text.trim_ascii_end());
            if is_fence(text) {
                if before_fence.is_some() {
                    break;
                }
                before_fence = Some(std::mem::take(&mut lines));
            } else if !is_blank(text) {
                lines.push(Line { number, text, tail: &written[text.len()..] });
            } else if !written.is_empty() {
                blanks.push(Line { number, text: written, tail: "" });
            }
        }
        // A lone fence at the end comes from a selection that began inside the block.
        let lines = if lines.is_empty() { before_fence.unwrap_or_default() } else { lines };
        let has_words = lines.iter().any(|line| !line.text.bytes().all(|byte| is_separator(byte.into())));
        if !has_words { Err(FormatCause::Empty.into()) } else { Ok(Self { lines, blanks }) }
    }

    /// The lines after any title.
    pub fn body(&self) -> &[Line<'a>] {
        let mut title = 0;
        while let Some(line) = self.lines.get(title) {
            let underlines = title > 0 && line.text.trim().bytes().all(|byte| b"=-".contains(&byte));
            if !is_text(&self.lines, title) && !underlines {
                break;
            }
            title += 1;
        }
        &self.lines[if title == self.lines.len() { 0 } else { title }..]
    }

    /// A warning about the title, so that no line is passed over in silence.
    pub fn title(&self) -> Option<FormatNotice> {
        (self.body().len() < self.lines.len()).then(|| skipped(&self.lines[0]))
    }
}

pub fn skipped(line: &Line) -> FormatNotice {
    FormatCause::SkippedText { text: excerpt(line.text) }.at(line.number)
}

/// Cuts off the words that follow a maze, with a warning.
pub fn without_caption<'l, 'a>(lines: &'l [Line<'a>], warnings: &mut Vec<FormatNotice>) -> &'l [Line<'a>] {
    let kept =
        (0..lines.len()).rposition(|index| !is_text(lines, index)).map_or(lines.len(), |last| last + 1);
    warnings.extend(lines.get(kept).map(skipped));
    &lines[..kept]
}
