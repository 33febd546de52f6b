//! Finds the grid in a picture.
//!
//! The commonest short runs of dark and of light give a first guess at the pitch. The number of cells
//! is then the one that puts the most changes between light and dark on the grid's lines.

use super::bitmap::{Area, Bitmap};
use std::ops::Range;

pub struct Axis {
    /// The middle of the first grid line.
    first: f32,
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

    /// The pixels in which the wall on a grid line must show.
    pub fn line(&self, line: u32, wall: f32) -> Range<u32> {
        self.around(line as f32, (wall / 2.0 + 1.0).min(self.pitch / 5.0))
    }
}

pub struct Lattice {
    pub x: Axis,
    pub y: Axis,
    /// The walls' thickness, or 0 when they are as thick as cells.
    pub wall: f32,
}

impl Lattice {
    pub fn of_pixels(bitmap: &Bitmap) -> Self {
        let axis = |cells| Axis { first: 0.0, pitch: 1.0, cells };
        Self { x: axis(bitmap.width), y: axis(bitmap.height), wall: 0.0 }
    }
}

/// `None` when no grid coarser than the pixels shows.
pub fn find(bitmap: &Bitmap) -> Option<Lattice> {
    let frame = Area { x: extent(bitmap, true)?, y: extent(bitmap, false)? };
    let [corridor, wall] = usual_runs(bitmap, &frame)?;
    if corridor < 1.5 {
        return None;
    }
    let both = |pitch, wall| {
        Some(Lattice {
            x: fit(bitmap, &frame, false, pitch, wall)?,
            y: fit(bitmap, &frame, true, pitch, wall)?,
            wall,
        })
    };
    let as_walls = || both(corridor + wall, wall).filter(|_| corridor >= 1.3 * wall && corridor >= 2.5);
    let as_blocks = |pitch: f32| both(pitch, 0.0).filter(|_| pitch >= 1.8);
    // The second guess is for blocks with a thin line round them.
    as_walls()
        .or_else(|| as_blocks(corridor.min(wall)))
        .or_else(|| as_blocks(corridor).filter(|_| wall < corridor / 3.0))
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

/// The shortest common length of a light and of a dark run.
fn usual_runs(bitmap: &Bitmap, frame: &Area) -> Option<[f32; 2]> {
    let mut counts = [(); 2].map(|()| vec![0u32; frame.x.len().max(frame.y.len()) + 2]);
    for transposed in [false, true] {
        runs(bitmap, frame, transposed, &mut |_, length, dark| {
            counts[usize::from(dark)][length as usize] += 1
        });
    }
    let usual = |counts: &[u32]| {
        let common = (counts.iter().max()? / 4).max(1);
        let shortest = counts.iter().position(|&count| count >= common)?;
        // A pitch that is not whole spreads over two lengths. Single pixels do not.
        let longer = if shortest == 1 && bitmap.has_few_shades { 0 } else { counts[shortest + 1] };
        Some(shortest as f32 + longer as f32 / (longer + counts[shortest]) as f32)
    };
    Some([usual(&counts[0])?, usual(&counts[1])?])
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
