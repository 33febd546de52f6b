//! What the maze itself allows, before any rule applies: where a step leads, whether a wall stops it, how
//! many doors it passes and which keys it needs. Entering a locked cell or rubble also counts as a door.
//!
//! Sets of directions and of keys are bit masks. `Maze::moves` has a mask for each cell: the low four bits
//! are the straight moves out of it, and the high four bits say which of them pass a door.

use super::graph::Graph;
use super::state::StepType;
use mazelab_grid::{Cell, Direction, Edge, MarkKind, Point};

impl Graph<'_> {
    /// The cell that a step enters, the doors that it passes and the keys that it needs.
    #[inline(always)]
    pub(super) fn passage(&self, from: Cell, step_type: StepType) -> Option<(Cell, (u32, u16))> {
        let cell = self.landing(from, step_type);
        match step_type.direction {
            Some(direction) if !direction.is_diagonal() => {
                // After the shift, bit 0 says whether the move is possible, and bit 4 whether it passes a
                // door.
                let moves = self.maze.moves()[from.index()] >> direction as u8;
                (moves & 1 != 0).then(|| {
                    (
                        cell,
                        if moves & 16 != 0 { self.straight_doors_and_keys(from, direction) } else { (0, 0) },
                    )
                })
            }
            Some(direction) => {
                self.is_diagonal_open(from, direction).then(|| (cell, self.cell_doors_and_keys(cell)))
            }
            None => self.is_landing(from, step_type).then(|| (cell, self.cell_doors_and_keys(cell))),
        }
    }

    /// The cell that lies one step away, whether or not it can be entered.
    #[inline(always)]
    pub fn landing(&self, from: Cell, step_type: StepType) -> Cell {
        from.offset(self.offset(self.on_grid(from, step_type)))
    }

    /// A step between hexagons is in cube coordinates. This gives it in rows and columns.
    #[inline(always)]
    pub fn on_grid(&self, from: Cell, step_type: StepType) -> StepType {
        let Some(hex) = self.options.hex else { return step_type };
        let [dx, dy] = hex.step_from(self.maze.point(from), step_type.delta);
        StepType { delta: [dx, dy, 0], ..step_type }
    }

    #[inline(always)]
    pub fn offset(&self, StepType { delta: [dx, dy, dz], .. }: StepType) -> i32 {
        let rows = if dz == 0 { dy } else { dz * self.maze.floor_height() as i32 };
        rows * self.maze.stride() as i32 + dx
    }

    /// Whether a jump lands on an open cell inside the maze.
    pub fn is_landing(&self, from: Cell, step_type: StepType) -> bool {
        let (maze, at, [dx, dy, dz]) =
            (self.maze, self.maze.point(from), self.on_grid(from, step_type).delta);
        let on_floor = Point::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
        let to = Point::new(on_floor.x, on_floor.y.wrapping_add_signed(dz * maze.floor_height() as i32));
        maze.on_same_floor(at, on_floor) && maze.is_open(to)
    }

    pub fn directions(&self) -> &'static [Direction] {
        if self.options.diagonal { &Direction::ALL } else { &Direction::STRAIGHT }
    }

    #[inline(always)]
    pub fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        cell.offset(self.offsets[direction as usize])
    }

    /// The directions in which a cell can be left if every key is held, as a mask.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> u8 {
        let straight = self.maze.moves()[cell.index()] & 15;
        if self.options.diagonal { straight | self.diagonal_exits(cell) } else { straight }
    }

    /// Whether `exits` includes a direction. This is faster when only one direction matters.
    #[inline(always)]
    pub fn has_exit(&self, cell: Cell, direction: Direction) -> bool {
        if direction.is_diagonal() {
            self.options.diagonal && self.is_diagonal_open(cell, direction)
        } else {
            self.maze.moves()[cell.index()] & direction.bit() != 0
        }
    }

    fn diagonal_exits(&self, cell: Cell) -> u8 {
        let mut exits = 0;
        for &diagonal in &Direction::ALL[4..] {
            exits |= if self.is_diagonal_open(cell, diagonal) { diagonal.bit() } else { 0 };
        }
        exits
    }

    /// A lock or rubble on the target cell does not matter here.
    fn is_diagonal_open(&self, cell: Cell, diagonal: Direction) -> bool {
        let [one, other] = diagonal.parts();
        match self.book.corners_cut {
            0 => self.is_side_free(cell, one, other) && self.is_side_free(cell, other, one),
            1 => self.is_side_free(cell, one, other) || self.is_side_free(cell, other, one),
            _ => {
                !self.maze.squares()[cell.index()].is_blocked()
                    && self.is_landing(cell, StepType::toward(diagonal))
            }
        }
    }

    /// Whether a corner can be passed by going `first` and then `second`: the cell between, and both edges, are free.
    #[inline(always)]
    fn is_side_free(&self, cell: Cell, first: Direction, second: Direction) -> bool {
        let (moves, corner) = (self.maze.moves(), self.beside(cell, first));
        let into_free_cells = moves[cell.index()] & !(moves[cell.index()] >> 4);
        into_free_cells & first.bit() != 0
            && moves[corner.index()] & second.bit() != 0
            && (!self.passes_door(corner, second) || self.maze.edge_at(corner, second) == Edge::Open)
    }

    /// The doors that a straight step passes, and the keys that it needs.
    fn straight_doors_and_keys(&self, cell: Cell, direction: Direction) -> (u32, u16) {
        let (doors, keys) = self.cell_doors_and_keys(self.beside(cell, direction));
        match self.maze.edge_at(cell, direction) {
            Edge::Locked(kind) => (doors + 1, keys | kind.bit()),
            Edge::Door => (doors + 1, keys),
            Edge::Open | Edge::Wall => (doors, keys),
        }
    }

    #[inline(always)]
    fn cell_doors_and_keys(&self, cell: Cell) -> (u32, u16) {
        let rubble = u32::from(self.maze.extra_at(cell).is(MarkKind::Rubble));
        self.maze.squares()[cell.index()].lock().map_or((rubble, 0), |kind| (rubble + 1, kind.bit()))
    }

    /// The doors of a step to a neighbour, leaving out any that a rule adds.
    #[inline(always)]
    pub fn doors(&self, cell: Cell, direction: Direction) -> u32 {
        self.doors_and_keys(cell, direction).0
    }

    /// The doors of a step to a neighbour, and the keys that they need.
    #[inline(always)]
    pub fn doors_and_keys(&self, cell: Cell, direction: Direction) -> (u32, u16) {
        if self.passes_door(cell, direction) {
            self.straight_doors_and_keys(cell, direction)
        } else if self.has_door_cells && direction.is_diagonal() {
            self.cell_doors_and_keys(self.beside(cell, direction))
        } else {
            (0, 0)
        }
    }

    /// Whether a straight step passes at least one door.
    #[inline(always)]
    pub fn passes_door(&self, cell: Cell, direction: Direction) -> bool {
        self.maze.moves()[cell.index()] >> 4 & direction.bit() != 0
    }
}
