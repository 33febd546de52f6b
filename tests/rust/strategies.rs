//! Proptest strategies for random mazes and questions, with a fixed seed.

use crate::model::{Model, Side, Tile};
use mazelab_search::rules::Rule;
use mazelab_solver::{Heading, Heuristic, Measure, Question};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{option, sample};

pub fn seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        // MAZELAB_SWEEP=20 runs twenty times as many cases.
        cases: cases * std::env::var("MAZELAB_SWEEP").map_or(1, |times| times.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1728),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Which features a maze may have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    pub blocks: bool,
    pub walls: bool,
    pub doors: bool,
    pub terrain: bool,
    pub locks: bool,
    pub several_ends: bool,
}

pub fn any_features() -> impl Strategy<Value = Features> {
    [0.75, 0.5, 0.5, 0.3, 0.3, 0.25].map(weighted).prop_map(
        |[blocks, walls, doors, terrain, locks, several_ends]| Features {
            blocks,
            walls,
            doors,
            terrain,
            locks,
            several_ends,
        },
    )
}

fn tile(features: Features) -> impl Strategy<Value = Tile> {
    // Use the first, a middle and the last kind of key.
    let kind = |roll: u8| [0, 4, 9][usize::from(roll % 3)];
    let side = move |roll: u8| match roll {
        0..45 if features.walls => Side::Wall,
        45..95 if features.doors => Side::Door,
        95..120 if features.locks => Side::Lock(kind(roll)),
        _ => Side::Open,
    };
    any::<[u8; 6]>().prop_map(move |[ground, terrain, lock, keys, east, south]| Tile {
        blocked: features.blocks && ground < 50,
        number: if features.terrain && terrain < 100 { 1 + u32::from(terrain % 9) } else { 1 },
        lock: (features.locks && lock < 25).then(|| kind(lock)),
        keys: if features.locks && keys < 40 { 1 << kind(keys) | 1 << kind(keys / 16) } else { 0 },
        east: side(east),
        south: side(south),
        mark: '.',
    })
}

pub fn model(features: Features, max_side: usize) -> impl Strategy<Value = Model> {
    (1..=max_side, 1..=max_side).prop_flat_map(move |(width, height)| {
        let ends = || vec((0..width as i32, 0..height as i32), 1..if features.several_ends { 4 } else { 2 });
        (vec(vec(tile(features), width), height), ends(), ends()).prop_map(|(mut tiles, starts, goals)| {
            starts.iter().chain(&goals).for_each(|&(x, y)| tiles[y as usize][x as usize].blocked = false);
            Model { tiles, floors: 1, starts, goals }
        })
    })
}

/// Removes blocks and walls, except those of one cell in every `one_in`.
pub fn remove_obstacles(model: &mut Model, one_in: usize) {
    for (_, tile) in model.tiles.iter_mut().flatten().enumerate().filter(|(index, _)| index % one_in != 0) {
        let opened = |side| if side == Side::Wall { Side::Open } else { side };
        (tile.blocked, tile.east, tile.south) = (false, opened(tile.east), opened(tile.south));
    }
}

pub fn any_model(max_side: usize) -> impl Strategy<Value = Model> {
    any_features().prop_flat_map(move |features| model(features, max_side))
}

pub fn question() -> impl Strategy<Value = Question> {
    let order = (Just(Measure::SUMMED.to_vec()).prop_shuffle(), sample::select(vec![1, 1, 1, 2, 2, 3, 4]));
    let limits = [14u32, 6, 4].map(|max| option::weighted(0.2, 0..max));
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

/// Generates a small maze that may have marks, large numbers and several floors.
fn marked_model() -> impl Strategy<Value = Model> {
    let kinds = [0.3, 0.2, 0.2, 0.2, 0.5, 0.3, 0.2].map(weighted);
    (any_model(5), kinds, vec(any::<[u8; 2]>(), 25)).prop_map(|(mut model, kinds, rolls)| {
        let [rubble, arrows, portals, fire, refills, numbers, floors] = kinds;
        let mut portals = "AAZZ".chars().filter(|_| portals);
        let open = model.tiles.iter_mut().flatten().filter(|tile| !tile.blocked);
        for (tile, [mark, number]) in open.zip(rolls) {
            tile.mark = match mark {
                0..60 if rubble => '%',
                60..120 if arrows => ['^', '>', 'v', '<'][usize::from(mark % 4)],
                120..180 => portals.next().unwrap_or('.'),
                180..192 if fire => '*',
                192..240 if refills => '+',
                _ => '.',
            };
            if numbers && number < 170 {
                tile.number = [0, 0, 2, 3, 10, 11, 1_000_000][usize::from(number % 7)];
            }
        }
        // Remove a portal that has no pair.
        let unpaired = portals.next().filter(|&next| portals.next() != Some(next));
        model
            .tiles
            .iter_mut()
            .flatten()
            .filter(|tile| Some(tile.mark) == unpaired)
            .for_each(|tile| tile.mark = '.');
        let height = model.tiles.len() as i32;
        model.floors = (2..=height).find(|count| floors && height % count == 0).unwrap_or(1);
        model
    })
}

/// Generates a maze with marks, and a question with a random set of compatible rules.
pub fn model_with_rules() -> impl Strategy<Value = (Model, Question)> {
    let maybe = |share, settings: &[&[i32]]| {
        option::weighted(share, sample::select(settings.iter().map(|one| one.to_vec()).collect::<Vec<_>>()))
    };
    let custom_jumps: &[i32] = &[1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 2, 0, 1, -2, 1, 3, 2, 2, 1];
    let settings = [
        (Rule::Moves, maybe(0.15, &[&[0], custom_jumps, &[1, 0, 1, 0, 1, 2]])),
        (Rule::Corners, maybe(0.6, &[&[1], &[2]])),
        (Rule::Numbers, maybe(0.35, &[&[1]])),
        (Rule::Arrows, maybe(0.5, &[&[1]])),
        (Rule::Climb, maybe(0.4, &[&[0], &[1], &[8]])),
        (Rule::Goal, maybe(0.45, &[&[1], &[1], &[2], &[3], &[4], &[5], &[5]])),
        (Rule::Runs, maybe(0.2, &[&[1, 1], &[1, 2], &[2, 3], &[2], &[1]])),
        (Rule::Roll, maybe(0.25, &[&[0], &[1]])),
        (Rule::Fuel, maybe(0.2, &[&[1], &[2], &[3], &[4], &[9]])),
        (Rule::MaxNorth, maybe(0.07, &[&[0], &[1], &[2]])),
        (Rule::MaxEast, maybe(0.07, &[&[0], &[1], &[3]])),
        (Rule::MaxSouth, maybe(0.07, &[&[0], &[1], &[2]])),
        (Rule::MaxWest, maybe(0.07, &[&[0], &[1], &[1000]])),
    ];
    let settings = settings.map(|(rule, setting)| setting.prop_map(move |setting| (rule, setting)));
    (marked_model(), question(), settings, any::<[Option<u8>; 2]>()).prop_map(
        |(model, mut question, settings, peaks)| {
            let has_keys = model.open_cells().any(|at| model.tile(at).unwrap().keys != 0);
            for (rule, setting) in settings.into_iter().filter_map(|(rule, setting)| Some((rule, setting?))) {
                let has = |rule| !question.settings.get(rule).is_empty();
                let is_compatible = match rule {
                    Rule::Moves => !question.diagonal,
                    Rule::Corners => question.diagonal,
                    Rule::Climb => has(Rule::Numbers),
                    Rule::Goal => setting != [2] || has_keys,
                    Rule::Runs | Rule::Roll => !has(Rule::Moves) && !has(Rule::Runs),
                    _ => true,
                };
                if is_compatible {
                    question.settings.set(rule, &setting).unwrap();
                }
            }
            let mut order = question.minimize;
            for (peak, place) in [Measure::Highest, Measure::Steepest].into_iter().zip(peaks) {
                if let Some(place) = place.filter(|_| !question.settings.get(Rule::Numbers).is_empty()) {
                    order.insert(usize::from(place) % (order.len() + 1), peak);
                }
            }
            question.minimize = order;
            (model, question)
        },
    )
}
