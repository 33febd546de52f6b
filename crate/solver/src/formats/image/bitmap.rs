//! A picture as dark and light pixels.

use std::ops::Range;

#[derive(Clone)]
pub struct Area {
    pub x: Range<u32>,
    pub y: Range<u32>,
}

pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub threshold: u8,
    /// Whether it looks drawn pixel by pixel, as opposed to photographed or smoothed.
    pub has_few_shades: bool,
    greys: Vec<u8>,
}

impl Bitmap {
    pub fn new(rgba: &[u8], width: u32, height: u32, threshold: Option<u8>) -> Self {
        // A transparent pixel shows the paper.
        let grey = |&[red, green, blue, alpha]: &[u8; 4]| {
            let light = (54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue)) >> 8;
            (255 - (255 - light) * u32::from(alpha) / 255) as u8
        };
        let pixels = rgba.as_chunks::<4>().0;
        let mut greys: Vec<u8> = pixels.iter().map(grey).collect();
        // Among black walls, whatever is in colour is a mark or a solution drawn on top.
        let is_coloured =
            |&[red, green, blue, _]: &[u8; 4]| red.max(green).max(blue) - red.min(green).min(blue) > 96;
        let dark = || pixels.iter().zip(&greys).filter(|(_, grey)| **grey < 128);
        if 2 * dark().filter(|(pixel, _)| is_coloured(pixel)).count() < dark().count() {
            let paper = greys.iter().copied().max().unwrap_or(255);
            greys
                .iter_mut()
                .zip(pixels)
                .filter(|(_, pixel)| is_coloured(pixel))
                .for_each(|(grey, _)| *grey = paper);
        }
        let mut used = [false; 256];
        greys.iter().for_each(|&grey| used[usize::from(grey)] = true);
        let shades = || (0..256).filter(|&shade| used[shade]);
        let (darkest, lightest) = (shades().next().unwrap_or(0), shades().next_back().unwrap_or(255));
        let midway = if darkest == lightest { 128 } else { (darkest + lightest).div_ceil(2) as u8 };
        Self {
            width,
            height,
            threshold: threshold.unwrap_or(midway),
            has_few_shades: shades().count() <= 8,
            greys,
        }
    }

    #[inline(always)]
    pub fn is_dark(&self, x: u32, y: u32) -> bool {
        x < self.width
            && y < self.height
            && self.greys[y as usize * self.width as usize + x as usize] < self.threshold
    }

    /// The same picture read down its columns when `transposed`.
    #[inline(always)]
    pub fn is_dark_along(&self, transposed: bool, along: u32, line: u32) -> bool {
        if transposed { self.is_dark(line, along) } else { self.is_dark(along, line) }
    }

    pub fn dark_share(&self, Area { x, y }: Area) -> f32 {
        let dark: usize = y.clone().map(|y| x.clone().filter(|&x| self.is_dark(x, y)).count()).sum();
        dark as f32 / (x.len() * y.len()) as f32
    }

    /// The share of an area's rows, or else its columns, that meet a dark pixel.
    pub fn crossed_share(&self, Area { x, y }: Area, rows: bool) -> f32 {
        let (lines, along) = if rows { (y, x) } else { (x, y) };
        let crossed =
            lines.clone().filter(|&line| along.clone().any(|along| self.is_dark_along(!rows, along, line)));
        crossed.count() as f32 / lines.len() as f32
    }
}
