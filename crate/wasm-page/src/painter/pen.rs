//! A small chainable wrapper around the canvas drawing calls.

use super::colour::Colour;
use std::f64::consts::TAU;
use web_sys::CanvasRenderingContext2d;

/// An x and a y on the canvas, in device pixels. They may be fractional.
pub type CanvasPoint = (f64, f64);

/// Moves text down slightly from the canvas's "middle" baseline, in device pixels.
const TEXT_OFFSET_Y: f64 = 0.5;

pub struct Pen(pub CanvasRenderingContext2d);

impl Pen {
    pub fn begin(&self) -> &Self {
        self.0.begin_path();
        self
    }

    /// Adds straight segments through the points to the current path.
    pub fn polyline(&self, points: &[CanvasPoint]) -> &Self {
        for (index, &(x, y)) in points.iter().enumerate() {
            if index == 0 { self.0.move_to(x, y) } else { self.0.line_to(x, y) }
        }
        self
    }

    pub fn circle(&self, (x, y): CanvasPoint, radius: f64) -> &Self {
        self.0.move_to(x + radius, y);
        let _ = self.0.arc(x, y, radius, 0.0, TAU);
        self
    }

    /// Adds a rectangle with the given centre.
    pub fn rect(&self, (x, y): CanvasPoint, width: f64, height: f64) -> &Self {
        self.0.rect((x - width / 2.0).round(), (y - height / 2.0).round(), width.round(), height.round());
        self
    }

    pub fn fill(&self, colour: Colour) -> &Self {
        self.0.set_fill_style_str(&colour.css());
        self.0.fill();
        self
    }

    pub fn stroke(&self, colour: Colour, width: f64) -> &Self {
        self.0.set_stroke_style_str(&colour.css());
        self.0.set_line_width(width);
        self.0.stroke();
        self
    }

    /// Sets the opacity of everything drawn afterwards, from 0 (invisible) to 1.
    pub fn opacity(&self, alpha: f64) -> &Self {
        self.0.set_global_alpha(alpha);
        self
    }

    /// Sets the size and colour of text. The colour lasts until the next `fill`.
    pub fn text_style(&self, size: f64, colour: Colour) -> &Self {
        self.0.set_font(&format!("600 {}px Inter, system-ui, sans-serif", size as u32));
        self.0.set_fill_style_str(&colour.css());
        self
    }

    pub fn draw_text(&self, (x, y): CanvasPoint, text: &str) {
        let _ = self.0.fill_text(text, x, y + TEXT_OFFSET_Y);
    }
}
