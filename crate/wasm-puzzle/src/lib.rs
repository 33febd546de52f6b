//! The `Puzzle` class, which is a maze with its question, and what the page says of an answer.
//!
//! The page's module and the tools module both have it, and hand a puzzle to each other as a snapshot.

pub mod names;
pub mod review;
pub mod traces;

use mazelab_formats::puzzle::{Comparison, Finding, Origin, digest};
use mazelab_formats::{link, scenario};
use mazelab_grid::{Allowed, Maze, Point};
use mazelab_search::rules::{Effects, Rule};
use mazelab_search::{Algorithm, Grade, Question, Unsupported};
use mazelab_wasm_common::question::{Changes, changed};
use mazelab_wasm_common::{Fallible, Field, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Puzzle(#[wasm_bindgen(skip)] pub mazelab_formats::puzzle::Puzzle);

/// A way to look at a puzzle, which a link carries and a saved maze does not.
#[derive(Serialize, Tsify)]
pub struct View {
    /// A position on the timeline.
    step: Option<u32>,
    play: bool,
    /// A trade-off's turns and doors.
    pick: Option<(u32, u32)>,
    #[tsify(optional)]
    finding: Option<Finding>,
    #[tsify(optional)]
    rival: Option<Comparison>,
}

/// What the page shows of a maze outside the canvas.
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
    /// On an open plane: the coordinates of the top left cell.
    plane_corner: Option<[i32; 2]>,
    is_cramped: bool,
    starts_indoors: bool,
    crosses_axes: bool,
    blocks: bool,
    walls: bool,
    doors: bool,
    /// Whether any step costs other than its length.
    prices: bool,
    keys: bool,
}

#[derive(Serialize, Tsify)]
pub struct Fit {
    algorithm: Algorithm,
    grade: Option<Grade>,
    misfit: Option<Unsupported>,
}

fn outline(puzzle: &mazelab_formats::puzzle::Puzzle) -> Ts<Outline> {
    let (maze, census) = (&puzzle.maze, puzzle.maze.census());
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
        is_cramped: puzzle.is_cramped(),
        starts_indoors: puzzle.starts_indoors(),
        crosses_axes: puzzle.crosses_axes(),
        blocks: census.blocked > 0,
        walls: census.walls > 0,
        doors: census.doors > 0,
        prices: effects.has(Effects::PRICES) || (census.has_numbers() && !effects.has(Effects::HEIGHTS)),
        keys: census.key_cells > 0 || census.lock_kinds() != 0,
    })
}

#[wasm_bindgen]
impl Puzzle {
    /// An open grid with its ends in two corners.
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

    /// Copied out without a second copy on the way, since the page takes one after every stroke.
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

    /// The question's `from` and `to` become the maze's marked ends.
    pub fn ask(&mut self, changes: Ts<Changes>) -> Fallible<()> {
        let question = changed(&self.0.question, changes)?;
        question.check()?;
        let before = std::mem::replace(&mut self.0.question, question);
        Ok(self.0.mark_ends().inspect_err(|_| self.0.question = before)?)
    }

    /// Replaces the whole question.
    pub fn reask(&mut self, question: Ts<Changes>) -> Fallible<()> {
        self.0.question = changed(&Question::default(), question)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = packAs)]
    pub fn pack_as(&mut self, view: Ts<View>) -> Fallible<Vec<u8>> {
        self.seen_as(view, Self::pack)
    }

    #[wasm_bindgen(js_name = snapshotAs)]
    pub fn snapshot_as(&mut self, view: Ts<View>) -> Fallible<js_sys::Uint8Array> {
        self.seen_as(view, Self::snapshot)
    }

    fn seen_as<T>(&mut self, view: Ts<View>, read: fn(&Self) -> T) -> Fallible<T> {
        let (view, own) = (Field::new("view", view.into()), &mut self.0);
        (own.step, own.play, own.finding, own.rival) = (
            view.get("step").read()?,
            view.get("play").read()?,
            view.get("finding").read()?,
            view.get("rival").read()?,
        );
        own.pick = view.get("pick").pair(Allowed::Pair).ok();
        let seen = read(self);
        self.take_view();
        Ok(seen)
    }

    #[wasm_bindgen(js_name = preferSteps)]
    pub fn prefer_steps(&mut self) {
        self.0.prefer_steps();
    }

    #[wasm_bindgen(js_name = mapDigest)]
    pub fn map_digest(&self) -> u32 {
        digest::of_map(&self.0.maze)
    }

    #[wasm_bindgen(js_name = caseDigest)]
    pub fn case_digest(&self) -> Option<u32> {
        digest::of_case(&self.0)
    }

    /// Whether the question is the one that scenarios give the cost of.
    #[wasm_bindgen(js_name = asksAsPublished)]
    pub fn asks_as_published(&self) -> bool {
        scenario::is_published(&self.0.question)
    }

    /// Takes out how a link or a file says to show it.
    #[wasm_bindgen(js_name = takeView)]
    pub fn take_view(&mut self) -> Ts<View> {
        to_js(&View {
            step: self.0.step.take(),
            play: std::mem::take(&mut self.0.play),
            pick: self.0.pick.take(),
            rival: self.0.rival.take(),
            finding: self.0.finding.take(),
        })
    }

    /// The question whose answer is the trade-off with so many turns and doors.
    #[wasm_bindgen(js_name = tradeoffQuestion)]
    pub fn tradeoff_question(&self, turns: u32, doors: u32) -> Ts<Question> {
        to_js(&self.0.question.for_tradeoff(turns, doors))
    }

    /// How each algorithm does on the puzzle's question, with some fields changed.
    pub fn fits(&self, changes: Ts<Changes>) -> Fallible<Vec<Ts<Fit>>> {
        let fits = mazelab_search::fits(&self.0.maze, &changed(&self.0.question, changes)?)?;
        let data = |(algorithm, fit): (_, Result<_, _>)| {
            to_js(&Fit { algorithm, grade: fit.ok(), misfit: fit.err() })
        };
        Ok(fits.into_iter().map(data).collect())
    }

    /// A cell as this maze's judge counts it.
    pub fn coordinates(&self, x: u32, y: u32) -> Vec<i32> {
        self.0.coordinates(Point::new(x, y)).to_vec()
    }
}

#[wasm_bindgen]
pub fn fragment(packed: &[u8]) -> Fallible<String> {
    Ok(link::fragment(packed)?)
}
