//! The interface through which the host, which is the page or the command, runs a user's program.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Job {
    pub input: String,
    pub seconds: f64,
    /// The output limit in bytes. A run that exceeds it ends as flooded.
    pub max_output: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Exited,
    Crashed,
    TimedOut,
    Flooded,
    /// The run needed more stack than the host has, which may be less than a judge has.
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
    /// Runs each job from a clean state, in parallel if possible. After a job exceeds its time or output
    /// limit, the later jobs may be left out.
    fn run(&self, jobs: Vec<Job>) -> impl Future<Output = Vec<Run>>;

    /// Seconds since the check began.
    fn clock(&self) -> f64;

    /// Reports the current stage and how many cases have been tried.
    fn progress(&self, stage: Stage, cases: u32);
}
