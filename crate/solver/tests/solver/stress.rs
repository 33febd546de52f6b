use mazelab_solver::files::write;
use mazelab_solver::judges::Problem;
use mazelab_solver::{Puzzle, read, stress};

/// The writer warns of anything past the judge's ranges, and the reader of blocked ends.
fn assert_valid(problem: Problem, cases: &[Puzzle]) {
    let written = write(cases, problem.format(), false).unwrap();
    let again = read(&written.text, Some(problem.format())).unwrap();
    assert_eq!((written.warnings, again.warnings), (vec![], vec![]), "{}", written.text);
    assert!(again.puzzles == cases, "{}", written.text);
    let signed = written.text.lines().filter(|line| line.contains('-') && *line != "-1 -1");
    assert_eq!(signed.count(), 0, "{}", written.text);
    assert!(cases.len() <= 100 && cases.iter().all(|case| case.question.max_turns != Some(0)));
}

#[test]
fn every_input_and_every_smaller_one_is_within_the_judges_ranges() {
    for problem in stress::PROBLEMS {
        (0..stress::batch_count()).for_each(|index| assert_valid(problem, &stress::batch(problem, 7, index)));
        assert_valid(problem, &stress::sampler(problem, 7));
        for case in stress::batch(problem, 7, 1).iter().take(40) {
            (0..)
                .map_while(|number| stress::smaller(case, number))
                .for_each(|smaller| assert_valid(problem, &[smaller]));
        }
    }
}

#[test]
fn a_seed_repeats_its_cases() {
    let batch = |seed| stress::batch(Problem::Hdu1728, seed, 2);
    assert!(batch(1) == batch(1) && batch(1) != batch(2));
}
