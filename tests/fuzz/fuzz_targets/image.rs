//! The picture reader. Each byte is a grey square, of a size that lets a lattice show.
#![no_main]

use mazelab_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [across, sizes, threshold, greys @ ..] = bytes else { return };
    let (across, sizes) = (usize::from(across % 24) + 1, [sizes % 4 + 1, sizes / 4 % 8 + 1].map(usize::from));
    let stretched =
        |count: usize| (0..count).flat_map(|at| std::iter::repeat_n(at, sizes[at % 2])).collect::<Vec<_>>();
    let (columns, rows) = (stretched(across), stretched((greys.len() / across).min(24)));
    let pixel =
        |x: usize, y: usize| [greys[y * across + x], greys[y * across + x], greys[y * across + x], 255];
    let rgba: Vec<u8> = rows.iter().flat_map(|&y| columns.iter().flat_map(move |&x| pixel(x, y))).collect();
    let settings =
        mazelab_image::Settings { threshold: Some(*threshold).filter(|&at| at > 99), ..Default::default() };
    if let Ok(reading) = mazelab_image::read(&rgba, columns.len() as u32, rows.len() as u32, &settings) {
        exercise(&reading.puzzle);
    }
});
