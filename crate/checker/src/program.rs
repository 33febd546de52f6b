//! Someone's program, as the host runs it.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Job {
    pub input: String,
    pub seconds: f64,
    /// In bytes. More is a flood.
    pub most_output: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Exited,
    Crashed,
    TimedOut,
    Flooded,
    /// It needed more stack than the host has, which may be less than a judge's.
    TooDeep,
}

impl Ending {
    pub const ALL: [Self; 5] = [Self::Exited, Self::Crashed, Self::TimedOut, Self::Flooded, Self::TooDeep];
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Run {
    pub ending: Ending,
    /// The exit status or the signal.
    pub status: String,
    pub output: String,
    pub errors: String,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Small,
    Traps,
    Large,
    Gathering,
    Shrinking,
    Explaining,
}

pub trait Program {
    /// Runs each job from a clean start, several at once if it can. Once one has timed out or flooded, it
    /// may leave out those after it.
    fn run(&self, jobs: Vec<Job>) -> impl Future<Output = Vec<Run>>;

    /// Seconds since the check began.
    fn clock(&self) -> f64;

    /// `cases` is how many have been tried.
    fn progress(&self, stage: Stage, cases: u32);
}
