//! Advent of Code 2024, day 16: the least cost from facing east, when a turn costs 1,000.

use super::marked::Marks;
use super::{Judge, Problem, count_or_minus_one};
use crate::formats::source::{Source, without_caption};
use crate::formats::tokens::Tokens;
use crate::formats::{Codec, Format, Reading};
use crate::maze::{Heading, Plan};
use crate::notice::{Feature, Notice};
use crate::search::Question;

const MARKS: Marks = Marks::new(*b"#SE", ". # S E");

pub const CODEC: Codec = Codec {
    resembles: |source| {
        let walled = source.body()[0].words().all(|word| word.bytes().all(|byte| byte == b'#'));
        walled
            && source.body().iter().any(|line| line.text.contains('E'))
            && read(source, &mut Reading::default()).is_ok()
    },
    read,
    holds: &[Feature::Blocks],
    write: |puzzle, out| MARKS.write(&puzzle.maze, Format::Aoc2024Day16, out),
};

pub const JUDGE: Judge = Judge {
    several: None,
    question: |_| Question { heading: Some(Heading::East), turn_cost: 1000, ..Question::default() },
    verdict: |route| route.map_or(count_or_minus_one(None), |route| (route.cost as u64).to_string()),
};

fn read(source: &Source, reading: &mut Reading) -> Result<(), Notice> {
    let lines = without_caption(source.body(), &mut reading.warnings);
    let width = lines[0].words().map(str::len).sum::<usize>();
    let size =
        Plan::check_size(width as u64, lines.len() as u64).map_err(|error| error.or_at(lines[0].number))?;
    let mut tokens = Tokens::new(lines);
    reading.add(Problem::Aoc2024Day16.puzzle(MARKS.read(&mut tokens, size)?, &Question::default()))?;
    tokens.finish(&mut reading.warnings)
}
