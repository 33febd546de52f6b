//! POJ 2049, Finding Nemo: the fewest doors from (0, 0) to Nemo, on an open plane where y runs up.

mod read;
mod write;

use super::{Judge, Several, count_or_minus_one, fewest, is_list_of_numbers};
use crate::formats::Codec;
use crate::notice::Feature;
use crate::rules::Measure;

pub const CODEC: Codec = Codec {
    resembles: |source| is_list_of_numbers(source) && source.body()[0].words().count() != 3,
    read: read::read,
    holds: &[Feature::Walls, Feature::Doors],
    write: write::write,
};

pub const JUDGE: Judge = Judge {
    several: Some(Several::Terminated),
    question: |_| fewest(Measure::Doors),
    verdict: |route| count_or_minus_one(route.map(|route| route.doors)),
};
