//! Parts a picture's tones into ink and paper.

use super::bitmap::Bitmap;
use super::colours::{end_shown_by, is_coloured};
use super::shadows;
use super::view::{View, lightness};

/// Added to every grey before two are compared, so that the grain of a dark part is not taken for ink.
const GLARE: u32 = 40;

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
        let inverse = |[red, green, blue, alpha]: [u8; 4]| [!red, !green, !blue, alpha];
        let greys =
            view.pixels.iter().map(|&pixel| lightness(if has_light_walls { inverse(pixel) } else { pixel }));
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
        let (paper, are_ends_few) = (self.paper(), 8 * ends < ink || 100 * ends < self.greys.len());
        for (&pixel, grey) in view.pixels.iter().zip(&mut self.greys) {
            if (2 * coloured < ink && is_coloured(pixel)) || (are_ends_few && end_shown_by(pixel).is_some()) {
                *grey = paper;
            }
        }
        self.recount();
    }

    /// Whether it looks drawn, as opposed to photographed or smoothed.
    pub fn has_few_shades(&self) -> bool {
        self.counts.iter().filter(|&&count| count > 0).count() <= 8
    }

    /// Takes out the shadows of a photograph, and the desk round its paper.
    pub fn light_evenly(&mut self) {
        let paper = shadows::paper(&self.greys, self.width as usize);
        for (grey, paper) in self.greys.iter_mut().zip(paper) {
            *grey = (255 * (u32::from(*grey) + GLARE) / (u32::from(paper) + GLARE)) as u8;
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
