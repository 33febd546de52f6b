//! Undoes what a terminal or a program's printer does to a grid.

use super::source::unprintables;
use std::borrow::Cow;

/// Keeps the count of lines before each row.
pub fn mend(text: Cow<'_, str>) -> Cow<'_, str> {
    let has_colours = unprintables(&text).any(|(_, byte)| byte == 0x1b);
    let text = if has_colours { without_colours(&text).into() } else { text };
    let opens_early = text.bytes().take(1 << 16).any(|byte| byte == b'[');
    let is_nested = opens_early
        && text.split('[').skip(1).take(2).any(|after| after.len() < 40 && after.trim().is_empty());
    if is_nested && !text.contains(['#', '/']) { unwrapped(&text).into() } else { text }
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let after_code = |part| str::trim_start_matches(part, |mark: char| mark.is_ascii_digit() || mark == ';');
    first
        .into_iter()
        .chain(parts.map(after_code).map(|part| part.strip_prefix('m').unwrap_or(part)))
        .collect()
}

/// numpy and JSON printers break a long row of a nested list over several lines.
fn unwrapped(text: &str) -> String {
    let (mut mended, mut depth, mut owed) = (String::with_capacity(text.len()), 0u32, 0);
    for character in text.chars() {
        match character {
            '[' => depth += 1,
            ']' => depth = depth.saturating_sub(1),
            '\n' if depth > 1 => {
                owed += 1;
                mended.push(' ');
                continue;
            }
            '\n' => mended.extend(std::iter::repeat_n('\n', std::mem::take(&mut owed))),
            _ => {}
        }
        mended.push(character);
    }
    mended
}
