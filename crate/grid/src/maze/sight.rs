//! Fewer points for a path: its corners, or straight lines at any angle.

use super::{Direction, Maze, Point};

impl Maze {
    /// The ends of a path, and each cell at which it bends, jumps or lands.
    pub fn corners(&self, path: &[Point]) -> Vec<Point> {
        let bends = |index: usize| {
            let step = |from: usize| {
                Direction::ALL.into_iter().find(|&way| path[from].toward(way) == path[from + 1])
            };
            index == 0
                || index + 1 == path.len()
                || step(index).is_none_or(|way| Some(way) != step(index - 1))
        };
        (0..path.len()).filter(|&index| bends(index)).map(|index| path[index]).collect()
    }

    /// Some cells of a path, each in a clear line from the last, centre to centre. It is never longer or dearer
    /// than the path, and not always the shortest such line.
    ///
    /// A line crosses only plain cells of one price. Every other step of the path is kept as it is.
    pub fn smooth(&self, path: &[Point]) -> Vec<Point> {
        let is_plain = |from: &Point, to: &Point| {
            from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) == 1 && self.sees(*from, *to)
        };
        let mut kept = Vec::new();
        for stretch in path.chunk_by(is_plain) {
            let (first, mut anchor) = (kept.len(), 0);
            kept.push(stretch[0]);
            while anchor + 1 < stretch.len() {
                anchor += self.far_in_sight(&stretch[anchor..]);
                while kept.len() > first + 1 && self.sees(kept[kept.len() - 2], stretch[anchor]) {
                    kept.pop();
                }
                kept.push(stretch[anchor]);
            }
        }
        kept
    }

    /// The place of a cell that the first sees, while it does not see the next. It doubles and then halves.
    fn far_in_sight(&self, cells: &[Point]) -> usize {
        let (mut seen, mut hidden) = (1, cells.len());
        let mut next = hidden - 1;
        while seen + 1 < hidden {
            *(if self.sees(cells[0], cells[next]) { &mut seen } else { &mut hidden }) = next;
            next = (2 * seen).min((seen + hidden) / 2);
        }
        seen
    }

    /// A line through the very corner of a cell needs both ways round it, as a diagonal move does.
    fn sees(&self, from: Point, to: Point) -> bool {
        if !self.contains(from) || !self.contains(to) {
            return false;
        }
        let price = self.number_at(self.cell(from));
        let is_plain = |at: Point| {
            let contents = self.contents(at);
            contents.number() == price && contents.keys == 0 && contents.extra.mark().is_none()
        };
        let is_free = |at: Point, side: Direction| {
            self.moves()[self.cell(at).index()] >> side as u8 & 0x11 == 1 && is_plain(at.toward(side))
        };
        let across = if to.x < from.x { Direction::West } else { Direction::East };
        let down = if to.y < from.y { Direction::North } else { Direction::South };
        let (dx, dy) = (from.x.abs_diff(to.x) as i32, from.y.abs_diff(to.y) as i32);
        // Positive while the line leaves its cell by a side, and negative by the top or bottom.
        let (mut at, mut lead) = (from, dx - dy);
        while at != to {
            let round = |first, second| is_free(at, first) && is_free(at.toward(first), second);
            (at, lead) = match lead {
                1.. if is_free(at, across) => (at.toward(across), lead - 2 * dy),
                ..0 if is_free(at, down) => (at.toward(down), lead + 2 * dx),
                0 if round(across, down) && round(down, across) => {
                    (at.toward(across).toward(down), 2 * (dx - dy))
                }
                _ => return false,
            };
        }
        is_plain(from)
    }
}
