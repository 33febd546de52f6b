//! Runs a request on the maze that its unit sees.

use crate::request::Request;
use crate::{RawMaze, SOLVER};
use mazelab_grid::Maze;
use mazelab_search::{Question, SearchError, Solver};
use mazelab_wasm_common::Fallible;
use mazelab_wasm_common::question::Changes;
use tsify::Ts;

type Ask<'a> = dyn FnMut(&mut Solver, &mut Maze, &Question) -> Result<(), SearchError> + 'a;

impl RawMaze {
    pub(crate) fn request(&self, changes: Ts<Changes>) -> Fallible<Request> {
        Request::read(&self.0.question, changes)
    }

    /// Calls `ask` with the maze that the unit sees.
    pub(crate) fn ask<T>(
        &mut self,
        request: &Request,
        ask: impl Fn(&mut Solver, &mut Maze, &Question) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let mut answer = None;
        self.with_units_maze(request, &mut |solver, maze, question| {
            ask(solver, maze, question).map(|result| answer = Some(result))
        })?;
        answer.ok_or(SearchError::Budget)
    }

    /// This is not generic, so that the module contains it only once.
    fn with_units_maze(&mut self, request: &Request, ask: &mut Ask) -> Result<(), SearchError> {
        let (cells, size) = (request.cells_to_open(&self.0.maze), request.unit_size);
        if size > 1 && request.question.hex.is_some() {
            return Err(SearchError::Clash { one: "moves".into(), other: "unitSize".into() });
        }
        let asked = self.0.maze.with_open_cells(&cells, |maze| {
            let maze = maze.for_unit_mut(size)?;
            SOLVER.with_borrow_mut(|solver| {
                let asked = ask(solver, maze, &request.question);
                solver.prepare_gradually(maze);
                asked
            })
        });
        match asked {
            // The last fraction may have been overwritten.
            Err(SearchError::NeedsWholeNumbers) if matches!(self.0.maze.rescale_for(1.0), Ok(1)) => {
                self.with_units_maze(request, ask)
            }
            Err(SearchError::EndBlocked { end, at }) if size > 1 => {
                Err(SearchError::NoRoom { end, at, size })
            }
            other => other,
        }
    }
}
