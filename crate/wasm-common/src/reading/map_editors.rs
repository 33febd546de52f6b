//! Reads the JSON files of two map editors, Tiled and LDtk.

use crate::{Fallible, JsInput};
use mazelab_formats::tiled::{
    Chunk, Layer, Map, Object, SOLID_PROPERTIES, Shape, Tiles, is_wall_name, unsupported,
};
use mazelab_formats::{FormatNotice, Hints};
use mazelab_problems::Reading;

fn text(input: &JsInput, name: &str) -> String {
    input.get(name).read().unwrap_or_default()
}

fn number(input: &JsInput, name: &str) -> f64 {
    input.get(name).read().unwrap_or_default()
}

/// Empty if the field is not a list.
fn list<'a>(input: &JsInput, name: &'a str) -> Vec<JsInput<'a>> {
    input.get(name).entries().map_or(Vec::new(), Iterator::collect)
}

/// Returns `None` if the file is from neither editor.
pub fn read(file: &JsInput, hints: &Hints) -> Fallible<Option<Reading>> {
    let (editor, outcome) =
        if text(file, "jsonVersion").is_empty() && text(&file.get("__header__"), "app") != "LDtk" {
            ("Tiled", read_tiled(file, hints))
        } else {
            ("LDtk", read_ldtk(file, hints))
        };
    Ok(outcome.map_err(|error| error.about(editor))?.map(|reading| reading.convert_warnings()))
}

type Outcome = Result<Option<mazelab_formats::Reading>, FormatNotice>;

fn read_tiled(file: &JsInput, hints: &Hints) -> Outcome {
    let mut map = Map::new(&text(file, "orientation"), &|name| number(file, name))?;
    add_layers(file, &mut map);
    for set in list(file, "tilesets") {
        for tile in list(&set, "tiles") {
            for property in list(&tile, "properties") {
                if SOLID_PROPERTIES.contains(&&text(&property, "name")[..])
                    && property.get("value").read().unwrap_or(false)
                {
                    map.solid_tiles.push((number(&set, "firstgid") + number(&tile, "id")) as u32);
                }
            }
        }
    }
    if map.layers.is_empty() && map.objects.is_empty() { Ok(None) } else { map.read(hints).map(Some) }
}

fn chunk(input: &JsInput) -> Option<Chunk> {
    let data = input.get("data");
    let tiles = data.read().map(Tiles::Listed).or_else(|_| data.read().map(Tiles::Base64)).ok()?;
    Some(Chunk::new(&|name| number(input, name), tiles))
}

fn shape(object: &JsInput) -> Shape {
    let points =
        |name| list(object, name).iter().map(|point| [number(point, "x"), number(point, "y")]).collect();
    match () {
        _ if !list(object, "polygon").is_empty() => Shape::Polygon(points("polygon")),
        _ if !list(object, "polyline").is_empty() => Shape::Polyline(points("polyline")),
        _ if number(object, "gid") > 0.0 => Shape::Tile,
        _ if object.get("ellipse").read().unwrap_or(false) => Shape::Ellipse,
        _ => Shape::Rectangle,
    }
}

/// A layer may be a group of further layers.
fn add_layers(input: &JsInput, map: &mut Map) {
    let name = text(input, "name");
    for layer in list(input, "layers") {
        add_layers(&layer, map);
    }
    for object in list(input, "objects") {
        map.objects.push(Object::new(
            &name,
            &|name| text(&object, name),
            &|name| number(&object, name),
            shape(&object),
        ));
    }
    let mut chunks = Vec::new();
    for part in list(input, "chunks").iter().chain([input]) {
        chunks.extend(chunk(part).filter(|chunk| chunk.size != [0, 0]));
    }
    if !chunks.is_empty() {
        map.layers.push(Layer { name, compression: text(input, "compression"), chunks });
    }
}

/// A level's *IntGrid* layers hold a number for each cell, and its *entities* are objects.
fn ldtk_level(level: &JsInput) -> Map {
    let (mut map, layers) = (Map::default(), list(level, "layerInstances"));
    let grids = || layers.iter().filter(|layer| text(layer, "__type") == "IntGrid");
    // Layers may have cells of different sizes, and only those like the walls' can be used.
    let main = grids().find(|layer| is_wall_name(&text(layer, "__identifier"))).or(grids().next());
    let cell_size = main.map_or(0.0, |layer| number(layer, "__gridSize"));
    map.tile_size = [cell_size; 2];
    for layer in &layers {
        let tiles: Vec<u32> = layer.get("intGridCsv").read().unwrap_or_default();
        if !tiles.is_empty() && number(layer, "__gridSize") == cell_size {
            let size = [number(layer, "__cWid") as u32, number(layer, "__cHei") as u32];
            let chunks = vec![Chunk { corner: [0; 2], size, tiles: Tiles::Listed(tiles) }];
            map.layers.push(Layer { name: text(layer, "__identifier"), compression: String::new(), chunks });
        }
        for entity in list(layer, "entityInstances") {
            let pair = |name| {
                entity
                    .get(name)
                    .read::<Vec<f64>>()
                    .ok()
                    .and_then(|pair| pair.try_into().ok())
                    .unwrap_or([0.0; 2])
            };
            // `px` is the position of the pivot, which is given in fractions of the size.
            let (pixel, pivot, size) =
                (pair("px"), pair("__pivot"), [number(&entity, "width"), number(&entity, "height")]);
            let position = [pixel[0] - pivot[0] * size[0], pixel[1] - pivot[1] * size[1]];
            map.objects.push(Object {
                label: text(&entity, "__identifier"),
                position,
                size,
                ..Object::default()
            });
        }
    }
    map
}

/// Each level is a test case. A `.ldtkl` file is one level.
fn read_ldtk(file: &JsInput, hints: &Hints) -> Outcome {
    let mut levels = list(file, "levels");
    for world in list(file, "worlds") {
        levels.append(&mut list(&world, "levels"));
    }
    if file.get("externalLevels").read().unwrap_or(false) {
        return Err(unsupported("externalLevels"));
    }
    let mut whole = ldtk_level(levels.first().unwrap_or(file)).read(hints)?;
    for level in levels.iter().skip(1) {
        let reading = ldtk_level(level).read(hints)?;
        for puzzle in reading.puzzles {
            whole.add(puzzle)?;
        }
        for warning in reading.warnings {
            if !whole.warnings.contains(&warning) {
                whole.warnings.push(warning);
            }
        }
    }
    Ok(Some(whole))
}
