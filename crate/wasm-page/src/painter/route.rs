//! A route as a rounded line, with its turns, doors and pickups marked.

use super::colour::Colour;
use super::pen::Pixel;
use super::raster::{Raster, SYMBOLS_FROM};
use super::symbols::Symbols;
use super::view::{View, between};
use mazelab_grid::{Direction, Edge, Kind, MarkKind, Plan, Point};
use mazelab_wasm_common::answer::pickups;

/// Below this size of a cell, in CSS pixels, the route is plotted into the pixels.
pub const LINES_FROM: f64 = 5.0;
/// A route is searched for what is in sight this many cells at a time.
const STRETCH: usize = 64;
const MAX_LANES: usize = 12;

#[derive(Default)]
pub struct RouteLine {
    path: Vec<Point>,
    pickups: Vec<(usize, u16)>,
    /// The places in the path at which it doubles back or picks up a key, and so takes a new lane.
    lanes: Vec<usize>,
    /// The places that it leaves by a portal or for another floor, in order.
    gaps: Vec<usize>,
    /// The farthest that it goes from one place to the next, in cells.
    stride: f64,
    pub steps: u32,
    pub faint: bool,
}

/// What is in sight of a route.
#[derive(Default)]
struct Pieces {
    lines: Vec<Vec<Pixel>>,
    leaps: Vec<(Pixel, Pixel)>,
    turns: Vec<Pixel>,
    doors: Vec<Pixel>,
}

impl RouteLine {
    pub fn new(plan: &Plan, mut path: Vec<Point>, faint: bool) -> Self {
        path.retain(|&at| plan.contains(at));
        let pickups = pickups(plan, &path);
        let (mut gaps, mut steps, mut place) = (Vec::new(), path.len().saturating_sub(1) as u32, 0);
        for step in plan.steps_along(if plan.floors() > 1 || !plan.extras().is_empty() { &path } else { &[] })
        {
            gaps.extend((step.delta[2] != 0).then_some(place));
            place += 1;
            if step.to != step.entered {
                gaps.push(place);
                (place, steps) = (place + 1, steps - 1);
            }
        }
        let doubles_back = |&place: &usize| path[place - 1] == path[place + 1];
        let mut lanes: Vec<_> =
            (1..path.len().saturating_sub(1)).filter(doubles_back).take(MAX_LANES).collect();
        lanes.extend(
            pickups
                .iter()
                .map(|&(place, _)| place)
                .filter(|place| !lanes.contains(place))
                .collect::<Vec<_>>(),
        );
        let stride = path
            .windows(2)
            .map(|pair| pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y)))
            .fold(1, u32::max)
            .into();
        Self { path, pickups, lanes, gaps, stride, steps, faint }
    }

    pub fn end(&self) -> Option<Point> {
        self.path.last().copied()
    }

    fn is_gap(&self, place: usize) -> bool {
        self.gaps.binary_search(&place).is_ok()
    }

    /// Ranges of the path that may be in sight. Each ends where the next would begin.
    fn in_sight(&self, view: &View) -> Vec<std::ops::RangeInclusive<usize>> {
        let reach = (STRETCH + 1) as f64 * view.scale * self.stride;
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

    fn place(&self, view: &View, at: Point, step: usize) -> Pixel {
        let legs = self.lanes.len() as f64;
        let leg = self.lanes.iter().filter(|&&changed| changed < step).count() as f64;
        let lane = (leg - legs / 2.0) * (0.44 / legs.max(1.0)).min(0.2) * view.scale;
        let (x, y) = view.centre(at);
        (x + lane, y + lane)
    }

    fn pieces(&self, view: &View, plan: &Plan) -> Pieces {
        let mut pieces = Pieces::default();
        let delta = |place: usize| {
            let (from, to) = (self.path[place], *self.path.get(place + 1).filter(|_| !self.is_gap(place))?);
            Some((to.x as i32 - from.x as i32, to.y as i32 - from.y as i32))
        };
        for range in self.in_sight(view) {
            let mut line = Vec::new();
            for place in range.clone() {
                let (at, here) = (self.path[place], self.place(view, self.path[place], place));
                let (before, after) = (place.checked_sub(1).and_then(delta), delta(place));
                let is_jump = after.is_some_and(|(dx, dy)| dx.abs().max(dy.abs()) > 1);
                let changes_lane = self.lanes.contains(&place);
                if before != after || changes_lane || place == *range.start() || place == *range.end() {
                    line.push(here);
                }
                line.extend(changes_lane.then(|| self.place(view, at, place + 1)));
                let is_turn = before.is_some() && after.is_some() && (before != after || is_jump);
                pieces.turns.extend((is_turn && !changes_lane && view.shows(here)).then_some(here));
                pieces
                    .doors
                    .extend((place > 0 && plan.extra_at(plan.cell(at)).is(MarkKind::Rubble)).then_some(here));
                let side = Direction::STRAIGHT.into_iter().find(|side| Some(side.delta()) == after);
                if let Some(side) =
                    side.filter(|&side| !matches!(plan.edge(at, side), Edge::Open | Edge::Wall))
                {
                    let ((x, y), (dx, dy)) = (self.place(view, at, place + 1), side.delta());
                    pieces
                        .doors
                        .push((x + f64::from(dx) * view.scale / 2.0, y + f64::from(dy) * view.scale / 2.0));
                }
                if self.is_gap(place) {
                    let there = self.place(view, self.path[place + 1], place + 1);
                    pieces.leaps.push((here, there));
                    pieces.turns.extend([here, there]);
                    pieces.lines.push(std::mem::take(&mut line));
                }
            }
            pieces.lines.push(line);
        }
        pieces
    }

    pub fn draw_beneath(&self, Symbols { pen, view, .. }: &Symbols, plan: &Plan, colour: Colour) {
        let Pieces { lines, leaps, .. } = self.pieces(view, plan);
        pen.begin();
        lines.iter().for_each(|line| _ = pen.line(line));
        leaps.into_iter().for_each(|(from, to)| _ = pen.line(&[from, to]));
        pen.opacity(0.45)
            .stroke(colour, between(view.scale * 0.5, 4.0 * view.ratio, 24.0 * view.ratio))
            .opacity(1.0);
    }

    pub fn draw(&self, symbols: &Symbols, plan: &Plan, colour: Colour) {
        let Symbols { pen, view, palette } = symbols;
        let share = (0.28 / self.lanes.len() as f64).min(if self.lanes.is_empty() { 0.17 } else { 0.12 });
        let width = between(view.scale * share, 1.5 * view.ratio, 8.0 * view.ratio);
        let Pieces { lines, leaps, turns, doors } = self.pieces(view, plan);
        pen.begin();
        for (from, to) in leaps {
            // Dots, so that it is not taken for a way through the cells between.
            let count = (((to.0 - from.0).abs() + (to.1 - from.1).abs()) / (2.2 * width)).min(400.0) as u32;
            for share in (1..count).map(|dot| f64::from(dot) / f64::from(count)) {
                pen.disc((from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share), 0.3 * width);
            }
        }
        pen.opacity(0.7).fill(colour).opacity(1.0).begin();
        lines.iter().for_each(|line| _ = pen.line(line));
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
