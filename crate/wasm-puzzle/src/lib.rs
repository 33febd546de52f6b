//! Exports the `Puzzle` class to JavaScript. A *puzzle* is a maze with its question.
//!
//! The page and its workers have separate wasm modules, which both contain this class. They send each other
//! puzzles as *snapshots*, which are uncompressed bytes. A *packed* puzzle is compressed, for a link or for
//! saving.

pub mod names;
pub mod review;
pub mod traces;

use mazelab_formats::puzzle::{Comparison, Finding, Origin, digest};
use mazelab_formats::{link, scenario};
use mazelab_grid::{Allowed, Maze, Point};
use mazelab_search::rules::{Effects, Rule};
use mazelab_search::{Algorithm, Grade, Question, Unsupported};
use mazelab_wasm_common::question::{Changes, apply_changes};
use mazelab_wasm_common::{Fallible, JsInput, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Puzzle(#[wasm_bindgen(skip)] pub mazelab_formats::puzzle::Puzzle);

/// Display state that is stored in a link, but not in a saved maze.
#[derive(Serialize, Tsify)]
pub struct View {
    /// A position on the timeline.
    step: Option<u32>,
    /// Whether the user walks through the maze, with the answer hidden.
    play: bool,
    /// The turns and doors of the selected trade-off.
    pick: Option<(u32, u32)>,
    #[tsify(optional)]
    finding: Option<Finding>,
    #[tsify(optional)]
    comparison: Option<Comparison>,
    /// Whether the inspector is open.
    #[tsify(optional)]
    inspect: Option<bool>,
    /// The name of the example whose lesson is shown.
    #[tsify(optional)]
    lesson: Option<String>,
}

/// The facts about a maze that the page shows outside the canvas.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    width: u32,
    height: u32,
    floors: u32,
    rules: Vec<Rule>,
    start: Option<Point>,
    /// The start and the goal, if there is one of each.
    ends: Option<(Point, Point)>,
    origin: Option<Origin>,
    /// If the maze stands for an unbounded plane (as in POJ 2049): the coordinates of the top left cell. The
    /// next three fields are also about such a maze.
    plane_corner: Option<[i32; 2]>,
    /// Whether something is drawn on the grid's border, so that routes cannot go around it.
    is_cramped: bool,
    /// Whether a start is neither on the border nor at the origin.
    starts_indoors: bool,
    /// Whether the grid has negative coordinates.
    crosses_axes: bool,
    blocks: bool,
    walls: bool,
    doors: bool,
    /// Whether any step has a cost that differs from its length.
    prices: bool,
    keys: bool,
}

/// How far an algorithm's answer to the question can be trusted, or why it cannot answer.
#[derive(Serialize, Tsify)]
pub struct Fit {
    algorithm: Algorithm,
    grade: Option<Grade>,
    unsupported: Option<Unsupported>,
}

fn outline(puzzle: &mazelab_formats::puzzle::Puzzle) -> Ts<Outline> {
    let (maze, stats) = (&puzzle.maze, puzzle.maze.stats());
    let (rules, effects) = puzzle.question.rules_in_use(maze);
    to_js(&Outline {
        width: maze.width(),
        height: maze.height(),
        floors: maze.floors(),
        rules: rules.iter().collect(),
        start: maze.starts.first().copied(),
        ends: if let ([start], [goal]) = (&maze.starts[..], &maze.goals[..]) {
            Some((*start, *goal))
        } else {
            None
        },
        origin: puzzle.origin.clone(),
        plane_corner: puzzle.plane_origin().map(|_| puzzle.coordinates(Point::new(0, 0))),
        is_cramped: puzzle.is_border_blocked(),
        starts_indoors: puzzle.has_inner_start(),
        crosses_axes: puzzle.crosses_axes(),
        blocks: stats.blocked > 0,
        walls: stats.walls > 0,
        doors: stats.doors > 0,
        prices: effects.has(Effects::PRICES) || (stats.has_numbers() && !effects.has(Effects::HEIGHTS)),
        keys: stats.key_cells > 0 || stats.lock_kinds() != 0,
    })
}

#[wasm_bindgen]
impl Puzzle {
    /// Creates an open grid with the start and the goal in opposite corners.
    pub fn blank(width: u32, height: u32) -> Fallible<Puzzle> {
        let mut maze = Maze::new(width, height)?;
        maze.set_ends(&[Point::new(0, 0)], &[Point::new(width - 1, height - 1)]);
        Ok(Self(maze.into()))
    }

    pub fn unpack(packed: &[u8]) -> Fallible<Puzzle> {
        Ok(Self(link::unpack(packed)?))
    }

    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(link: &str) -> Fallible<Puzzle> {
        Ok(Self(link::open(link)?))
    }

    pub fn restore(snapshot: &[u8]) -> Fallible<Puzzle> {
        Ok(Self(link::restore(snapshot)?))
    }

    pub fn pack(&self) -> Vec<u8> {
        link::pack(&self.0)
    }

    /// Writes directly into the JavaScript array to save a copy, since the page calls this after every stroke.
    pub fn snapshot(&self) -> js_sys::Uint8Array {
        let (head, squares) = link::snapshot(&self.0);
        let bytes = js_sys::Uint8Array::new_with_length((head.len() + squares.len()) as u32);
        bytes.subarray(0, head.len() as u32).copy_from(&head);
        bytes.subarray(head.len() as u32, bytes.length()).copy_from(squares);
        bytes
    }

    pub fn copy(&self) -> Puzzle {
        self.clone()
    }

    pub fn outline(&self) -> Ts<Outline> {
        outline(&self.0)
    }

    pub fn question(&self) -> Ts<Question> {
        to_js(&self.0.question)
    }

    /// Changes the question. Its `from` and `to` become the maze's start and goal.
    pub fn ask(&mut self, changes: Ts<Changes>) -> Fallible<()> {
        let question = apply_changes(&self.0.question, changes)?;
        question.check()?;
        let before = std::mem::replace(&mut self.0.question, question);
        Ok(self.0.mark_ends().inspect_err(|_| self.0.question = before)?)
    }

    /// Replaces the whole question.
    pub fn reask(&mut self, question: Ts<Changes>) -> Fallible<()> {
        self.0.question = apply_changes(&Question::default(), question)?;
        Ok(())
    }

    /// `pack` and `snapshot`, with this display state included.
    #[wasm_bindgen(js_name = packAs)]
    pub fn pack_as(&mut self, view: Ts<View>) -> Fallible<Vec<u8>> {
        self.with_view(view, Self::pack)
    }

    #[wasm_bindgen(js_name = snapshotAs)]
    pub fn snapshot_as(&mut self, view: Ts<View>) -> Fallible<js_sys::Uint8Array> {
        self.with_view(view, Self::snapshot)
    }

    /// Calls `read` while the puzzle temporarily holds the given display state.
    fn with_view<T>(&mut self, view: Ts<View>, read: fn(&Self) -> T) -> Fallible<T> {
        let (view, puzzle) = (JsInput::new("view", view.into()), &mut self.0);
        (puzzle.step, puzzle.play, puzzle.finding, puzzle.comparison) = (
            view.get("step").read()?,
            view.get("play").read()?,
            view.get("finding").read()?,
            view.get("comparison").read()?,
        );
        puzzle.pick = view.get("pick").pair(Allowed::Pair).ok();
        puzzle.inspect = view.get("inspect").read::<Option<bool>>()?.unwrap_or(false);
        puzzle.lesson = view.get("lesson").read()?;
        let result = read(self);
        self.take_view();
        Ok(result)
    }

    #[wasm_bindgen(js_name = preferSteps)]
    pub fn prefer_steps(&mut self) {
        self.0.prefer_steps();
    }

    /// Checksums of the map, and of the whole test case. They show whether a stored result still applies.
    #[wasm_bindgen(js_name = mapDigest)]
    pub fn map_digest(&self) -> u32 {
        digest::of_map(&self.0.maze)
    }

    #[wasm_bindgen(js_name = caseDigest)]
    pub fn case_digest(&self) -> Option<u32> {
        digest::of_case(&self.0)
    }

    /// Whether the question is the one for which MovingAI scenarios list their costs.
    #[wasm_bindgen(js_name = asksAsPublished)]
    pub fn asks_as_published(&self) -> bool {
        scenario::is_published(&self.0.question)
    }

    /// Removes and returns the display state that came from a link or a file.
    #[wasm_bindgen(js_name = takeView)]
    pub fn take_view(&mut self) -> Ts<View> {
        to_js(&View {
            step: self.0.step.take(),
            play: std::mem::take(&mut self.0.play),
            pick: self.0.pick.take(),
            comparison: self.0.comparison.take(),
            finding: self.0.finding.take(),
            inspect: Some(std::mem::take(&mut self.0.inspect)),
            lesson: self.0.lesson.take(),
        })
    }

    /// Returns the question whose answer is the trade-off with these numbers of turns and doors.
    #[wasm_bindgen(js_name = tradeoffQuestion)]
    pub fn tradeoff_question(&self, turns: u32, doors: u32) -> Ts<Question> {
        to_js(&self.0.question.for_tradeoff(turns, doors))
    }

    /// Reports whether each algorithm supports the changed question, and what it guarantees.
    pub fn fits(&self, changes: Ts<Changes>) -> Fallible<Vec<Ts<Fit>>> {
        let fits = mazelab_search::fits(&self.0.maze, &apply_changes(&self.0.question, changes)?)?;
        let data = |(algorithm, fit): (_, Result<_, _>)| {
            to_js(&Fit { algorithm, grade: fit.ok(), unsupported: fit.err() })
        };
        Ok(fits.into_iter().map(data).collect())
    }

    /// Converts a cell to the coordinates that the maze's judge uses.
    pub fn coordinates(&self, x: u32, y: u32) -> Vec<i32> {
        self.0.coordinates(Point::new(x, y)).to_vec()
    }
}

#[wasm_bindgen]
pub fn fragment(packed: &[u8]) -> Fallible<String> {
    Ok(link::fragment(packed)?)
}
