//! A small chainable wrapper around the canvas drawing calls.

use super::colour::Colour;
use std::f64::consts::TAU;
use web_sys::CanvasRenderingContext2d;

pub type Pixel = (f64, f64);

pub struct Pen(pub CanvasRenderingContext2d);

impl Pen {
    pub fn begin(&self) -> &Self {
        self.0.begin_path();
        self
    }

    pub fn line(&self, points: &[Pixel]) -> &Self {
        for (index, &(x, y)) in points.iter().enumerate() {
            if index == 0 { self.0.move_to(x, y) } else { self.0.line_to(x, y) }
        }
        self
    }

    pub fn circle(&self, (x, y): Pixel, radius: f64) -> &Self {
        self.0.move_to(x + radius, y);
        let _ = self.0.arc(x, y, radius, 0.0, TAU);
        self
    }

    /// Adds a rectangle with the given centre.
    pub fn rect(&self, (x, y): Pixel, width: f64, height: f64) -> &Self {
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

    pub fn opacity(&self, share: f64) -> &Self {
        self.0.set_global_alpha(share);
        self
    }

    pub fn set_font(&self, size: f64, colour: Colour) -> &Self {
        self.0.set_font(&format!("600 {}px Inter, system-ui, sans-serif", size as u32));
        self.0.set_fill_style_str(&colour.css());
        self
    }

    pub fn text(&self, (x, y): Pixel, text: &str) {
        let _ = self.0.fill_text(text, x, y + 0.5);
    }
}
