//! Generates the moves out of a state. `passages` says what walls, doors and locks allow, and the rules then
//! change that.
//!
//! A *plain* move is one step to a neighbour that no rule changes. If all moves are plain, faster code is
//! used. Sets of directions are bit masks. `Maze::moves` has one for each cell: the low four bits are the
//! straight moves out of it, and the high four bits say which of them pass a door.

use super::book::{Effects, Refusal, Step};
use super::cost::{Measure, PathCost};
use super::graph::Graph;
use super::list::Rule;
use super::state::{Move, State, StepType};
use mazelab_grid::{Cell, Direction, for_each_side};

/// The diagonal directions, as a mask.
const DIAGONALS: u8 = 0xf0;

impl Graph<'_> {
    /// Calls `visit` for each move that is worth trying. `buffer` is reused between calls.
    #[inline(always)]
    pub fn each_move<E>(
        &self,
        from: State,
        buffer: &mut Vec<Move>,
        mut visit: impl FnMut(&Move) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut plain = Direction::among(if self.has_plain_moves { self.plain_exits(from) } else { 0 });
        if !self.has_plain_moves {
            self.legal_moves(from, buffer);
        }
        let mut others = buffer.iter().take(if self.has_plain_moves { 0 } else { usize::MAX });
        // `visit` is called in one place, so that it is inlined only once.
        loop {
            let next = match plain.next() {
                Some(direction) => self.plain_move(from, direction),
                None => match others.next() {
                    Some(&next) => next,
                    None => return Ok(()),
                },
            };
            visit(&next)?;
        }
    }

    /// Whether [`Self::each_neighbour`] covers every move.
    pub fn has_only_straight_steps(&self) -> bool {
        self.has_plain_moves && !self.options.diagonal
    }

    /// Calls `visit` for each of the four plain moves, without computing their costs.
    #[inline(always)]
    pub fn each_neighbour<E>(
        &self,
        from: State,
        mut visit: impl FnMut(State) -> Result<(), E>,
    ) -> Result<(), E> {
        let exits = self.plain_exits(from);
        for_each_side!(side => {
            if exits & side.bit() != 0 {
                let cell = self.beside(from.cell, side);
                visit(State { cell, heading: Some(side as u8), memory: from.memory | self.keys_in(cell) })?;
            }
        });
        Ok(())
    }

    /// Replaces the contents of `moves` by the moves of [`Self::each_move`].
    #[inline(never)]
    pub fn useful_moves(&self, from: State, moves: &mut Vec<Move>) {
        if !self.has_plain_moves {
            return self.legal_moves(from, moves);
        }
        moves.clear();
        for direction in Direction::among(self.plain_exits(from)) {
            moves.push(self.plain_move(from, direction));
        }
    }

    /// Replaces the contents of `moves` by every move that the rules allow, useful or not.
    #[inline(never)]
    pub fn legal_moves(&self, from: State, moves: &mut Vec<Move>) {
        moves.clear();
        for step_type in 0..self.book.step_types.len() as u8 {
            match &self.book.long_moves {
                Some(long_moves) => long_moves(self, from, step_type, moves),
                None => {
                    if let Ok(step) = self.step_inline(from, step_type, &mut Cell(0)) {
                        moves.push(self.stopped(step));
                    }
                }
            }
        }
    }

    /// The plain moves that are worth trying, as a mask. Turning straight back helps only after picking up a
    /// key.
    #[inline(always)]
    fn plain_exits(&self, state: State) -> u8 {
        let mut exits = self.exits(state.cell);
        if let Some(heading) = state.heading
            && self.keys_in(state.cell) == 0
        {
            exits &= !Direction::from_index(heading.into()).opposite().bit();
        }
        let keys = state.memory as u16;
        if self.lock_kinds & !keys != 0 {
            // The move masks say which straight moves pass a door. Any diagonal may also end on a lock.
            let with_doors = self.maze.moves()[state.cell.index()] >> 4 | exits & DIAGONALS;
            for direction in Direction::among(with_doors) {
                if self.doors_and_keys(state.cell, direction).1 & !keys != 0 {
                    exits &= !direction.bit();
                }
            }
        }
        exits
    }

    #[inline(always)]
    fn plain_move(&self, from: State, direction: Direction) -> Move {
        let cell = self.beside(from.cell, direction);
        let facing =
            from.heading.map(|heading| Direction::from_index(heading.into())).or(self.options.heading);
        let (turns, doors) =
            (facing.map_or(0, |facing| facing.turns_to(direction)), self.doors(from.cell, direction));
        let length = self.lengths.of_step(direction.is_diagonal());
        Move {
            to: State { cell, heading: Some(direction as u8), memory: from.memory | self.keys_in(cell) },
            adds: PathCost {
                counts: [1, turns, doors],
                peak: 0,
                cost: length * self.price(cell) + self.lengths.per_fee * self.fees(turns, doors),
            },
            is_simple: true,
        }
    }

    /// The cost of a step from a state with no heading and no memory. `None` if it is illegal.
    #[inline(always)]
    pub fn step_cost(&self, cell: Cell, index: u8) -> Option<PathCost> {
        let from = State { cell, heading: None, memory: 0 };
        if !self.has_plain_moves {
            return self.step(from, index, &mut Cell(0)).ok().map(|step| step.adds);
        }
        let direction = Direction::from_index(index.into());
        self.has_exit(cell, direction).then(|| self.plain_move(from, direction).adds)
    }

    /// Takes one step of the type with this index, and applies every rule. Also writes the cell that is
    /// stepped on to `entered`. At a portal, that is not the cell where the step ends.
    pub fn step(&self, from: State, index: u8, entered: &mut Cell) -> Result<Move, Refusal> {
        self.step_inline(from, index, entered)
    }

    #[inline(always)]
    fn step_inline(&self, from: State, index: u8, entered: &mut Cell) -> Result<Move, Refusal> {
        let step_type = self.step_type(index);
        let (cell, (doors, needed)) = self.passage(from.cell, step_type).ok_or(Refusal::Blocked)?;
        if needed & self.lock_kinds & !(from.memory as u16) != 0 {
            return Err(Refusal::Blocked);
        }
        *entered = cell;
        let mut step = Step {
            from: from.cell,
            step_type,
            entered: cell,
            to: State { cell, heading: Some(index), ..from },
            doors,
        };
        // `Blocked` takes precedence over any other refusal, so the remaining rules must still be asked.
        let mut refusal = None;
        for hook in &self.book.on_step {
            match hook(&mut step) {
                Err(Refusal::Blocked) => return Err(Refusal::Blocked),
                result => refusal = refusal.or(result.err()),
            }
        }
        if self.is_limited_by_rules {
            for (.., check) in &self.book.limits {
                refusal = refusal.or(check(&mut step).err());
            }
        }
        step.to.memory |= self.keys_in(cell) | self.keys_in(step.to.cell);
        let turns = if from.heading == Some(index) {
            0
        } else {
            match (from.heading.and_then(|heading| self.step_type(heading).direction), step_type.direction) {
                (Some(facing), Some(direction)) => facing.turns_to(direction),
                _ => self.facing(from).map_or(0, |facing| facing.turns_to(step_type)),
            }
        };
        let length = match step_type.direction {
            Some(direction) => self.lengths.of_step(direction.is_diagonal()),
            None => self.lengths.per_jump_price * u64::from(step_type.price),
        };
        let cost = length * self.price(cell) + self.lengths.per_fee * self.fees(turns, step.doors);
        let mut adds = PathCost { counts: [1, turns, step.doors], peak: 0, cost };
        if self.extra_measure.is_some() || self.peak_limits[0] & self.peak_limits[1] != u32::MAX {
            let peaks = self.peaks(from.cell, cell, step.to.cell);
            if peaks[0] > self.peak_limits[0] || peaks[1] > self.peak_limits[1] {
                refusal = Some(Refusal::Forbidden(Rule::Numbers));
            }
            match self.extra_measure.map(|extra_measure| (extra_measure, extra_measure.counted_direction())) {
                Some((_, Some(counted_direction))) => {
                    adds.cost = self.lengths.per_cost * u64::from(step_type.goes_toward(counted_direction))
                }
                Some((peak, None)) => adds.peak = peaks[usize::from(peak == Measure::Steepest)],
                None => {}
            }
        }
        refusal.map_or(Ok(Move { to: step.to, adds, is_simple: step.to.cell == cell }), Err)
    }

    /// The height and the steepness of a step. The far end of a portal counts only for the height.
    pub(super) fn peaks(&self, from: Cell, entered: Cell, to: Cell) -> [u32; 2] {
        let height = |cell| self.maze.number_at(cell);
        [height(entered).max(height(to)), height(entered).abs_diff(height(from))]
    }

    /// Extends a move by one step.
    pub(super) fn extend_move(&self, so_far: &Move, step_type: u8) -> Result<Move, Refusal> {
        self.step(so_far.to, step_type, &mut Cell(0)).map(|step| self.append_step(so_far, &step))
    }

    pub(super) fn append_step(&self, so_far: &Move, step: &Move) -> Move {
        let longer = so_far.then(step);
        if longer.steps() >= self.book.stops_from { self.stopped(longer) } else { longer }
    }

    /// Ends a move, by applying the rules that act where a move stops.
    #[inline(always)]
    pub(super) fn stopped(&self, mut taken: Move) -> Move {
        self.book.on_stop.iter().for_each(|hook| hook(&mut taken.to));
        taken
    }

    #[inline(always)]
    pub fn step_type(&self, index: u8) -> StepType {
        self.book.step_types[usize::from(index)]
    }

    pub fn step_types(&self) -> &[StepType] {
        &self.book.step_types
    }

    /// The last step into a state, or at a start the direction that the question gives.
    pub fn facing(&self, state: State) -> Option<StepType> {
        state.heading.map(|heading| self.step_type(heading)).or(self.options.heading.map(StepType::toward))
    }

    #[inline(always)]
    pub(super) fn keys_in(&self, cell: Cell) -> u64 {
        (self.maze.keys_at(cell) & self.key_kinds).into()
    }

    /// The factor by which entering a cell multiplies the length of a step.
    #[inline(always)]
    pub fn price(&self, cell: Cell) -> u64 {
        if self.has(Effects::HEIGHTS) { 1 } else { self.maze.number_at(cell).into() }
    }

    /// The extra cost of turns and doors.
    #[inline(always)]
    pub fn fees(&self, turns: u32, doors: u32) -> u64 {
        u64::from(turns) * u64::from(self.options.turn_cost)
            + u64::from(doors) * u64::from(self.options.door_cost)
    }
}
