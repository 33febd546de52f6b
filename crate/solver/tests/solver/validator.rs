//! Walks a route through the plain model, and checks what the route says of itself.

use crate::model::{Model, Score};
use mazelab_solver::{Question, Route};

pub fn validate(model: &Model, question: &Question, route: &Route) -> Score {
    let path: Vec<_> = route.path.iter().map(|at| (at.x as i32, at.y as i32)).collect();
    assert!(model.starts.contains(&path[0]), "{path:?} does not begin at a start");
    assert!(model.goals.contains(path.last().unwrap()), "{path:?} does not end at a goal");
    let (mut walker, mut score) = (model.set_off(path[0], question).unwrap(), Score::default());
    for &(x, y) in &path[1..] {
        let moved = model.walk(walker, score, (x - walker.at.0, y - walker.at.1), question);
        (walker, score) = moved.unwrap_or_else(|| panic!("{path:?} may not move to {x},{y}"));
    }
    assert_eq!([route.steps, route.turns, route.doors], score.counts());
    assert!((route.cost - score.cost()).abs() < 1e-6, "cost {} is really {}", route.cost, score.cost());
    score
}
