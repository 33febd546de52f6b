//! Checks someone's program against a problem, and says why it is wrong.
//!
//! `sketch` and `cases` make inputs, `plan` says which to send, and `session` is the loop that sends them to
//! a [`Program`]. A failure is then shrunk, explained by `mistakes`, and placed by `place`.
//!
//! Every input, shrunk ones too, passes through `Maker::finish`, which refuses any that breaks the statement.

mod cases;
mod error;
mod figure;
mod mistakes;
mod pasted;
mod place;
mod plan;
mod practice;
mod program;
mod report;
mod session;
mod shrink;
mod sketch;
mod template;
mod traps;
mod trial;
pub mod watching;

pub use error::CheckError;
pub use mistakes::{Diagnosis, Mistake};
pub use pasted::{OutputComparison, Sampler};
pub use place::Place;
pub use practice::practice_cases;
pub use program::{Ending, Job, Program, Run, Stage};
pub use report::{Failure, Report, Verdict};
pub use session::{Options, check};
pub use template::template;
