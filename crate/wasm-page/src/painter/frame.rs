//! Draws one frame: it decides what is visible at the current zoom, and in which order it is drawn. A
//! *replay* is the recorded search that is being animated.

use super::raster::{MIN_ZOOM_FOR_SYMBOLS, Raster};
use super::regions::FilledRegions;
use super::route::MIN_ZOOM_FOR_LINES;
use super::shading::{Overlay, Shading, ShownActivity};
use super::symbols::Symbols;
use super::view::View;
use super::{Painter, Pointer};
use mazelab_grid::{MarkKind, Maze, MazeData};
use mazelab_search::generate::GenerationReplay;
use mazelab_search::rules::{Effects, RuleSet};
use mazelab_search::trace::{Action, Replay};
use mazelab_wasm_puzzle::Puzzle;
use wasm_bindgen::Clamped;
use web_sys::ImageData;

/// The inspected path is cut off after this many cells.
const MAX_INSPECTED_PATH_CELLS: usize = 5000;
/// Below this pixel ratio, the rulers' text would be too small to read.
const MIN_PIXEL_RATIO_FOR_RULERS: f64 = 0.75;
/// How much of the floor colour is blended into a faint route, out of 256.
const FAINT_ROUTE_FADE: u32 = 140;

impl Painter {
    /// While the generator is being animated, this is the unfinished maze.
    fn shown_maze<'a>(&'a self, puzzle: &'a Puzzle) -> &'a MazeData {
        self.generation.as_ref().map_or(&puzzle.0.maze, GenerationReplay::maze)
    }

    fn is_replaying(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.position() < replay.trace().summary.length)
    }

    fn shows_grid(&self) -> bool {
        !self.grid_texts.is_empty()
    }

    fn visible_distances(&self, maze: &Maze) -> &[f64] {
        if self.distance_map.0.len() == maze.area() && (self.shows_grid() || !self.is_replaying()) {
            &self.distance_map.0
        } else {
            &[]
        }
    }

    /// Ignores regions that were found in a maze of another size.
    fn filled_regions(&self, puzzle: &Puzzle) -> Option<FilledRegions<'_>> {
        let is_shown = self.regions.cells.len() == puzzle.0.maze.padded_len() && self.generation.is_none();
        is_shown.then(|| FilledRegions { map: &self.regions, replay: self.replay_of(puzzle) })
    }

    /// Returns when each cell catches fire, and the current time. That is the time of the current state during
    /// a replay, and the length of the route afterwards.
    fn fire_state<'a>(&self, maze: &'a Maze) -> (&'a [u32], u32) {
        let current_time = match &self.replay {
            Some(replay) if self.is_replaying() || self.route.steps == 0 => {
                replay.clock().unwrap_or_else(|| {
                    (u64::from(self.route.steps) * u64::from(replay.position())
                        / u64::from(replay.trace().summary.length.max(1))) as u32
                })
            }
            _ => self.route.steps,
        };
        let is_burning = maze.stats().has(MarkKind::Fire) && self.regions.cells.is_empty();
        (if is_burning { maze.fire_times() } else { &[] }, current_time)
    }

    /// Paints the bottom layer, pixel by pixel: the cells, the walls, and the routes if the cells are tiny.
    pub(super) fn paint_pixels(&self, raster: &mut Raster, puzzle: &Puzzle, view: &View) {
        let (palette, maze) = (&self.palette, &puzzle.0.maze);
        let distances = self.visible_distances(maze);
        let shading = Shading::new(
            palette,
            self.replay_of(puzzle),
            &self.reachable_cells,
            ShownActivity {
                heat: self.heat,
                queue: self.is_replaying() || self.shows_grid(),
                keys_held: !self.shows_grid(),
            },
            view.zoom(),
            (!maze.extras().is_empty() || !distances.is_empty()).then(|| Overlay {
                maze,
                fire: self.fire_state(maze),
                distance_map: (distances, self.distance_map.1),
            }),
            self.filled_regions(puzzle),
        );
        raster.paint(self.shown_maze(puzzle), view, &shading, puzzle.0.plane_origin().is_some());
        if view.zoom() < MIN_ZOOM_FOR_LINES {
            let route = if self.route.faint {
                palette.route.blend(palette.floor, FAINT_ROUTE_FADE)
            } else {
                palette.route
            };
            self.route.plot(raster, view, route);
            self.preview.plot(raster, view, palette.accent);
        }
        if let Ok(image) =
            ImageData::new_with_u8_clamped_array(Clamped(bytemuck::cast_slice(&raster.pixels)), view.width)
        {
            let _ = self.pen.0.put_image_data(&image, 0.0, 0.0);
        }
    }

    /// Draws lines, symbols and text over the pixels, from the bottom layer up.
    pub(super) fn paint_shapes(&self, puzzle: &Puzzle, view: &View) {
        let (pen, palette, shown_maze) = (&self.pen, &self.palette, self.shown_maze(puzzle));
        let symbols = Symbols { pen, view, palette };
        pen.0.set_line_cap("round");
        pen.0.set_line_join("round");
        pen.0.set_text_align("center");
        pen.0.set_text_baseline("middle");
        let is_zoomed_in = view.zoom() >= MIN_ZOOM_FOR_SYMBOLS;
        if view.pixel_ratio >= MIN_PIXEL_RATIO_FOR_RULERS {
            symbols.draw_rulers(&puzzle.0, shown_maze);
        }
        let (maze, (fire_times, current_time)) = (&puzzle.0.maze, self.fire_state(&puzzle.0.maze));
        symbols.draw_floor_separators(shown_maze);
        if is_zoomed_in {
            symbols.draw_doors(shown_maze);
            symbols.draw_marks(shown_maze, false);
        }
        if view.zoom() >= MIN_ZOOM_FOR_LINES {
            if self.previews_on_top {
                self.route.draw(&symbols, shown_maze, palette.route);
                self.preview.draw(&symbols, shown_maze, palette.accent);
            } else {
                self.preview.draw_beneath(&symbols, shown_maze, palette.accent);
                self.route.draw(&symbols, shown_maze, palette.route);
            }
        }
        if let Some(replay) = self.replay_of(puzzle) {
            if self.inspecting {
                self.paint_inspection(&symbols, puzzle, replay);
            }
            if (self.inspecting || self.is_replaying()) && !self.shows_grid() {
                symbols.draw_search_values(shown_maze, replay, self.inspecting.then_some(self.measure));
            }
        }
        if is_zoomed_in {
            symbols.draw_marks(shown_maze, true);
            symbols.draw_locks_and_keys(shown_maze);
        }
        symbols.draw_starts_and_goals(&puzzle.0, is_zoomed_in);
        if is_zoomed_in {
            symbols.draw_fire(shown_maze, fire_times, current_time);
            let (rules, effects) = puzzle.0.question.rules_in_use(maze);
            let compares_numbers = RuleSet::ONLY_FOR_REGIONS.iter().any(|rule| rules.has(rule));
            symbols.draw_numbers(shown_maze, effects.has(Effects::HEIGHTS) || compares_numbers);
        }
        symbols.draw_grid_texts(&puzzle.0.maze, &self.grid_texts);
        if let Some(regions) = self.filled_regions(puzzle) {
            symbols.draw_region_numbers(maze, regions);
        }
        self.paint_highlights(&symbols, puzzle);
    }

    /// Draws the top layer: the fault cell, the distance map's values, walk mode, the cursor and the brush preview.
    fn paint_highlights(&self, symbols: &Symbols, puzzle: &Puzzle) {
        let (palette, maze, shown_maze) = (&self.palette, &puzzle.0.maze, self.shown_maze(puzzle));
        if let Some(cell) = self.fault_cell {
            symbols.draw_cell_outline(cell, palette.heat);
        }
        if let Some(farthest) = self.route.end().filter(|_| !self.visible_distances(maze).is_empty()) {
            symbols.draw_distance_map(
                shown_maze,
                if self.inspecting { &[] } else { self.visible_distances(maze) },
            );
            symbols.draw_cell_outline(farthest, palette.goal);
        }
        if let Some(((choices, hint), at)) = self.choices.as_ref().zip(self.route.end()) {
            symbols.draw_walk_markers(at, choices, *hint);
        }
        if let Some(cell) = self.generation.as_ref().and_then(GenerationReplay::current_cell) {
            symbols.draw_cell_outline(shown_maze.point(cell), palette.route);
        }
        if let Some(cursor) = self.pointer.filter(|pointer| pointer.is_cursor) {
            symbols.draw_cell_outline(cursor.cell(), palette.accent);
        }
        if let Some(Pointer { x, y, brush: Some(brush), .. }) = self.pointer
            && let Some(target) = brush.target_at(&puzzle.0.maze, x, y)
        {
            symbols.draw_brush_preview(
                target,
                if brush.starts_erasing(&puzzle.0.maze, target) { palette.heat } else { palette.accent },
            );
        }
    }

    /// Draws the path to the cell under the pointer if the search has reached it, or else the last step's path.
    fn paint_inspection(&self, symbols: &Symbols, puzzle: &Puzzle, replay: &Replay) {
        let (maze, measure, view) = (&puzzle.0.maze, self.measure, symbols.view);
        let hovered = self.pointer.map(Pointer::cell);
        let mut path = hovered
            .filter(|&at| maze.contains(at))
            .map_or(Vec::new(), |at| replay.path(maze, Some(at), measure));
        let mut colour = self.palette.wall;
        if path.is_empty() {
            path = replay.path(maze, None, measure);
            if matches!(replay.last_action(), Some(Action::Dropped | Action::Skipped)) {
                colour = self.palette.heat;
            } else if !self.is_replaying() {
                // The search has finished, and the last step's path would cover the route.
                path.clear();
            }
        }
        let line: Vec<_> = path.iter().take(MAX_INSPECTED_PATH_CELLS).map(|&at| view.centre(at)).collect();
        self.pen.begin().polyline(&line).stroke(colour, (view.cell_size * 0.08).max(1.5 * view.pixel_ratio));
        if let Some(&at) = path.first() {
            symbols.draw_cell_outline(at, colour);
        }
    }
}
