//! Every text reader. The first byte picks one, or leaves it to recognition.
#![no_main]

use mazelab_fuzz::exercise;
use mazelab_solver::formats::{json, scenario};
use mazelab_solver::{Format, Maze, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let text = String::from_utf8_lossy(rest);
    let _ = (json::body(&text), scenario::read(&text, &Maze::new(3, 3).unwrap()));
    if let Ok(reading) = read(&text, Format::all().nth(usize::from(choice % 32))) {
        reading.puzzles.iter().take(2).for_each(exercise);
    }
});
