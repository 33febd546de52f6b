//! Chooses a fixed set of tests for a problem, which another judge can run. The command writes them as a Kattis
//! problem package.
//!
//! A *test* is one input with its answer. `cover` picks a few small cases that catch every known mistake. That
//! judge cannot run Mazelab, so `format` and `routes` give its validators what they need as plain data.

mod cover;
mod format;
mod routes;
mod samples;

use crate::CheckError;
use crate::cases::{Case, CaseParams, Shape};
use crate::mistakes::Mistake;
use crate::plan::{CaseGenerator, Round, longest_side};
use crate::spec::{Style, WorstCase};
pub use format::InputFormat;
use format::{OutputFormat, Validator};
use mazelab_problems::{Allowance, Problem};
use routes::RouteGraph;
use serde::Serialize;
use std::collections::HashSet;
use std::rc::Rc;

/// Random cases catch the bugs that no model describes. This is their number for each range of sides. In a tiny grid
/// a path has few alternatives, so one missing move often changes the answer.
const RANDOM_CASES: u32 = 12;
const RANDOM_SIDES: [(u32, u32); 2] = [(2, 5), (6, 30)];
const INPUTS_OF_SEVERAL_CASES: u32 = 6;
const MAX_CASES_IN_ONE_INPUT: u32 = 100;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Package {
    /// The samples come first, and the largest cases last.
    pub tests: Vec<PackageTest>,
    /// The number of tests that were left out, because their routes have too many states to list.
    pub left_out: u32,
    /// What the judge allows its slowest language.
    pub allowance: Option<Allowance>,
    /// The rules in a line or two.
    pub summary: Option<String>,
    pub input: InputFormat,
    pub output: OutputFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "of", rename_all = "camelCase")]
pub enum Purpose {
    Sample,
    Mistake(Mistake),
    /// It needs a move, or a cell on the border, that a program may leave out.
    Coverage,
    Smallest,
    OneRow,
    OneColumn,
    Random,
    SeveralCases,
    Widest,
    Tallest,
    Largest,
    Worst(WorstCase),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PackageTest {
    /// Why it was chosen.
    pub purpose: Purpose,
    /// The mistakes that fail it, each in at least one of its forms.
    pub catches: Vec<Mistake>,
    pub input: String,
    pub answer: String,
    /// If several routes are right: the graph of each case, or `None` for a case that has no route.
    pub routes: Vec<Option<RouteGraph>>,
}

/// A test whose cases are not written out yet.
struct Choice {
    purpose: Purpose,
    catches: Vec<Mistake>,
    cases: Vec<Rc<Case>>,
}

impl Choice {
    fn of(purpose: Purpose, case: Rc<Case>) -> Self {
        Self { purpose, catches: Vec::new(), cases: vec![case] }
    }
}

pub fn package(problem: &Problem, seed: u32) -> Result<Package, CheckError> {
    problem.limits.check_for_conflict()?;
    crate::check_samples(problem)?;
    let output = OutputFormat::of(problem);
    let is_unsupported = problem.needs_reference()
        || (problem.output.is_in_any_order && problem.has_several_cases())
        || (output.validator == Validator::Routes && !routes::can_measure(problem));
    if is_unsupported {
        return Err(CheckError::NoPackage);
    }
    let mut generator = CaseGenerator::new(problem, seed);
    let pool = cover::pool(&mut generator)?;
    let mut choices = samples::choose(&mut generator.factory, &pool);
    choices.extend(cover::choose(&mut generator.factory, &pool));
    choices.extend(random_tests(&mut generator, &pool)?);
    choices.extend(large_tests(&mut generator)?);

    let mut inputs = HashSet::new();
    let (mut tests, mut left_out) = (Vec::<PackageTest>::new(), 0);
    for choice in choices {
        match write(problem, &output, choice) {
            Some(test) if inputs.insert(test.input.clone()) => tests.push(test),
            // The earlier test with this input, such as a sample, takes over its labels.
            Some(test) => {
                let same =
                    tests.iter_mut().filter(|other| other.input == test.input && other.catches.is_empty());
                same.for_each(|other| other.catches.clone_from(&test.catches));
            }
            None => left_out += 1,
        }
    }
    let (allowance, input) = (problem.allowance(None), InputFormat::of(problem));
    Ok(Package { tests, left_out, allowance, summary: problem.statement.summary.clone(), input, output })
}

/// Returns `None` if the validator would need a graph that is too large.
fn write(
    problem: &Problem,
    output: &OutputFormat,
    Choice { purpose, catches, cases }: Choice,
) -> Option<PackageTest> {
    let graph =
        |case: &Rc<Case>| if case.is_found { RouteGraph::of(problem, case).map(Some) } else { Some(None) };
    let routes = match output.validator {
        Validator::Routes => cases.iter().map(graph).collect::<Option<_>>()?,
        _ => Vec::new(),
    };
    let printed =
        |(number, case): (u32, &Rc<Case>)| problem.print(&case.puzzle.maze, &case.solution, number) + "\n";
    Some(PackageTest {
        purpose,
        catches,
        input: problem.join_cases(&Vec::from_iter(cases.iter().map(|case| &case.text))),
        answer: (1..).zip(&cases).map(printed).collect(),
        routes,
    })
}

/// If an input can hold many cases, the cases of the pool are mixed in. Their sizes vary, so a program that keeps
/// something from one case gets a later one wrong.
fn random_tests(generator: &mut CaseGenerator, pool: &[Rc<Case>]) -> Result<Vec<Choice>, CheckError> {
    let per_input = MAX_CASES_IN_ONE_INPUT.min(*generator.factory.problem.limits.cases.end());
    let mut cases = Vec::new();
    for (min, max) in RANDOM_SIDES {
        let mut drawn = generator.generate(&Round::Random { count: 5 * RANDOM_CASES, min, max })?.cases;
        generator.factory.rng.shuffle(&mut drawn);
        // A wrong search is usually right about a case that has no path, or only one line of cells.
        let is_thin = |case: &Case| case.size().rows.min(case.size().columns) == 1;
        drawn
            .sort_by_key(|case| !case.is_found || case.is_trivial() || case.is_empty_grid() || is_thin(case));
        cases.extend(drawn.into_iter().take(RANDOM_CASES as usize));
    }
    if per_input == 1 {
        return Ok(cases.into_iter().map(|case| Choice::of(Purpose::Random, case)).collect());
    }
    cases.extend_from_slice(pool);
    generator.factory.rng.shuffle(&mut cases);
    let choice = |cases: &[Rc<Case>]| Choice {
        purpose: Purpose::SeveralCases,
        catches: if cases.len() > 1 { vec![Mistake::StaleState, Mistake::OneCase] } else { Vec::new() },
        cases: cases.to_vec(),
    };
    let count = INPUTS_OF_SEVERAL_CASES.max(RANDOM_CASES.div_ceil(per_input));
    Ok(cases.chunks(per_input as usize).take(count as usize).map(choice).collect())
}

fn large_tests(generator: &mut CaseGenerator) -> Result<Vec<Choice>, CheckError> {
    let problem = generator.factory.problem;
    let open = Style::Worst(WorstCase::Open);
    let mut kinds = vec![(Purpose::Widest, Shape::Wide, open), (Purpose::Tallest, Shape::Tall, open)];
    kinds.extend([(Purpose::Largest, Shape::Full, Style::Any); 3]);
    let worst_cases = WorstCase::all_for(problem).into_iter();
    kinds.extend(worst_cases.map(|worst| (Purpose::Worst(worst), Shape::Full, Style::Worst(worst))));
    let mut choices = Vec::new();
    for (purpose, shape, style) in kinds {
        let params = CaseParams { max_side: longest_side(problem), shape, style };
        let cases = generator.generate(&Round::Large(vec![params]))?.cases;
        choices.extend(cases.into_iter().map(|case| Choice::of(purpose, case)));
    }
    Ok(choices)
}

#[cfg(test)]
mod tests;
