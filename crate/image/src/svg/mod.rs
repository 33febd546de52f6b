//! Draws a maze as a printable SVG. Only a solution has colours.
//!
//! Shapes are written as SVG path data: `M x y` moves to a point, `h` and `v` draw horizontal and vertical
//! lines, `L` draws a line to a point, and `z` closes a shape.

mod regions;
mod symbols;

use crate::limits::MAX_PICTURE_SIDE;
use crate::{ImageError, ImageWarning};
use mazelab_grid::{Direction, Edge, Maze, Point};
use mazelab_search::Regions;

/// The cell size in SVG units, chosen so that all coordinates are integers.
const CELL: u32 = 20;
const MARGIN: u32 = 20;
/// Mobile browsers reject a larger canvas.
const MAX_PIXELS: u32 = 4096;
const INK: &str = "#111";
/// With more cells per side, a printed cell is less than a millimetre wide.
const MAX_LEGIBLE_SIDE: u32 = 200;

/// A warning if the maze is too large to be legible in print.
pub fn legibility_warning(maze: &Maze) -> Option<ImageWarning> {
    (maze.width().max(maze.height()) > MAX_LEGIBLE_SIDE)
        .then_some(ImageWarning::TooFine { most: MAX_LEGIBLE_SIDE })
}

/// Prints `title` above the maze and draws `path` through it. `is_ruled` adds faint grid lines for counting
/// steps.
pub fn svg(maze: &Maze, path: &[Point], title: &str, is_ruled: bool) -> Result<String, ImageError> {
    draw(maze, path, None, title, is_ruled)
}

/// Like [`svg`], with the maze's regions in place of a path.
pub fn with_regions(
    maze: &Maze,
    regions: &Regions,
    title: &str,
    is_ruled: bool,
) -> Result<String, ImageError> {
    draw(maze, &[], Some(regions), title, is_ruled)
}

fn draw(
    maze: &Maze,
    path: &[Point],
    regions: Option<&Regions>,
    title: &str,
    is_ruled: bool,
) -> Result<String, ImageError> {
    let longest = maze.width().max(maze.height());
    if longest > MAX_PICTURE_SIDE {
        return Err(ImageError::PictureSize { most: MAX_PICTURE_SIDE });
    }
    let (across, down) = (maze.width() * CELL, maze.height() * CELL);
    let font_size = (across / 28).max(10);
    let lines = wrap(title, (across + MARGIN) as f32 / font_size as f32);
    let title_height = if lines.is_empty() {
        0
    } else {
        (font_size * (5 * lines.len() as u32 + 3) / 4).next_multiple_of(CELL)
    };
    let (width, height) = (across + 2 * MARGIN, down + 2 * MARGIN + title_height);
    // A whole number of pixels per cell keeps the walls sharp.
    let pixels_per_cell = (MAX_PIXELS * CELL / width.max(height)).clamp(1, 60);
    let pixels_per_cell = if pixels_per_cell > 10 { pixels_per_cell / 10 * 10 } else { pixels_per_cell };
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Helvetica, Arial, sans-serif\" font-weight=\"700\" text-anchor=\"middle\">\n",
        width * pixels_per_cell / CELL,
        height * pixels_per_cell / CELL,
    );
    svg += "<style>@media print { svg:root { width: 100%; height: 96vh } }</style>\n";
    svg += &format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n");
    for (above, line) in (0..lines.len() as u32).rev().zip(&lines) {
        let y = MARGIN + title_height - font_size - above * font_size * 5 / 4;
        svg += &format!(
            "<text x=\"{}\" y=\"{y}\" font-size=\"{font_size}\">{}</text>\n",
            width / 2,
            escape(line)
        );
    }
    svg += &format!("<g transform=\"translate({MARGIN} {})\">\n", MARGIN + title_height);
    add_path(&mut svg, "fill=\"#ddd\"", &cell_runs(maze, |at| maze.contents(at).number() != 1));
    if let Some(regions) = regions {
        regions::fill(&mut svg, maze, regions);
    }
    let columns = (1..maze.width()).map(|x| format!("M{} 0v{down}", x * CELL));
    let grid_lines = columns.chain((1..maze.height()).map(|y| format!("M0 {}h{across}", y * CELL)));
    add_path(
        &mut svg,
        "stroke=\"#ccc\" stroke-width=\".5\"",
        &grid_lines.filter(|_| is_ruled).collect::<String>(),
    );
    add_path(&mut svg, &format!("fill=\"{INK}\""), &cell_runs(maze, |at| maze.square(at).is_blocked()));
    // Walls thinner than a pixel would disappear in places.
    let wall = (CELL as f32 / pixels_per_cell as f32).clamp(2.0, CELL as f32 / 2.0);
    add_path(
        &mut svg,
        &format!(
            "stroke=\"{INK}\" stroke-width=\"{wall}\" stroke-linecap=\"square\" shape-rendering=\"crispEdges\""
        ),
        &walls(maze),
    );
    let line = "fill=\"none\" stroke=\"#f0783c\" stroke-width=\"5\" stroke-linecap=\"round\" stroke-linejoin=\"round\"";
    add_path(&mut svg, line, &route(maze, path));
    let between_floors: String = (1..maze.floors())
        .map(|floor| format!("M-8 {}h{}", floor * maze.floor_height() * CELL, across + 16))
        .collect();
    add_path(&mut svg, &format!("stroke=\"{INK}\" stroke-width=\"6\""), &between_floors);
    symbols::label_floors(maze, &mut svg);
    symbols::draw_contents(maze, &mut svg);
    match regions {
        Some(regions) => regions::write_numbers(&mut svg, regions),
        None => symbols::draw_ends(maze, &mut svg),
    }
    Ok(svg + "</g>\n</svg>\n")
}

/// Wraps a title into lines of at most `ems` width, at spaces where possible.
fn wrap(title: &str, ems: f32) -> Vec<String> {
    // These widths are generous estimates for bold letters, since the viewer chooses the font.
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

fn add_path(svg: &mut String, style: &str, outline: &str) {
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

/// Calls `on_run` with the start and length, in SVG units, of each run of indexes that pass `test`.
fn runs(count: u32, test: &dyn Fn(u32) -> bool, on_run: &mut dyn FnMut(u32, u32)) {
    let mut start = 0;
    for at in 0..=count {
        if at == count || !test(at) {
            if at > start {
                on_run(start * CELL, (at - start) * CELL);
            }
            start = at + 1;
        }
    }
}

/// Path data with one rectangle for each horizontal run of cells that pass `test`.
fn cell_runs(maze: &Maze, test: impl Fn(Point) -> bool) -> String {
    let mut outline = String::new();
    for y in 0..maze.height() {
        runs(maze.width(), &|x| test(Point::new(x, y)), &mut |x, length| {
            outline += &format!("M{x} {}h{length}v{CELL}h-{length}z", y * CELL);
        });
    }
    outline
}

/// Path data for the walls. The outer wall has a gap next to a single start or goal on the border, as in
/// puzzle books.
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

/// Path data for the route. The line is interrupted at portals and between floors.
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
