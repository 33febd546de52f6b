//! What the picture that a sheet's symbols make can show: what lines the border, and what connects.

use crate::sheet::Sheet;

/// Whether each symbol, by its place in the sheet's list, is one of those in question.
pub type Among<'a> = &'a dyn Fn(usize) -> bool;

/// The largest set of cells that are joined side to side.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub cells: usize,
    /// Of all the cells in question.
    pub share: f32,
    pub width: usize,
    pub height: usize,
}

impl Sheet {
    /// Of the cells that lie `depth` in from the edge. It is 0 where they enclose nothing.
    pub fn ring_share(&self, depth: usize, among: Among) -> f32 {
        let (width, height) = (self.width, self.height());
        if width.min(height) < 2 * depth + 3 {
            return 0.0;
        }
        let (right, bottom) = (width - 1 - depth, height - 1 - depth);
        let across = (depth..=right).flat_map(|x| [(x, depth), (x, bottom)]);
        let ring = across.chain((depth + 1..bottom).flat_map(|y| [(depth, y), (right, y)]));
        let found = ring.clone().filter(|&(x, y)| among(self.cells[y * width + x].into())).count();
        found as f32 / ring.count() as f32
    }

    fn beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (x, width) = (cell % self.width, self.width);
        let sides = [(x > 0).then(|| cell - 1), (x + 1 < width).then_some(cell + 1), cell.checked_sub(width)];
        sides.into_iter().flatten().chain(Some(cell + width).filter(|&below| below < self.cells.len()))
    }

    fn cells_among(&self, among: Among) -> Vec<bool> {
        let by_symbol: Vec<_> = (0..self.symbols.len()).map(among).collect();
        self.cells.iter().map(|&id| by_symbol[usize::from(id)]).collect()
    }

    /// Takes the cells joined to one out of `left`.
    fn flood(&self, from: usize, left: &mut [bool]) -> Patch {
        let (mut layer, mut cells) = (vec![from], 0);
        let (mut columns, mut rows) = ((usize::MAX, 0), (usize::MAX, 0));
        left[from] = false;
        while let Some(cell) = layer.pop() {
            let (x, y) = (cell % self.width, cell / self.width);
            (columns, rows) = ((columns.0.min(x), columns.1.max(x)), (rows.0.min(y), rows.1.max(y)));
            cells += 1;
            layer.extend(self.beside(cell).filter(|&next| std::mem::take(&mut left[next])));
        }
        Patch { cells, share: 0.0, width: columns.1 + 1 - columns.0, height: rows.1 + 1 - rows.0 }
    }

    pub fn largest_patch(&self, among: Among) -> Patch {
        let (mut left, mut largest, mut total) = (self.cells_among(among), Patch::default(), 0);
        for cell in 0..left.len() {
            if left[cell] {
                let patch = self.flood(cell, &mut left);
                total += patch.cells;
                largest = if patch.cells > largest.cells { patch } else { largest };
            }
        }
        Patch { share: largest.cells as f32 / total.max(1) as f32, ..largest }
    }

    /// Whether a way over `floor` leads from the first of the `ends` to another.
    pub fn joins(&self, ends: Among, floor: Among) -> bool {
        let (ends_at, mut left) = (self.cells_among(ends), self.cells_among(&|id| ends(id) || floor(id)));
        let Some(first) = ends_at.iter().position(|&is_end| is_end) else { return false };
        self.flood(first, &mut left);
        (first + 1..left.len()).any(|cell| ends_at[cell] && !left[cell])
    }

    /// Whether a symbol makes one line, which stops only at the `ends` or at the border.
    pub fn is_trail(&self, symbol: usize, ends: Among) -> bool {
        let is_on = |id: usize| id == symbol || ends(id);
        let has_ends = (0..self.symbols.len()).any(ends);
        let stops = (0..self.cells.len()).filter(|&cell| {
            usize::from(self.cells[cell]) == symbol
                && self.beside(cell).filter(|&next| is_on(self.cells[next].into())).count() < 2
        });
        let stops: Vec<_> = stops.take(3).collect();
        let stops_well = stops.len() == if has_ends { 0 } else { 2 }
            && stops.iter().all(|&cell| self.beside(cell).count() < 4);
        stops_well && self.largest_patch(&is_on).share == 1.0
    }
}
