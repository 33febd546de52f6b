//! The `json` reader, with serde_json standing in for the host's parser.
#![no_main]

use mazelab_formats::json::Document;
use mazelab_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(Ok(puzzle)) = serde_json::from_slice::<Document>(bytes).map(TryInto::try_into) {
        exercise(&puzzle);
    }
});
