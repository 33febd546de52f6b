//! Makes a failing input smaller for as long as it still fails.

use super::cases::{Case, Maker};
use super::program::Program;
use super::sketch::Extent;
use super::trial::{Observation, Tester, Trial};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

const BUDGET_SECONDS: f64 = 20.0;
/// Fixed, so that a seed gives the same result on any number of cores.
const AT_ONCE: usize = 2;
/// An extent is cut into at most 2 to this power pieces.
const MAX_HALVINGS: u32 = 8;

type Cases = Vec<Rc<Case>>;

pub struct Shrinker<'a, 'p, P> {
    tester: &'a Tester<'p, P>,
    maker: &'a mut Maker<'p>,
    pub best: Trial,
    /// Of the cases that were sent alone.
    pub seen: Vec<Observation>,
    tried: HashSet<u64>,
    deadline: f64,
    patience: f64,
}

impl<'a, 'p, P: Program> Shrinker<'a, 'p, P> {
    pub fn new(tester: &'a Tester<'p, P>, maker: &'a mut Maker<'p>, failure: Trial) -> Self {
        // A smaller input that takes far longer has hung, which is another fault.
        let (deadline, patience) = (tester.program.clock() + BUDGET_SECONDS, 1.0 + 3.0 * failure.run.seconds);
        let tried = HashSet::from([digest(&failure.cases)]);
        Self { tester, maker, best: failure, seen: Vec::new(), tried, deadline, patience }
    }

    pub fn has_time(&self) -> bool {
        self.tester.program.clock() < self.deadline
    }

    pub async fn shrink(&mut self) {
        loop {
            let before = digest(&self.best.cases);
            self.drop_cases().await;
            let count = self.best.cases.len();
            // When one case spoils another, what matters may have to stay at the same place in both.
            for chosen in (0..count).map(|index| index..index + 1).chain((count == 2).then_some(0..2)) {
                self.cut_down(chosen).await;
            }
            if digest(&self.best.cases) == before || !self.has_time() {
                return;
            }
        }
    }

    /// Takes the first that fails, and gives its index.
    async fn adopt(&mut self, inputs: Vec<Cases>) -> Option<usize> {
        let mut first = None;
        for (index, trial) in self.tester.try_all(inputs, Some(self.patience)).await.into_iter().enumerate() {
            if trial.cases.len() == 1
                && trial.is_aligned()
                && (trial.has_failed() || trial.cases[0].size().cells() <= super::plan::SMALL_CASE)
            {
                self.seen.extend(trial.seen.iter().cloned());
            }
            if first.is_none() && trial.has_failed() {
                (first, self.best) = (Some(index), trial);
            }
        }
        first
    }

    async fn drop_cases(&mut self) {
        let mut length = self.best.cases.len() / 2;
        while length > 0 {
            let mut first = 0;
            while first < self.best.cases.len() && self.best.cases.len() > length && self.has_time() {
                let mut rest = self.best.cases.clone();
                rest.drain(first..(first + length).min(rest.len()));
                if !self.tried.insert(digest(&rest)) || self.adopt(vec![rest]).await.is_none() {
                    first += length;
                }
            }
            length /= 2;
        }
    }

    /// Every extent is tried in halves before any is tried in quarters.
    async fn cut_down(&mut self, chosen: Range<usize>) {
        let problem = self.maker.problem;
        for halvings in 0..32 {
            for extent in 0..self.best.cases[chosen.start].sketch.extents(problem).len() {
                let mut next = 0;
                while self.has_time() {
                    let parts =
                        parts(self.best.cases[chosen.start].sketch.extents(problem)[extent], halvings);
                    let numbered = parts.into_iter().enumerate().skip(next);
                    let versions = numbered.filter_map(|(number, part)| {
                        Some((number, self.version(chosen.clone(), extent, part)?))
                    });
                    let (numbers, inputs): (Vec<_>, Vec<_>) = versions.take(AT_ONCE).unzip();
                    let Some(&last) = numbers.last() else { break };
                    next = self.adopt(inputs).await.map_or(last + 1, |index| numbers[index]);
                }
            }
        }
    }

    fn version(&mut self, chosen: Range<usize>, extent: usize, part: Range<u32>) -> Option<Cases> {
        let (mut cases, has_time) = (self.best.cases.clone(), self.has_time());
        for case in &mut cases[chosen] {
            let smaller =
                has_time.then(|| case.sketch.without(self.maker.problem, extent, part.clone()))??;
            *case = self.maker.finish(smaller)?;
        }
        self.tried.insert(digest(&cases)).then_some(cases)
    }
}

fn digest(cases: &[Rc<Case>]) -> u64 {
    let mut hasher = DefaultHasher::new();
    cases.iter().for_each(|case| case.text.hash(&mut hasher));
    hasher.finish()
}

/// An extent halved so many times. Nothing, once single things have been given.
fn parts(extent: Extent, halvings: u32) -> Vec<Range<u32>> {
    let (Extent::Things(count) | Extent::Amount(count)) = extent;
    let length = u64::from(count).div_ceil(1 << halvings).max(1) as u32;
    let firsts = (0..count).step_by(length as usize).filter(|_| 1 << halvings < 2 * u64::from(count));
    let most = match extent {
        Extent::Things(_) if halvings <= MAX_HALVINGS => usize::MAX,
        _ => 1,
    };
    firsts.take(most).map(|first| first..first.saturating_add(length).min(count)).collect()
}
