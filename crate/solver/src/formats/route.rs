//! A route as text.

use crate::maze::{Direction, Point};
use crate::puzzle::Puzzle;

/// One line `x,y` for each cell, as the puzzle's judge counts them.
pub fn coordinates(puzzle: &Puzzle, path: &[Point]) -> String {
    path.iter().map(|&at| puzzle.coordinates(at)).map(|[x, y]| format!("{x},{y}\n")).collect()
}

/// `L`, `R`, `U` or `D` for each move. With any diagonal, which takes two letters, moves are spaced.
pub fn letters(path: &[Point]) -> String {
    let moves = || path.windows(2).filter_map(|pair| Direction::between(pair[0], pair[1]));
    let names: Vec<_> =
        moves().map(|step| ["U", "R", "D", "L", "UR", "DR", "DL", "UL"][step as usize]).collect();
    names.join(if moves().any(Direction::is_diagonal) { " " } else { "" })
}

/// The two ends, and each cell where the route changes direction.
pub fn corners(path: &[Point]) -> impl Iterator<Item = Point> {
    let bends =
        |&[before, at, after]: &[Point; 3]| before.x + after.x != 2 * at.x || before.y + after.y != 2 * at.y;
    let inner =
        path.windows(3).map(|three| [three[0], three[1], three[2]]).filter(bends).map(|[_, at, _]| at);
    path.first().copied().into_iter().chain(inner).chain(path.last().copied())
}
