//! Names a program's mistake from its answers alone. A mistake is named only if every failure fits it.
//!
//! A `Model` is a program with a mistake: one that reads the case wrongly (`changes`) or searches it wrongly
//! (`habits`, `imitation`). The other mistakes show in a pattern among the failures (`signs`).

mod changes;
mod habits;
mod imitation;
mod signs;

use super::cases::Case;
use super::plan::SMALL_CASE;
use super::trial::Observation;
use changes::Change;
use habits::SearchVariant;
use mazelab_grid::{Maze, Point};
use mazelab_problems::output::{OutputError, PrintedRoute, Routes};
use mazelab_problems::{Problem, Solution};
use mazelab_search::Solver;
use mazelab_search::generate::Rng;
use serde::Serialize;

/// Fewer could be chance.
const MIN_FAILURES: u32 = 3;
/// Holding every model against a larger failure takes minutes.
const MAX_MODELLED_CELLS: u64 = 4 * SMALL_CASE;

macro_rules! mistakes {
    ($($mistake:ident $code:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        pub enum Mistake { $(#[serde(rename = $code)] $mistake,)* }

        impl Mistake {
            pub fn code(self) -> &'static str {
                [$($code,)*][self as usize]
            }
        }
    };
}

// Of two searches that give the same answers on every case, the one listed first is the commoner mistake.
mistakes! {
    IgnoresWeights "ignores-weights",
    OneMark "one-mark",
    DepthFirst "depth-first",
    RightDownOnly "right-down-only",
    SwappedAxes "swapped-axes",
    OffByOne "off-by-one",
    StrictLimit "strict-limit",
    OneSource "one-source",
    StartIsGoal "start-is-goal",
    StaleState "stale-state",
    Wording "wording",
    TooSmall "too-small",
    MarksEarly "marks-early",
    OneGoal "one-goal",
    OneCase "one-case",
    NoRoute "no-route",
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnosis {
    pub mistake: Mistake,
    /// All that were seen, but for those too large to model.
    pub failures: u32,
    /// Those that were held against it, all of which fit.
    pub passes: u32,
    /// Other mistakes that give the very same answers on this problem.
    pub alike: Vec<Mistake>,
}

impl Diagnosis {
    pub(super) fn new(mistake: Mistake, failures: u32, passes: u32) -> Self {
        Self { mistake, failures, passes, alike: Vec::new() }
    }
}

pub struct Candidate {
    pub diagnosis: Diagnosis,
    /// One that gives the very same answers.
    pub model: Option<Model>,
}

/// An answer without its wording, and without which of several equal routes it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct NormalizedAnswer(Option<Vec<i64>>);

impl NormalizedAnswer {
    fn of(problem: &Problem, maze: &Maze, solution: &Solution) -> Self {
        let output = &problem.output;
        let first = solution
            .route
            .as_ref()
            .filter(|_| output.shows_route())
            .map(|route| route.measure(problem.rules.fixed.minimize[0]) as i64);
        Self(
            output
                .is_found(maze, solution)
                .then(|| output.numbers(maze, solution).into_iter().chain(first).collect()),
        )
    }

    pub fn right(problem: &Problem, case: &Case) -> Self {
        Self::of(problem, &case.puzzle.maze, &case.solution)
    }

    /// `None` if it is no answer, or a route that cannot be walked.
    fn said(problem: &Problem, seen: &Observation) -> Option<Self> {
        // Where a route is promised, nothing says what to print for none.
        if seen.reply.is_none() && problem.limits.promises_route() {
            return Some(Self(None));
        }
        let reply = seen.reply.as_ref().filter(|_| seen.slip != Some(OutputError::Misreported))?;
        if reply.printed_route == PrintedRoute::None {
            return Some(Self(reply.is_found.then(|| reply.numbers.clone())));
        }
        let route = problem.walk(&seen.case.puzzle, &reply.printed_route).ok()?;
        Some(Self::of(problem, &seen.case.puzzle.maze, &Solution { route: Some(route), field: None }))
    }
}

#[derive(Clone, Debug)]
pub enum Model {
    Reading(Change),
    Search(SearchVariant),
}

impl Model {
    /// `None` if such a program could do anything.
    pub fn predict(&self, problem: &Problem, solver: &mut Solver, case: &Case) -> Option<NormalizedAnswer> {
        match self {
            Self::Reading(change) => change
                .solve(problem, solver, case)
                .map(|(puzzle, solution)| NormalizedAnswer::of(problem, &puzzle.maze, &solution)),
            Self::Search(habit) => Some(NormalizedAnswer::of(
                problem,
                &case.puzzle.maze,
                &imitation::imitate(habit, &case.puzzle)?.solution,
            )),
        }
    }

    /// The same mistake in another program.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        if let Self::Search(habit) = self { Self::Search(habit.varied(rng)) } else { self.clone() }
    }

    /// A search with each order of four moves.
    pub fn in_every_order(&self) -> Vec<Self> {
        let Self::Search(habit) = *self else { return vec![self.clone()] };
        (0..habits::ORDERS_OF_FOUR).map(|moves| Self::Search(SearchVariant { moves, ..habit })).collect()
    }

    /// The first cell of the best route at which it has no arrival left that is good enough.
    pub fn lost_cell(&self, case: &Case) -> Option<Point> {
        if let Self::Search(habit) = self { imitation::lost_cell(habit, case) } else { None }
    }
}

/// A model of each mistake that a problem leaves room for.
pub fn suspects(problem: &Problem) -> Vec<Model> {
    changes::changes(problem)
        .into_iter()
        .map(Model::Reading)
        .chain(habits::typical(problem).into_iter().map(Model::Search))
        .collect()
}

/// The suspects and depth-first search, with each search in every order of four moves. Depth-first search is no
/// suspect, since it fails so often that a long check needs no trap for it.
pub fn known_mistakes(problem: &Problem) -> Vec<Model> {
    let depth_first = habits::depth_first(problem).into_iter().map(Model::Search);
    suspects(problem).into_iter().chain(depth_first).flat_map(|model| model.in_every_order()).collect()
}

/// What has been seen, failures first and then by size, since that rules a model out soonest.
struct Evidence<'a> {
    problem: &'a Problem,
    failures: Vec<&'a Observation>,
    passes: Vec<&'a Observation>,
}

impl Evidence<'_> {
    fn named(&self, mistake: Mistake, passes: usize, model: Option<Model>) -> Candidate {
        Candidate { diagnosis: Diagnosis::new(mistake, self.failures.len() as u32, passes as u32), model }
    }
}

/// The mistakes that fit best, one candidate for each. The surest kinds of evidence are tried first.
pub fn candidates(problem: &Problem, solver: &mut Solver, seen: &[Observation]) -> Vec<Candidate> {
    let mut sorted: Vec<_> = seen.iter().collect();
    sorted.sort_by_key(|seen| seen.case.weight());
    let (failures, passes) = sorted.into_iter().partition(|seen| seen.is_failure());
    let evidence = &Evidence { problem, failures, passes };
    let by_sign = |signs: &[(Mistake, signs::FailurePattern)]| -> Vec<_> {
        let first = signs.iter().find(|(_, sign)| sign(evidence));
        first.map(|&(mistake, _)| evidence.named(mistake, evidence.passes.len(), None)).into_iter().collect()
    };
    let is_modelled = |seen: &&Observation| seen.case.size().cells() <= MAX_MODELLED_CELLS;
    let failures = evidence.failures.iter().copied().filter(is_modelled).collect();
    let modelled = &Evidence { problem, failures, passes: evidence.passes.clone() };
    let searches = Searches::new(modelled);
    let tiers: [&mut dyn FnMut() -> Vec<Candidate>; 5] = [
        &mut || by_sign(signs::PLAIN),
        &mut || {
            changes::fitting(modelled, solver)
                .into_iter()
                .chain(searches.iter().flat_map(Searches::exact))
                .collect()
        },
        &mut || by_sign(signs::OF_SIZE),
        &mut || searches.iter().flat_map(Searches::in_some_order).collect(),
        &mut || by_sign(signs::LAST),
    ];
    let has_failures = !evidence.failures.is_empty();
    let mut fitting = tiers
        .into_iter()
        .filter(|_| has_failures)
        .map(|tier| tier())
        .find(|fitting| !fitting.is_empty())
        .unwrap_or_default();
    fitting.sort_by_key(|candidate| candidate.diagnosis.mistake as u8);
    fitting.dedup_by_key(|candidate| candidate.diagnosis.mistake);
    fitting
}

/// The evidence as wrong searches are held against it.
struct Searches<'a> {
    evidence: &'a Evidence<'a>,
    /// Each case with what the program said. The failures come first.
    said: Vec<(&'a Case, NormalizedAnswer)>,
    failures: usize,
    habits: Vec<SearchVariant>,
}

impl<'a> Searches<'a> {
    /// `None` if no search could have printed some failure.
    fn new(evidence: &'a Evidence<'a>) -> Option<Self> {
        let problem = evidence.problem;
        let is_small = |seen: &&&Observation| seen.case.size().cells() <= SMALL_CASE;
        let said = |seen: &&'a Observation| Some((&*seen.case, NormalizedAnswer::said(problem, seen)?));
        // A wrong choice among equal routes says nothing about their length.
        let failures = evidence.failures.iter().filter(|seen| seen.slip != Some(OutputError::NotFirst));
        let failures: Vec<_> = failures.map(said).collect::<Option<_>>()?;
        let is_usable =
            evidence.failures.first().filter(is_small).is_some() && failures.len() as u32 >= MIN_FAILURES;
        let passes = evidence.passes.iter().filter(is_small).filter_map(said);
        (is_usable && problem.output.routes != Routes::Any).then(|| Self {
            evidence,
            failures: failures.len(),
            said: failures.into_iter().chain(passes).collect(),
            habits: habits::all(problem),
        })
    }

    fn gives(&self, habit: &SearchVariant, (case, gist): &(&Case, NormalizedAnswer)) -> bool {
        let imitation = imitation::imitate(habit, &case.puzzle);
        imitation.is_some_and(|imitation| {
            NormalizedAnswer::of(self.evidence.problem, &case.puzzle.maze, &imitation.solution) == *gist
        })
    }

    fn named(&self, mistake: Mistake, model: Option<Model>) -> Candidate {
        Candidate {
            diagnosis: Diagnosis::new(
                mistake,
                self.failures as u32,
                (self.said.len() - self.failures) as u32,
            ),
            model,
        }
    }

    /// One search that gives every answer.
    fn exact(&self) -> Vec<Candidate> {
        let mut fitting: Vec<Candidate> = Vec::new();
        for habit in &self.habits {
            let is_new = fitting.iter().all(|other| other.diagnosis.mistake != habit.mistake);
            if is_new && self.said.iter().all(|said| self.gives(habit, said)) {
                fitting.push(self.named(habit.mistake, Some(Model::Search(*habit))));
            }
        }
        fitting
    }

    /// For each answer, some search with the mistake that gives it. A depth-first search can give nearly any
    /// answer, so that says too little of it.
    fn in_some_order(&self) -> Vec<Candidate> {
        let explains = |&mistake: &Mistake| {
            let is_pure = |habit: &&SearchVariant| habit.mistake == mistake && !habit.has_two_mistakes;
            let mut habits: Vec<_> = self.habits.iter().filter(is_pure).collect();
            self.said.iter().all(|said| {
                // The search that gave one answer is likeliest to give the next.
                let position = habits.iter().position(|habit| self.gives(habit, said));
                position.map(|position| habits[..=position].rotate_right(1)).is_some()
            })
        };
        let fitting = [Mistake::OneMark, Mistake::IgnoresWeights, Mistake::MarksEarly]
            .into_iter()
            .filter(|_| self.failures as u32 >= 2 * MIN_FAILURES);
        fitting.filter(explains).map(|mistake| self.named(mistake, None)).collect()
    }
}
