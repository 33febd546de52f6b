//! Lists of labels in which more doors mean fewer turns.

pub const NO_LABEL: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Label {
    pub turns: u32,
    pub doors: u32,
    /// Four times the index of its parent's link, and the direction that it came in.
    pub link: u32,
}

impl Label {
    /// Orders by doors, and then by turns, which are its low half.
    #[inline(always)]
    fn stair(&self) -> u64 {
        u64::from(self.doors) << 32 | u64::from(self.turns)
    }
}

/// Part of a shared vector.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub first: u32,
    pub length: u32,
}

impl Span {
    #[inline(always)]
    pub fn of<T>(self, all: &[T]) -> &[T] {
        &all[self.first as usize..][..self.length as usize]
    }
}

/// For each cell and axis, the undominated (doors, turns) with which it has been left, by rising doors.
pub struct Staircases {
    spans: Vec<Span>,
    /// A staircase has room up to the next power of two, and moves to the end when it outgrows that.
    stairs: Vec<u64>,
    merged: Vec<u64>,
}

impl Staircases {
    pub fn new(count: usize) -> Self {
        Self { spans: vec![Span::default(); count], stairs: Vec::new(), merged: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.stairs[..])
    }

    /// Keeps the labels that lie below a staircase, and lowers it to them. They are by rising doors.
    #[inline(always)]
    pub fn admit(&mut self, index: usize, labels: &mut Vec<Label>) {
        let span = self.spans[index];
        let old = span.of(&self.stairs);
        let merged = room(&mut self.merged, old.len() + labels.len(), 0);
        let (mut place, mut least, mut length, mut kept) = (0, u32::MAX, 0, 0);
        let mut lower = |stair: u64| {
            let is_lower = (stair as u32) < least;
            merged[length] = stair;
            (length, least) = (length + usize::from(is_lower), least.min(stair as u32));
            is_lower
        };
        for index in 0..labels.len() {
            let label = labels[index];
            while place < old.len() && old[place] <= label.stair() {
                lower(old[place]);
                place += 1;
            }
            labels[kept] = label;
            kept += usize::from(lower(label.stair()));
        }
        labels.truncate(kept);
        if kept == 0 {
            return;
        }
        for &stair in &old[place..] {
            lower(stair);
        }
        let mut first = span.first as usize;
        if span.length == 0 || length > span.length.next_power_of_two() as usize {
            first = self.stairs.len();
            self.stairs.resize(first + length.next_power_of_two(), 0);
        }
        self.stairs[first..][..length].copy_from_slice(&self.merged[..length]);
        self.spans[index] = Span { first: first as u32, length: length as u32 };
    }
}

/// The first items of a buffer, which only ever grows.
#[inline(always)]
fn room<T: Copy>(buffer: &mut Vec<T>, length: usize, filler: T) -> &mut [T] {
    if buffer.len() < length {
        buffer.resize(length, filler);
    }
    &mut buffer[..length]
}

/// A list by rising doors, and what to do to each of its labels.
#[derive(Clone, Copy, Default)]
pub struct Source<'a> {
    pub labels: &'a [Label],
    pub turns: u32,
    pub doors: u32,
    /// The direction of a move, which the links then lead back along.
    pub way: Option<u32>,
}

impl Source<'_> {
    #[inline(always)]
    fn at(&self, place: usize) -> Label {
        let Some(label) = self.labels.get(place) else {
            return Label { turns: u32::MAX, doors: u32::MAX, link: NO_LABEL };
        };
        let link = if let Some(way) = self.way { 4 * label.link + way } else { label.link };
        Label { turns: label.turns + self.turns, doors: label.doors + self.doors, link }
    }
}

/// Leaves out what is dominated, and what `is_wanted` refuses.
#[inline(always)]
pub fn merge([one, other]: [Source; 2], is_wanted: impl Fn(&Label) -> bool, merged: &mut Vec<Label>) {
    let (mut heads, mut places, mut least) = ((one.at(0), other.at(0)), (0, 0), u32::MAX);
    merged.clear();
    for _ in 0..one.labels.len() + other.labels.len() {
        let label = if heads.1.stair() < heads.0.stair() {
            places.1 += 1;
            std::mem::replace(&mut heads.1, other.at(places.1))
        } else {
            places.0 += 1;
            std::mem::replace(&mut heads.0, one.at(places.0))
        };
        if label.turns < least {
            least = label.turns;
            if is_wanted(&label) {
                merged.push(label);
            }
        }
    }
}
