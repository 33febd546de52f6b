//! Takes the nodes out of a graph one by one, joining the neighbours of each, as a customizable contraction
//! hierarchy does (Dibbelt, Strasser and Wagner, 2016). Some shortest way between any two nodes then climbs from both
//! to the latest node on it.
//!
//! Nodes with few neighbours go first. No search is needed: an arc that is no shortest way is found afterwards,
//! from the triangles that it is in.

pub const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Join {
    pub to: u32,
    /// The node that it skips, if any.
    pub over: u32,
    pub length: u64,
}

/// Counts down, and gives `None` when it is spent.
pub struct Allowance(pub usize);

impl Allowance {
    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.0 = self.0.checked_sub(work)?;
        Some(())
    }
}

/// A shortcut is unfolded by recursion, which goes one deeper for each round at most.
const MAX_ROUNDS: u32 = 2000;

/// Leaves each node with its joins to later ones, and gives the order. No two nodes of a round are neighbours.
pub fn contract(joins: &mut [Vec<Join>], allowance: &mut Allowance) -> Option<Vec<u32>> {
    let mut left: Vec<u32> = (0..joins.len() as u32).collect();
    let (mut order, mut touched_in, mut places) =
        (Vec::new(), vec![0; joins.len()], vec![NO_NODE; joins.len()]);
    for round in 1..MAX_ROUNDS {
        let Some(fewest) = left.iter().map(|&node| joins[node as usize].len()).min() else {
            return Some(order);
        };
        allowance.spend(left.len())?;
        for node in std::mem::take(&mut left) {
            if touched_in[node as usize] == round || joins[node as usize].len() > fewest + fewest / 4 + 2 {
                left.push(node);
                continue;
            }
            allowance.spend(take_out(joins, node, &mut places))?;
            joins[node as usize].iter().for_each(|join| touched_in[join.to as usize] = round);
            order.push(node);
        }
    }
    None
}

/// Gives the work that it took. `places` is by node, and holds `NO_NODE` between calls.
fn take_out(joins: &mut [Vec<Join>], node: u32, places: &mut [u32]) -> usize {
    let (own, mut work) = (std::mem::take(&mut joins[node as usize]), 0);
    (0..).zip(&own).for_each(|(place, join)| places[join.to as usize] = place);
    // By place: the last neighbour that was found joined to it.
    let mut joined_to = vec![NO_NODE; own.len()];
    for (place, one) in own.iter().enumerate() {
        let (theirs, mut back) = (&mut joins[one.to as usize], 0);
        for (index, join) in theirs.iter_mut().enumerate() {
            let place = places[join.to as usize] as usize;
            if let Some(other) = own.get(place) {
                joined_to[place] = one.to;
                if one.length + other.length < join.length {
                    (join.length, join.over) = (one.length + other.length, node);
                }
            } else if join.to == node {
                back = index;
            }
        }
        theirs.swap_remove(back);
        joined_to[place] = one.to;
        for (other, _) in own.iter().zip(&joined_to).filter(|(_, joined)| **joined != one.to) {
            theirs.push(Join { to: other.to, over: node, length: one.length + other.length });
        }
        work += theirs.len() + 1;
    }
    own.iter().for_each(|join| places[join.to as usize] = NO_NODE);
    joins[node as usize] = own;
    work
}

/// Latest node first, makes each join's length the true distance. Calls back with those that no way
/// through a later node matches, whose lengths were true already.
pub fn each_needed(joins: &mut [Vec<Join>], order: &[u32], mut keep: impl FnMut(&[Vec<Join>], u32, Join)) {
    let (mut places, mut around) = (vec![NO_NODE; joins.len()], Vec::new());
    for &node in order.iter().rev() {
        let own = &joins[node as usize];
        (0..).zip(own).for_each(|(place, join)| places[join.to as usize] = place);
        around.clear();
        around.resize(own.len(), u64::MAX);
        for (first, one) in own.iter().enumerate() {
            for between in &joins[one.to as usize] {
                let second = places[between.to as usize] as usize;
                if let Some(other) = own.get(second) {
                    around[second] = around[second].min(one.length + between.length);
                    around[first] = around[first].min(other.length + between.length);
                }
            }
        }
        for (place, &around) in around.iter().enumerate() {
            let join = joins[node as usize][place];
            places[join.to as usize] = NO_NODE;
            if join.length < around {
                keep(joins, node, join);
            } else {
                joins[node as usize][place].length = around;
            }
        }
    }
}
