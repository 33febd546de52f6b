//! Parts a picture's tones into ink and paper.

use super::bitmap::Bitmap;
use super::colours::{end_shown_by, is_coloured};
use super::view::{View, lightness};

/// A picture is lit evenly within one of so many patches along its longer side.
const PATCHES: usize = 16;

/// Greys in which the walls are the darker, whichever they were.
pub struct Tones {
    width: u32,
    height: u32,
    greys: Vec<u8>,
    counts: [u64; 256],
}

/// By Otsu's method. What is darker than the result is one class.
fn parting(counts: &[u64]) -> u8 {
    let weighed = |grey: usize| (grey as u64 * counts[grey]) as f64;
    let (all, sum) = (counts.iter().sum::<u64>() as f64, (0..counts.len()).map(weighed).sum::<f64>());
    let (mut dark, mut dark_sum, mut best) = (0.0, 0.0, (0.0, 0, 0));
    for grey in 1..counts.len() {
        (dark, dark_sum) = (dark + counts[grey - 1] as f64, dark_sum + weighed(grey - 1));
        let spread = (dark_sum * all - sum * dark).powi(2) / (dark * (all - dark));
        if spread > best.0 {
            best = (spread, grey, grey);
        } else if spread == best.0 {
            best.2 = grey;
        }
    }
    best.1.midpoint(best.2) as u8
}

impl Tones {
    pub fn new(view: &View, has_light_walls: bool) -> Self {
        let greys = view.pixels.iter().map(|&pixel| lightness(pixel) ^ if has_light_walls { 255 } else { 0 });
        let mut tones =
            Self { width: view.width, height: view.height, greys: greys.collect(), counts: [0; 256] };
        tones.recount();
        tones.erase_colours(view);
        tones
    }

    fn recount(&mut self) {
        self.counts = [0; 256];
        self.greys.iter().for_each(|&grey| self.counts[usize::from(grey)] += 1);
    }

    /// Among black walls, what is in colour is a mark or a route. Among coloured ones, only the ends are.
    fn erase_colours(&mut self, view: &View) {
        let threshold = self.threshold();
        let (mut ink, mut coloured, mut ends) = (0, 0, 0);
        for (&pixel, _) in view.pixels.iter().zip(&self.greys).filter(|(_, grey)| **grey < threshold) {
            ink += 1;
            coloured += usize::from(is_coloured(pixel));
            ends += usize::from(end_shown_by(pixel).is_some());
        }
        let paper = self.paper();
        for (&pixel, grey) in view.pixels.iter().zip(&mut self.greys) {
            if (2 * coloured < ink && is_coloured(pixel)) || (8 * ends < ink && end_shown_by(pixel).is_some())
            {
                *grey = paper;
            }
        }
        self.recount();
    }

    /// Whether it looks drawn, as opposed to photographed or smoothed.
    pub fn has_few_shades(&self) -> bool {
        self.counts.iter().filter(|&&count| count > 0).count() <= 8
    }

    /// Takes out the shadows of a photograph, by the lightest pixel in each patch.
    pub fn light_evenly(&mut self) {
        let (width, height) = (self.width as usize, self.height as usize);
        let patch = width.max(height).div_ceil(PATCHES);
        let mut papers = [[0u8; PATCHES + 2]; PATCHES + 2];
        for (y, row) in self.greys.chunks(width).enumerate() {
            for (paper, part) in papers[y / patch].iter_mut().zip(row.chunks(patch)) {
                *paper = part.iter().copied().fold(*paper, u8::max);
            }
        }
        // A patch that is all wall is not in shadow.
        let lightest = papers.as_flattened().iter().copied().fold(1, u8::max);
        let gains = papers
            .map(|row| row.map(|paper| if paper > lightest / 3 { paper } else { lightest }).map(f32::from));
        let between = |at: usize, length: usize| {
            let place = ((at as f32 + 0.5) / patch as f32 - 0.5).clamp(0.0, ((length - 1) / patch) as f32);
            (place as usize, place.fract())
        };
        let columns: Vec<_> = (0..width).map(|x| between(x, width)).collect();
        for (y, row) in self.greys.chunks_mut(width).enumerate() {
            let (top, down) = between(y, height);
            let line: [f32; PATCHES + 2] = std::array::from_fn(|at| {
                f32::from(lightest) / (gains[top][at] + (gains[top + 1][at] - gains[top][at]) * down)
            });
            for (grey, &(left, across)) in row.iter_mut().zip(&columns) {
                *grey = (f32::from(*grey) * (line[left] + (line[left + 1] - line[left]) * across)) as u8;
            }
        }
        self.recount();
    }

    pub fn threshold(&self) -> u8 {
        parting(&self.counts)
    }

    /// One that leaves out faint ink, such as the ruling of squared paper.
    pub fn strict_threshold(&self) -> u8 {
        parting(&self.counts[..usize::from(self.threshold())])
    }

    /// One that takes in faint ink, such as a wall that is thinner than a pixel.
    pub fn lenient_threshold(&self) -> u8 {
        self.threshold().midpoint(self.paper())
    }

    fn paper(&self) -> u8 {
        (self.threshold()..=255).max_by_key(|&grey| self.counts[usize::from(grey)]).unwrap_or(255)
    }

    pub fn bitmap(&self, threshold: u8) -> Bitmap {
        let ink = self.greys.iter().map(|&grey| grey < threshold).collect();
        Bitmap { width: self.width, height: self.height, ink }
    }
}
