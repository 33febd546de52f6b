//! Finds the JSON in an input, for the host to parse.

use crate::formats::source::{Line, Source, normalise};
use crate::limits::{MAX_JSON_DEPTH, MAX_JSON_LISTS, MAX_JSON_VALUES};
use crate::notice::{Cause, Notice};

/// The text of a `json` file with its lines where they were, or `None` for any other input.
pub fn body(text: &str) -> Result<Option<String>, Notice> {
    let head = &text.as_bytes()[..text.len().min(4096)];
    let opening = head.iter().filter(|byte| !byte.is_ascii_whitespace()).take_while(|&&byte| byte == b'[');
    if opening.count() > MAX_JSON_DEPTH as usize {
        return Err(Cause::JsonDepth { most: MAX_JSON_DEPTH }.into());
    }
    if !head.contains(&b'{') {
        return Ok(None);
    }
    let text = normalise(text)?;
    let source = Source::new(&text)?;
    let is_title = |line: &&Line| !line.text.trim_start().starts_with('{') && line.is_prose();
    let lines = &source.lines[source.lines.iter().take_while(is_title).count()..];
    if !opens_an_object(lines) {
        return Ok(None);
    }
    check_nesting(lines)?;
    let (mut body, mut number) = (String::with_capacity(text.len()), 1);
    for line in lines {
        body.extend((std::mem::replace(&mut number, line.number)..line.number).map(|_| '\n'));
        body += line.text;
    }
    Ok(Some(body))
}

/// A matrix copied from C also opens with a brace, but no name follows it.
fn opens_an_object(lines: &[Line]) -> bool {
    let mut marks = lines.iter().flat_map(|line| line.text.chars()).filter(|mark| !mark.is_whitespace());
    let opens_a_name =
        |mark: char| matches!(mark, '"' | '}' | '\'' | '/' | '“') || mark.is_ascii_alphabetic();
    marks.next() == Some('{') && marks.next().is_none_or(opens_a_name)
}

fn check_nesting(lines: &[Line]) -> Result<(), Notice> {
    let (mut depth, mut lists, mut values) = (0u32, 0, 0);
    for line in lines {
        // No string runs past the end of its line.
        let (mut bytes, mut in_string) = (line.text.bytes(), false);
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' => _ = bytes.next(),
                _ if in_string => {}
                b'[' | b'{' => (depth, lists) = (depth + 1, lists + 1),
                b']' | b'}' => depth = depth.saturating_sub(1),
                b',' => values += 1,
                _ => {}
            }
            if depth > MAX_JSON_DEPTH {
                return Err(Cause::JsonDepth { most: MAX_JSON_DEPTH }.at(line.number));
            }
        }
        if values > MAX_JSON_VALUES || lists > MAX_JSON_LISTS {
            return Err(Cause::JsonValues { most: MAX_JSON_VALUES, lists: MAX_JSON_LISTS }.into());
        }
    }
    Ok(())
}
