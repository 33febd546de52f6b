//! What a program did, as the probes in its source report it. Nothing here is trusted.

use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Probe {
    /// Something is added to a container. Its key is its place there, if it has one.
    Put,
    Take,
    /// A subscript or a lookup.
    Read,
    Write,
    /// One operand of a condition, with 1 or 0 for its value.
    Test,
    /// A loop begins its body again.
    Turn,
    /// A function that calls itself is entered.
    Call,
    /// The loop or the call that is this site's scope has ended.
    Leave,
}

impl Probe {
    pub const ALL: [Self; 8] =
        [Self::Put, Self::Take, Self::Read, Self::Write, Self::Test, Self::Turn, Self::Call, Self::Leave];
}

/// A place in the source that reports.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Site {
    pub probe: Probe,
    pub line: u32,
    /// The `Turn` or `Call` site that encloses it in its own function.
    pub scope: Option<u32>,
    /// The container or the function, or the text of a test.
    pub name: String,
    /// What the source calls the values.
    pub fields: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub id: u32,
    pub site: &'a Site,
    pub key: &'a [i32],
    pub values: &'a [i32],
}

impl Event<'_> {
    pub fn is(&self, probe: Probe) -> bool {
        self.site.probe == probe
    }
}

pub struct Log<'a> {
    pub sites: &'a [Site],
    pub events: Vec<Event<'a>>,
}

impl<'a> Log<'a> {
    /// Each event is its site, the lengths of its key and of its values, and then those. It reads up to the
    /// first that is malformed.
    pub fn new(sites: &'a [Site], mut words: &'a [i32]) -> Self {
        let mut next = || {
            let (&[id, keys, values], rest) = words.split_first_chunk()?;
            let (key, rest) = rest.split_at_checked(usize::try_from(keys).ok()?)?;
            let (values, rest) = rest.split_at_checked(usize::try_from(values).ok()?)?;
            words = rest;
            Some(Event { id: id as u32, site: sites.get(usize::try_from(id).ok()?)?, key, values })
        };
        Self { sites, events: std::iter::from_fn(&mut next).collect() }
    }

    /// The events round one that lie between the same two turns of any loop.
    pub fn turn_around(&self, index: usize) -> Range<usize> {
        let is_bound = |event: &Event| matches!(event.site.probe, Probe::Turn | Probe::Call | Probe::Leave);
        let before = self.events[..index].iter().rposition(is_bound).map_or(0, |turn| turn + 1);
        let after = self.events[index + 1..].iter().position(is_bound);
        before..after.map_or(self.events.len(), |turn| index + 1 + turn)
    }
}
