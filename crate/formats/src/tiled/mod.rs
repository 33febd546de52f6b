//! Reads a map from the Tiled map editor, and decides what in it is a wall. XML maps are parsed here. JSON maps, and
//! the levels of the LDtk editor, are parsed by JavaScript and arrive as a `Map`.

mod layer;
mod object;
mod xml;

pub use layer::{Chunk, Layer, Tiles};
pub use object::{Object, Shape};
pub use xml::read_xml;

use super::guess::{self, GridKind};
use super::symbol_grid::SymbolGrid;
use super::{Hints, Reading, ends};
use crate::{FormatCause, FormatNotice};
use mazelab_grid::legend::Symbol;
use mazelab_grid::{Allowed, GridError, MazeData, Point, Square, excerpt};
use object::Outline;

/// A tile is a wall if one of these properties of it is true.
pub const SOLID_PROPERTIES: [&str; 3] = ["collides", "collision", "solid"];
/// Parts of the names of layers and objects. "colli" matches "collision" and "collider", and "墙" is Chinese for "wall".
const COLLISION_WORDS: &[&str] = &["colli"];
const WALL_WORDS: &[&str] = &["wall", "colli", "obstacle", "block", "solid", "墙"];
const DECORATION_WORDS: &[&str] = &["deco", "shadow"];
const START_WORDS: &[&str] = &["start", "player"];
const GOAL_WORDS: &[&str] = &["exit", "goal", "finish"];

/// Gives a numeric field of a map, a layer or an object, or 0.
pub type NumberOf<'a> = &'a dyn Fn(&str) -> f64;

#[derive(Default)]
pub struct Map {
    /// In cells. It counts only if there is no tile layer.
    pub size: [u32; 2],
    /// In pixels.
    pub tile_size: [f64; 2],
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    pub solid_tiles: Vec<u32>,
}

pub fn unsupported(found: &str) -> FormatNotice {
    FormatCause::TiledSetting { found: excerpt(found) }.into()
}

fn has_word(name: &str, words: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    words.iter().any(|word| name.contains(word))
}

pub fn is_wall_name(name: &str) -> bool {
    has_word(name, WALL_WORDS) && !has_word(name, DECORATION_WORDS)
}

impl Chunk {
    pub fn new(number: NumberOf, tiles: Tiles) -> Self {
        Self {
            corner: [number("x") as i32, number("y") as i32],
            size: [number("width") as u32, number("height") as u32],
            tiles,
        }
    }
}

impl Object {
    pub fn new(layer: &str, text: &dyn Fn(&str) -> String, number: NumberOf, shape: Shape) -> Self {
        Self {
            layer: layer.into(),
            label: text("name") + " " + &text("type") + " " + &text("class"),
            position: [number("x"), number("y")],
            size: [number("width"), number("height")],
            degrees: number("rotation"),
            shape,
        }
    }

    fn is_end(&self) -> bool {
        has_word(&self.label, START_WORDS) || has_word(&self.label, GOAL_WORDS)
    }

    fn is_wall(&self) -> bool {
        is_wall_name(&self.label) || (is_wall_name(&self.layer) && !self.is_end())
    }
}

impl Map {
    pub fn new(orientation: &str, number: NumberOf) -> Result<Self, FormatNotice> {
        if matches!(orientation, "hexagonal" | "staggered") {
            return Err(unsupported(orientation));
        }
        // An isometric map measures its objects in tile heights on both axes.
        let tile_width = number(if orientation == "isometric" { "tileheight" } else { "tilewidth" });
        let size = [number("width") as u32, number("height") as u32];
        Ok(Self { size, tile_size: [tile_width, number("tileheight")], ..Self::default() })
    }

    /// The top left cell and the size of the rectangle that covers the origin and every chunk.
    fn bounds(&self) -> Result<([i32; 2], [u32; 2]), FormatNotice> {
        let (mut low, mut high) =
            ([0; 2], if self.layers.is_empty() { self.size.map(i64::from) } else { [0; 2] });
        for layer in &self.layers {
            for chunk in &layer.chunks {
                for axis in 0..2 {
                    low[axis] = chunk.corner[axis].min(low[axis]);
                    high[axis] = high[axis].max(i64::from(chunk.corner[axis]) + i64::from(chunk.size[axis]));
                }
            }
        }
        let length = |axis: usize| (high[axis] - i64::from(low[axis])) as u64;
        Ok((low, MazeData::check_size(length(0), length(1))?.into()))
    }

    fn layers_where(&self, test: &dyn Fn(&str) -> bool) -> Vec<&Layer> {
        self.layers.iter().filter(|layer| test(&layer.name)).collect()
    }

    /// The layers that `wanted` names: one, or several with commas between them.
    fn layers_named(&self, wanted: &str, names: &[String]) -> Result<Vec<&Layer>, GridError> {
        let is_one = names.iter().any(|name| name == wanted);
        let mut chosen = Vec::new();
        for part in wanted.split(|character| character == ',' && !is_one) {
            let layer = self.layers.iter().find(|layer| layer.name == part || layer.name == part.trim());
            // An `entry` of 0 means that the whole field is invalid.
            let allowed = Allowed::OneOf { names: names.to_vec() };
            chosen.push(layer.ok_or(GridError::Invalid { name: "layer".into(), entry: 0, allowed })?);
        }
        Ok(chosen)
    }

    /// Layers for collisions are the most certain. Then come those with names like "walls".
    fn wall_layers(&self) -> Vec<&Layer> {
        let for_collisions = self.layers_where(&|name| has_word(name, COLLISION_WORDS));
        if for_collisions.is_empty() { self.layers_where(&is_wall_name) } else { for_collisions }
    }

    /// The first of the chosen layers is read as a grid of symbols, which a legend may explain. Each tile of the
    /// others is a wall. Unless the user has chosen, so are the solid tiles of any layer, and the wall objects.
    pub fn read(&self, hints: &Hints) -> Result<Reading, FormatNotice> {
        if self.layers.is_empty() && self.objects.is_empty() {
            return Err(FormatCause::Empty.into());
        }
        let (origin, size @ [width, height]) = self.bounds()?;
        let names: Vec<_> = self.layers.iter().map(|layer| layer.name.clone()).collect();
        let is_automatic = hints.layer.is_none();
        let uses_solid_tiles =
            is_automatic && hints.legend.entries.is_empty() && !self.solid_tiles.is_empty();
        let mut chosen = match &hints.layer {
            Some(wanted) => self.layers_named(wanted, &names)?,
            None => self.wall_layers(),
        };
        let has_other_walls =
            uses_solid_tiles || (hints.legend.entries.is_empty() && self.objects.iter().any(Object::is_wall));
        if chosen.is_empty() && !has_other_walls {
            let is_varied =
                |layer: &&Layer| layer.ids(origin, size).is_ok_and(|ids| ids.iter().any(|id| *id != ids[0]));
            chosen
                .push(self.layers.iter().find(is_varied).or(self.layers.first()).ok_or(FormatCause::Empty)?);
        }
        let mut reading = Reading::default();
        let mut maze = match chosen.first() {
            Some(layer) => {
                if names.len() > chosen.len() && is_automatic {
                    let name = chosen.iter().map(|layer| layer.name.clone()).collect::<Vec<_>>().join(",");
                    reading.warnings.push(FormatCause::Layer { name, names: names.clone() }.into());
                }
                read_symbols(&layer.ids(origin, size)?, size, hints, &mut reading)?
            }
            None => MazeData::new(width, height)?,
        };
        for layer in &self.layers {
            let is_all_walls = chosen.iter().skip(1).any(|other| std::ptr::eq(*other, layer));
            if is_all_walls || uses_solid_tiles {
                for (index, id) in (0..).zip(layer.ids(origin, size)?) {
                    if id != 0 && (is_all_walls || self.solid_tiles.contains(&id)) {
                        *maze.square_mut(Point::new(index % width, index / width)) = Square::BLOCKED;
                    }
                }
            }
        }
        self.add_objects(&mut maze, origin, is_automatic);
        let gaps = ends::gaps_in_blocks(&maze);
        ends::place_at_gaps(&mut maze, &gaps, &mut reading.warnings);
        reading.layers = names;
        reading.add(maze.build().into())?;
        Ok(reading)
    }

    /// Starts and goals that a legend has given are kept in place of those that objects mark.
    fn add_objects(&self, maze: &mut MazeData, origin: [i32; 2], adds_walls: bool) {
        let (needs_start, needs_goal) = (maze.starts.is_empty(), maze.goals.is_empty());
        for object in &self.objects {
            let outline = Outline::of(object, self.tile_size, origin);
            if object.is_wall() && adds_walls {
                outline.block_cells(maze);
            } else if let Some(at) = outline.middle_cell(maze).filter(|_| !object.is_wall()) {
                match (has_word(&object.label, GOAL_WORDS), has_word(&object.label, START_WORDS)) {
                    (true, _) if needs_goal => maze.goals.push(at),
                    (false, true) if needs_start => maze.starts.push(at),
                    _ => {}
                }
            }
        }
    }
}

fn read_symbols(
    ids: &[u32],
    [width, height]: [u32; 2],
    hints: &Hints,
    reading: &mut Reading,
) -> Result<MazeData, FormatNotice> {
    let mut grid = SymbolGrid::new(width as usize, height as usize)?;
    // Messages give the line and column of a symbol. Tiles have no such position, so use the start of the file.
    let start_of_file = || (1, 1);
    for &id in ids {
        grid.push(Symbol::of_number(id as i32).unwrap_or(Symbol::ZERO), &start_of_file)?;
    }
    guess::to_maze_data(&grid, GridKind::Tiles, hints, reading)
}
