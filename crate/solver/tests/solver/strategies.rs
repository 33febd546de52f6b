//! Random mazes and questions, from a fixed seed.

use crate::model::{Model, Side, Tile};
use mazelab_solver::{Heading, Heuristic, Measure, Question};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{bool::weighted, collection::vec, option, sample};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1728),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Which features a maze may have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mix {
    pub blocks: bool,
    pub walls: bool,
    pub doors: bool,
    pub terrain: bool,
    pub locks: bool,
    pub several_ends: bool,
}

pub fn any_mix() -> impl Strategy<Value = Mix> {
    [0.75, 0.5, 0.5, 0.3, 0.3, 0.25].map(weighted).prop_map(
        |[blocks, walls, doors, terrain, locks, several_ends]| Mix {
            blocks,
            walls,
            doors,
            terrain,
            locks,
            several_ends,
        },
    )
}

fn tile(mix: Mix) -> impl Strategy<Value = Tile> {
    // The first, a middle and the last kind.
    let kind = |roll: u8| [0, 4, 9][usize::from(roll % 3)];
    let side = move |roll: u8| match roll {
        0..45 if mix.walls => Side::Wall,
        45..95 if mix.doors => Side::Door,
        95..120 if mix.locks => Side::Lock(kind(roll)),
        _ => Side::Open,
    };
    any::<[u8; 6]>().prop_map(move |[ground, terrain, lock, keys, east, south]| Tile {
        blocked: mix.blocks && ground < 50,
        terrain: if mix.terrain && terrain < 100 { 1 + terrain % 9 } else { 1 },
        lock: (mix.locks && lock < 25).then(|| kind(lock)),
        keys: if mix.locks && keys < 40 { 1 << kind(keys) | 1 << kind(keys / 16) } else { 0 },
        east: side(east),
        south: side(south),
    })
}

pub fn model(mix: Mix, longest: usize) -> impl Strategy<Value = Model> {
    (1..=longest, 1..=longest).prop_flat_map(move |(width, height)| {
        let ends = || vec((0..width as i32, 0..height as i32), 1..if mix.several_ends { 4 } else { 2 });
        (vec(vec(tile(mix), width), height), ends(), ends()).prop_map(|(mut tiles, starts, goals)| {
            starts.iter().chain(&goals).for_each(|&(x, y)| tiles[y as usize][x as usize].blocked = false);
            Model { tiles, starts, goals }
        })
    })
}

pub fn any_model(longest: usize) -> impl Strategy<Value = Model> {
    any_mix().prop_flat_map(move |mix| model(mix, longest))
}

pub fn question() -> impl Strategy<Value = Question> {
    let order = (Just(Measure::ALL.to_vec()).prop_shuffle(), sample::select(vec![1, 1, 1, 2, 2, 3, 4]));
    let limits = [14u32, 6, 4].map(|most| option::weighted(0.2, 0..most));
    let prices = [(); 2].map(|()| sample::select(vec![0, 0, 0, 1, 3, 1000]));
    let heading = option::weighted(0.25, sample::select(Heading::ALL.to_vec()));
    let estimate = (
        option::weighted(0.3, sample::select(Heuristic::ALL.to_vec())),
        sample::select(vec![1.0, 1.0, 1.0, 0.5, 2.5]),
    );
    (order, limits, prices, heading, weighted(0.3), estimate).prop_map(
        |((order, count), limits, prices, heading, diagonal, estimate)| {
            let mut question = Question::minimizing(&order[..count]);
            [question.max_steps, question.max_turns, question.max_doors] = limits;
            [question.turn_cost, question.door_cost] = prices;
            (question.heading, question.diagonal) = (heading, diagonal);
            (question.heuristic, question.weight) = estimate;
            question
        },
    )
}
