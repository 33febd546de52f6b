//! Finds the grid in a picture.
//!
//! A clean drawing gives it away by its straight edges. In any other, the commonest runs of dark and
//! of light give a first guess at the pitch, and the number of cells is then the one that puts the most
//! changes between light and dark on the grid's lines.

use super::bitmap::{Area, Bitmap};
use super::straight;
use std::ops::Range;

pub struct Axis {
    /// The middle of the first grid line.
    pub first: f32,
    pub pitch: f32,
    pub cells: u32,
}

impl Axis {
    fn around(&self, position: f32, reach: f32) -> Range<u32> {
        let centre = self.first + position * self.pitch;
        let low = (centre - reach).round().min(centre.floor()) as u32;
        low..((centre + reach).round() as u32).max(low + 1)
    }

    /// The pixels well inside a cell.
    pub fn middle(&self, cell: u32) -> Range<u32> {
        self.around(cell as f32 + 0.5, self.pitch / 5.0)
    }

    /// The pixels to one side of a grid line (-1 or 1) in which the outline of a door shows.
    pub fn flank(&self, line: u32, wall: f32, side: f32) -> Range<u32> {
        self.around(line as f32 + side * wall / self.pitch, wall / 3.0)
    }

    /// The pixels in which the wall on a grid line must show.
    pub fn line(&self, line: u32, wall: f32) -> Range<u32> {
        self.around(line as f32, (wall / 2.0 + 1.0).min(wall.max(4.0) * 0.6).min(self.pitch / 5.0))
    }
}

pub struct Lattice {
    pub x: Axis,
    pub y: Axis,
    /// The walls' thickness, or 0 when they are as thick as cells.
    pub wall: f32,
}

impl Lattice {
    /// A margin is cut off where it surrounds an outer wall.
    pub fn of_pixels(bitmap: &Bitmap) -> Self {
        let is_walled = |Area { x, y }: &Area| {
            let rows = [y.start, y.end - 1].map(|row| Area { x: x.clone(), y: row..row + 1 });
            let columns = [x.start, x.end - 1].map(|column| Area { x: column..column + 1, y: y.clone() });
            x.len().min(y.len()) > 2
                && rows.into_iter().chain(columns).all(|side| bitmap.dark_share(side) > 0.75)
        };
        let has_margin = |area: &Area| {
            area.x.start > 0 && area.y.start > 0 && area.x.end < bitmap.width && area.y.end < bitmap.height
        };
        let Area { x, y } = frame(bitmap)
            .filter(has_margin)
            .filter(is_walled)
            .unwrap_or(Area { x: 0..bitmap.width, y: 0..bitmap.height });
        let axis =
            |pixels: Range<u32>| Axis { first: pixels.start as f32, pitch: 1.0, cells: pixels.len() as u32 };
        Self { x: axis(x), y: axis(y), wall: 0.0 }
    }
}

/// `None` when no grid coarser than the pixels shows.
pub fn find(bitmap: &Bitmap) -> Option<Lattice> {
    let frame = frame(bitmap)?;
    let (corridors, wall) = usual_runs(bitmap, &frame);
    let both = |pitch, wall| {
        Some(Lattice {
            x: fit(bitmap, &frame, false, pitch, wall)?,
            y: fit(bitmap, &frame, true, pitch, wall)?,
            wall,
        })
    };
    let as_walls =
        |&corridor: &f32| both(corridor + wall, wall).filter(|_| corridor >= 1.3 * wall && corridor >= 2.5);
    let as_blocks = |&corridor: &f32| {
        both(corridor.min(wall), 0.0).filter(|_| corridor.min(wall) >= 1.8 && corridor < 1.3 * wall)
    };
    if *corridors.first()? < 1.5 && bitmap.has_few_shades {
        return None;
    }
    // Marks may leave short gaps that fit no grid, so the next common length is tried too.
    straight::find(bitmap, &frame, wall)
        .or_else(|| corridors.iter().find_map(|corridor| as_walls(corridor).or_else(|| as_blocks(corridor))))
        .or_else(|| both(wall, 0.0).filter(|_| wall >= 1.8))
        .or_else(|| straight::find(bitmap, &frame, 0.0))
}

fn frame(bitmap: &Bitmap) -> Option<Area> {
    Some(Area { x: extent(bitmap, true)?, y: extent(bitmap, false)? })
}

/// From the first to the last row (or column) with a long dark stretch. Margins and captions have none.
fn extent(bitmap: &Bitmap, columns: bool) -> Option<Range<u32>> {
    let (lines, length) = if columns { (bitmap.width, bitmap.height) } else { (bitmap.height, bitmap.width) };
    let longest: Vec<u32> = (0..lines)
        .map(|line| {
            let grow = |(run, best): (u32, u32), along| {
                if bitmap.is_dark_along(columns, along, line) {
                    (run + 1, best.max(run + 1))
                } else {
                    (0, best)
                }
            };
            (0..length).fold((0, 0), grow).1
        })
        .collect();
    let enough = (longest.iter().max()? / 4).max(1);
    let first = longest.iter().position(|&run| run >= enough)?;
    Some(first as u32..longest.iter().rposition(|&run| run >= enough)? as u32 + 1)
}

/// Calls back with each run that ends inside the frame: where it ends, its length, and whether it is dark.
fn runs(bitmap: &Bitmap, frame: &Area, transposed: bool, each: &mut dyn FnMut(u32, u32, bool)) {
    let (along, lines) = if transposed { (&frame.y, &frame.x) } else { (&frame.x, &frame.y) };
    for line in lines.clone() {
        let (mut start, mut dark) = (along.start, bitmap.is_dark_along(transposed, along.start, line));
        for at in along.clone() {
            if bitmap.is_dark_along(transposed, at, line) != dark {
                each(at - along.start, at - start, dark);
                (start, dark) = (at, !dark);
            }
        }
    }
}

/// The common lengths of light runs, shortest first, and the thickness of a wall.
fn usual_runs(bitmap: &Bitmap, frame: &Area) -> (Vec<f32>, f32) {
    let [mut light, mut dark, mut outer] = [(); 3].map(|()| vec![0u64; frame.x.len().max(frame.y.len()) + 2]);
    for transposed in [false, true] {
        runs(bitmap, frame, transposed, &mut |end, length, is_dark| {
            let counts = if is_dark { &mut dark } else { &mut light };
            counts[length as usize] += 1;
            outer[length as usize] += u64::from(is_dark && end == length);
        });
    }
    // A pitch that is not whole spreads over two lengths. Single pixels do not.
    let mean = |counts: &[u64], length: usize| {
        let longer = if length == 1 && bitmap.has_few_shades { 0 } else { counts[length + 1] };
        length as f32 + longer as f32 / (longer + counts[length]) as f32
    };
    let peaks = |counts: &[u64], weight: fn(usize) -> u64, share: u64| {
        let weighed = |length: usize| counts[length] * weight(length);
        let common = ((0..counts.len()).map(weighed).max().unwrap_or(0) / share).max(1);
        let firsts =
            (1..counts.len() - 1).filter(|&length| weighed(length) >= common && weighed(length - 1) < common);
        firsts.take(4).map(|length| mean(counts, length)).collect::<Vec<_>>()
    };
    // Weighed by their pixels, the gaps inside letters count for little. The outer wall is never a letter.
    let wall = if bitmap.has_few_shades { peaks(&dark, |_| 1, 4) } else { peaks(&outer, |_| 1, 4) };
    (peaks(&light, |length| length as u64, 8), wall.first().copied().unwrap_or(1.0))
}

fn fit(bitmap: &Bitmap, frame: &Area, transposed: bool, guess: f32, wall: f32) -> Option<Axis> {
    let along = if transposed { &frame.y } else { &frame.x };
    // A wall begins on a multiple of the pitch; a block begins and ends on one.
    let mut changes = vec![0u32; along.len()];
    runs(bitmap, frame, transposed, &mut |end, _, dark| {
        changes[end as usize] += u32::from(!dark || wall == 0.0)
    });
    let (span, total) = (along.len() as f32 - wall, changes.iter().sum::<u32>().max(1) as f32);
    let misfit = |cells: u32| {
        let off_line = |at: usize| (at as f32 * cells as f32 / span + 0.5).fract() - 0.5;
        changes.iter().enumerate().map(|(at, &count)| off_line(at).abs() * count as f32).sum::<f32>() / total
    };
    let candidates =
        ((span / guess * 0.8).round() as u32).max(1)..=((span / guess * 1.2).round() as u32).min(8192);
    let (cells, misfit) = candidates
        .map(|cells| (cells, misfit(cells)))
        .reduce(|best, next| if next.1 < best.1 { next } else { best })?;
    let pitch = span / cells as f32;
    // Changes at random would be a quarter of the pitch off, on average.
    (misfit < (0.06 + 0.4 / pitch).min(0.14) && (misfit < 0.01 || pitch >= 2.9)).then_some(Axis {
        first: along.start as f32 + wall / 2.0,
        pitch,
        cells,
    })
}
