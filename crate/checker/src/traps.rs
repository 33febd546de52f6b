//! Finds cases on which a known mistake gives a wrong answer. Some mistakes pass nearly every random case.

use super::cases::{Case, Maker, STEP_WORK, Wish};
use super::mistakes::{Model, NormalizedAnswer, suspects};
use super::plan::SMALL_CASE;
use super::sketch::Style;
use crate::CheckError;
use std::collections::HashSet;
use std::rc::Rc;

const TRIES_FOR_EACH_TRAP: u32 = 25;
/// However few are wanted, the rarest take this many tries to find at all.
const MIN_TRIES: u32 = 5000;
const MAX_TRIES: u32 = 12_000;
/// A third of the hunts find no case of cf1063b on which a plain search goes wrong.
const MAX_HUNTS: u32 = 12;

fn is_search(model: &Model) -> bool {
    matches!(model, Model::Search(_))
}

/// Only these are held against the models, some of which take exponential time.
pub fn is_small(case: &Case) -> bool {
    case.puzzle.maze.area() as u64 <= SMALL_CASE
}

pub fn is_trap(model: &Model, maker: &mut Maker, case: &Case) -> bool {
    let predicted = model.predict(maker.problem, &mut maker.solver, case);
    predicted.is_some_and(|gist| gist != NormalizedAnswer::right(maker.problem, case))
}

/// Random cases make up the count where a problem has few traps, as far as the budget goes.
pub fn traps(maker: &mut Maker, count: u32) -> Result<Vec<Rc<Case>>, CheckError> {
    let (problem, suspects) = (maker.problem, suspects(maker.problem));
    // A search's mistake depends on its order of moves, so it takes more cases to catch.
    let weight = |suspect: &Model| if is_search(suspect) { 4 } else { 1 };
    let total: u32 = suspects.iter().map(weight).sum();
    let quotas: Vec<_> =
        suspects.iter().map(|suspect| (count * weight(suspect)).div_ceil(total) as usize).collect();
    let tries = count.saturating_mul(TRIES_FOR_EACH_TRAP).clamp(MIN_TRIES, MAX_TRIES);
    let mut cases = hunt(maker, &quotas, tries, &mut |maker, index, case| {
        is_trap(&suspects[index].varied(&mut maker.rng), maker, case)
    });
    let budget = maker.budget(STEP_WORK);
    while (cases.len() as u32) < count && maker.is_within(budget) {
        let longest = maker.rng.between(4, 9);
        cases.push(maker.random(Wish::any(longest))?);
    }
    maker.rng.shuffle(&mut cases);
    cases.truncate(count as usize);
    // A yes or a no may be right in whatever order a search goes, so there may be nothing to find.
    if let Some(search) = suspects.iter().find(|model| is_search(model) && !problem.output.is_yes_or_no()) {
        trap_every_order(maker, search, &mut cases);
    }
    Ok(cases)
}

/// Rare traps grow from one find, and may all rest on a tie that only some orders of moves break badly.
fn trap_every_order(maker: &mut Maker, search: &Model, cases: &mut Vec<Rc<Case>>) {
    let (mut missed, count) = (search.in_every_order(), cases.len());
    let budget = maker.budget(2 * STEP_WORK);
    for _ in 0..MAX_HUNTS {
        missed.retain(|model| !cases.iter().any(|case| is_small(case) && is_trap(model, maker, case)));
        if missed.is_empty() || count < missed.len() || !maker.is_within(budget) {
            break;
        }
        let more = hunt(maker, &[count.div_ceil(16)], MIN_TRIES, &mut |maker, _, case| {
            is_trap(&missed[maker.rng.below(missed.len() as u32) as usize], maker, case)
        });
        // A slow program is sent only the first.
        cases.splice(..0, more);
    }
}

/// Cases on which two models give different answers.
pub fn telling_apart(maker: &mut Maker, one: &Model, other: &Model) -> Vec<Rc<Case>> {
    hunt(maker, &[12], MIN_TRIES / 2, &mut |maker, _, case| {
        let [one, other] = [one, other].map(|model| model.predict(maker.problem, &mut maker.solver, case));
        one.zip(other).is_some_and(|(one, other)| one != other)
    })
}

/// Looks for so many cases of each kind. Once it has some of a rare kind, it looks near those.
fn hunt(
    maker: &mut Maker,
    quotas: &[usize],
    tries: u32,
    is_of_kind: &mut dyn FnMut(&mut Maker, usize, &Case) -> bool,
) -> Vec<Rc<Case>> {
    let (mut found, mut seen) = (vec![Vec::<Rc<Case>>::new(); quotas.len()], HashSet::new());
    let budget = maker.budget(2 * STEP_WORK);
    for number in 0..tries {
        let mut wanted: Vec<_> = (0..quotas.len()).filter(|&kind| found[kind].len() < quotas[kind]).collect();
        if wanted.is_empty() || !maker.is_within(budget) {
            break;
        }
        wanted.sort_by_key(|&kind| found[kind].len());
        let near = &found[maker.rng.pick(&wanted)];
        let case = if !near.is_empty() && number > tries / 8 && maker.rng.chance(0.6) {
            let parent = near[maker.rng.below(near.len() as u32) as usize].clone();
            maker.nudged(&parent)
        } else {
            let longest = maker.rng.between(3, 7) + maker.rng.below(6);
            let size = maker.size(Wish::any(longest));
            (size.cells() <= SMALL_CASE).then(|| maker.attempt(size, Style::Any)).flatten()
        };
        let Some(case) = case.filter(|case| is_small(case) && seen.insert(case.text.clone())) else {
            continue;
        };
        if let Some(kind) = wanted.into_iter().find(|&kind| is_of_kind(maker, kind, &case)) {
            found[kind].push(case);
        }
    }
    found.concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use mazelab_problems::Problem;

    #[test]
    fn a_plain_search_is_trapped_in_every_order_of_moves_where_that_is_rare() {
        let problem = Problem::named("cf1063b").unwrap();
        let plain = suspects(problem).into_iter().find(is_search).unwrap();
        for seed in 1..=12 {
            let mut maker = Maker::new(problem, seed);
            let cases = traps(&mut maker, 192).unwrap();
            for model in plain.in_every_order() {
                assert!(cases.iter().any(|case| is_trap(&model, &mut maker, case)), "seed {seed}");
            }
        }
    }
}
