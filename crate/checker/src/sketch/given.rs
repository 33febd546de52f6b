//! A case that an earlier check made, as its text. It is as small as that check could make it.

use super::{CaseSpec, Drawn, Extent};
use mazelab_problems::Problem;
use mazelab_problems::rules::Size;
use mazelab_search::generate::Rng;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone)]
struct Given {
    text: String,
    size: Size,
}

pub fn given(problem: &Problem, text: &str) -> Option<Drawn> {
    Some(Rc::new(Given { text: text.into(), size: Size::of(&problem.case_in(text)?.maze) }))
}

impl CaseSpec for Given {
    fn text(&self, _: &Problem) -> String {
        self.text.clone()
    }

    fn is_legal(&self, _: &Problem) -> bool {
        true
    }

    fn size(&self) -> Size {
        self.size
    }

    fn extents(&self, _: &Problem) -> Vec<Extent> {
        Vec::new()
    }

    fn without(&self, _: &Problem, _: usize, _: Range<u32>) -> Option<Drawn> {
        None
    }

    fn nudged(&self, _: &Problem, _: &mut Rng) -> Drawn {
        Rc::new(self.clone())
    }
}
