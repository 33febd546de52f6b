//! The solver's types as JavaScript passes them.

use super::Fallible;
use super::field::{Field, FromField};
use mazelab_solver::generate::{Generator, Recipe};
use mazelab_solver::notice::Allowed;
use mazelab_solver::puzzle::{Finding, Origin, Rival};
use mazelab_solver::rules::Quantity;
use mazelab_solver::{Algorithm, Heading, Heuristic, Point};

macro_rules! chosen_by_name {
    ($($choice:ty)*) => {
        $(impl FromField for $choice {
            fn from_field(field: &Field) -> Fallible<Self> {
                field.one_of(Self::ALL.iter().copied())
            }
        })*
    };
}

chosen_by_name!(Algorithm Generator Heading Heuristic);

impl FromField for Quantity {
    fn from_field(field: &Field) -> Fallible<Self> {
        field.one_of(Self::MINIMIZED.into_iter())
    }
}

impl FromField for Point {
    fn from_field(field: &Field) -> Fallible<Self> {
        // A third number may be meant as a floor, and must not be passed over.
        #[cfg(feature = "full")]
        if field.entries().is_ok_and(|entries| entries.count() > 2) {
            return Err(field.refusal(Allowed::Point));
        }
        Ok(field.pair::<u32>(Allowed::Point)?.into())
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
            file: field.get("file").read()?,
            row_first: field.get("rowFirst").read::<Option<bool>>()?.unwrap_or(false),
            far_goal,
        })
    }
}

impl FromField for Finding {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(Self {
            output: field.get("output").read()?,
            mistake: field.get("mistake").read::<Option<_>>()?.unwrap_or_default(),
            evidence: field.get("evidence").pair(Allowed::Pair).unwrap_or_default(),
            cell: field.get("cell").read()?,
        })
    }
}

impl FromField for Rival {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(Self {
            algorithm: field.get("algorithm").read()?,
            heuristic: field.get("heuristic").read()?,
            weight: field.get("weight").read()?,
            nudges: field.get("nudges").pair(Allowed::Pair)?,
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
