//! Finds the route with the fewest doors, as `rooms` does, but handles many cells at once. It runs a
//! [`Flood`], which is a 0-1 BFS on tiles of 8×8 cells. A move through a door costs 1, and any other move 0.
//! O(cells).
//!
//! Breaking ties by steps takes a second flood, back from the goal. It uses only the moves that lie on a
//! route with the fewest doors. There a move away from the start costs 1, which makes that flood an A*
//! search.

use super::{Runner, bit_astar, rooms};
use crate::listener::{Listener, Silent};
use crate::profile::{Profile, Support, Ties, exact_between_single_ends, only_rules};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::state_table::StateTable;
use crate::tile_flood::Flood;
use crate::{Search, SearchResult, Strategy};
use mazelab_grid::for_each_side;
use mazelab_grid::indexes::tiles::{Tiles, TowardMasks};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::Steps,
    rules: only_rules(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::specialized(&[Measure::Doors], grade)
};

pub(super) const RUNNER: Runner = runner!(|search| run(search));

fn grade(graph: &Graph, strategy: Strategy) -> Support {
    rooms::grade(graph, strategy).and(exact_between_single_ends(graph, strategy))
}

fn run<L: Listener>(search: Search<L>) -> SearchResult {
    if search.graph.maze.stats().doors == 0 && !search.graph.rules().has(Rule::Rubble) {
        return bit_astar::run(search);
    }
    let Search { graph, listener, mut budget, scratch, .. } = search;
    let (maze, tiles, budget) = (graph.maze, graph.maze.tiles(), &mut budget);
    let (start, goal, breaks_ties) = (graph.starts[0], graph.goals[0], graph.order.measures.len() > 1);
    let mut flood = Flood::new(graph, listener, scratch.for_tiles(tiles, maze.point(start)));
    let doors = maze.door_tiles();
    // The second flood needs to know how many doors each cell took.
    flood.by_round = breaks_ties.then(|| StateTable::new(tiles.exits.len()));
    if !flood.run([start, goal], budget, &mut |tile| (tiles.exits[tile], doors.exits[tile]))? {
        return Ok(None);
    }
    let Some(by_doors) = flood.by_round.take() else {
        return Ok(Some(Path::from_reversed_cells(maze, &flood.trace_back(goal, start))));
    };
    // The second flood is not shown to the user.
    let (toward_masks, silent) = (TowardMasks::new(tiles, maze.point(start)), &mut Silent::default());
    let mut flood = Flood::new(graph, silent, scratch.for_tiles(tiles, maze.point(goal)));
    let mut known_sides = StateTable::<[u64; 4]>::new(tiles.exits.len());
    flood.run([goal, start], budget, &mut |tile| {
        let mut entry_sides = known_sides.get(0, tile);
        if entry_sides.iter().all(|&exits| exits == 0) {
            entry_sides = best_entry_sides(tiles, doors, &by_doors, tile);
            if let Ok(known) = known_sides.get_mut(0, tile) {
                *known = entry_sides;
            }
        }
        let [north, east, south, west] = toward_masks.toward(tile, [!0; 4]);
        (entry_sides, [!north, !east, !south, !west])
    })?;
    let mut cells = flood.trace_back(start, goal);
    cells.reverse();
    Ok(Some(Path::from_reversed_cells(maze, &cells)))
}

/// For each side, the cells of a tile that a route with the fewest doors can enter from that side. `by_doors`
/// has each tile's cells by their number of doors modulo 3. That is enough, because neighbours are at most
/// one door apart.
fn best_entry_sides(tiles: &Tiles, doors: &Tiles, by_doors: &StateTable<[u64; 3]>, tile: usize) -> [u64; 4] {
    let mut exits = [0; 4];
    for_each_side!(side => {
        let by_a_door = tiles.neighbour_bits(side, tile, |tile| doors.exits[tile][side.opposite() as usize]);
        for count in 0..3 {
            let (same, one_more) = (by_doors.get(0, tile)[count], by_doors.get(0, tile)[(count + 1) % 3]);
            let before = tiles.neighbour_bits(side, tile, |tile| by_doors.get(0, tile)[count]);
            exits[side as usize] |= tiles.exits[tile][side as usize] & before & (same & !by_a_door | one_more & by_a_door);
        }
    });
    exits
}
