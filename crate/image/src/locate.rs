//! Finds a maze on a page that also has a title, a line for a name, arrows or a frame.

use super::bitmap::{Area, Bitmap, Lines};
use crate::ImageError;
use std::ops::Range;

pub struct Place {
    pub area: Area,
    /// Whether an outer wall bounds it.
    pub is_walled: bool,
    /// Whether a frame round it is left out.
    pub is_framed: bool,
}

pub fn maze(bitmap: &Bitmap) -> Result<Place, ImageError> {
    let inked = Lines::BOTH.into_iter().try_fold(bitmap.whole(), |area, lines| {
        let bands = bands(bitmap, lines, &area);
        Some(lines.area(bands.first()?.start..bands.last()?.end, lines.of(&area).1))
    });
    let inked = inked.ok_or(ImageError::NoMazeInImage)?;
    let Some(outer) = only_box(bitmap, &inked)? else {
        return Ok(Place { area: inked, is_walled: false, is_framed: false });
    };
    let mut place = Place { area: outer, is_walled: true, is_framed: false };
    while let Some(area) =
        inside_frame(bitmap, &place.area).map_or(Ok(None), |inside| only_box(bitmap, &inside))?
    {
        place = Place { area, is_walled: true, is_framed: true };
    }
    Ok(place)
}

/// The runs of rows that have ink.
fn bands(bitmap: &Bitmap, lines: Lines, area: &Area) -> Vec<Range<u32>> {
    let ((rows, along), mut bands) = (lines.of(area), Vec::<Range<u32>>::new());
    for row in rows.filter(|&row| along.clone().any(|at| bitmap.is_ink(lines, row, at))) {
        match bands.last_mut() {
            Some(band) if band.end == row => band.end += 1,
            _ => bands.push(row..row + 1),
        }
    }
    bands
}

/// The part of an area that looks like a walled maze, of those that blank rows and columns set apart.
fn only_box(bitmap: &Bitmap, area: &Area) -> Result<Option<Area>, ImageError> {
    let mut parts = vec![area.clone()];
    for lines in [Lines::BOTH; 2].into_iter().flatten() {
        let least = (lines.of(area).0.len() / 8).max(5);
        let split = |part: &Area| {
            let large = bands(bitmap, lines, part).into_iter().filter(|band| band.len() >= least);
            large.map(|band| lines.area(band, lines.of(part).1)).collect::<Vec<_>>()
        };
        parts = parts.iter().flat_map(split).collect();
    }
    let is_maze = |part: &Area| {
        let inner = |Range { start, end }: &Range<u32>| start + (end - start) / 6..end - (end - start) / 6;
        let share = bitmap.share(&Area { x: inner(&part.x), y: inner(&part.y) });
        let sides = walled_shares(bitmap, part);
        sides.iter().all(|&side| side >= 0.5)
            && sides.iter().sum::<f32>() >= 3.35
            && share > 0.0
            && share < 1.0
    };
    let mut boxes: Vec<_> =
        parts.into_iter().map(|part| without_arrows(bitmap, part)).filter(is_maze).collect();
    boxes.sort_by_key(Area::size);
    match &boxes[..] {
        [.., second, first] if 6 * second.size() > first.size() => Err(ImageError::SeveralMazes),
        _ => Ok(boxes.pop().filter(|largest| 8 * largest.size() > area.size())),
    }
}

/// Each side of an area as a band so many pixels deep, with the lines that cross it.
fn sides(Area { x, y }: &Area, depth: u32) -> [(Lines, Area); 4] {
    let ends = |Range { start, end }: &Range<u32>| [*start..start + depth, end.saturating_sub(depth)..*end];
    let ([top, bottom], [left, right]) = (ends(y), ends(x));
    [(Lines::Columns, x, top), (Lines::Columns, x, bottom), (Lines::Rows, y, left), (Lines::Rows, y, right)]
        .map(|(lines, rows, band)| (lines, lines.area(rows.clone(), band)))
}

fn walled_shares(bitmap: &Bitmap, area: &Area) -> [f32; 4] {
    let depth = 1 + area.x.len().max(area.y.len()) as u32 / 150;
    sides(area, depth).map(|(lines, band)| bitmap.crossed_share(lines, &band, 1))
}

/// Cuts off what sticks out past an outer wall.
fn without_arrows(bitmap: &Bitmap, area: Area) -> Area {
    Lines::BOTH.into_iter().fold(area, |area, lines| {
        let (rows, along) = lines.of(&area);
        let is_wide = |&row: &u32| {
            let mut inked = along.clone().filter(|&at| bitmap.is_ink(lines, row, at));
            inked
                .next()
                .zip(inked.next_back())
                .is_some_and(|(first, last)| 10 * (last - first) > 7 * along.len() as u32)
        };
        let share = |row: u32| bitmap.share(&lines.area(row..row + 1, along.clone()));
        let outer_wall = |inward: &mut dyn Iterator<Item = u32>| {
            let inward: Vec<_> = inward.take(rows.len() / 4).skip_while(|row| !is_wide(row)).collect();
            // The ticks along a plot's axis are wide apart too.
            let past_ticks = inward.iter().take(rows.len() / 25).find(|&&row| share(row) > 0.25);
            past_ticks.filter(|&&row| share(row) > 0.9).or(inward.first()).copied()
        };
        let first = outer_wall(&mut rows.clone()).unwrap_or(rows.start);
        let last = outer_wall(&mut rows.clone().rev()).unwrap_or(rows.end - 1);
        lines.area(first..last + 1, along)
    })
}

/// What a closed line holds, if a blank ring lies between the two.
fn inside_frame(bitmap: &Bitmap, frame: &Area) -> Option<Area> {
    if walled_shares(bitmap, frame).iter().any(|&side| side < 0.98) {
        return None;
    }
    let mut area = frame.clone();
    while 3 * area.size() > frame.size() {
        let shares = sides(&area, 1).map(|(_, side)| bitmap.share(&side));
        match (0..4)
            .filter(|&side| shares[side] > 0.0)
            .max_by(|&one, &other| shares[one].total_cmp(&shares[other]))
        {
            Some(0) => area.y.start += 1,
            Some(1) => area.y.end -= 1,
            Some(2) => area.x.start += 1,
            Some(_) => area.x.end -= 1,
            None => return Some(area),
        }
    }
    None
}
