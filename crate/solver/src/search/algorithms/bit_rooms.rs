//! `rooms` without its ties by steps, 64 cells at a time. O(cells).

use super::rooms;
use crate::maze::indexes::tiles::{Tiles, shift};
use crate::maze::{Cell, Direction};
use crate::rules::{Course, Graph, Quantity, Rule};
use crate::search::fit::{Fit, Profile, exact_between_single_ends, only};
use crate::search::listener::Listener;
use crate::search::tags::Tags;
use crate::search::{Finding, Search, Strategy};

pub(super) const PROFILE: Profile = Profile {
    takes: only(&[Rule::Rubble, Rule::Numbers]),
    silent: Some(|search| run(search)),
    ..Profile::kernel(&[Quantity::Doors], grade, |search| run(search))
};

fn grade(graph: &Graph, strategy: Strategy) -> Fit {
    rooms::grade(graph, strategy).and(exact_between_single_ends(graph, strategy))
}

/// A tile's five words.
type Marks = [u64; 5];
const SEEN: usize = 0;
/// Seen cells whose free moves have yet to be tried, and those whose doors have yet to be opened.
const TO_FLOOD: usize = 1;
const AT_DOORS: usize = 2;
/// Two bits of the direction that each cell was entered in.
const ENTERED: usize = 3;

struct Flood<'a, L: Listener> {
    graph: &'a Graph<'a>,
    tiles: &'a Tiles,
    listener: &'a mut L,
    tags: Tags<L>,
    doors: u32,
}

impl<L: Listener> Flood<'_, L> {
    /// Marks those of the cells that are new, and gives them.
    #[inline(always)]
    fn enter(&mut self, marks: &mut Marks, tile: usize, cells: u64, side: Direction) -> u64 {
        let new = cells & !marks[SEEN];
        marks[SEEN] |= new;
        marks[ENTERED] |= new * (side as u64 & 1);
        marks[ENTERED + 1] |= new * (side as u64 >> 1);
        if L::LISTENS && new != 0 {
            for cell in self.tiles.cells(self.graph.maze, tile, new) {
                let from = self.tags.get(self.graph.beside(cell, side.opposite()));
                self.tags.visit(self.listener, Some(from), cell, self.doors);
            }
        }
        new
    }
}

fn run<L: Listener>(search: Search<L>) -> Finding {
    let Search { graph, listener, mut meter, scratch, .. } = search;
    let (maze, tiles, door_tiles) = (graph.maze, graph.maze.tiles(), graph.maze.door_tiles());
    let (marks, [mut to_flood, mut at_doors]) = scratch.for_tiles::<5>(tiles);
    let [(start_tile, start_bit), (goal_tile, goal_bit)] =
        [graph.starts[0], graph.goals[0]].map(|end| tiles.locate(maze.point(end)));
    let mut flood = Flood { graph, tiles, listener, tags: Tags::new(maze), doors: 0 };
    flood.tags.visit(flood.listener, None, graph.starts[0], 0);
    marks[start_tile][SEEN] = start_bit;
    to_flood.add(start_tile, &mut marks[start_tile][TO_FLOOD], start_bit);
    while !to_flood.is_empty() {
        let mut tiles_flooded = 0;
        while let Some(tile) = to_flood.pop() {
            if marks[goal_tile][SEEN] & goal_bit != 0 {
                break;
            }
            let (ways, doors, mut here) = (&tiles.ways[tile], &door_tiles.ways[tile], marks[tile]);
            let free = [ways[0] ^ doors[0], ways[1] ^ doors[1], ways[2] ^ doors[2], ways[3] ^ doors[3]];
            let mut reached = std::mem::take(&mut here[TO_FLOOD]);
            loop {
                let before = reached;
                for_each_side!(side => {
                    reached |= flood.enter(&mut here, tile, shift(reached & free[side as usize], side).0, side);
                });
                if reached == before {
                    break;
                }
            }
            at_doors.add(tile, &mut here[AT_DOORS], reached & (doors[0] | doors[1] | doors[2] | doors[3]));
            marks[tile] = here;
            for_each_side!(side => {
                let neighbour = tiles.beside(tile, side);
                let new = flood.enter(&mut marks[neighbour], neighbour, shift(reached & free[side as usize], side).1, side);
                to_flood.add(neighbour, &mut marks[neighbour][TO_FLOOD], new);
            });
            tiles_flooded += 1;
        }
        if marks[goal_tile][SEEN] & goal_bit != 0 {
            return Ok(Some(Course::back_through(graph.maze, &back_from_goal(graph, tiles, marks))));
        }
        meter.spend(tiles_flooded)?;
        flood.doors += 1;
        while let Some(tile) = at_doors.pop() {
            let cells = std::mem::take(&mut marks[tile][AT_DOORS]);
            for_each_side!(side => {
                let opened = cells & door_tiles.ways[tile][side as usize];
                if opened != 0 {
                    let (inside, outside) = shift(opened, side);
                    for (tile, cells) in [(tile, inside), (tiles.beside(tile, side), outside)] {
                        let new = flood.enter(&mut marks[tile], tile, cells, side);
                        to_flood.add(tile, &mut marks[tile][TO_FLOOD], new);
                    }
                }
            });
        }
    }
    Ok(None)
}

fn back_from_goal(graph: &Graph, tiles: &Tiles, marks: &[Marks]) -> Vec<Cell> {
    let (mut cell, mut at) = (graph.goals[0], graph.maze.point(graph.goals[0]));
    let mut cells = vec![cell];
    while cell != graph.starts[0] {
        let (tile, bit) = tiles.locate(at);
        let entered = usize::from(marks[tile][ENTERED] & bit != 0)
            | usize::from(marks[tile][ENTERED + 1] & bit != 0) << 1;
        let back = Direction::from_index(entered).opposite();
        (cell, at) = (graph.beside(cell, back), at.toward(back));
        cells.push(cell);
    }
    cells
}
