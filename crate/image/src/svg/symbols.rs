//! Draws what the cells and edges of an SVG hold. Doors are hollow bars. Locks and special cells are characters
//! in squares. Keys and ends are letters in circles.

use super::{CELL, INK, MARGIN, centre, escape};
use mazelab_grid::{Edge, Kind, Maze};

fn text((x, y): (u32, u32), size: u32, text: &str) -> String {
    format!("<text x=\"{x}\" y=\"{}\" font-size=\"{size}\">{text}</text>\n", y + size * 3 / 8)
}

fn bar((x, y): (u32, u32), (width, height): (u32, u32)) -> String {
    let (x, y) = (x - width / 2, y - height / 2);
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\" stroke=\"{INK}\"/>\n"
    )
}

fn lock(at: (u32, u32), kind: Kind) -> String {
    bar(at, (10, 10)) + &text(at, 8, &String::from(kind.letter()))
}

fn disc((x, y): (u32, u32), label: &str) -> String {
    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"6\" fill=\"#fff\" stroke=\"{INK}\"/>")
        + &text((x, y), (18 / label.len() as u32).clamp(2, 8), label)
}

pub fn draw_contents(maze: &Maze, svg: &mut String) {
    for at in maze.points() {
        let (square, (x, y)) = (maze.square(at), centre(at));
        let contents = maze.contents(at);
        if contents.number() != 1 {
            let digits = contents.number().to_string();
            let length = digits.len() as u32;
            *svg += &text((x - 6 + (2 * length - 2).min(6), y - 6), (30 / length).min(6), &digits);
        }
        if let Some(mark) = contents.extra.mark() {
            *svg += &(bar((x, y), (14, 14))
                + &text((x, y), 11, &escape(&String::from(char::from(mark.character())))));
        }
        for (edge, middle, size) in
            [(square.east(), (x + CELL / 2, y), (4, CELL)), (square.south(), (x, y + CELL / 2), (CELL, 4))]
        {
            match edge {
                Edge::Door => *svg += &bar(middle, size),
                Edge::Locked(kind) => *svg += &(bar(middle, size) + &lock(middle, kind)),
                _ => {}
            }
        }
        if let Some(kind) = square.lock() {
            *svg += &(bar((x, y), (16, 16)) + &lock((x, y), kind));
        }
    }
    svg.extend(
        maze.key_cells().map(|(at, keys)| disc(centre(at), &Kind::letters(keys).to_ascii_lowercase())),
    );
}

pub fn draw_ends(maze: &Maze, svg: &mut String) {
    for (ends, label) in [(&maze.starts, "S"), (&maze.goals, "G")] {
        svg.extend(ends.iter().map(|&end| disc(centre(end), label)));
    }
}

/// Writes "1F", "2F" and so on in the margin, to the right of each floor.
pub fn label_floors(maze: &Maze, svg: &mut String) {
    let floor_height = maze.floor_height() * CELL;
    for floor in (0..maze.floors()).filter(|_| maze.floors() > 1) {
        let label = format!("{}F", floor + 1);
        let centre = (maze.width() * CELL + MARGIN / 2 + 1, floor * floor_height + floor_height / 2);
        *svg += &text(centre, (26 / label.len() as u32).min(10), &label);
    }
}
