//! Finds the grid of a cleanly drawn picture from its long straight edges, which letters, dots and
//! other marks do not have. It takes the fewest square cells whose lines hold nearly all those edges.

use super::bitmap::{Area, Bitmap};
use super::lattice::{Axis, Lattice};

/// By the bit length of an edge, then by position: the pixels of edges at least that long.
struct Edges(Vec<Vec<u32>>);

impl Edges {
    /// Those where dark begins, and with `both` those where it ends too.
    fn new(bitmap: &Bitmap, frame: &Area, transposed: bool, both: bool) -> Self {
        let (along, lines) = if transposed { (&frame.y, &frame.x) } else { (&frame.x, &frame.y) };
        let mut by_length = vec![vec![0; along.len()]; 9];
        let mut lengths = vec![0u32; along.len()];
        for line in lines.start..=lines.end {
            for (position, length) in lengths.iter_mut().enumerate().skip(1) {
                let [before, here] = [0, 1].map(|step| {
                    bitmap.is_dark_along(transposed, along.start + position as u32 + step - 1, line)
                });
                if line < lines.end && before != here && (here || both) {
                    *length += 1;
                } else if *length > 0 {
                    let ended = std::mem::take(length);
                    by_length
                        .iter_mut()
                        .take(ended.ilog2() as usize + 1)
                        .for_each(|pixels| pixels[position] += ended);
                }
            }
        }
        Self(by_length)
    }

    fn lie_on_lines(&self, pitch: f32, tolerance: f32) -> bool {
        let pixels = &self.0[((0.75 * pitch) as u32).max(1).ilog2().min(8) as usize];
        let (mut on, mut off) = (0u64, 0u64);
        for (position, &count) in pixels.iter().enumerate().filter(|(_, count)| **count > 0) {
            let distance = ((position as f32 / pitch + 0.5).fract() - 0.5).abs() * pitch;
            *(if distance <= tolerance { &mut on } else { &mut off }) += u64::from(count);
        }
        // At too large a pitch only a few edges count, and they may line up by chance.
        on > 30 * off && 3 * on > self.0[0].iter().copied().map(u64::from).sum()
    }
}

/// `wall` is the walls' thickness, or 0 to look for blocks.
pub fn find(bitmap: &Bitmap, frame: &Area, wall: f32) -> Option<Lattice> {
    let edges = [false, true].map(|transposed| Edges::new(bitmap, frame, transposed, wall == 0.0));
    let spans = [&frame.x, &frame.y].map(|pixels| pixels.len() as f32 - wall);
    (2..=(spans[0] / (2.3 * wall + 1.5).max(6.0)).min(4096.0) as u32).find_map(|across| {
        let cells = [across, (spans[1] * across as f32 / spans[0]).round() as u32];
        let pitches = [0, 1].map(|axis| spans[axis] / cells[axis] as f32);
        let tolerance =
            if wall > 0.0 { (1.4 * wall).min(0.14 * pitches[0]) } else { 0.1 * pitches[0] }.max(1.2);
        let fits = (pitches[0] / pitches[1] - 1.0).abs() < 0.02
            && [0, 1].iter().all(|&axis| edges[axis].lie_on_lines(pitches[axis], tolerance));
        let axis = |index: usize, start: u32| Axis {
            first: start as f32 + wall / 2.0,
            pitch: pitches[index],
            cells: cells[index],
        };
        fits.then(|| Lattice { x: axis(0, frame.x.start), y: axis(1, frame.y.start), wall })
    })
}
