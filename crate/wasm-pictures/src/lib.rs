//! Decodes pictures and draws SVG for the command. The page leaves both jobs to the browser.
//!
//! The codecs are larger than the rest of Mazelab, so they are a module of their own, which knows nothing of
//! mazes and which the library never loads.

mod jpeg;
mod svg;

use std::io::Cursor;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageEncoder, ImageFormat, ImageReader, RgbaImage};
use wasm_bindgen::prelude::*;

pub use svg::Fonts;

type Decode = Box<dyn FnOnce() -> Result<RgbaImage, JsError>>;

/// A picture whose header has been read, so that its size can be refused before any pixel is decoded.
#[wasm_bindgen]
pub struct Picture {
    #[wasm_bindgen(readonly)]
    pub width: u32,
    #[wasm_bindgen(readonly)]
    pub height: u32,
    decode: Decode,
}

/// The picture is upright, so its width and height may be those of the header exchanged.
#[wasm_bindgen]
pub struct Pixels(RgbaImage);

#[wasm_bindgen]
impl Picture {
    /// Returns nothing unless the bytes start like a PNG, JPEG, GIF, WebP or BMP file.
    #[wasm_bindgen(js_name = ofBytes)]
    pub fn of_bytes(bytes: Vec<u8>) -> Result<Option<Picture>, JsError> {
        match image::guess_format(&bytes) {
            Ok(ImageFormat::Jpeg) => jpeg::open(bytes).map(Some),
            Ok(format) if format.reading_enabled() => open(bytes, format).map(Some),
            _ => Ok(None),
        }
    }

    #[wasm_bindgen(js_name = ofSvg)]
    pub fn of_svg(text: &str, fonts: Fonts) -> Result<Picture, JsError> {
        svg::open(text, fonts)
    }

    /// Uses up the picture.
    pub fn decode(self) -> Result<Pixels, JsError> {
        (self.decode)().map(Pixels)
    }
}

fn open(bytes: Vec<u8>, format: ImageFormat) -> Result<Picture, JsError> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    let decode = Box::new(move || {
        let exif = decoder.exif_metadata().ok().flatten();
        Ok(upright(DynamicImage::from_decoder(decoder)?, exif.as_deref()))
    });
    Ok(Picture { width, height, decode })
}

fn upright(mut image: DynamicImage, exif: Option<&[u8]>) -> RgbaImage {
    // Some programs keep JPEG's prefix in other formats, where `image` does not expect it.
    let exif = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
    if let Some(orientation) = exif.and_then(Orientation::from_exif_chunk) {
        image.apply_orientation(orientation);
    }
    image.into_rgba8()
}

#[wasm_bindgen]
impl Pixels {
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// Where the RGBA bytes start in the module's memory. A view of them saves copying up to 128 MB.
    #[wasm_bindgen(getter)]
    pub fn address(&self) -> *const u8 {
        self.0.as_ptr()
    }

    #[wasm_bindgen(js_name = toPng)]
    pub fn to_png(&self) -> Result<Vec<u8>, JsError> {
        let mut png = Vec::new();
        // Most rows of a maze repeat the row above, so other filters and higher levels gain little for their time.
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Level(2), FilterType::Up);
        encoder.write_image(&self.0, self.width(), self.height(), image::ExtendedColorType::Rgba8)?;
        Ok(png)
    }
}
