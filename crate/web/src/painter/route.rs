//! A route as a rounded line, with its turns, doors and pickups marked.

use super::colour::Colour;
use super::pen::Pixel;
use super::raster::{Raster, SYMBOLS_FROM};
use super::symbols::Symbols;
use super::view::{View, between};
use crate::api::answers::pickups;
use mazelab_solver::formats::route::corners;
use mazelab_solver::maze::{Direction, Plan};
use mazelab_solver::{Edge, Kind, Point};

/// Below this size of a cell, in CSS pixels, the route is plotted into the pixels.
pub const LINES_FROM: f64 = 5.0;
/// A route is searched for what is in sight this many cells at a time.
const STRETCH: usize = 64;

#[derive(Default)]
pub struct Trail {
    path: Vec<Point>,
    pickups: Vec<(usize, u16)>,
    pub faint: bool,
}

impl Trail {
    pub fn new(plan: &Plan, mut path: Vec<Point>, faint: bool) -> Self {
        path.retain(|&at| plan.contains(at));
        Self { pickups: pickups(plan, &path), path, faint }
    }

    /// Ranges of the path that may be in sight. Each ends where the next would begin.
    fn in_sight(&self, view: &View) -> Vec<std::ops::RangeInclusive<usize>> {
        let reach = (STRETCH + 1) as f64 * view.scale;
        let mut ranges: Vec<std::ops::RangeInclusive<usize>> = Vec::new();
        for first in (0..self.path.len()).step_by(STRETCH) {
            let ((x, y), last) = (view.centre(self.path[first]), (first + STRETCH).min(self.path.len() - 1));
            if x > -reach
                && y > -reach
                && x < f64::from(view.width) + reach
                && y < f64::from(view.height) + reach
            {
                match ranges.last_mut() {
                    Some(range) if *range.end() == first => *range = *range.start()..=last,
                    _ => ranges.push(first..=last),
                }
            }
        }
        ranges
    }

    pub fn plot(&self, raster: &mut Raster, view: &View, colour: Colour) {
        let size = view.scale.max(2.0 * view.ratio).round() as i32;
        let ranges = self.in_sight(view);
        // A route that covers the canvas many times over loses nothing by a longer stride.
        let shown: usize = ranges.iter().map(|range| range.end() - range.start()).sum();
        let stride = ((f64::from(size) / view.scale) as usize).max(1).max(shown / 60_000);
        for at in ranges.into_iter().flat_map(|range| self.path[range].iter().step_by(stride)) {
            let (x, y) = view.centre(*at);
            let (left, top) = (x as i32 - size / 2, y as i32 - size / 2);
            raster.fill(left, top, left + size, top + size, colour);
        }
    }

    /// A route doubles back only after a pickup, so each leg between pickups gets a lane of its own.
    fn place(&self, view: &View, at: Point, step: usize) -> Pixel {
        let legs = self.pickups.len() as f64;
        let leg = self.pickups.iter().filter(|(picked, _)| *picked < step).count() as f64;
        let lane = (leg - legs / 2.0) * (0.44 / legs.max(1.0)).min(0.2) * view.scale;
        let (x, y) = view.centre(at);
        (x + lane, y + lane)
    }

    pub fn draw(&self, symbols: &Symbols, plan: &Plan, colour: Colour) {
        let Symbols { pen, view, palette } = symbols;
        let share = (0.28 / self.pickups.len() as f64).min(if self.pickups.is_empty() { 0.17 } else { 0.12 });
        let width = between(view.scale * share, 1.5 * view.ratio, 8.0 * view.ratio);
        let (mut turns, mut doors) = (Vec::new(), Vec::new());
        pen.begin();
        for range in self.in_sight(view) {
            let mut line = Vec::new();
            for step in range.clone() {
                let (at, here) = (self.path[step], self.place(view, self.path[step], step));
                let turning =
                    step > 0 && corners(&self.path[step - 1..self.path.len().min(step + 2)]).count() == 3;
                let picking = self.pickups.iter().any(|(picked, _)| *picked == step);
                if turning || picking || step == *range.start() || step == *range.end() {
                    line.push(here);
                }
                line.extend(picking.then(|| self.place(view, at, step + 1)));
                turns.extend((turning && !picking && view.shows(here)).then_some(here));
                let side = self.path.get(step + 1).and_then(|&next| Direction::between(at, next));
                if let Some(side) =
                    side.filter(|&side| !side.is_diagonal() && plan.edge(at, side) != Edge::Open)
                {
                    let ((x, y), (dx, dy)) = (self.place(view, at, step + 1), side.delta());
                    doors.push((x + f64::from(dx) * view.scale / 2.0, y + f64::from(dy) * view.scale / 2.0));
                }
            }
            pen.line(&line);
        }
        if self.faint {
            pen.opacity(0.4).stroke(colour, width).opacity(1.0);
        } else if view.zoom() < SYMBOLS_FROM {
            pen.stroke(colour, width);
        } else {
            pen.opacity(0.85).stroke(palette.floor, width * 1.6).opacity(1.0).stroke(colour, width);
        }
        if view.zoom() < SYMBOLS_FROM {
            return;
        }
        pen.begin();
        turns.into_iter().for_each(|at| _ = pen.disc(at, width * 0.72));
        for (x, y) in doors.into_iter().filter(|&at| view.shows(at)) {
            pen.line(&[(x - width, y), (x, y - width), (x + width, y), (x, y + width), (x - width, y)]);
        }
        pen.opacity(if self.faint { 0.55 } else { 1.0 })
            .fill(palette.floor)
            .stroke(colour, width * 0.45)
            .opacity(1.0);
        for &(step, keys) in &self.pickups {
            let ring = Kind::among(keys).next().map_or(colour, |kind| palette.keys[kind.index()]);
            pen.begin()
                .disc(view.centre(self.path[step]), view.scale * 0.46)
                .fill(palette.floor)
                .stroke(ring, view.scale * 0.06);
        }
    }
}
