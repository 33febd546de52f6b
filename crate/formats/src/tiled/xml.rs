//! Parses a `.tmx` file.

use super::{Chunk, Layer, Map, Object, SOLID_PROPERTIES, Shape, Tiles};
use crate::error::AtLine;
use crate::scan::AsciiSet;
use crate::{FormatCause, FormatNotice, Hints, Reading, decimal};
use roxmltree::Node;

const MAX_XML_NODES: u32 = 1 << 21;

fn text<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or_default()
}

fn number(node: Node, name: &str) -> f64 {
    decimal::parse(text(node, name)).unwrap_or_default()
}

fn children<'a, 'input>(
    node: Node<'a, 'input>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

/// `place` has the position and the size, and `data` has the tiles.
fn chunk(place: Node, data: Node, encoding: &str) -> Chunk {
    let content = data.text().unwrap_or_default();
    let tiles = match encoding {
        "base64" => Tiles::Base64(content.into()),
        "" => Tiles::Listed(children(data, "tile").map(|tile| number(tile, "gid") as u32).collect()),
        _ => Tiles::Listed(
            const { &AsciiSet::of(",") }
                .split(content)
                .filter_map(|tile| tile.trim_ascii().parse().ok())
                .collect(),
        ),
    };
    Chunk::new(&|name| number(place, name), tiles)
}

fn layer(node: Node, data: Node) -> Layer {
    let (encoding, mut chunks) = (text(data, "encoding"), Vec::new());
    for part in children(data, "chunk") {
        chunks.push(chunk(part, part, encoding));
    }
    if chunks.is_empty() && node.ancestors().all(|outer| text(outer, "infinite") != "1") {
        chunks.push(chunk(node, data, encoding));
    }
    Layer { name: text(node, "name").into(), compression: text(data, "compression").into(), chunks }
}

fn object(node: Node, group: Node) -> Object {
    let mut shape = if node.has_attribute("gid") { Shape::Tile } else { Shape::Rectangle };
    for child in node.children() {
        let mut points = Vec::new();
        for (x, y) in text(child, "points").split(' ').filter_map(|point| point.split_once(',')) {
            points.push([decimal::parse(x).unwrap_or_default(), decimal::parse(y).unwrap_or_default()]);
        }
        match child.tag_name().name() {
            "ellipse" => shape = Shape::Ellipse,
            "polygon" => shape = Shape::Polygon(points),
            "polyline" => shape = Shape::Polyline(points),
            _ => {}
        }
    }
    Object::new(text(group, "name"), &|name| text(node, name).into(), &|name| number(node, name), shape)
}

pub fn read_xml(file: &str, hints: &Hints) -> Result<Reading, FormatNotice> {
    let options =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_XML_NODES, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(file, options)
        .map_err(|error| FormatCause::XmlSyntax.at(error.pos().row))?;
    let root = document.root_element();
    let mut map = Map::new(text(root, "orientation"), &|name| number(root, name))?;
    for node in document.descendants() {
        let Some(parent) = node.parent() else { continue };
        match node.tag_name().name() {
            "data" if parent.has_tag_name("layer") => map.layers.push(layer(parent, node)),
            // The objects inside a tile are its own shape, and not on the map.
            "object" if parent.parent().is_some_and(|outer| !outer.has_tag_name("tile")) => {
                map.objects.push(object(node, parent))
            }
            "property" if SOLID_PROPERTIES.contains(&text(node, "name")) && text(node, "value") == "true" => {
                let tile = parent.parent().filter(|tile| tile.has_tag_name("tile"));
                if let Some((tile, set)) = tile.and_then(|tile| Some((tile, tile.parent()?))) {
                    map.solid_tiles.push((number(set, "firstgid") + number(tile, "id")) as u32);
                }
            }
            _ => {}
        }
    }
    map.read(hints)
}
