//! The moves out of a state: what walls, doors and locks allow, and then what the rules make of it.

use super::book::{Effects, Refusal, Step};
use super::graph::Graph;
use super::state::{Move, State, Way};
use super::tally::{Measure, PathCost};
use mazelab_grid::{Cell, DIAGONAL, Direction, Edge, MarkKind, Point, for_each_side};

/// The diagonal directions, as a mask.
const DIAGONALS: u8 = 0xf0;

impl Graph<'_> {
    /// Calls back with each move worth trying. `spare` is room that the caller keeps between calls.
    #[inline(always)]
    pub fn each_move<E>(
        &self,
        from: State,
        spare: &mut Vec<Move>,
        mut visit: impl FnMut(&Move) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.has_plain_moves {
            for direction in Direction::among(self.plain_exits(from)) {
                visit(&self.plain_move(from, direction))?;
            }
        } else {
            self.legal_moves(from, spare);
            for next in spare.iter() {
                visit(next)?;
            }
        }
        Ok(())
    }

    /// Whether [`Self::each_side`] gives every move.
    pub fn has_only_sides(&self) -> bool {
        self.has_plain_moves && !self.terms.diagonal
    }

    /// Where each of four plain moves leads, for a search that does not mind what they add.
    #[inline(always)]
    pub fn each_side<E>(&self, from: State, mut visit: impl FnMut(State) -> Result<(), E>) -> Result<(), E> {
        let exits = self.plain_exits(from);
        for_each_side!(side => {
            if exits & side.bit() != 0 {
                let cell = self.beside(from.cell, side);
                visit(State { cell, heading: Some(side as u8), memory: from.memory | self.keys_in(cell) })?;
            }
        });
        Ok(())
    }

    /// The same moves as a list, in place of the contents of `moves`.
    pub fn useful_moves(&self, from: State, moves: &mut Vec<Move>) {
        if !self.has_plain_moves {
            return self.legal_moves(from, moves);
        }
        moves.clear();
        for direction in Direction::among(self.plain_exits(from)) {
            moves.push(self.plain_move(from, direction));
        }
    }

    /// Replaces the contents of `moves` by all that the rules allow, useful or not.
    pub fn legal_moves(&self, from: State, moves: &mut Vec<Move>) {
        moves.clear();
        for way in 0..self.book.ways.len() as u8 {
            match &self.book.stride {
                Some(stride) => stride(self, from, way, moves),
                None => moves.extend(self.step(from, way, &mut Cell(0)).map(|step| self.rested(step))),
            }
        }
    }

    /// With plain moves, turning straight back only ever helps after a key.
    #[inline(always)]
    fn plain_exits(&self, state: State) -> u8 {
        let mut exits = self.ways_out(state.cell);
        if let Some(heading) = state.heading
            && self.keys_in(state.cell) == 0
        {
            exits &= !Direction::from_index(heading.into()).opposite().bit();
        }
        let keys = state.memory as u16;
        if self.lock_kinds & !keys != 0 {
            // The maze's masks say which straight moves pass a door. A diagonal may end on a lock too.
            let gated = self.maze.moves()[state.cell.index()] >> 4 | exits & DIAGONALS;
            for direction in Direction::among(gated) {
                if self.gates_on(state.cell, direction).1 & !keys != 0 {
                    exits &= !direction.bit();
                }
            }
        }
        exits
    }

    #[inline(always)]
    fn plain_move(&self, from: State, direction: Direction) -> Move {
        let cell = self.beside(from.cell, direction);
        let facing = from.heading.map(|heading| Direction::from_index(heading.into())).or(self.terms.heading);
        let (turns, doors) =
            (facing.map_or(0, |facing| facing.turns_to(direction)), self.doors(from.cell, direction));
        let length = if direction.is_diagonal() { DIAGONAL } else { self.unit };
        Move {
            to: State { cell, heading: Some(direction as u8), memory: from.memory | self.keys_in(cell) },
            adds: PathCost {
                counts: [1, turns, doors],
                peak: 0,
                cost: length * self.price(cell) + self.unit * self.fees(turns, doors),
            },
            is_simple: true,
        }
    }

    /// What a step to a neighbour adds for someone with no heading and no memory, if it is legal.
    #[inline(always)]
    pub fn lone_step(&self, cell: Cell, direction: Direction) -> Option<PathCost> {
        let from = State { cell, heading: None, memory: 0 };
        match () {
            () if self.ways_out(cell) & direction.bit() == 0 => None,
            () if self.has_plain_moves => Some(self.plain_move(from, direction).adds),
            () => self.step(from, direction as u8, &mut Cell(0)).ok().map(|step| step.adds),
        }
    }

    /// One step under every rule. Also gives the cell that it enters.
    pub fn step(&self, from: State, index: u8, entered: &mut Cell) -> Result<Move, Refusal> {
        let way = self.way(index);
        let (cell, (doors, needed)) = self.passage(from.cell, way).ok_or(Refusal::Barred)?;
        if needed & !(from.memory as u16) != 0 {
            return Err(Refusal::Barred);
        }
        *entered = cell;
        let mut step = Step {
            from: from.cell,
            way,
            entered: cell,
            to: State { cell, heading: Some(index), ..from },
            doors,
        };
        let limits = self.book.limits.iter().filter(|_| self.is_limited_by_rules).map(|(.., check)| check);
        let mut is_fatal = false;
        for hook in self.book.on_step.iter().chain(limits) {
            match hook(&mut step) {
                Err(Refusal::Barred) => return Err(Refusal::Barred),
                verdict => is_fatal |= verdict.is_err(),
            }
        }
        step.to.memory |= self.keys_in(cell) | self.keys_in(step.to.cell);
        let turns = if from.heading == Some(index) {
            0
        } else {
            self.facing(from).map_or(0, |facing| facing.turns_to(way))
        };
        let length = if way.direction.is_some_and(Direction::is_diagonal) {
            DIAGONAL
        } else {
            self.unit * u64::from(way.price)
        };
        let cost = length * self.price(cell) + self.unit * self.fees(turns, step.doors);
        let mut adds = PathCost { counts: [1, turns, step.doors], peak: 0, cost };
        if self.focus.is_some() || self.ceilings != [u32::MAX; 2] {
            let peaks = self.peaks(from.cell, cell, step.to.cell);
            is_fatal |= peaks[0] > self.ceilings[0] || peaks[1] > self.ceilings[1];
            match self.focus.map(|focus| (focus, focus.bearing())) {
                Some((_, Some(bearing))) => adds.cost = self.unit * u64::from(way.bears(bearing)),
                Some((peak, None)) => adds.peak = peaks[usize::from(peak == Measure::Steepest)],
                None => {}
            }
        }
        if is_fatal {
            Err(Refusal::Fatal)
        } else {
            Ok(Move { to: step.to, adds, is_simple: step.to.cell == cell })
        }
    }

    /// How high and how steep a step is. The far end of a portal has a height, and no slope leads to it.
    pub(super) fn peaks(&self, from: Cell, entered: Cell, to: Cell) -> [u32; 2] {
        let height = |cell| self.maze.number_at(cell);
        [height(entered).max(height(to)), height(entered).abs_diff(height(from))]
    }

    /// A move made one step longer.
    pub(super) fn go_on(&self, so_far: &Move, way: u8) -> Result<Move, Refusal> {
        self.step(so_far.to, way, &mut Cell(0)).map(|step| self.joined(so_far, &step))
    }

    pub(super) fn joined(&self, so_far: &Move, step: &Move) -> Move {
        let longer = so_far.then(step);
        if longer.steps() >= self.book.rests_from { self.rested(longer) } else { longer }
    }

    #[inline(always)]
    pub(super) fn rested(&self, mut arrival: Move) -> Move {
        self.book.on_rest.iter().for_each(|hook| hook(&mut arrival.to));
        arrival
    }

    /// The cell that a step enters, the doors that it passes and the keys that it needs.
    #[inline(always)]
    fn passage(&self, from: Cell, way: Way) -> Option<(Cell, (u32, u16))> {
        let cell = self.landing(from, way);
        match way.direction {
            Some(direction) if !direction.is_diagonal() => {
                let moves = self.maze.moves()[from.index()] >> direction as u8;
                (moves & 1 != 0)
                    .then(|| (cell, if moves & 16 != 0 { self.gates(from, direction) } else { (0, 0) }))
            }
            Some(direction) => {
                (self.diagonal_ways(from) & direction.bit() != 0).then(|| (cell, self.gates_in(cell)))
            }
            None => self.is_landing(from, way).then(|| (cell, self.gates_in(cell))),
        }
    }

    /// The cell that lies one step away, whether or not it can be entered.
    #[inline(always)]
    pub fn landing(&self, from: Cell, way: Way) -> Cell {
        from.offset(self.offset(way))
    }

    #[inline(always)]
    pub fn offset(&self, Way { delta: [dx, dy, dz], .. }: Way) -> i32 {
        let rows = if dz == 0 { dy } else { dz * self.maze.floor_height() as i32 };
        rows * self.maze.stride() as i32 + dx
    }

    pub fn is_landing(&self, from: Cell, way: Way) -> bool {
        let (maze, at, [dx, dy, dz]) = (self.maze, self.maze.point(from), way.delta);
        let on_floor = Point::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
        let to = Point::new(on_floor.x, on_floor.y.wrapping_add_signed(dz * maze.floor_height() as i32));
        maze.are_level(at, on_floor) && maze.contains(to) && !maze.square(to).is_blocked()
    }

    #[inline(always)]
    pub fn way(&self, index: u8) -> Way {
        self.book.ways[usize::from(index)]
    }

    pub fn ways(&self) -> &[Way] {
        &self.book.ways
    }

    pub fn facing(&self, state: State) -> Option<Way> {
        state.heading.map(|heading| self.way(heading)).or(self.terms.heading.map(Way::toward))
    }

    pub fn directions(&self) -> &'static [Direction] {
        if self.terms.diagonal { &Direction::ALL } else { &Direction::STRAIGHT }
    }

    #[inline(always)]
    pub fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        cell.offset(self.offsets[direction as usize])
    }

    /// The steps to neighbours for someone who holds every key, as a mask of directions.
    #[inline(always)]
    pub fn ways_out(&self, cell: Cell) -> u8 {
        let straight = self.maze.moves()[cell.index()] & 15;
        if self.terms.diagonal { straight | self.diagonal_ways(cell) } else { straight }
    }

    /// The way round a corner is its cell and its two edges. What the diagonal ends on is no part of it.
    fn diagonal_ways(&self, cell: Cell) -> u8 {
        let moves = self.maze.moves();
        let into_free_cells = moves[cell.index()] & !(moves[cell.index()] >> 4);
        let has_open_edge = |corner: Cell, side: Direction| {
            moves[corner.index()] & side.bit() != 0
                && (!self.is_gated(corner, side) || self.maze.edge_at(corner, side) == Edge::Open)
        };
        Direction::ALL[4..].iter().fold(0, |ways, &diagonal| {
            let [one, other] = diagonal.parts();
            let round = |first: Direction, second: Direction| {
                into_free_cells & first.bit() != 0 && has_open_edge(self.beside(cell, first), second)
            };
            let is_open = match self.book.corners_cut {
                0 => round(one, other) && round(other, one),
                1 => round(one, other) || round(other, one),
                _ => {
                    !self.maze.squares()[cell.index()].is_blocked()
                        && self.is_landing(cell, Way::toward(diagonal))
                }
            };
            if is_open { ways | diagonal.bit() } else { ways }
        })
    }

    /// The doors that a straight step passes, and the keys that it needs.
    fn gates(&self, cell: Cell, direction: Direction) -> (u32, u16) {
        let (doors, keys) = self.gates_in(self.beside(cell, direction));
        match self.maze.edge_at(cell, direction) {
            Edge::Locked(kind) => (doors + 1, keys | kind.bit()),
            Edge::Door => (doors + 1, keys),
            Edge::Open | Edge::Wall => (doors, keys),
        }
    }

    #[inline(always)]
    fn gates_in(&self, cell: Cell) -> (u32, u16) {
        let rubble = u32::from(self.maze.extra_at(cell).is(MarkKind::Rubble));
        self.maze.squares()[cell.index()].lock().map_or((rubble, 0), |kind| (rubble + 1, kind.bit()))
    }

    /// The doors of a step to a neighbour, leaving out any that a rule adds.
    #[inline(always)]
    pub fn doors(&self, cell: Cell, direction: Direction) -> u32 {
        self.gates_on(cell, direction).0
    }

    /// Those doors, and the keys that they need.
    #[inline(always)]
    pub fn gates_on(&self, cell: Cell, direction: Direction) -> (u32, u16) {
        if self.is_gated(cell, direction) {
            self.gates(cell, direction)
        } else if self.has_gated_cells && direction.is_diagonal() {
            self.gates_in(self.beside(cell, direction))
        } else {
            (0, 0)
        }
    }

    /// Whether a straight step passes at least one door.
    #[inline(always)]
    pub fn is_gated(&self, cell: Cell, direction: Direction) -> bool {
        self.maze.moves()[cell.index()] >> 4 & direction.bit() != 0
    }

    #[inline(always)]
    pub(super) fn keys_in(&self, cell: Cell) -> u64 {
        (self.maze.keys_at(cell) & self.key_kinds).into()
    }

    /// What entering a cell multiplies a step's length by.
    #[inline(always)]
    pub fn price(&self, cell: Cell) -> u64 {
        if self.has(Effects::HEIGHTS) { 1 } else { self.maze.number_at(cell).into() }
    }

    #[inline(always)]
    pub fn fees(&self, turns: u32, doors: u32) -> u64 {
        u64::from(turns) * u64::from(self.terms.turn_cost)
            + u64::from(doors) * u64::from(self.terms.door_cost)
    }
}
