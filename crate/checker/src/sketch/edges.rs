//! Cases of Luogu P4011. Edges and keys come in any order, and an edge may be named from either side.

use super::{CaseSpec, Drawn, Extent, Style, after_cut, drop_part, lines};
use mazelab_grid::limits::KEY_KINDS;
use mazelab_problems::Problem;
use mazelab_problems::rules::Size;
use mazelab_search::generate::Rng;
use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

/// Rows and columns count from 1.
#[derive(Clone)]
pub struct Island {
    size: Size,
    kinds: u32,
    /// Two cells, and 0 for a wall or the kind of a door.
    edges: Vec<[u32; 5]>,
    /// A cell and a kind.
    keys: Vec<[u32; 3]>,
}

impl Island {
    pub fn random(problem: &Problem, rng: &mut Rng, size: Size, style: Style) -> Self {
        let most = |index| problem.limits.max_number(index, size).min(u32::MAX.into()) as u32;
        let kinds = rng.pick(&[1, 2, 2, 3, 4, KEY_KINDS.into()]).min(most(0));
        let mut island = Self { size, kinds, edges: Vec::new(), keys: Vec::new() };
        if style == Style::Bare {
            return island;
        }
        let (shut, locked) = (rng.pick(&[0.2, 0.4, 0.55, 0.7]), rng.pick(&[0.0, 0.3, 0.5, 0.8]));
        for (row, column) in
            (1..=size.rows).flat_map(|row| (1..=size.columns).map(move |column| (row, column)))
        {
            for along in 0..2 {
                if rng.chance(shut) {
                    island.add_edge(rng, [row, column], along, locked);
                }
            }
        }
        rng.shuffle(&mut island.edges);
        island.edges.truncate(most(1) as usize);
        for _ in 0..rng.between(0, 2 * kinds + 1).min(most(2)) {
            island.add_key(rng);
        }
        island
    }

    fn add_edge(&mut self, rng: &mut Rng, [row, column]: [u32; 2], along: u32, locked: f64) {
        let (far_row, far_column) = (row + along, column + 1 - along);
        let gate = if rng.chance(locked) { rng.between(1, self.kinds) } else { 0 };
        if far_row <= self.size.rows && far_column <= self.size.columns {
            self.edges.push(
                rng.pick(&[
                    [row, column, far_row, far_column, gate],
                    [far_row, far_column, row, column, gate],
                ]),
            );
        }
    }

    fn spot(&self, rng: &mut Rng) -> [u32; 2] {
        [rng.between(1, self.size.rows), rng.between(1, self.size.columns)]
    }

    fn add_key(&mut self, rng: &mut Rng) {
        let [row, column] = match self.keys.last() {
            Some(&[row, column, _]) if rng.chance(0.25) => [row, column],
            _ => self.spot(rng),
        };
        self.keys.push([row, column, rng.between(1, self.kinds)]);
    }

    /// Leaves each edge once, and only those between two cells of the grid.
    fn tidied(mut self) -> Drawn {
        let (mut named, Size { rows, columns, .. }) = (HashSet::new(), self.size);
        self.edges.retain(|&[row, column, far_row, far_column, _]| {
            (row, column) != (far_row, far_column)
                && row.max(far_row) <= rows
                && column.max(far_column) <= columns
                && named.insert((row + far_row, column + far_column))
        });
        self.keys.iter_mut().for_each(|key| *key = [key[0].min(rows), key[1].min(columns), key[2]]);
        Rc::new(self)
    }
}

impl CaseSpec for Island {
    fn text(&self, _: &Problem) -> String {
        let head = lines(&[[self.size.rows, self.size.columns, self.kinds]]);
        format!(
            "{head}{}\n{}{}\n{}",
            self.edges.len(),
            lines(&self.edges),
            self.keys.len(),
            lines(&self.keys)
        )
    }

    fn is_legal(&self, problem: &Problem) -> bool {
        let counts = [self.kinds.into(), self.edges.len() as i64, self.keys.len() as i64];
        problem.limits.allows_size(self.size) && problem.limits.allows_numbers(self.size, &counts)
    }

    fn size(&self) -> Size {
        self.size
    }

    fn extents(&self, _: &Problem) -> Vec<Extent> {
        let things = [self.size.rows, self.size.columns, self.edges.len() as u32, self.keys.len() as u32];
        things.map(Extent::Things).into_iter().chain([Extent::Amount(self.kinds - 1)]).collect()
    }

    fn without(&self, _: &Problem, extent: usize, part: Range<u32>) -> Option<Drawn> {
        let mut island = self.clone();
        match extent {
            0 | 1 => {
                let length = if extent == 0 { &mut island.size.rows } else { &mut island.size.columns };
                *length = length.checked_sub(part.len() as u32).filter(|&left| left > 0)?;
                let moved = |at: &mut u32| *at = after_cut(*at - 1, &part) + 1;
                island
                    .edges
                    .iter_mut()
                    .flat_map(|edge| edge[extent..4].iter_mut().step_by(2))
                    .for_each(moved);
                island.keys.iter_mut().map(|key| &mut key[extent]).for_each(moved);
            }
            2 => drop_part(&mut island.edges, &part)?,
            3 => drop_part(&mut island.keys, &part)?,
            _ => {
                let kinds = island.kinds.checked_sub(part.len() as u32).filter(|&left| left > 0)?;
                let gates = island.edges.iter_mut().map(|edge| &mut edge[4]);
                gates
                    .chain(island.keys.iter_mut().map(|key| &mut key[2]))
                    .for_each(|kind| *kind = kinds.min(*kind));
                island.kinds = kinds;
            }
        }
        Some(island.tidied())
    }

    fn nudged(&self, _: &Problem, rng: &mut Rng) -> Drawn {
        let (mut island, spot, along) = (self.clone(), self.spot(rng), rng.below(2));
        match rng.below(3) {
            0 => island.add_key(rng),
            1 => island.add_edge(rng, spot, along, 0.5),
            _ => {
                rng.shuffle(&mut island.edges);
                island.edges.pop();
            }
        }
        island.tidied()
    }
}
