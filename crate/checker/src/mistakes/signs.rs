//! Mistakes that show as a pattern among the failures, whatever search the program has.

use super::habits::{self, SearchVariant};
use super::{Evidence, MIN_FAILURES, Mistake, Model, NormalizedAnswer};
use crate::cases::Case;
use crate::plan::SMALL_CASE;
use crate::trial::Observation;
use mazelab_problems::Problem;
use mazelab_problems::output::{OutputError, Piece, Placeholder, PrintedRoute, Reply, Template};
use mazelab_problems::rules::Size;
use mazelab_search::Solver;
use mazelab_search::rules::{Measure, Rule};

pub(super) type FailurePattern = fn(&Evidence) -> bool;

/// Too plain to be anything else.
pub(super) const PLAIN: &[(Mistake, FailurePattern)] = &[
    (Mistake::StartIsGoal, fails_only_without_moves),
    (Mistake::Wording, has_other_words),
    (Mistake::OffByOne, is_one_off),
    (Mistake::SwappedAxes, prints_columns_first),
];
pub(super) const OF_SIZE: &[(Mistake, FailurePattern)] =
    &[(Mistake::TooSmall, fails_from_some_size), (Mistake::SwappedAxes, fails_unless_square)];
pub(super) const LAST: &[(Mistake, FailurePattern)] =
    &[(Mistake::NoRoute, fails_without_a_route), (Mistake::DepthFirst, wanders)];

/// Enough that a program with another mistake would have failed one.
const MANY: usize = 25;

fn has_enough(evidence: &Evidence) -> bool {
    evidence.failures.len() as u32 >= MIN_FAILURES
}

fn fails_only_without_moves(evidence: &Evidence) -> bool {
    evidence.failures.iter().all(|seen| seen.case.is_trivial())
        && evidence.passes.iter().filter(|seen| !seen.case.is_trivial()).count() >= 2 * MANY
}

/// Every answer that needs a move is off by the same 1, and each "no route" is right.
fn is_one_off(evidence: &Evidence) -> bool {
    let problem = evidence.problem;
    let is_off = |seen: &&Observation, by: i64| {
        let (Some(reply), right) =
            (&seen.reply, problem.output.numbers(&seen.case.puzzle.maze, &seen.case.solution))
        else {
            return false;
        };
        let is_route_right = matches!(seen.slip, Some(OutputError::Value | OutputError::Misreported));
        let is_shifted = right.len() == reply.numbers.len()
            && right.iter().zip(&reply.numbers).all(|(right, said)| right + by == *said);
        // One less than 0 reads as the -1 of "no route".
        let is_minus_one = !reply.is_found && right == [0] && by == -1;
        seen.case.is_found
            && is_route_right
            && ((reply.is_found && !right.is_empty() && is_shifted) || is_minus_one)
    };
    has_enough(evidence)
        && evidence.passes.iter().all(|seen| !seen.case.is_found || seen.case.is_trivial())
        && [-1, 1].into_iter().any(|by| evidence.failures.iter().all(|seen| is_off(seen, by)))
}

fn prints_columns_first(evidence: &Evidence) -> bool {
    let is_right_swapped = |seen: &&Observation| {
        let Some(Reply { printed_route: PrintedRoute::Cells(cells), .. }) = &seen.reply else { return false };
        let swapped = PrintedRoute::Cells(cells.iter().map(|&[row, column]| [column, row]).collect());
        let (Case { puzzle, solution, .. }, order) = (&*seen.case, &evidence.problem.rules.fixed.minimize);
        let walked = evidence.problem.walk(puzzle, &swapped).ok();
        walked
            .zip(solution.route.as_ref())
            .is_some_and(|(route, best)| route.worse_measure(best, &order[..1]).is_none())
    };
    has_enough(evidence) && evidence.failures.iter().all(is_right_swapped)
}

/// No failure reads as an answer, each has the right values, and its words depend only on whether there is
/// a route.
fn has_other_words(evidence: &Evidence) -> bool {
    let problem = evidence.problem;
    let words = |is_found: bool| {
        let all = evidence
            .failures
            .iter()
            .chain(&evidence.passes)
            .filter(move |seen| seen.case.is_found == is_found);
        let mut words: Vec<_> = all.map(|seen| frame(problem, &seen.output).to_lowercase()).collect();
        words.sort_unstable();
        words.dedup();
        words
    };
    let (found, none) = (words(true), words(false));
    let spelt = |template: &Template| {
        let mut text = String::new();
        template.write(&mut text, &mut |_, _, _| {});
        frame(problem, &text).to_lowercase()
    };
    let is_inverted = problem.output.is_yes_or_no()
        && (none.contains(&spelt(&problem.output.found))
            || problem.output.none.as_ref().is_some_and(|own| found.contains(&spelt(own))));
    let are_apart = !problem.output.is_yes_or_no() || (found.len() == 1 && none.len() == 1 && found != none);
    // Where "no route" is a number, anything else in its place is a slip in the search and not in the words.
    let is_worded = |seen: &&Observation| {
        seen.case.is_found || problem.output.none.as_ref().is_some_and(|none| !spelt(none).is_empty())
    };
    let is_misworded = |seen: &&Observation| {
        seen.reply.is_none()
            && !seen.has_crashed
            && !seen.output.is_empty()
            && has_right_values(problem, seen)
    };
    has_enough(evidence)
        && evidence.failures.iter().all(is_misworded)
        && evidence.failures.iter().any(is_worded)
        && none.len() <= 1
        && are_apart
        && !is_inverted
}

/// An output's letters, but for those of a word of moves.
fn frame(problem: &Problem, output: &str) -> String {
    let moves = moves_in(problem, output);
    let words = output.split(|mark: char| !mark.is_alphabetic()).filter(|&word| Some(word) != moves);
    words.take(40).collect()
}

fn moves_in<'a>(problem: &Problem, output: &'a str) -> Option<&'a str> {
    let is_letter =
        |mark: char| problem.output.letters.iter().any(|letter| letter.eq_ignore_ascii_case(&mark));
    let last = output.split(|mark: char| !mark.is_alphabetic()).rfind(|word| !word.is_empty());
    last.filter(|word| problem.output.found.has(Placeholder::Moves) && word.chars().all(is_letter))
}

fn integers(text: &str) -> Vec<i64> {
    let mut numbers = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.find(|mark: char| mark.is_ascii_digit()) {
        let end = first + rest[first..].bytes().take_while(u8::is_ascii_digit).count();
        let sign = if rest[..first].ends_with('-') { -1 } else { 1 };
        numbers.push(sign * rest[first..end].parse().unwrap_or(i64::MAX));
        rest = &rest[end..];
    }
    numbers
}

/// A number before them, such as the case's, is taken for a part of the wording.
fn has_right_values(problem: &Problem, seen: &Observation) -> bool {
    let (Case { puzzle, solution, is_found, .. }, output) = (&*seen.case, &problem.output);
    let (said, right) =
        (integers(&seen.output), integers(&problem.print(&puzzle.maze, solution, seen.number)));
    let has_case = |template: &Template| {
        template.pieces.iter().any(|piece| matches!(piece, Piece::Placeholder(Placeholder::Case, _)))
    };
    let is_numbered = has_case(&output.found);
    if !is_found || !output.shows_route() {
        let right = &right[usize::from(is_numbered).min(right.len())..];
        return said.ends_with(right) && said.len() <= right.len() + 1;
    }
    if output.found.has(Placeholder::Route) {
        // Another best route has other cells, and as many numbers unless it waits elsewhere.
        return said == right
            || (said.len() == right.len()
                && !output.numbers(&puzzle.maze, solution).is_empty()
                && said.starts_with(&output.numbers(&puzzle.maze, solution)));
    }
    let way = |mark: char| {
        output.letters.iter().position(|letter| letter.eq_ignore_ascii_case(&mark)).map(|way| way as u8)
    };
    let trail =
        PrintedRoute::Moves(moves_in(problem, &seen.output).unwrap_or("").chars().filter_map(way).collect());
    let Ok(route) = problem.walk(puzzle, &trail) else { return false };
    let text = problem.print(
        &puzzle.maze,
        &mazelab_problems::Solution { route: Some(route), field: None },
        seen.number,
    );
    let reply = Reply { is_found: true, numbers: Vec::new(), printed_route: trail, text };
    said == integers(&reply.text) && problem.find_error(puzzle, solution, &reply, seen.number).is_none()
}

/// All below some size pass, and size is reason enough: an empty grid fails, or every failure is a crash.
fn fails_from_some_size(evidence: &Evidence) -> bool {
    let measures: [fn(Size) -> u64; 5] = [
        Size::cells,
        |size| size.longest().into(),
        |size| size.rows.into(),
        |size| size.columns.into(),
        |size| size.floors.into(),
    ];
    let is_bare_or_crash = evidence
        .failures
        .iter()
        .any(|seen| seen.case.is_bare && !traps_a_search(evidence.problem, &seen.case))
        || evidence.failures.iter().all(|seen| seen.has_crashed);
    let splits = |measure: &fn(Size) -> u64| {
        let sizes =
            |seen: &[&Observation]| seen.iter().map(|seen| measure(seen.case.size())).collect::<Vec<_>>();
        let (failing, passing) = (sizes(&evidence.failures), sizes(&evidence.passes));
        let (least, most) =
            (failing.iter().min().copied().unwrap_or(0), failing.iter().max().copied().unwrap_or(0));
        // A fault that needs some room to show, and is gone again in the largest, is of another kind.
        let lasts = passing.iter().filter(|&&size| size > most).count() < 8;
        lasts && passing.iter().filter(|&&size| size < least).count() >= 2 * MANY
    };
    let is_past_tiny = evidence.failures.iter().all(|seen| seen.case.size().longest() >= 5);
    is_bare_or_crash && is_past_tiny && measures.iter().any(splits)
}

/// Under some rules even an empty grid is a trap.
fn traps_a_search(problem: &Problem, case: &Case) -> bool {
    let right = NormalizedAnswer::right(problem, case);
    let orders = |habit| (0..24).map(move |moves| Model::Search(SearchVariant { moves, ..habit }));
    let mut searches =
        habits::typical(problem).into_iter().filter(|_| case.size().cells() <= SMALL_CASE).flat_map(orders);
    searches.any(|search| search.predict(problem, &mut Solver::new(), case).is_some_and(|gist| gist != right))
}

/// Right on every square, and often wrong on other grids that are not a mere line.
fn fails_unless_square(evidence: &Evidence) -> bool {
    let is_square = |seen: &&&Observation| seen.case.size().rows == seen.case.size().columns;
    let is_oblong =
        |seen: &&&Observation| !is_square(seen) && seen.case.size().rows.min(seen.case.size().columns) > 1;
    let oblong = |seen: &[&Observation]| seen.iter().filter(is_oblong).count();
    let telling = evidence.passes.iter().filter(is_square).filter(|seen| seen.case.size().rows > 2).count();
    !evidence.failures.iter().any(|seen| is_square(&seen))
        && telling >= MANY
        && oblong(&evidence.failures) >= 10
        && 4 * oblong(&evidence.failures) >= oblong(&evidence.passes)
}

/// Right whenever there is a route, and never when there is none.
fn fails_without_a_route(evidence: &Evidence) -> bool {
    has_enough(evidence)
        && evidence.failures.iter().all(|seen| !seen.case.is_found)
        && evidence.passes.iter().all(|seen| seen.case.is_found)
        && evidence.passes.len() >= MANY
}

/// Always finds a route, which is too long even on an empty grid, and is right where there is no choice.
fn wanders(evidence: &Evidence) -> bool {
    let (problem, question) = (evidence.problem, &evidence.problem.rules.fixed);
    let is_longer = |seen: &&Observation| match (
        NormalizedAnswer::said(problem, seen),
        NormalizedAnswer::right(problem, &seen.case),
    ) {
        (Some(NormalizedAnswer(Some(said))), NormalizedAnswer(Some(right))) => {
            said != right && said.iter().zip(&right).all(|(said, right)| said >= right)
        }
        _ => false,
    };
    let takes_single_steps =
        question.settings.iter().all(|(rule, _)| matches!(rule, Rule::Corners | Rule::Goal | Rule::Moves));
    let forced = evidence
        .passes
        .iter()
        .filter(|seen| seen.case.is_found && !seen.case.is_trivial() && !has_choice(&seen.case));
    question.minimize[0] == Measure::Steps
        && takes_single_steps
        && evidence.failures.len() >= MANY / 2
        && evidence.failures.iter().all(|seen| is_longer(seen) && has_choice(&seen.case))
        && evidence.failures.iter().any(|seen| seen.case.is_bare)
        && forced.count() >= 3
}

/// Whether two routes lead to some cell, or there are several ends to choose among.
fn has_choice(Case { puzzle, .. }: &Case) -> bool {
    let Ok(graph) = puzzle.question.graph(&puzzle.maze) else { return true };
    let (mut waiting, mut moves) =
        (Vec::from_iter(graph.start_moves().iter().map(|opening| (opening.to, None))), Vec::new());
    let mut is_seen = vec![false; puzzle.maze.padded_len()];
    while let Some((state, from)) = waiting.pop() {
        if std::mem::replace(&mut is_seen[state.cell.index()], true) {
            return true;
        }
        graph.legal_moves(state, &mut moves);
        waiting.extend(
            moves.iter().filter(|next| Some(next.to.cell) != from).map(|next| (next.to, Some(state.cell))),
        );
    }
    graph.goals.len() != 1 && !graph.is_field()
}
