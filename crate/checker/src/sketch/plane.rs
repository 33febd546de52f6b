//! Cases of POJ 2049. Walls and doors come in any order, and a house may stand anywhere.

use super::{CaseSpec, Drawn, Extent, Style, after_cut, drop_part, lines};
use mazelab_formats::puzzle::Puzzle;
use mazelab_grid::Point;
use mazelab_problems::Problem;
use mazelab_problems::rules::Size;
use mazelab_search::generate::Rng;
use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

/// The x and y of a unit's lower left end, and 1 if it runs along y.
type Unit = [u32; 3];

#[derive(Clone)]
pub struct House {
    /// A unit and a length.
    walls: Vec<[u32; 4]>,
    doors: Vec<Unit>,
    /// His cell, and the decimals of his position in it.
    nemo: [u32; 2],
    decimals: [&'static str; 2],
}

fn units([x, y, along_y, length]: [u32; 4]) -> impl Iterator<Item = Unit> {
    (0..length).map(move |step| [x + step * (1 - along_y), y + step * along_y, along_y])
}

fn outline([left, bottom]: [u32; 2], [width, height]: [u32; 2]) -> [[u32; 4]; 4] {
    [
        [left, bottom, 0, width],
        [left, bottom + height, 0, width],
        [left, bottom, 1, height],
        [left + width, bottom, 1, height],
    ]
}

impl House {
    pub fn random(problem: &Problem, rng: &mut Rng, size: Size, style: Style) -> Self {
        let ranges = [&problem.limits.columns, &problem.limits.rows];
        let room = ranges.map(|range| (range.end() - range.start()).max(1));
        let sides = [size.columns.min(room[0]), size.rows.min(room[1])];
        let is_far = style == Style::Any && rng.chance(0.02);
        let corner = [0, 1].map(|axis| {
            let spare = room[axis] - sides[axis];
            ranges[axis].start() + if is_far { spare } else { rng.pick(&[0, 0, 0, 1, 3]).min(spare) }
        });
        let deep = |rng: &mut Rng, length: u32| match style {
            Style::Any if rng.chance(0.7) => rng.below(length),
            _ => rng.pick(&[length / 2, length - 1, length - 1]),
        };
        let nemo = [0, 1].map(|axis| corner[axis] + deep(rng, sides[axis]));
        let decimals = [0, 1].map(|_| rng.pick(&["5", "5", "5", "1", "9", "25", "99"]));
        let mut house = Self { walls: outline(corner, sides).into(), doors: Vec::new(), nemo, decimals };
        if style == Style::Bare {
            house.doors.push([corner[0], corner[1], rng.below(2)]);
            return house;
        }
        house.furnish(rng, corner, sides);
        match rng.below(25) {
            0 => house.nemo = [0, 1].map(|axis| rng.below(corner[axis] + sides[axis] + 2)),
            1 => house.nemo[rng.below(2) as usize] = rng.pick(&[0, 199, 200, 250, 1000, 1234, 5000, 20000]),
            2 => house.nemo = [rng.pick(&[199, 200, 250, 1000, 5000]); 2],
            3 if rng.chance(0.3) => house.walls.clear(),
            _ => {}
        }
        house.tidied()
    }

    fn furnish(&mut self, rng: &mut Rng, corner: [u32; 2], sides: [u32; 2]) {
        if rng.chance(0.25) {
            for _ in 0..rng.between(1, sides[0].min(sides[1])) {
                let low = [0, 1].map(|axis| rng.between(corner[axis], self.nemo[axis]));
                let lengths = [0, 1]
                    .map(|axis| rng.between(self.nemo[axis] + 1, corner[axis] + sides[axis]) - low[axis]);
                self.walls.extend(outline(low, lengths));
            }
        } else {
            let share = rng.pick(&[0.3, 0.5, 0.7, 0.85, 1.0]);
            let across = (1..sides[1]).map(|y| [corner[0], corner[1] + y, 0, sides[0]]);
            let lines = across.chain((1..sides[0]).map(|x| [corner[0] + x, corner[1], 1, sides[1]]));
            let inner: Vec<_> = lines.flat_map(units).filter(|_| rng.chance(share)).collect();
            self.add_runs(inner, rng);
        }
        if rng.chance(0.15) {
            let outer = self.walls.drain(..4).flat_map(units).filter(|_| rng.chance(0.9)).collect();
            self.add_runs(outer, rng);
        }
        let share = rng.pick(&[0.0, 0.1, 0.25, 0.4, 0.6, 0.9]);
        self.doors = self.walls.iter().copied().flat_map(units).filter(|_| rng.chance(share)).collect();
        match rng.below(5) {
            0 => {}
            1 => self.doors.reverse(),
            _ => rng.shuffle(&mut self.doors),
        }
        if rng.chance(0.7) {
            rng.shuffle(&mut self.walls);
        }
    }

    /// Joins units that follow one another, but not always.
    fn add_runs(&mut self, list: Vec<Unit>, rng: &mut Rng) {
        let (joins, first) = (rng.pick(&[1.0, 1.0, 0.6]), self.walls.len());
        for [x, y, along_y] in list {
            match self.walls[first..].last_mut() {
                Some(last) if is_next(*last, [x, y, along_y]) && rng.chance(joins) => last[3] += 1,
                _ => self.walls.push([x, y, along_y, 1]),
            }
        }
    }

    /// Leaves no wall on another, and each door once and in a wall.
    fn tidied(mut self) -> Self {
        let (mut built, mut walls) = (HashSet::new(), Vec::<[u32; 4]>::new());
        for &wall in &self.walls {
            let first = walls.len();
            for unit @ [x, y, along_y] in units(wall).filter(|&unit| built.insert(unit)) {
                match walls[first..].last_mut() {
                    Some(last) if is_next(*last, unit) => last[3] += 1,
                    _ => walls.push([x, y, along_y, 1]),
                }
            }
        }
        self.doors.retain(|door| built.remove(door));
        Self { walls, ..self }
    }

    fn far_end(&self, axis: usize) -> u32 {
        self.walls
            .iter()
            .map(|wall| wall[axis] + wall[3] * u32::from(wall[2] as usize == axis))
            .max()
            .unwrap_or(0)
    }

    fn cut(&mut self, axis: usize, cells: &Range<u32>) {
        let last = after_cut(self.far_end(axis), cells);
        let was_inside = self.nemo[axis] < self.far_end(axis);
        let is_along = |unit: &[u32]| unit[2] as usize == axis;
        let is_lost =
            |unit: &[u32]| (cells.start + u32::from(!is_along(unit))..cells.end).contains(&unit[axis]);
        self.walls.retain(|wall| is_along(wall) || !is_lost(wall));
        self.doors.retain(|door| !is_lost(door));
        for wall in &mut self.walls {
            if is_along(wall) {
                wall[3] = after_cut(wall[axis] + wall[3], cells) - after_cut(wall[axis], cells);
            }
            wall[axis] = after_cut(wall[axis], cells);
        }
        self.doors.iter_mut().for_each(|door| door[axis] = after_cut(door[axis], cells));
        self.nemo[axis] =
            after_cut(self.nemo[axis], cells).min(if was_inside { last.saturating_sub(1) } else { u32::MAX });
    }
}

fn is_next([x, y, along_y, length]: [u32; 4], unit: Unit) -> bool {
    unit == [x + length * (1 - along_y), y + length * along_y, along_y]
}

impl CaseSpec for House {
    fn text(&self, _: &Problem) -> String {
        let (counts, [x, y]) = (lines(&[[self.walls.len() as u32, self.doors.len() as u32]]), self.nemo);
        format!(
            "{counts}{}{}{x}.{} {y}.{}\n",
            lines(&self.walls),
            lines(&self.doors),
            self.decimals[0],
            self.decimals[1]
        )
    }

    fn is_legal(&self, problem: &Problem) -> bool {
        [&problem.limits.columns, &problem.limits.rows].into_iter().enumerate().all(|(axis, range)| {
            self.far_end(axis) <= *range.end() && self.walls.iter().all(|wall| wall[axis] >= *range.start())
        })
    }

    fn size(&self) -> Size {
        let [columns, rows] = [0, 1].map(|axis| self.far_end(axis).max(self.nemo[axis] + 1));
        Size { floors: 1, rows, columns }
    }

    fn extents(&self, _: &Problem) -> Vec<Extent> {
        let can_box_in = self.walls.len() > 4 || self.walls.iter().any(|wall| wall[3] > 1);
        vec![
            Extent::Things(self.far_end(0)),
            Extent::Things(self.far_end(1)),
            Extent::Things(self.walls.len() as u32),
            Extent::Things(self.doors.len() as u32),
            Extent::Amount(self.nemo[0]),
            Extent::Amount(self.nemo[1]),
            Extent::Amount(can_box_in.into()),
        ]
    }

    fn without(&self, _: &Problem, extent: usize, part: Range<u32>) -> Option<Drawn> {
        let mut house = self.clone();
        match extent {
            0 | 1 => house.cut(extent, &part),
            2 => drop_part(&mut house.walls, &part)?,
            3 => drop_part(&mut house.doors, &part)?,
            4 | 5 => house.nemo[extent - 4] = house.nemo[extent - 4].checked_sub(part.len() as u32)?,
            // Nothing but four walls round Nemo, which keeps a fault that depends only on where he is.
            _ => house.walls = outline(house.nemo, [1, 1]).into(),
        }
        Some(Rc::new(house.tidied()))
    }

    fn nudged(&self, _: &Problem, rng: &mut Rng) -> Drawn {
        let mut house = self.clone();
        let [x, y] = [0, 1].map(|axis| rng.between(1, self.far_end(axis).max(1)));
        match rng.below(5) {
            0 => house.nemo = [x, y],
            1 => house.walls.push([x, y, rng.below(2), 1]),
            2 => house.doors.push([x, y, rng.below(2)]),
            3 => rng.shuffle(&mut house.doors),
            _ => {
                house.walls.iter_mut().for_each(|wall| *wall = [wall[1], wall[0], 1 - wall[2], wall[3]]);
                house.doors.iter_mut().for_each(|door| *door = [door[1], door[0], 1 - door[2]]);
                house.nemo.reverse();
            }
        }
        Rc::new(house.tidied())
    }

    fn with_goal(&self, _: &Problem, puzzle: &Puzzle, at: Point) -> Option<Drawn> {
        let [x, y] = puzzle.coordinates(at).map(u32::try_from);
        Some(Rc::new(Self { nemo: [x.ok()?, y.ok()?], ..self.clone() }))
    }
}
