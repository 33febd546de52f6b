//! A picture's pixels, or those between four corners of it drawn out to a rectangle.

use super::bitmap::Area;
use crate::limits::MAX_IMAGE_PIXELS;
use std::borrow::Cow;

pub type Spot = [f32; 2];
/// Clockwise from the top left.
pub type Corners = [Spot; 4];

/// A small picture is enlarged towards this, so that resampling does not blur its walls away.
const COMFORTABLE_SIDE: f32 = 1200.0;

#[derive(Clone)]
pub struct View<'a> {
    pub width: u32,
    pub height: u32,
    pub pixels: Cow<'a, [[u8; 4]]>,
    projection: Projection,
}

/// From the unit square to four corners, as a camera would see it.
#[derive(Clone, Copy)]
struct Projection([[f32; 3]; 3]);

impl Projection {
    /// `None` unless the corners go clockwise round a convex shape.
    fn onto(corners: Corners) -> Option<Self> {
        let turn = |at: usize| {
            let [[ax, ay], [bx, by], [cx, cy]] = [0, 1, 2].map(|next| corners[(at + next) % 4]);
            (bx - ax) * (cy - by) - (by - ay) * (cx - bx)
        };
        let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
        let (skew_x, skew_y) = (x0 - x1 + x2 - x3, y0 - y1 + y2 - y3);
        let across = (skew_y * (x3 - x2) - skew_x * (y3 - y2)) / turn(1);
        let down = (skew_x * (y1 - y2) - skew_y * (x1 - x2)) / turn(1);
        let row = |first: f32, right: f32, below: f32| {
            [right - first + across * right, below - first + down * below, first]
        };
        (0..4).all(|at| turn(at) > 0.0).then(|| Self([row(x0, x1, x3), row(y0, y1, y3), [across, down, 1.0]]))
    }

    #[inline(always)]
    fn of(&self, [u, v]: Spot) -> Spot {
        let [x, y, depth] = [0, 1, 2].map(|row| self.0[row][0] * u + self.0[row][1] * v + self.0[row][2]);
        [x / depth, y / depth]
    }
}

pub fn rectangle([left, top]: Spot, [right, bottom]: Spot) -> Corners {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

impl<'a> View<'a> {
    pub fn whole(rgba: &'a [u8], width: u32, height: u32) -> Option<Self> {
        let projection = Projection::onto(rectangle([0.0; 2], [width as f32, height as f32]))?;
        let is_complete = rgba.len() == 4 * width as usize * height as usize;
        is_complete.then(|| Self { width, height, pixels: rgba.as_chunks().0.into(), projection })
    }

    /// Where a spot of this view lies in the whole picture.
    pub fn in_picture(&self, [x, y]: Spot) -> Spot {
        self.projection.of([x / self.width as f32, y / self.height as f32])
    }

    pub fn part(&self, Area { x, y }: &Area) -> Option<View<'static>> {
        let corners = rectangle([x.start as f32, y.start as f32], [x.end as f32, y.end as f32]);
        let projection = Projection::onto(corners.map(|spot| self.in_picture(spot)))?;
        let row = |y: u32| &self.pixels[(y * self.width + x.start) as usize..][..x.len()];
        let pixels: Vec<_> = y.clone().flat_map(row).copied().collect();
        Some(View { width: x.len() as u32, height: y.len() as u32, pixels: pixels.into(), projection })
    }

    /// It takes a little more all round, since corners are set on the outer wall.
    pub fn between(&self, corners: Corners) -> Option<View<'static>> {
        let exact = Projection::onto(corners)?;
        let corners = rectangle([-0.025; 2], [1.025; 2]).map(|spot| exact.of(spot));
        let projection = Projection::onto(corners)?;
        let side = |at: usize| {
            let ([ax, ay], [bx, by]) = (corners[at], corners[(at + 1) % 4]);
            (bx - ax).hypot(by - ay)
        };
        let (across, down) = (side(0).max(side(2)), side(1).max(side(3)));
        let fitting = (MAX_IMAGE_PIXELS as f32 / 2.0 / (across * down)).sqrt();
        let scale = (COMFORTABLE_SIDE / across.max(down)).clamp(1.0, 4.0).min(fitting);
        let (width, height) = ((across * scale) as u32, (down * scale) as u32);
        super::check_size(width, height).ok().filter(|()| width.min(height) > 2)?;
        let outside = self.margin_colour();
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            let spot = |x: u32| [(x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32];
            pixels.extend((0..width).map(|x| self.colour_at(projection.of(spot(x)), outside)));
        }
        let projection = Projection::onto(corners.map(|spot| self.in_picture(spot)))?;
        Some(View { width, height, pixels: pixels.into(), projection })
    }

    /// The middle one by lightness of the pixels down both sides.
    fn margin_colour(&self) -> [u8; 4] {
        let rows = self.pixels.chunks(self.width as usize);
        let mut sides: Vec<_> = rows.flat_map(|row| [row[0], row[row.len() - 1]]).collect();
        let middle = sides.len() / 2;
        *sides.select_nth_unstable_by_key(middle, |&pixel| lightness(pixel)).1
    }

    /// Past the picture's edge its margin goes on, shadows and all, but no wall does.
    #[inline(always)]
    fn colour_at(&self, spot: Spot, margin: [u8; 4]) -> [u8; 4] {
        let nearest = [spot[0].clamp(0.0, self.width as f32), spot[1].clamp(0.0, self.height as f32)];
        let colour = self.blend(nearest);
        if nearest == spot || lightness(colour).abs_diff(lightness(margin)) < 128 { colour } else { margin }
    }

    #[inline(always)]
    fn blend(&self, [x, y]: Spot) -> [u8; 4] {
        let between = |at: f32, length: u32| {
            let at = (at - 0.5).max(0.0);
            (at as usize, (at as usize + 1).min(length as usize - 1), at - (at as usize) as f32)
        };
        let ((left, right, across), (top, bottom, down)) = (between(x, self.width), between(y, self.height));
        let mix = |one: f32, other: f32, share: f32| one + (other - one) * share;
        let mut blended = [0; 4];
        for (channel, value) in blended.iter_mut().enumerate() {
            let at = |x: usize, y: usize| f32::from(self.pixels[y * self.width as usize + x][channel]);
            let row = |y: usize| mix(at(left, y), at(right, y), across);
            *value = (mix(row(top), row(bottom), down) + 0.5) as u8;
        }
        blended
    }
}

/// A transparent pixel shows white paper.
#[inline(always)]
pub fn lightness([red, green, blue, alpha]: [u8; 4]) -> u8 {
    let light = (54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue)) >> 8;
    (255 - (255 - light) * u32::from(alpha) / 255) as u8
}
