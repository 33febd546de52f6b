//! Runs one search with a listener: the one that records a trace, or the one that only counts.

use crate::budget::Budget;
use crate::listener::Silent;
use crate::record::Trace;
use crate::rules::Graph;
use crate::scratch::Scratch;
use crate::{Detail, Recorder, Search, SearchResult, Strategy, Work};

/// A [`Search`] that has no listener yet.
pub(crate) struct Job<'a> {
    pub graph: &'a Graph<'a>,
    pub strategy: Strategy,
    pub budget: Budget<'a>,
    pub scratch: &'a mut Scratch,
    /// `None` if no trace is wanted.
    pub detail: Option<Detail>,
}

pub(crate) type Finished = (SearchResult, Work, Option<Trace>);

impl Job<'_> {
    #[inline(never)]
    pub fn run_silent(self, run: fn(Search<Silent>) -> SearchResult) -> Finished {
        let (Self { graph, strategy, budget, scratch, .. }, listener) = (self, &mut Silent::default());
        (run(Search { graph, strategy, listener, budget, scratch }), listener.0, None)
    }

    #[inline(never)]
    pub fn run_recorded(self, run: fn(Search<Recorder>) -> SearchResult) -> Finished {
        let Self { graph, strategy, budget, scratch, detail } = self;
        let mut recorder = Recorder::new(graph, detail.unwrap_or(Detail::Counters));
        let result = run(Search { graph, strategy, listener: &mut recorder, budget, scratch });
        (result, recorder.work(), detail.map(|_| recorder.finish()))
    }
}
