//! Chooses a case's own numbers, such as its limit on turns. Mostly they are where the answer changes.

use mazelab_problems::Problem;
use mazelab_problems::input::GridCase;
use mazelab_search::Solver;
use mazelab_search::generate::Rng;

/// Finding where the answer changes takes about ten searches.
const MAX_CELLS_TO_SEARCH: u64 = 10_000;

pub fn choose(problem: &Problem, case: &mut GridCase, rng: &mut Rng, solver: &mut Solver) {
    let (size, mut order) = (case.size, Vec::from_iter(0..case.numbers.len()));
    let is_searched = !order.is_empty() && size.cells() <= MAX_CELLS_TO_SEARCH;
    let puzzle = is_searched.then(|| case.puzzle(problem, 0, &mut Vec::new()).ok()).flatten();
    rng.shuffle(&mut order);
    for index in order {
        let (least, most) = problem.limits.range(index, size).into_inner();
        // Past this, a number seldom changes anything.
        let enough = most.min(least + 4 * size.cells() as i64).max(least);
        let most = if problem.limits.numbers[index].max.is_some() { most } else { enough };
        let few = (least + i64::from(rng.below(size.longest() + 1))).min(enough);
        let mut numbers = case.numbers.clone();
        let mut answer = |value: i64| {
            numbers[index] = value;
            let maze = &puzzle.as_ref()?.maze;
            let solution = problem.solve(solver, maze, &problem.rules.question(size, &numbers).ok()?).ok()?;
            problem.output.is_found(maze, &solution).then(|| problem.output.numbers(maze, &solution))
        };
        case.numbers[index] = match rng.below(20) {
            0 => least,
            1 | 2 => most,
            3 | 4 => few,
            _ => threshold(least, enough, rng, &mut answer)
                .map_or(rng.pick(&[few, few, most]), |above| above - i64::from(rng.chance(0.4))),
        };
    }
}

/// A value whose answer differs from that of the value below it.
fn threshold<T: PartialEq>(
    mut low: i64,
    mut high: i64,
    rng: &mut Rng,
    answer: &mut dyn FnMut(i64) -> T,
) -> Option<i64> {
    let (mut below, mut above) = (answer(low), answer(high));
    if below == above {
        return None;
    }
    while high - low > 1 {
        // Thresholds crowd near the least.
        let middle = low + ((high - low) / 2).min(2 + low.abs());
        let there = answer(middle);
        if there == above || (there != below && rng.chance(0.4)) {
            (high, above) = (middle, there);
        } else {
            (low, below) = (middle, there);
        }
    }
    Some(high)
}
