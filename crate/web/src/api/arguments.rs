//! The solver's types as JavaScript passes them.

use super::Fallible;
use super::field::{Field, FromField};
use mazelab_solver::generate::{Generator, Recipe};
use mazelab_solver::judges::Problem;
use mazelab_solver::limits::MAX_PRICE;
use mazelab_solver::notice::Allowed;
use mazelab_solver::puzzle::Origin;
use mazelab_solver::{Algorithm, Format, Heading, Heuristic, Measure, Point, Question};

macro_rules! chosen_by_name {
    ($($choice:ty)*) => {
        $(impl FromField for $choice {
            fn from_field(field: &Field) -> Fallible<Self> {
                field.one_of(Self::ALL.iter().copied())
            }
        })*
    };
}

chosen_by_name!(Algorithm Generator Heading Heuristic Measure Problem);

impl FromField for Format {
    fn from_field(field: &Field) -> Fallible<Self> {
        field.one_of(Self::all())
    }
}

impl FromField for Point {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(field.pair::<u32>(Allowed::Point)?.into())
    }
}

impl FromField for Question {
    fn from_field(field: &Field) -> Fallible<Self> {
        let mut question = Self::default();
        let price = |field: &Field| field.whole(0.0, MAX_PRICE.into()).map(|price| price as u32);
        field.each_field(&mut |field| {
            match field.name {
                "minimize" => question.minimize = field.read()?,
                "maxSteps" => question.max_steps = field.read()?,
                "maxTurns" => question.max_turns = field.read()?,
                "maxDoors" => question.max_doors = field.read()?,
                "heading" => question.heading = field.read()?,
                "diagonal" => question.diagonal = field.read()?,
                "turnCost" => question.turn_cost = price(field)?,
                "doorCost" => question.door_cost = price(field)?,
                "from" => question.from = field.read()?,
                "to" => question.to = field.read()?,
                "algorithm" => question.algorithm = field.read()?,
                "heuristic" => question.heuristic = field.read()?,
                "weight" => question.weight = field.read()?,
                _ => return field.unknown(),
            }
            Ok(())
        })?;
        Ok(question)
    }
}

impl FromField for Origin {
    fn from_field(field: &Field) -> Fallible<Self> {
        let mut far_goal = None;
        field.each_field(&mut |field| {
            if field.name == "farGoal" {
                far_goal = Some(field.pair(Allowed::Pair)?);
            }
            Ok(())
        })?;
        Ok(Self {
            problem: field.get("problem").read()?,
            corner: field.get("corner").pair(Allowed::Pair)?,
            far_goal,
        })
    }
}

impl FromField for Recipe {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(Self {
            generator: field.get("generator").read()?,
            width: field.get("width").read()?,
            height: field.get("height").read()?,
            seed: field.get("seed").read()?,
            loops: field.get("loops").read()?,
            doors: field.get("doors").read()?,
            density: field.get("density").read()?,
        })
    }
}
