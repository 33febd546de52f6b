//! Lists of labels in which more doors mean fewer turns.

pub const NO_LABEL: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Label {
    pub turns: u32,
    pub doors: u32,
    /// Four times the index of its parent's link, and the direction that it came in.
    pub link: u32,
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
    stairs: Vec<(u32, u32)>,
    merged: Vec<(u32, u32)>,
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
        let (old, mut place, mut least) = (span.of(&self.stairs), 0, u32::MAX);
        self.merged.clear();
        labels.retain(|&Label { turns, doors, .. }| {
            while let Some(&stair) = old.get(place).filter(|&&stair| stair <= (doors, turns)) {
                if stair.1 < least {
                    least = stair.1;
                    self.merged.push(stair);
                }
                place += 1;
            }
            let is_below = turns < least;
            if is_below {
                least = turns;
                self.merged.push((doors, turns));
            }
            is_below
        });
        if labels.is_empty() {
            return;
        }
        self.merged.extend(old[place..].iter().filter(|stair| stair.1 < least));
        let (mut first, length) = (span.first as usize, self.merged.len());
        if span.length == 0 || length > span.length.next_power_of_two() as usize {
            first = self.stairs.len();
            self.stairs.resize(first + length.next_power_of_two(), (0, 0));
        }
        self.stairs[first..][..length].copy_from_slice(&self.merged);
        self.spans[index] = Span { first: first as u32, length: length as u32 };
    }
}

/// Merges two lists by rising doors, each raised by some turns and doors, and leaves out what is dominated.
#[inline(always)]
pub fn merge(lists: [&[Label]; 2], raise: impl Fn(usize, &Label) -> Label, merged: &mut Vec<Label>) {
    const END: Label = Label { turns: u32::MAX, doors: u32::MAX, link: NO_LABEL };
    let at = |list: usize, place: usize| lists[list].get(place).map_or(END, |label| raise(list, label));
    let (mut places, mut least) = ([0, 0], u32::MAX);
    merged.clear();
    for _ in 0..lists[0].len() + lists[1].len() {
        let (one, other) = (at(0, places[0]), at(1, places[1]));
        let is_other = (other.doors, other.turns) < (one.doors, one.turns);
        let label = if is_other { other } else { one };
        places = [places[0] + usize::from(!is_other), places[1] + usize::from(is_other)];
        if label.turns < least {
            least = label.turns;
            merged.push(label);
        }
    }
}
