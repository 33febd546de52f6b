//! Paints a maze, its search and its route on a canvas the size of the viewport.
//!
//! This file is what JavaScript calls, to say what should be shown. `frame` then draws it.

mod colour;
mod frame;
mod markers;
mod marks;
mod pen;
mod raster;
mod regions;
mod route;
mod shading;
mod symbols;
mod view;

use crate::editor::Brush;
use colour::Palette;
use js_sys::{Function, Uint32Array};
use mazelab_grid::Point;
use mazelab_search::generate::GenerationReplay;
use mazelab_search::rules::Measure;
use mazelab_search::trace::{Replay, SearchSnapshot, StateView};
use mazelab_wasm_common::{Fallible, from_js, from_u32_array, to_js};
use mazelab_wasm_puzzle::Puzzle;
use mazelab_wasm_puzzle::traces::trace_from_parts;
use pen::Pen;
use raster::Raster;
use regions::RegionMap;
use route::RouteLine;
use shading::MIN_ZOOM_FOR_ACTIVITY;
use tsify::Ts;
use view::View;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[derive(Clone, Copy)]
struct Pointer {
    x: f64,
    y: f64,
    /// The brush whose effect is previewed.
    brush: Option<Brush>,
    /// Whether this is the keyboard cursor, which is drawn as a frame around its cell.
    is_cursor: bool,
}

impl Pointer {
    fn cell(self) -> Point {
        Point::new(self.x.floor() as i32 as u32, self.y.floor() as i32 as u32)
    }
}

/// Draws on a canvas, and stores everything that is shown besides the maze.
#[wasm_bindgen]
pub struct Painter {
    pen: Pen,
    palette: Palette,
    raster: Raster,
    /// The recorded search that is being animated.
    replay: Option<Replay>,
    /// The animation of how the maze was generated.
    generation: Option<GenerationReplay>,
    /// When the goal is unreachable: a bit for each cell that the start can reach.
    reachable_cells: Vec<u8>,
    /// The distance map in row-major order, and its maximum. It is shown once the search has finished.
    distance_map: (Vec<f64>, f64),
    /// What a grid of the user's program holds, as a text for each cell in row-major order. While there are any,
    /// they replace the search's own values, and the distance map colours the cells at every step.
    grid_texts: Vec<String>,
    regions: RegionMap,
    /// In walk mode: the cells that are one move away, and the hint.
    choices: Option<(Vec<Point>, Option<Point>)>,
    /// The cell where the checked program first goes wrong.
    fault_cell: Option<Point>,
    route: RouteLine,
    /// A route to compare with.
    preview: RouteLine,
    pointer: Option<Pointer>,
    /// What the traced search minimizes first.
    measure: Measure,
    /// Show repeated expansions as a heat map.
    pub heat: bool,
    /// Show the search's values in each cell, and the path to the cell under the pointer.
    pub inspecting: bool,
    /// Draw the comparison route above the main route, instead of as a wide band beneath it.
    #[wasm_bindgen(js_name = previewsOnTop)]
    pub previews_on_top: bool,
}

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new(context: CanvasRenderingContext2d) -> Self {
        Self {
            pen: Pen(context),
            palette: Palette::default(),
            raster: Raster::default(),
            replay: None,
            generation: None,
            reachable_cells: Vec::new(),
            distance_map: (Vec::new(), 0.0),
            grid_texts: Vec::new(),
            regions: RegionMap::default(),
            choices: None,
            fault_cell: None,
            route: RouteLine::default(),
            preview: RouteLine::default(),
            pointer: None,
            measure: Measure::Cost,
            heat: false,
            inspecting: false,
            previews_on_top: false,
        }
    }

    #[wasm_bindgen(js_name = setPalette)]
    pub fn set_palette(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(name: string) => number")] lookup: &Function,
    ) {
        let colour =
            |name: &str| lookup.call1(&JsValue::NULL, &name.into()).ok().and_then(|colour| colour.as_f64());
        self.palette = Palette::new(&|name| colour(name).unwrap_or(0.0) as u32);
    }

    /// An empty list clears the trace.
    #[wasm_bindgen(js_name = setTrace)]
    pub fn set_trace(&mut self, parts: Vec<Uint32Array>) {
        // Free the old trace first, so that the new trace can reuse its memory.
        self.replay = None;
        self.replay = trace_from_parts(&parts).map(Replay::new);
    }

    #[wasm_bindgen(js_name = setMeasure)]
    pub fn set_measure(&mut self, measure: Ts<Measure>) -> Fallible<()> {
        self.measure = from_js("measure", measure)?;
        Ok(())
    }

    /// Sets the changes that a generator made, to animate them. `None` ends the animation.
    #[wasm_bindgen(js_name = setCarving)]
    pub fn set_carving(&mut self, puzzle: &Puzzle, changes: Option<Uint32Array>) {
        self.generation =
            changes.map(|changes| GenerationReplay::new((*puzzle.0.maze).clone(), from_u32_array(&changes)));
    }

    #[wasm_bindgen(js_name = setReachable)]
    pub fn set_reachable(&mut self, cells: Option<Vec<u8>>) {
        self.reachable_cells = cells.unwrap_or_default();
    }

    #[wasm_bindgen(js_name = setField)]
    pub fn set_field(&mut self, values: Option<Vec<f64>>) {
        let values = values.unwrap_or_default();
        let largest = values.iter().copied().filter(|value| value.is_finite()).fold(0.0, f64::max);
        self.distance_map = (values, largest);
    }

    /// `texts` has a line for each cell.
    #[wasm_bindgen(js_name = setGridTexts)]
    pub fn set_grid_texts(&mut self, texts: Option<String>) {
        self.grid_texts = texts.iter().flat_map(|texts| texts.split('\n')).map(String::from).collect();
    }

    /// `cells` is from `RegionColours`, and `firsts` holds the x and y of each region's first cell.
    #[wasm_bindgen(js_name = setRegions)]
    pub fn set_regions(&mut self, cells: Option<Vec<u8>>, firsts: Option<Uint32Array>) {
        let firsts = firsts.as_ref().map(from_u32_array).unwrap_or_default();
        self.regions = RegionMap { cells: cells.unwrap_or_default(), firsts };
    }

    /// Both arrays hold x, y pairs. Passing no choices ends walk mode.
    #[wasm_bindgen(js_name = setChoices)]
    pub fn set_choices(&mut self, choices: Option<Uint32Array>, hint: Uint32Array) {
        self.choices =
            choices.map(|choices| (from_u32_array(&choices), from_u32_array(&hint).first().copied()));
    }

    /// `cell` holds an x and a y, or is empty.
    #[wasm_bindgen(js_name = setBlamed)]
    pub fn set_blamed(&mut self, cell: Uint32Array) {
        self.fault_cell = from_u32_array(&cell).first().copied();
    }

    #[wasm_bindgen(js_name = setRoute)]
    pub fn set_route(&mut self, puzzle: &Puzzle, path: Option<Uint32Array>, faint: bool) {
        self.route =
            RouteLine::new(&puzzle.0.maze, path.as_ref().map(from_u32_array).unwrap_or_default(), faint);
    }

    #[wasm_bindgen(js_name = setPreview)]
    pub fn set_preview(&mut self, puzzle: &Puzzle, path: Option<Uint32Array>) {
        self.preview =
            RouteLine::new(&puzzle.0.maze, path.as_ref().map(from_u32_array).unwrap_or_default(), false);
    }

    #[wasm_bindgen(js_name = setPointer)]
    pub fn set_pointer(&mut self, x: f64, y: f64, brush: Option<Ts<Brush>>, is_cursor: bool) -> Fallible<()> {
        self.pointer =
            Some(Pointer { x, y, brush: brush.map(|brush| from_js("brush", brush)).transpose()?, is_cursor });
        Ok(())
    }

    #[wasm_bindgen(js_name = clearPointer)]
    pub fn clear_pointer(&mut self) {
        self.pointer = None;
    }

    pub fn seek(&mut self, step: u32) {
        self.replay.iter_mut().for_each(|replay| replay.set_position(replay.trace().position_of(step)));
        self.generation.iter_mut().for_each(|generation| generation.seek(step as usize));
    }

    /// The queue and the latest steps of the search, at the current position of the replay.
    pub fn moment(&mut self, puzzle: &Puzzle) -> Option<Ts<SearchSnapshot>> {
        self.replay.iter_mut().for_each(Replay::catch_up);
        self.replay_of(puzzle).map(|replay| to_js(&replay.snapshot(&puzzle.0.maze)))
    }

    #[wasm_bindgen(js_name = labelsAt)]
    pub fn labels_at(&mut self, puzzle: &Puzzle, x: u32, y: u32) -> Vec<Ts<StateView>> {
        self.replay.iter_mut().for_each(Replay::catch_up);
        let (maze, at) = (&puzzle.0.maze, Point::new(x, y));
        let replay = self.replay_of(puzzle).filter(|_| maze.contains(at));
        replay
            .iter()
            .flat_map(|replay| replay.labels_at(maze, at, self.measure))
            .map(|label| to_js(&label))
            .collect()
    }

    /// `left` and `top` locate the maze's corner and `scale` is the cell size, all in device pixels. `ratio`
    /// is the number of device pixels per CSS pixel.
    pub fn paint(&mut self, puzzle: &Puzzle, left: f64, top: f64, scale: f64, ratio: f64) {
        let Some(canvas) = self.pen.0.canvas().filter(|canvas| canvas.width() * canvas.height() > 0) else {
            return;
        };
        let view = View {
            width: canvas.width(),
            height: canvas.height(),
            left: left.round(),
            top: top.round(),
            cell_size: scale,
            pixel_ratio: ratio,
        };
        if view.zoom() >= MIN_ZOOM_FOR_ACTIVITY || self.inspecting {
            self.replay.iter_mut().for_each(Replay::catch_up);
        }
        let mut raster = std::mem::take(&mut self.raster);
        self.paint_pixels(&mut raster, puzzle, &view);
        self.raster = raster;
        self.paint_shapes(puzzle, &view);
    }
}

impl Painter {
    /// Ignores a trace that was recorded on a maze of another size, since its cell indexes would be invalid.
    fn replay_of(&self, puzzle: &Puzzle) -> Option<&Replay> {
        self.replay.as_ref().filter(|replay| replay.trace().cells.len() == puzzle.0.maze.padded_len())
    }
}
