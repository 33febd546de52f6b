//! Tests that POJ 2049's plane stays unbounded, whatever is drawn on its grid.

use mazelab_problems::files::write;
use mazelab_solver::{Edge, Format, Heading, Point, Puzzle, Solver, read};
use proptest::prelude::*;

/// x, y, whether it runs along y, and whether it is a door.
type Segment = (i32, i32, bool, bool);

fn pasted(segments: &[Segment], nemo: (i32, i32)) -> Puzzle {
    let lines = |doors: bool, length: &str| -> Vec<String> {
        let chosen = segments.iter().filter(|segment| segment.3 == doors);
        chosen.map(|&(x, y, along_y, _)| format!("{x} {y} {}{length}\n", u8::from(along_y))).collect()
    };
    let (walls, doors) = (lines(false, " 1"), lines(true, ""));
    let (x, y) = (f64::from(nemo.0) + 0.5, f64::from(nemo.1) + 0.5);
    let text = format!("{} {}\n{}{}{x} {y}\n-1 -1", walls.len(), doors.len(), walls.concat(), doors.concat());
    read(&text, Some(Format::Poj2049)).unwrap().puzzles.remove(0)
}

/// Draws a wall or a door. Returns `false` if the edge is outside the grid.
fn draw(puzzle: &mut Puzzle, (x, y, along_y, is_door): Segment) -> bool {
    let find =
        |cell: [i32; 2]| -> Option<Point> { puzzle.maze.points().find(|&at| puzzle.coordinates(at) == cell) };
    let beyond = if along_y { [x - 1, y] } else { [x, y - 1] };
    let Some((at, _)) = find([x, y]).zip(find(beyond)) else { return false };
    let side = if along_y { Heading::West } else { Heading::South };
    puzzle.maze.set_edge(at, side, if is_door { Edge::Door } else { Edge::Wall });
    true
}

fn doors(puzzle: &Puzzle) -> Option<u32> {
    Solver::new().solve(&puzzle.maze, &puzzle.question).unwrap().route().map(|route| route.doors)
}

proptest! {
    #![proptest_config(crate::strategies::seeded_config(400))]

    #[test]
    fn drawn_walls_give_the_same_answer_as_pasted_walls(
        strokes in prop::collection::vec((-1..4, -1..4, any::<bool>(), prop::bool::weighted(0.2)), 0..90),
        nemo in (0..5, 0..5),
    ) {
        let mut drawn = vec![(1, 1, false, false)];
        let mut puzzle = pasted(&drawn, nemo);
        for stroke in strokes {
            if !draw(&mut puzzle, stroke) {
                continue;
            }
            drawn.retain(|old| (old.0, old.1, old.2) != (stroke.0, stroke.1, stroke.2));
            drawn.push(stroke);
            let expected = pasted(&drawn, nemo);
            let verdict = |puzzle: &Puzzle| crate::judges::expected(puzzle, 1);
            // Also check the grid before it grows, since a link may store it in that state.
            let written = write(std::slice::from_ref(&puzzle), "poj2049", false).unwrap().text;
            prop_assert_eq!(verdict(&puzzle), verdict(&expected));
            prop_assert_eq!(verdict(&read(&written, Some(Format::Poj2049)).unwrap().puzzles[0]), verdict(&expected));
            puzzle = puzzle.widened().unwrap().unwrap_or(puzzle);
            prop_assert_eq!(doors(&puzzle), doors(&expected));
            prop_assert!(!puzzle.is_border_blocked() && !puzzle.has_inner_start());
        }
    }
}
