//! A maze as SVG, black on white and fit to print. The host makes a PNG of it.

use crate::limits::MAX_PICTURE_SIDE;
use crate::{ImageError, ImageWarning};
use mazelab_grid::{Direction, Edge, Kind, Maze, Point};

/// In the picture's units, which keeps every coordinate whole.
const CELL: u32 = 20;
const MARGIN: u32 = 20;
/// A browser on a phone refuses a larger canvas.
const MAX_PIXELS: u32 = 4096;
const INK: &str = "#111";
/// Past this, a cell is under a millimetre wide on a page.
const MAX_LEGIBLE: u32 = 200;

/// The warning that a maze's picture needs, if any.
pub fn legibility(maze: &Maze) -> Option<ImageWarning> {
    (maze.width().max(maze.height()) > MAX_LEGIBLE).then_some(ImageWarning::TooFine { most: MAX_LEGIBLE })
}

/// `title` is printed above the maze, and `path` drawn through it unless it is empty. Faint rules
/// between the cells help to count steps.
pub fn svg(maze: &Maze, path: &[Point], title: &str, is_ruled: bool) -> Result<String, ImageError> {
    let longest = maze.width().max(maze.height());
    if longest > MAX_PICTURE_SIDE {
        return Err(ImageError::PictureSize { most: MAX_PICTURE_SIDE });
    }
    let (across, down) = (maze.width() * CELL, maze.height() * CELL);
    let lettering = (across / 28).max(10);
    let lines = wrapped(title, (across + MARGIN) as f32 / lettering as f32);
    let heading = if lines.is_empty() {
        0
    } else {
        (lettering * (5 * lines.len() as u32 + 3) / 4).next_multiple_of(CELL)
    };
    let (width, height) = (across + 2 * MARGIN, down + 2 * MARGIN + heading);
    // Whole pixels for each cell keep the walls crisp.
    let pixels = (MAX_PIXELS * CELL / width.max(height)).clamp(1, 60);
    let pixels = if pixels > 10 { pixels / 10 * 10 } else { pixels };
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Helvetica, Arial, sans-serif\" font-weight=\"700\" text-anchor=\"middle\">\n",
        width * pixels / CELL,
        height * pixels / CELL,
    );
    svg += "<style>@media print { svg:root { width: 100%; height: 96vh } }</style>\n";
    svg += &format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n");
    for (above, line) in (0..lines.len() as u32).rev().zip(&lines) {
        let y = MARGIN + heading - lettering - above * lettering * 5 / 4;
        svg += &format!(
            "<text x=\"{}\" y=\"{y}\" font-size=\"{lettering}\">{}</text>\n",
            width / 2,
            escape(line)
        );
    }
    svg += &format!("<g transform=\"translate({MARGIN} {})\">\n", MARGIN + heading);
    shape(&mut svg, "fill=\"#ddd\"", &cell_runs(maze, |at| maze.contents(at).number() != 1));
    let columns = (1..maze.width()).map(|x| format!("M{} 0v{down}", x * CELL));
    let rules = columns.chain((1..maze.height()).map(|y| format!("M0 {}h{across}", y * CELL)));
    shape(&mut svg, "stroke=\"#ccc\" stroke-width=\".5\"", &rules.filter(|_| is_ruled).collect::<String>());
    shape(&mut svg, &format!("fill=\"{INK}\""), &cell_runs(maze, |at| maze.square(at).is_blocked()));
    // A wall thinner than a pixel would come and go.
    let wall = (CELL as f32 / pixels as f32).clamp(2.0, CELL as f32 / 2.0);
    shape(
        &mut svg,
        &format!(
            "stroke=\"{INK}\" stroke-width=\"{wall}\" stroke-linecap=\"square\" shape-rendering=\"crispEdges\""
        ),
        &walls(maze),
    );
    let line = "fill=\"none\" stroke=\"#f0783c\" stroke-width=\"5\" stroke-linecap=\"round\" stroke-linejoin=\"round\"";
    shape(&mut svg, line, &route(maze, path));
    let between_floors: String = (1..maze.floors())
        .map(|floor| format!("M-8 {}h{}", floor * maze.floor_height() * CELL, across + 16))
        .collect();
    shape(&mut svg, &format!("stroke=\"{INK}\" stroke-width=\"6\""), &between_floors);
    symbols(maze, &mut svg);
    Ok(svg + "</g>\n</svg>\n")
}

/// Breaks a title into lines no wider than so many ems, at a space where there is one.
fn wrapped(title: &str, ems: f32) -> Vec<String> {
    // On the wide side for bold letters, since the font is the viewer's.
    let width = |character| match character {
        'i' | 'j' | 'l' | ' ' | '.' | ',' => 0.35,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.05,
        'A'..='Z' | '\u{100}'..='\u{2e7f}' => 0.85,
        '\u{2e80}'.. => 1.1,
        _ => 0.7,
    };
    let (mut lines, mut line) = (Vec::new(), String::new());
    for character in title.trim().chars() {
        if !line.is_empty() && line.chars().chain([character]).map(width).sum::<f32>() > ems {
            let rest = line.split_off(
                line.rfind(' ').filter(|_| character != ' ').map_or(line.len(), |space| space + 1),
            );
            lines.push(std::mem::replace(&mut line, rest));
        }
        line.push(character);
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

fn shape(svg: &mut String, style: &str, outline: &str) {
    if !outline.is_empty() {
        svg.extend(["<path ", style, " d=\"", outline, "\"/>\n"]);
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text
        .chars()
        .filter(|&character| !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}'))
    {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Calls back with the start and the length of each run, in the picture's units.
fn runs(count: u32, holds: &dyn Fn(u32) -> bool, each: &mut dyn FnMut(u32, u32)) {
    let mut start = 0;
    for at in 0..=count {
        if at == count || !holds(at) {
            if at > start {
                each(start * CELL, (at - start) * CELL);
            }
            start = at + 1;
        }
    }
}

fn cell_runs(maze: &Maze, holds: impl Fn(Point) -> bool) -> String {
    let mut outline = String::new();
    for y in 0..maze.height() {
        runs(maze.width(), &|x| holds(Point::new(x, y)), &mut |x, length| {
            outline += &format!("M{x} {}h{length}v{CELL}h-{length}z", y * CELL);
        });
    }
    outline
}

/// The outer wall has a gap beside a lone start or goal on the border, as on any puzzle page.
fn walls(maze: &Maze) -> String {
    let gap = |ends: &[Point]| {
        let &[end] = ends else { return None };
        let sides = [Direction::North, Direction::South, Direction::West, Direction::East];
        sides.into_iter().find(|&side| !maze.contains(end.toward(side))).map(|side| (end, side))
    };
    let gaps = [gap(&maze.starts), gap(&maze.goals)];
    let is_wall = |at: Point, side: Direction| {
        if maze.contains(at.toward(side)) {
            maze.edge(at, side) == Edge::Wall
        } else {
            !gaps.contains(&Some((at, side)))
        }
    };
    let mut outline = String::new();
    for y in 0..=maze.height() {
        let (row, side) = if y == 0 { (0, Direction::North) } else { (y - 1, Direction::South) };
        runs(maze.width(), &|x| is_wall(Point::new(x, row), side), &mut |x, length| {
            outline += &format!("M{x} {}h{length}", y * CELL)
        });
    }
    for x in 0..=maze.width() {
        let (column, side) = if x == 0 { (0, Direction::West) } else { (x - 1, Direction::East) };
        runs(maze.height(), &|y| is_wall(Point::new(column, y), side), &mut |y, length| {
            outline += &format!("M{} {y}v{length}", x * CELL)
        });
    }
    outline
}

fn centre(at: Point) -> (u32, u32) {
    (at.x * CELL + CELL / 2, at.y * CELL + CELL / 2)
}

/// The line breaks at a portal and between floors.
fn route(maze: &Maze, path: &[Point]) -> String {
    let mut pieces = vec![Vec::from_iter(path.first().copied())];
    for step in maze.steps_along(path) {
        match pieces.last_mut() {
            Some(piece) if step.delta[2] == 0 => piece.push(step.entered),
            _ => pieces.push(vec![step.entered]),
        }
        pieces.extend((step.to != step.entered).then(|| vec![step.to]));
    }
    let corners =
        pieces.iter().flat_map(|piece| mazelab_formats::route::corners(piece).map(centre).enumerate());
    corners.map(|(index, (x, y))| format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' })).collect()
}

/// Doors are hollow bars, locks and marks are characters in squares, and keys and ends are letters in circles.
fn symbols(maze: &Maze, svg: &mut String) {
    let hollow = format!("fill=\"#fff\" stroke=\"{INK}\"");
    let text = |(x, y): (u32, u32), size: u32, text: &str| {
        format!("<text x=\"{x}\" y=\"{}\" font-size=\"{size}\">{text}</text>\n", y + size * 3 / 8)
    };
    let bar = |(x, y): (u32, u32), (width, height): (u32, u32)| {
        format!(
            "<rect x=\"{}\" y=\"{}\" width=\"{width}\" height=\"{height}\" {hollow}/>\n",
            x - width / 2,
            y - height / 2
        )
    };
    let lock = |at, kind: Kind| bar(at, (10, 10)) + &text(at, 8, &String::from(kind.letter()));
    let disc = |(x, y): (u32, u32), label: &str| {
        format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"6\" {hollow}/>")
            + &text((x, y), (18 / label.len() as u32).clamp(2, 8), label)
    };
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
    for (ends, label) in [(&maze.starts, "S"), (&maze.goals, "G")] {
        svg.extend(ends.iter().map(|&end| disc(centre(end), label)));
    }
}
