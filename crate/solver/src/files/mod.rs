//! Any input or output, whether a maze file, a judge's input or a link.

mod recognise;
mod write;

pub use recognise::read;
pub use write::write;

use crate::formats::{Codec, drawing, grid, mms, movingai};
use crate::judges;
use crate::names::{Format, Problem};

impl Format {
    #[doc(hidden)]
    pub fn holds_several(self) -> bool {
        self.problem().is_some_and(Problem::has_several_cases)
    }

    fn codec(self) -> &'static Codec {
        match (self, self.problem()) {
            (Self::Grid, _) => &grid::CODEC,
            (Self::Drawing, _) => &drawing::CODEC,
            (Self::Mms, _) => &mms::CODEC,
            (Self::Movingai, _) => &movingai::CODEC,
            (_, Some(problem)) => judges::codec(problem),
            (_, None) => unreachable!("every other format is a problem's"),
        }
    }
}
