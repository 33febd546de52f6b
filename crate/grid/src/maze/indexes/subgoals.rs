//! A subgoal graph (Uras, Koenig and Hernández, 2013): the cells at which a shortest route may have to bend.
//!
//! A subgoal can move two ways at right angles, but the square between them is not free. Some shortest route
//! goes from subgoal to subgoal, each time as the crow flies through a box that holds no other.

use super::Stops;
use super::tiles::Tiles;
use crate::{DIAGONAL, Direction, Maze, Point, STRAIGHT, for_each_side};

#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    subgoals: u64,
    /// How many subgoals the tiles before it have.
    before: u32,
}

#[derive(Clone, Debug)]
pub struct Subgoals {
    by_tile: Vec<Tile>,
    /// By tile and diagonal: the cells that can move that way. Empty without diagonals.
    diagonals: Vec<[u64; 4]>,
    stops: Stops,
    pub count: u32,
}

impl Subgoals {
    pub fn new(maze: &Maze, diagonal: bool) -> Self {
        let tiles = maze.tiles();
        let doors = (diagonal && maze.census().doors > 0).then(|| maze.door_tiles());
        let free = |tile: usize, side: Direction| {
            tiles.ways[tile][side as usize] ^ doors.map_or(0, |doors| doors.ways[tile][side as usize])
        };
        let mut by_tile = vec![Tile::default(); tiles.ways.len()];
        let (mut diagonals, mut count) = (vec![[0; 4]; by_tile.len() * usize::from(diagonal)], 0);
        for tile in tiles.inner() {
            let mut subgoals = 0;
            for_each_side!(one => {
                let other = one.parts()[1];
                let round = |first, second| free(tile, first) & tiles.seen_on(first, tile, |tile| free(tile, second));
                let across = round(one, other) & round(other, one);
                subgoals |= tiles.ways[tile][one as usize] & tiles.ways[tile][other as usize] & !across;
                if diagonal {
                    diagonals[tile][one as usize] = across;
                }
            });
            by_tile[tile] = Tile { subgoals, before: count };
            count += subgoals.count_ones();
        }
        Self { stops: Stops::new(tiles, &|tile, _| by_tile[tile].subgoals), by_tile, diagonals, count }
    }

    #[inline(always)]
    pub fn has_diagonals(&self) -> bool {
        !self.diagonals.is_empty()
    }

    /// In order of their numbers.
    pub fn points<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = Point> + 'a {
        let of_tile = |tile: usize| maze.tiles().cells(maze, tile, self.by_tile[tile].subgoals);
        maze.tiles().inner().flat_map(of_tile).map(|cell| maze.point(cell))
    }

    /// As the crow flies, in steps, or with diagonals in cost units.
    #[inline(always)]
    pub fn length(&self, from: Point, to: Point) -> u64 {
        let (dx, dy) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
        if self.has_diagonals() { dx.abs_diff(dy) * STRAIGHT + dx.min(dy) * DIAGONAL } else { dx + dy }
    }

    /// The number of the subgoal at a point, which may be in the ring.
    #[inline(always)]
    pub fn at(&self, tiles: &Tiles, at: Point) -> Option<u32> {
        let (tile, bit) = tiles.locate(at);
        let Tile { subgoals, before } = self.by_tile[tile];
        (subgoals & bit != 0).then(|| before + (subgoals & (bit - 1)).count_ones())
    }

    #[inline(always)]
    pub fn can_move(&self, tiles: &Tiles, from: Point, way: Direction) -> bool {
        let (tile, bit) = tiles.locate(from);
        (if way.is_diagonal() { &self.diagonals } else { &tiles.ways })[tile][way as usize & 3] & bit != 0
    }

    /// Calls back with each subgoal whose box from here holds no other. Gives the work that it took.
    ///
    /// It walks each spine and looks along the ribs, of which none may reach further than the one before.
    pub fn each_in_sight(&self, tiles: &Tiles, from: Point, visit: &mut dyn FnMut(u32, Point)) -> usize {
        let mut look = |from: Point, side: Direction, most: u32| {
            let distance = self.stops.distance(side, from);
            let end = from.along(side, distance);
            if distance <= most
                && let Some(subgoal) = self.at(tiles, end)
                && self.can_move(tiles, end, side.opposite())
            {
                visit(subgoal, end);
            }
            most.min(distance - 1)
        };
        let clear = Direction::STRAIGHT.map(|side| look(from, side, u32::MAX));
        let (mut work, mut ends) = (4, [None; 4]);
        let spines =
            if self.has_diagonals() { &Direction::ALL[4..] } else { &[Direction::North, Direction::South] };
        for (&spine, end) in spines.iter().zip(&mut ends) {
            let ribs = if spine.is_diagonal() { spine.parts() } else { [Direction::East, Direction::West] };
            let (mut at, mut reach) = (from, [clear[ribs[0] as usize], clear[ribs[1] as usize]]);
            while (spine.is_diagonal() || reach != [0, 0]) && self.can_move(tiles, at, spine) {
                (at, work) = (at.toward(spine), work + 1);
                if let Some(subgoal) = self.at(tiles, at) {
                    *end = spine.is_diagonal().then_some((subgoal, at));
                    break;
                }
                for (rib, reach) in ribs.into_iter().zip(&mut reach).filter(|(_, reach)| **reach > 0) {
                    *reach = look(at, rib, *reach);
                }
            }
        }
        ends.into_iter().flatten().for_each(|(subgoal, at)| visit(subgoal, at));
        work
    }
}
