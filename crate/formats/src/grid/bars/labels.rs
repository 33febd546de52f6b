//! The header and the row labels of a table.

use super::{BARS, Table, cell, content};
use crate::grid::rows::Row;
use crate::source::skipped;
use crate::{FormatCause, FormatNotice};

/// Whether labels count up or down, as `0 1 2`, `A B C` and `r3 r2 r1` do.
pub fn are_labels<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let place = |label: &'a str| match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i64::from(letter)),
        _ => label.trim_matches(|mark: char| !mark.is_ascii_digit()).parse::<u32>().ok().map(i64::from),
    };
    let Some(places) = labels.map(content).map(place).collect::<Option<Vec<_>>>() else { return false };
    let counts = |step| places.windows(2).all(|pair| pair[1] - pair[0] == step);
    let is_first = |place: &i64| [0, 1, 'A' as i64, 'a' as i64].contains(place);
    places.len() > 1 && places.iter().any(is_first) && (counts(1) || counts(-1))
}

impl<'a> Table<'a> {
    /// Takes off the labels of rows and columns. A Markdown header may instead be the maze's first row.
    pub(super) fn take_off_labels(&mut self, warnings: &mut Vec<FormatNotice>) {
        let Some((head, body)) = self.rows.split_first().filter(|(_, body)| !body.is_empty()) else { return };
        let first_cells = |rows: &[Row<'a>]| are_labels(rows.iter().filter_map(|row| self.row(row).next()));
        let is_price = |field| cell(field).is_some_and(|symbol| symbol.is_number() && symbol.0 > 1);
        let has_prices = body.iter().any(|row| self.row(row).skip(1).any(is_price));
        let corner = self.row(head).next().unwrap_or("");
        let has_corner = corner.is_empty() || cell(corner).is_none();
        let labels_both = has_corner && are_labels(self.row(head).skip(1)) && first_cells(body);
        // Numbers that count up may be prices or bits, but not three of them in a maze that has no other.
        let labels_columns =
            are_labels(self.row(head)) && self.columns.len() > 2 && (self.is_markdown || !has_prices);
        let is_heading =
            self.is_markdown && self.row(head).all(|field| field.is_empty() || cell(field).is_none());
        let has_header = labels_both || labels_columns || is_heading;
        let rows = if has_header { body } else { &self.rows[..] };
        let stand_outside = self.columns.start == 0 && head.text().ends_with(BARS) && !self.rules.is_empty();
        let labels_rows =
            labels_both || (first_cells(rows) && (stand_outside || (rows.len() > 2 && !has_prices)));
        if has_header {
            // Markdown needs a header, so an empty one says nothing unless the floor is blank too.
            let has_blanks = body.iter().any(|row| self.row(row).any(str::is_empty));
            let is_telling = has_blanks || self.row(head).any(|field| !field.is_empty());
            warnings.extend(is_telling.then(|| skipped(&head.line)));
            self.rows.remove(0);
        }
        if labels_rows {
            warnings.push(FormatCause::RowNumbers.into());
            self.columns.start += 1;
        }
    }
}
