//! Walks a route through the plain model, and checks what the route says of itself.

use crate::laws::{Laws, Score};
use mazelab_search::rules::{Measure, Rule};
use mazelab_solver::Route;

pub fn validate(laws: &Laws, route: &Route) -> Score {
    let path: Vec<_> = route.path.iter().map(|at| (at.x as i32, at.y as i32)).collect();
    assert!(laws.model.starts.contains(&path[0]), "{path:?} does not begin at a start");
    let (mut walker, mut score) = laws.set_off(path[0]).unwrap();
    let mut rest = path[1..].iter();
    while let Some(&next) = rest.next() {
        let mut steps = laws.deltas().into_iter().filter_map(|delta| laws.step(walker, score, delta));
        let step = steps.find(|&(.., entered)| entered == next);
        (walker, score, _) = step.unwrap_or_else(|| panic!("{path:?} may not move to {next:?}"));
        assert!(
            walker.at == next || rest.next() == Some(&walker.at),
            "{path:?} leaves out a portal's far end"
        );
    }
    assert!(laws.is_done(&walker), "{path:?} is not finished");
    let peaks =
        [Measure::Highest, Measure::Steepest].into_iter().filter(|_| laws.is(Rule::Numbers, "heights"));
    for measure in Measure::SUMMED.into_iter().chain(peaks).chain([
        Measure::North,
        Measure::East,
        Measure::South,
        Measure::West,
    ]) {
        assert_eq!(route.measure(measure), score.get(measure), "{measure:?} of {path:?}");
    }
    score
}
