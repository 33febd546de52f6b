//! How a picture repeats along one axis. In any drawing of a grid, ink begins at one place in each
//! period and ends at another.

use super::bitmap::{Area, Bitmap, Lines};
use mazelab_grid::limits::MAX_SIDE;
use std::f64::consts::TAU;

/// An edge counts by its length for each of its pixels, up to this. Letters and dots then count for little.
const LONG_EDGE: u32 = 24;
const MAX_EDGES: usize = 1024;
const MAX_RHYTHMS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Rhythm {
    pub pitch: f64,
    /// Some place where ink begins, and some place where it ends.
    pub phases: [f64; 2],
}

/// The places where ink begins, and those where it ends, each with its weight.
struct Edges([Vec<(f64, f64)>; 2]);

impl Edges {
    fn new(bitmap: &Bitmap, lines: Lines, area: &Area) -> Self {
        let (rows, along) = lines.of(area);
        let mut weights = [0; 2].map(|_| vec![0u32; along.len()]);
        let mut open = vec![(None, 0); along.len()];
        for row in rows.start..=rows.end {
            let mut was_ink = bitmap.is_ink(lines, row, along.start);
            for (index, (kind, length)) in open.iter_mut().enumerate().skip(1) {
                let is_ink = bitmap.is_ink(lines, row, along.start + index as u32);
                let here = (row < rows.end && is_ink != was_ink).then_some(usize::from(was_ink));
                if let Some(ended) = std::mem::replace(kind, here).filter(|&kind| here != Some(kind)) {
                    weights[ended][index] += *length * std::mem::take(length).min(LONG_EDGE);
                }
                (*length, was_ink) = (*length + u32::from(here.is_some()), is_ink);
            }
        }
        Self(weights.map(|weights| {
            let mut edges: Vec<_> = along.clone().zip(weights).filter(|&(_, weight)| weight > 0).collect();
            edges.sort_by_key(|&(at, weight)| (std::cmp::Reverse(weight), at.reverse_bits()));
            edges.iter().take(MAX_EDGES).map(|&(at, weight)| (at.into(), weight.into())).collect()
        }))
    }

    fn weight(&self) -> f64 {
        self.0.iter().flatten().map(|(_, weight)| weight).sum()
    }

    /// Each edge within `reach` of its place in a rhythm: the number of its period, where it is, and its weight.
    fn near(&self, kind: usize, rhythm: Rhythm, reach: f64) -> impl Iterator<Item = [f64; 3]> {
        self.0[kind].iter().filter_map(move |&(at, weight)| {
            let periods = (at - rhythm.phases[kind]) / rhythm.pitch;
            ((periods - periods.round()).abs() * rhythm.pitch <= reach).then_some([
                periods.round(),
                at,
                weight,
            ])
        })
    }

    /// By least squares.
    fn refit(&self, rhythm: Rhythm, reach: f64) -> Rhythm {
        let (mut means, mut together, mut apart) = ([None; 2], 0.0, 0.0);
        for (kind, mean) in means.iter_mut().enumerate() {
            let sum = |term: &dyn Fn(f64, f64) -> f64| {
                self.near(kind, rhythm, reach)
                    .map(|[period, at, weight]| weight * term(period, at))
                    .sum::<f64>()
            };
            let all = sum(&|_, _| 1.0);
            let (middle, place) = (sum(&|period, _| period) / all, sum(&|_, at| at) / all);
            together += sum(&|period, at| (period - middle) * (at - place));
            apart += sum(&|period, _| (period - middle).powi(2));
            *mean = (all > 0.0).then_some((middle, place));
        }
        let pitch = if apart > 1e-6 { together / apart } else { rhythm.pitch };
        let phase =
            |kind: usize| means[kind].map_or(rhythm.phases[kind], |(middle, place)| place - middle * pitch);
        Rhythm { pitch, phases: [phase(0), phase(1)] }
    }

    fn at_pitch(&self, pitch: f64) -> Option<Rhythm> {
        let phases = self.0.each_ref().map(|edges| {
            let arrows = edges.iter().map(|&(at, weight)| ((TAU * at / pitch).sin_cos(), weight));
            let (y, x) = arrows.fold((0.0, 0.0), |(y, x), ((sine, cosine), weight)| {
                (y + weight * sine, x + weight * cosine)
            });
            f64::atan2(y, x) / TAU * pitch
        });
        self.settled(Rhythm { pitch, phases })
    }

    /// `None` unless most edges keep to it.
    fn settled(&self, rough: Rhythm) -> Option<Rhythm> {
        let reach = |share: f64| (share * rough.pitch).max(0.9).min(0.2 * rough.pitch);
        let rhythm = [0.15, 0.1, 0.05].iter().fold(rough, |rhythm, &share| self.refit(rhythm, reach(share)));
        let kept: f64 =
            (0..2).flat_map(|kind| self.near(kind, rhythm, reach(0.13))).map(|edge| edge[2]).sum();
        (kept >= 0.75 * self.weight()).then_some(rhythm)
    }
}

/// The likely ones across and down, the coarsest first.
pub fn find(bitmap: &Bitmap, area: &Area) -> [Vec<Rhythm>; 2] {
    let edges = Lines::BOTH.map(|lines| Edges::new(bitmap, lines, area));
    let mut found = [peaks(&edges[0], area.x.len() as f64), peaks(&edges[1], area.y.len() as f64)];
    // An axis with few walls across it shows no pitch of its own, and its cells may be square.
    for (axis, other) in [(0, 1), (1, 0)] {
        let is_new = |new: &&Rhythm| found[axis].iter().all(|old| (old.pitch / new.pitch).ln().abs() > 0.05);
        let square = found[other].first().filter(is_new).and_then(|other| edges[axis].at_pitch(other.pitch));
        found[axis].extend(square);
        found[axis].sort_by(|one, other| other.pitch.total_cmp(&one.pitch));
    }
    found
}

/// Those of the edges' Fourier transform.
fn peaks(edges: &Edges, span: f64) -> Vec<Rhythm> {
    let (step, all) = (1.0 / (8.0 * span), edges.weight());
    // Each edge is an arrow that turns by its own angle from one frequency to the next.
    let mut arrows = edges.0.each_ref().map(|edges| {
        edges.iter().map(|&(at, weight)| ((TAU * at * step).sin_cos(), (0.0, weight))).collect::<Vec<_>>()
    });
    let (mut found, mut last, mut was_rising) = (Vec::<(f64, Rhythm)>::new(), (1.0, None), false);
    for index in 1..=(4.0 * span) as u32 + 1 {
        let sums = arrows.each_mut().map(|arrows| {
            arrows.iter_mut().fold((0.0, 0.0), |sum, ((sine, cosine), (y, x))| {
                (*y, *x) = (*y * *cosine + *x * *sine, *x * *cosine - *y * *sine);
                (sum.0 + *y, sum.1 + *x)
            })
        });
        let strength = sums.iter().map(|&(y, x): &(f64, f64)| y.hypot(x)).sum::<f64>() / all;
        // Every edge is near some line of a fine grid, so one has to show more clearly.
        let least = if f64::from(index) * step > 1.0 / 8.0 { 0.75 } else { 0.6 };
        if was_rising && strength < last.0 && last.0 >= least {
            let settled = last.1.and_then(|rough| edges.settled(rough));
            if let Some(rhythm) = settled.filter(|rhythm| (1.9..span / 1.5).contains(&rhythm.pitch)) {
                // Of two peaks close together, the weaker is an echo.
                match found.last_mut().filter(|(_, before)| before.pitch < 1.45 * rhythm.pitch) {
                    Some(before) if before.0 < last.0 => *before = (last.0, rhythm),
                    Some(_) => {}
                    None => found.push((last.0, rhythm)),
                }
            }
        }
        if found.len() == MAX_RHYTHMS || index > 8 * (MAX_SIDE + 1) {
            break;
        }
        let pitch = 1.0 / (f64::from(index) * step);
        let rough = Rhythm { pitch, phases: sums.map(|(y, x)| y.atan2(x) / TAU * pitch) };
        (was_rising, last) = (strength >= last.0, (strength, Some(rough)));
    }
    found.into_iter().map(|(_, rhythm)| rhythm).collect()
}
