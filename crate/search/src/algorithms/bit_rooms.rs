//! `rooms`, 64 cells at a time. O(cells).
//!
//! Ties by steps take a second flood, back from the goal along just the moves that waste no door. Its dear
//! moves are those away from the start, which makes it A*.

use super::{Runner, bit_astar, rooms};
use crate::fit::{Fit, Profile, Ties, exact_between_single_ends, only};
use crate::listener::{Listener, Silent};
use crate::rules::{Graph, Measure, Path, Rule};
use crate::tile_flood::Flood;
use crate::{Finding, Search, Strategy};
use mazelab_grid::for_each_side;
use mazelab_grid::indexes::tiles::{Compass, Tiles};

pub(super) const PROFILE: Profile = Profile {
    ties: Ties::Steps,
    takes: only(&[Rule::Rubble, Rule::Numbers]),
    ..Profile::kernel(&[Measure::Doors], grade)
};

pub(super) const RUNNER: Runner =
    Runner { recorded: |search| run(search), silent: Some(|search| run(search)) };

fn grade(graph: &Graph, strategy: Strategy) -> Fit {
    rooms::grade(graph, strategy).and(exact_between_single_ends(graph, strategy))
}

fn run<L: Listener>(search: Search<L>) -> Finding {
    if search.graph.maze.census().doors == 0 && !search.graph.rules().has(Rule::Rubble) {
        return bit_astar::run(search);
    }
    let Search { graph, listener, mut meter, scratch, .. } = search;
    let (maze, tiles, meter) = (graph.maze, graph.maze.tiles(), &mut meter);
    let (start, goal, breaks_ties) = (graph.starts[0], graph.goals[0], graph.order.measures.len() > 1);
    let mut flood = Flood::new(graph, listener, scratch.for_tiles(tiles));
    let doors = maze.door_tiles();
    flood.by_round = vec![[0; 3]; tiles.ways.len() * usize::from(breaks_ties)];
    if !flood.run([start, goal], meter, &mut |tile| (tiles.ways[tile], doors.ways[tile]))? {
        return Ok(None);
    } else if !breaks_ties {
        return Ok(Some(Path::back_through(maze, &flood.back(goal, start))));
    }
    let (by_doors, compass, silent) =
        (flood.by_round, Compass::new(tiles, maze.point(start)), &mut Silent::default());
    let (mut flood, mut known) =
        (Flood::new(graph, silent, scratch.for_tiles(tiles)), vec![[0; 4]; by_doors.len()]);
    flood.run([goal, start], meter, &mut |tile| {
        if known[tile].iter().all(|&ways| ways == 0) {
            known[tile] = thrifty_ways_back(tiles, doors, &by_doors, tile);
        }
        let [north, east, south, west] = compass.toward(tile, [!0; 4]);
        (known[tile], [!north, !east, !south, !west])
    })?;
    let mut cells = flood.back(start, goal);
    cells.reverse();
    Ok(Some(Path::back_through(maze, &cells)))
}

/// The sides from which a route with the fewest doors enters each cell. Neighbours are at most one door apart.
fn thrifty_ways_back(tiles: &Tiles, doors: &Tiles, by_doors: &[[u64; 3]], tile: usize) -> [u64; 4] {
    let mut ways = [0; 4];
    for_each_side!(side => {
        let by_a_door = tiles.seen_on(side, tile, |tile| doors.ways[tile][side.opposite() as usize]);
        for count in 0..3 {
            let (same, more) = (by_doors[tile][count], by_doors[tile][(count + 1) % 3]);
            let before = tiles.seen_on(side, tile, |tile| by_doors[tile][count]);
            ways[side as usize] |= tiles.ways[tile][side as usize] & before & (same & !by_a_door | more & by_a_door);
        }
    });
    ways
}
