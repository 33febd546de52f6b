//! The checking loop, on programs that are functions. tests/programs has real ones.

use crate::judges::output;
use mazelab_solver::checking::{
    Ending, Job, Mistake, Options, Program, Report, Run, Stage, Verdict, check, template,
};
use mazelab_solver::files::{read_as, write};
use mazelab_solver::notice::Cause;
use mazelab_solver::problems::Problem;
use mazelab_solver::{Notice, link};
use std::cell::RefCell;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

struct Function<'a> {
    answer: &'a dyn Fn(&str) -> String,
    inputs: RefCell<Vec<String>>,
}

impl Program for Function<'_> {
    async fn run(&self, jobs: Vec<Job>) -> Vec<Run> {
        self.inputs.borrow_mut().extend(jobs.iter().map(|job| job.input.clone()));
        let run = |job: &Job| Run {
            ending: Ending::Exited,
            status: String::new(),
            output: (self.answer)(&job.input),
            errors: String::new(),
            seconds: 0.0,
        };
        jobs.iter().map(run).collect()
    }

    fn clock(&self) -> f64 {
        0.0
    }

    fn progress(&self, _: Stage, _: u32) {}
}

fn try_check(
    id: &str,
    seed: u32,
    cases: u32,
    answer: &dyn Fn(&str) -> String,
) -> Result<(Report, Vec<String>), Notice> {
    let (problem, program) = (Problem::find(id)?, Function { answer, inputs: RefCell::default() });
    let options = Options { seed, cases: Some(cases), ..Options::default() };
    let Poll::Ready(report) =
        pin!(check(&problem, &program, options)).poll(&mut Context::from_waker(Waker::noop()))
    else {
        panic!("a function never waits")
    };
    Ok((report?, program.inputs.take()))
}

/// A problem's file with some of its text replaced.
pub fn changed(name: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(Problem::named(name).unwrap().text.clone(), |text, (old, new)| {
        assert!(text.contains(old), "{name} has no {old}");
        text.replace(old, new)
    })
}

fn mistake(report: &Report) -> Option<Mistake> {
    Some(report.failure.as_ref().expect("it fails").diagnosis.as_ref()?.mistake)
}

#[test]
fn a_seed_repeats_its_cases() {
    let inputs = |seed| try_check("hdu1072", seed, 60, &|input| output("hdu1072", input)).unwrap().1;
    assert!(inputs(1) == inputs(1) && inputs(1) != inputs(2));
}

#[test]
fn every_case_is_written_back_as_it_was_read() {
    for problem in Problem::all().iter().filter(|problem| problem.layout().is_some()) {
        let small = problem.text.replace("1000]", "40]").replace("2000]", "40]");
        let (report, inputs) = try_check(&small, 3, 12, &|input| output(&small, input)).unwrap();
        assert_eq!(report.verdict, Verdict::Passed, "{}", problem.id());
        for input in inputs {
            let reading = read_as(&input, Some(&small)).unwrap();
            let written = write(&reading.puzzles, &small, false).unwrap();
            assert_eq!((&written.text, reading.warnings, written.warnings), (&input, vec![], vec![]));
        }
    }
}

#[test]
fn every_problem_has_a_case_to_start_from() {
    for problem in Problem::all() {
        let written = write(&[template(problem, 16, 12).unwrap()], problem.id(), false).unwrap();
        assert_eq!(written.warnings, [], "{}", problem.id());
    }
}

#[test]
fn a_program_for_a_slightly_different_problem_is_told_the_difference() {
    for (name, change, named) in [
        ("lc1293", ("\"k\"\nfrom", "\"k-1\"\nfrom"), Some(Mistake::StrictLimit)),
        ("boj2178", ("{steps+1}", "{steps}"), Some(Mistake::OffByOne)),
        ("hdu1728", ("\"yes\"", "\"YES\""), Some(Mistake::Wording)),
        ("hdu1072", ("\"-1\"", "\"0\""), Some(Mistake::NoRoute)),
        (
            "lc1091",
            ("corners = \"any\"", "maxNorth = 0\nmaxWest = 0\ncorners = \"any\""),
            Some(Mistake::RightDownOnly),
        ),
        ("lc1091", ("\"any\"", "\"one\""), None),
        ("hdu1242", ("price 2", "price 3"), None),
    ] {
        let other = changed(name, &[change]);
        let (report, _) = try_check(name, 1, 400, &|input| output(&other, input)).unwrap();
        assert_eq!(mistake(&report), named, "{name} {change:?}");
    }
}

#[test]
fn the_link_of_a_failure_has_the_answer_the_mistake_and_an_own_problem() {
    let own = changed("lc505", &[("\"0\" = \"open\"", "\"2\" = \"open\"")]);
    let one_more = own.replace("{steps}", "{steps+1}");
    let failure = try_check(&own, 1, 100, &|input| output(&one_more, input)).unwrap().0.failure.unwrap();
    let puzzle = link::open(&failure.fragment.unwrap()).unwrap();
    let finding = puzzle.finding.clone().unwrap();
    assert_eq!((&finding.output[..], &finding.mistake[..]), ("2", "off-by-one"));
    assert_eq!(write(&[puzzle], &own, false).unwrap().text, failure.input);
    assert_eq!(failure.size.0 * failure.size.1, 2);
}

#[test]
fn promises_that_cannot_be_kept_are_no_verdict() {
    let impossible = changed("abc007c", &[("[1, 50]", "[1, 2]")]);
    assert_eq!(try_check(&impossible, 1, 10, &|_| String::new()).unwrap_err().cause, Cause::NoLegalCase);
}
