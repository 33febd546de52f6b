//! Other ways to draw thin walls in text, each turned into a `drawing`: box-drawing characters, lines
//! with no posts, and underscores.

use crate::source::Line;

const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;
/// With no post to show it, a wider cell is more likely several.
const WIDEST_CELL: usize = 8;

pub fn is_box_drawing(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

/// The sides that a character's lines reach.
fn arms(character: char) -> u8 {
    const BY_ARMS: [&str; 16] = [
        "",
        "╵╹",
        "╶╺",
        "└┕┖┗╘╙╚╰",
        "╷╻",
        "|│┃║╎┆┊",
        "┌┍┎┏╒╓╔╭",
        "├┝┠┣╞╟╠",
        "╴╸",
        "┘┙┚┛╛╜╝╯",
        "-─━═╌┄┈",
        "┴┷┸┻╧╨╩",
        "┐┑┒┓╕╖╗╮",
        "┤┥┨┫╡╢╣",
        "┬┯┰┳╤╥╦",
        "+┼┿╂╋╪╫╬",
    ];
    if character == ' ' {
        0
    } else {
        BY_ARMS.iter().position(|all| all.contains(character)).unwrap_or(0) as u8
    }
}

/// The lines less their common indentation, padded to one length.
struct Canvas(Vec<(u32, Vec<char>)>);

impl Canvas {
    fn new(lines: &[Line]) -> Self {
        let indent =
            lines.iter().map(|line| line.text.len() - line.text.trim_ascii_start().len()).min().unwrap_or(0);
        let width = lines.iter().map(|line| line.text[indent..].chars().count()).max().unwrap_or(0);
        let padded =
            |line: &Line| line.text[indent..].chars().chain(std::iter::repeat(' ')).take(width).collect();
        Self(lines.iter().map(|line| (line.number, padded(line))).collect())
    }

    fn at(&self, x: usize, y: usize) -> char {
        self.0[y].1.get(x).copied().unwrap_or(' ')
    }

    /// Whether posts so far apart account for every stroke, and leave a mark at most in each cell.
    fn fits(&self, across: usize, down: usize) -> bool {
        let (width, height) = (self.0[0].1.len(), self.0.len());
        let is_stroke = |x, y| arms(self.at(x, y)) != 0;
        let fits_at = |x: usize, y: usize| match (x % across, y % down, arms(self.at(x, y))) {
            (0, 0, _) => true,
            (0, _, arms) => arms & (EAST | WEST) == 0 && is_stroke(x, y) == is_stroke(x, y - y % down + 1),
            (offset, 0, arms) => {
                arms & (NORTH | SOUTH) == 0 && is_stroke(x, y) == is_stroke(x - offset + 1, y)
            }
            (_, _, arms) => arms == 0,
        };
        (width - 1).is_multiple_of(across)
            && (height - 1).is_multiple_of(down)
            && (0..height).all(|y| (0..width).all(|x| fits_at(x, y)))
    }

    /// Where cells have no room of their own, a wall is two posts that reach for each other.
    fn is_wall(&self, (x, y): (usize, usize), (across, down): (usize, usize)) -> bool {
        let (out, back) = if down == 0 { (EAST, WEST) } else { (SOUTH, NORTH) };
        let next = arms(self.at(x + across.min(1), y + down.min(1)));
        if across + down > 1 { next != 0 } else { arms(self.at(x, y)) & out != 0 && next & back != 0 }
    }

    /// `None` if it has two.
    fn mark(&self, (x, y): (usize, usize), (across, down): (usize, usize)) -> Option<char> {
        let inside = (y + 1..y + down).flat_map(|y| (x + 1..x + across).map(move |x| self.at(x, y)));
        let mut marks = inside.filter(|&mark| mark != ' ');
        let first = marks.next().unwrap_or(' ');
        let is_alone = marks.all(|mark| mark == first && matches!(mark, '#' | '█' | '*'));
        match first {
            '█' => Some('#'),
            '·' | '•' => Some('*'),
            _ => Some(first),
        }
        .filter(|mark| is_alone && mark.is_ascii())
    }

    fn redrawn(&self, pitch @ (across, down): (usize, usize)) -> Option<Vec<(u32, String)>> {
        let (width, height) = (self.0[0].1.len(), self.0.len());
        let mut lines = Vec::new();
        for y in (0..height).step_by(down) {
            let (mut posts, mut cells) = (String::new(), String::new());
            for x in (0..width).step_by(across) {
                let is_last = x + 1 == width;
                posts += if is_last {
                    "+"
                } else if self.is_wall((x, y), (across, 0)) {
                    "+-"
                } else {
                    "+ "
                };
                if y + 1 < height {
                    cells.push(if self.is_wall((x, y), (0, down)) { '|' } else { ' ' });
                    cells.extend(if is_last { None } else { Some(self.mark((x, y), pitch)?) });
                }
            }
            lines.push((self.0[y].0, posts));
            lines.extend(self.0.get(y + 1).map(|next| (next.0, cells)));
        }
        Some(lines)
    }

    /// Each line is a row of cells with the wall below it, as in `|_ _|`.
    fn of_underscores(&self) -> Option<Vec<(u32, String)>> {
        let width = self.0[1].1.len();
        let fits = |across: &usize| {
            let fits_at = |(x, mark): (usize, &char)| {
                if x.is_multiple_of(*across) { "| _.".contains(*mark) } else { " _".contains(*mark) }
            };
            (width - 1).is_multiple_of(*across)
                && self.0.iter().all(|(_, row)| {
                    row.iter().enumerate().all(fits_at)
                        && row.chunks(*across).all(|cell| cell[1..].iter().all(|mark| *mark == cell[1]))
                })
        };
        let across = (2..=4).rev().find(fits)?;
        let mut lines = Vec::new();
        for (y, (number, row)) in self.0.iter().enumerate() {
            let sides: String =
                row.iter().step_by(across).map(|&mark| if mark == '|' { "| " } else { "  " }).collect();
            let floors: String = row
                .iter()
                .skip(1)
                .step_by(across)
                .map(|&mark| if mark == '_' { "+-" } else { "+ " })
                .collect();
            lines.extend((y > 0).then_some((*number, sides)));
            lines.push((*number, floors + "+"));
        }
        Some(lines)
    }
}

fn resembles(line: &Line) -> bool {
    let text = line.text.trim();
    let is_underscored = text.contains('_') && text.chars().all(|mark| "_ .".contains(mark));
    is_underscored
        || (text.starts_with(|mark| arms(mark) & (EAST | SOUTH) != 0)
            && text.chars().all(|mark| mark == ' ' || arms(mark) != 0))
}

/// The lines of a `drawing` with their numbers, or `None` if the strokes lie on no lattice.
pub fn as_drawing(lines: &[Line]) -> Option<Vec<(u32, String)>> {
    let longest = lines.iter().map(|line| line.text.len()).max()?;
    // Padding must not make a ragged text much larger.
    if lines.len() < 2
        || !resembles(&lines[0])
        || longest * lines.len() > 16 * lines.iter().map(|line| line.text.len()).sum::<usize>()
    {
        return None;
    }
    let canvas = Canvas::new(lines);
    if lines[0].text.contains('_') {
        return canvas.of_underscores();
    }
    let (width, height) = (canvas.0[0].1.len(), lines.len());
    let has_inner_wall = (1..height - 1).any(|y| (1..width - 1).any(|x| arms(canvas.at(x, y)) != 0));
    // Walls that stop halfway through a character lie between cells. Otherwise tight lines are cells themselves.
    let has_stubs = lines.iter().any(|line| line.text.contains(['╵', '╶', '╷', '╴', '╹', '╺', '╻', '╸']));
    let has_marks = canvas.0.iter().flat_map(|(_, row)| row).any(|&mark| mark != ' ' && arms(mark) == 0);
    let least = if has_stubs && !has_marks { 1 } else { 2 };
    let mut pitches =
        (least..=4).rev().flat_map(|down| (least..=WIDEST_CELL).rev().map(move |across| (across, down)));
    let pitch = pitches.find(|&(across, down)| has_inner_wall && canvas.fits(across, down))?;
    let is_mark_placed = |x: usize, y: usize| {
        (!x.is_multiple_of(pitch.0) && !y.is_multiple_of(pitch.1))
            || arms(canvas.at(x, y)) != 0
            || " *·".contains(canvas.at(x, y))
    };
    (0..height).all(|y| (0..width).all(|x| is_mark_placed(x, y))).then(|| canvas.redrawn(pitch))?
}
