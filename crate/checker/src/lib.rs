//! Checks a user's program against a problem, and explains why it is wrong.
//!
//! `spec` and `cases` create test cases, `plan` decides which to send, and `session` is the loop that sends
//! them to a [`Program`]. After a failure, `shrink` minimises the input, `mistakes` names the mistakes, and
//! `place` finds the first wrong cell. [`watching`] finds the source line, [`slowness`] finds why a program is
//! slow, and [`repair`] searches for a fix. `package` chooses a fixed set of tests for another judge. `reference` gets
//! the right answers if another program gives them.
//!
//! A *case* is one maze with its right answer. An *input* is what one run of the program reads: one case or
//! several. `CaseFactory` validates every case, including a shrunk one, against the problem statement.

mod cases;
mod cause;
mod coverage;
mod drawing;
mod error;
mod figure;
mod local_output;
mod mistakes;
mod most_common;
mod package;
mod place;
mod plan;
mod practice;
mod program;
mod rare_answers;
mod reference;
pub mod repair;
mod report;
mod resemblance;
mod run_limits;
mod sampler;
mod session;
mod shrink;
pub mod slowness;
mod spec;
mod statement_samples;
mod suggestion;
mod template;
mod traps;
mod trial;
pub mod watching;

pub use cases::random_case;
pub use cause::{FailingInput, FailureCause};
pub use drawing::Drawable;
pub use error::CheckError;
pub use mistakes::{Detail, Diagnosis, Mistake};
pub use package::{InputFormat, Package, package};
pub use place::Place;
pub use practice::practice_cases;
pub use program::{Ending, Hazard, Job, Program, Run, RunMode, Stage};
pub use reference::{DropReason, Dropped, Reference, ReferenceOptions, clues_in};
pub use report::{Basis, Failure, Report, Usage, Verdict};
pub use resemblance::Oddity;
pub use sampler::{OutputComparison, Sampler};
pub use session::{Options, check};
pub use statement_samples::check_samples;
pub use suggestion::suggest_problems;
pub use template::template;
