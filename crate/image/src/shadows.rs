//! How light the paper is under each pixel. This is a morphological closing: it fills in whatever is
//! narrow and dark, as a wall is, and keeps the edge of a shadow or of the sheet where it is.

/// Ink is narrower than this share of the picture's longer side.
const WIDEST_INK: usize = 14;

/// Gives each place the extreme of the `window` places from it on, or up to it, that lie `stride` apart.
fn spread(greys: &mut [u8], stride: usize, window: usize, is_lighter: bool) {
    let mut covered = 1;
    while covered < window {
        let step = covered.min(window - covered);
        let (shift, places) = (step * stride, greys.len() - step * stride);
        if is_lighter {
            (0..places).for_each(|at| greys[at] = greys[at].max(greys[at + shift]));
        } else {
            (0..places).rev().for_each(|at| greys[at + shift] = greys[at + shift].min(greys[at]));
        }
        covered += step;
    }
}

pub fn paper(greys: &[u8], width: usize) -> impl Iterator<Item = u8> + use<> {
    let height = greys.len() / width;
    let window = (width.max(height) / WIDEST_INK).min(width.min(height) / 3).max(1);
    // The edge goes on outward, so that a narrow strip of desk there is not filled in.
    let (wide, tall) = (width + 2 * window, height + 2 * window);
    let mut padded = Vec::with_capacity(wide * tall);
    for y in 0..tall {
        let row = &greys[y.saturating_sub(window).min(height - 1) * width..][..width];
        padded.resize(padded.len() + window, row[0]);
        padded.extend_from_slice(row);
        padded.resize(padded.len() + window, row[width - 1]);
    }
    for (stride, is_lighter) in [(1, true), (wide, true), (1, false), (wide, false)] {
        spread(&mut padded, stride, window, is_lighter);
    }
    let places = (window..window + height).flat_map(move |y| y * wide + window..y * wide + window + width);
    places.map(move |at| padded[at])
}
