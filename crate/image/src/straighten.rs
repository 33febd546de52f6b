//! Finds how a picture is tilted or foreshortened. Seen along their true slant, walls pile up on few lines.

use super::bitmap::{Bitmap, Lines};
use super::view::{Corners, Spot};

/// About 14 degrees.
const STEEPEST: f32 = 0.25;
const SAMPLES: usize = 6000;

/// The slope of the lines that cross the rows: in the middle, and how much more it is at one side.
#[derive(Clone, Copy)]
struct Slant {
    middle: f32,
    spread: f32,
}

/// Where ink begins along the rows, measured from the middle of the picture.
struct Edges {
    spots: Vec<Spot>,
    half: Spot,
}

impl Edges {
    fn new(bitmap: &Bitmap, lines: Lines) -> Self {
        let (rows, along) = lines.of(&bitmap.whole());
        let half = [along.end as f32 / 2.0, rows.end as f32 / 2.0];
        let (mut spots, mut seen, mut random) = (Vec::new(), 0, oorandom::Rand32::new(0));
        for row in rows.clone().step_by(rows.len().div_ceil(500)) {
            for at in (1..along.end)
                .filter(|&at| bitmap.is_ink(lines, row, at) && !bitmap.is_ink(lines, row, at - 1))
            {
                let spot = [at as f32 - half[0], row as f32 - half[1]];
                seen += 1;
                if spots.len() < SAMPLES {
                    spots.push(spot);
                } else if let Some(kept) = spots.get_mut(random.rand_range(0..seen) as usize) {
                    *kept = spot;
                }
            }
        }
        Self { spots, half }
    }

    /// Where the line through a spot crosses the middle row.
    #[inline(always)]
    fn line_of(&self, slant: Slant, [at, row]: Spot) -> f32 {
        (at - slant.middle * row) / (1.0 + slant.spread * row / self.half[0])
    }

    fn sharpness(&self, slant: Slant, bin: f32) -> f32 {
        let mut piles = vec![0.0; (3.0 * self.half[0] / bin) as usize + 2];
        for &spot in &self.spots {
            let place = (self.line_of(slant, spot) + 1.5 * self.half[0]) / bin;
            let pile = place as usize;
            if let Some([one, next, ..]) = piles.get_mut(pile..).filter(|_| place > 0.0) {
                (*one, *next) = (*one + 1.0 - (place - pile as f32), *next + place - pile as f32);
            }
        }
        piles.iter().map(|pile| pile * pile).sum()
    }

    /// The sharpest within so many steps each way.
    fn best_near(&self, from: Slant, step: f32, [middles, spreads]: [i32; 2], bin: f32) -> (f32, Slant) {
        let mut best = (self.sharpness(from, bin), from);
        for (middle, spread) in
            (-middles..=middles).flat_map(|one| (-spreads..=spreads).map(move |other| (one, other)))
        {
            let slant = Slant {
                middle: from.middle + middle as f32 * step,
                spread: from.spread + spread as f32 * step,
            };
            let sharpness = self.sharpness(slant, bin);
            best = if sharpness > best.0 { (sharpness, slant) } else { best };
        }
        best
    }

    fn slant(&self) -> Slant {
        let (upright, bin) =
            (Slant { middle: 0.0, spread: 0.0 }, (self.half[0].max(self.half[1]) / 400.0).max(1.5));
        let tilted = self.best_near(upright, STEEPEST / 150.0, [150, 0], bin).1;
        let foreshortened =
            self.best_near(upright, STEEPEST / 25.0, [25, 20], bin.max(self.half[1] / 100.0)).1;
        let refined = |from| {
            [0.004, 0.0015, 0.0005, 0.0002]
                .iter()
                .fold((0.0, from), |best, &step| self.best_near(best.1, step, [3, 3], bin))
        };
        let (one, other) = (refined(tilted), refined(foreshortened));
        if one.0 >= other.0 { one.1 } else { other.1 }
    }
}

/// Four corners round all the ink, with sides that run as the walls do. `None` if the picture is straight.
pub fn corners(bitmap: &Bitmap) -> Option<Corners> {
    let edges = Lines::BOTH.map(|lines| Edges::new(bitmap, lines));
    let slants = edges.each_ref().map(Edges::slant);
    let drift = |axis: usize| (slants[axis].middle.abs() + slants[axis].spread.abs()) * edges[axis].half[1];
    if drift(0).max(drift(1)) < 0.4 {
        return None;
    }
    // The first line and the last, each as where it crosses the middle row and its slope.
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        let (own, slant) = (&edges[axis], slants[axis]);
        let spots = own.spots.iter().copied().chain(edges[1 - axis].spots.iter().map(|&[at, row]| [row, at]));
        let lines = spots.map(|spot| own.line_of(slant, spot));
        let (first, last) =
            lines.fold((f32::MAX, f32::MIN), |(first, last), at| (at.min(first), at.max(last)));
        let room = (last - first) / 16.0;
        [first - room, last + room].map(|at| (at, slant.middle + slant.spread * at / own.half[0]))
    });
    let meeting = |(x, x_slope): (f32, f32), (y, y_slope): (f32, f32)| {
        let across = (x + x_slope * y) / (1.0 - x_slope * y_slope);
        [across + edges[0].half[0], y + y_slope * across + edges[0].half[1]]
    };
    Some([meeting(left, top), meeting(right, top), meeting(right, bottom), meeting(left, bottom)])
}
