//! Builds a maze, then asks for the shortest route within one turn, and for every trade-off.

use mazelab_solver::{Edge, Heading, Maze, Measure, Notice, Outcome, Point, Question, Solver};

fn main() -> Result<(), Notice> {
    let mut maze = Maze::new(5, 3)?;
    maze.set_blocked(Point::new(2, 0), true);
    maze.set_edge(Point::new(1, 2), Heading::East, Edge::Door);
    maze.set_ends(&[Point::new(0, 0)], &[Point::new(4, 2)]);

    let mut question = Question::minimizing(&[Measure::Steps]);
    question.max_turns = Some(1);
    let mut solver = Solver::new();
    match solver.solve(&maze, &question)?.outcome {
        Outcome::Found(route) => println!("{} steps, {} door", route.steps, route.doors),
        other => println!("no route: {other:?}"),
    }
    for route in solver.tradeoffs(&maze, &Question::default())?.routes {
        println!("steps {}, turns {}, doors {}", route.steps, route.turns, route.doors);
    }
    Ok(())
}
