//! The link decoder. The bytes are also tried as a payload, or the checksum would stop them all.
#![no_main]

use mazelab_formats::link;
use mazelab_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let packed = [vec![2], miniz_oxide::deflate::compress_to_vec_zlib(bytes, 0)].concat();
    [link::open(&String::from_utf8_lossy(bytes)), link::unpack(&packed)].iter().flatten().for_each(exercise);
});
