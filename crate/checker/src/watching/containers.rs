//! The things in a program that might be its queue, and what each has put in and taken out.

use super::log::{Event, Log, Probe};
use std::collections::{BTreeSet, HashMap, HashSet};

/// Of an item.
pub const MAX_VALUES: usize = 8;

/// Part of a hand-made queue's item: `q[t].x`, `qx[t]` or `q[t][0]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    array: String,
    rest_of_key: Vec<i32>,
    fields: Vec<String>,
    width: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Container {
    /// Popped or looped over under one name. It may be filled under others, as when lists are swapped.
    Popped {
        name: String,
        fed: Vec<String>,
    },
    /// Pushed to, and read at a moving head.
    Indexed {
        name: String,
    },
    /// Written at a moving tail, and read at a moving head.
    Arrays {
        columns: Vec<Column>,
    },
    /// One for each number of an item.
    Parallel,
    Recursion {
        site: u32,
    },
}

pub enum Change {
    Put { slot: Option<i32>, values: Vec<i32> },
    Take(Vec<i32>),
    TakeSlot(i32),
    Call(Vec<i32>),
}

impl Column {
    fn of(event: &Event) -> Self {
        let (site, rest_of_key) = (event.site, event.key[1..].to_vec());
        Self { array: site.name.clone(), rest_of_key, fields: site.fields.clone(), width: event.values.len() }
    }

    fn holds(&self, event: &Event) -> bool {
        self.array == event.site.name
            && self.rest_of_key == event.key[1..]
            && self.fields == event.site.fields
            && self.width == event.values.len()
    }

    fn names(&self) -> Vec<String> {
        let index: String = self.rest_of_key.iter().map(|index| format!("[{index}]")).collect();
        if self.fields.len() == self.width {
            self.fields.clone()
        } else {
            vec![self.array.clone() + &index; self.width]
        }
    }
}

fn all_events<'a>(logs: &'a [&Log]) -> impl Iterator<Item = &'a Event<'a>> {
    logs.iter().flat_map(|log| &log.events)
}

fn is_slot_write(event: &Event) -> bool {
    event.is(Probe::Write) && !event.key.is_empty() && !event.values.is_empty()
}

pub fn candidates(logs: &[&Log]) -> Vec<Container> {
    let ids: BTreeSet<u32> = all_events(logs).map(|event| event.id).collect();
    let sites = || ids.iter().map(|&id| (id, &logs[0].sites[id as usize]));
    let names = |probe| -> BTreeSet<_> {
        sites().filter(|(_, site)| site.probe == probe).map(|(_, site)| site.name.clone()).collect()
    };
    let read = names(Probe::Read);
    let popped =
        names(Probe::Take).into_iter().map(|name| Container::Popped { fed: feeders(logs, &name), name });
    let indexed = names(Probe::Put).into_iter().filter(|name| read.contains(name));
    let written = names(Probe::Write).into_iter().filter(|name| read.contains(name));
    let calls = sites().filter(|(_, site)| site.probe == Probe::Call);
    let mut all: Vec<_> = popped.collect();
    all.extend(indexed.map(|name| Container::Indexed { name }));
    all.extend(calls.map(|(site, _)| Container::Recursion { site }));
    for arrays in written.filter_map(|name| Some(Container::Arrays { columns: columns(logs, &name)? })) {
        if !all.contains(&arrays) {
            all.push(arrays);
        }
    }
    all.push(Container::Parallel);
    all
}

/// The names under which what is taken from `name` was put. A set of marks may hold the same values, so
/// another name counts only for what its own does not account for.
fn feeders(logs: &[&Log], name: &str) -> Vec<String> {
    let mut others: Vec<(&str, usize)> = Vec::new();
    for log in logs {
        let (mut puts, mut names, mut has_begun) = (HashSet::new(), Vec::new(), false);
        for event in &log.events {
            let own = event.site.name.as_str();
            if event.is(Probe::Put) && (has_begun || own == name) {
                puts.insert((own, event.values));
                // A list, which gives an item a place, is likelier than a set.
                if !names.contains(&own) {
                    names.insert(if event.key.is_empty() { names.len() } else { 0 }, own);
                }
            } else if event.is(Probe::Take) && own == name {
                has_begun = true;
                let holder = [name]
                    .into_iter()
                    .chain(names.iter().copied())
                    .find(|&other| puts.contains(&(other, event.values)));
                match others.iter_mut().find(|(other, _)| Some(*other) == holder) {
                    Some((_, count)) => *count += 1,
                    None => others.extend(holder.map(|other| (other, 1))),
                }
            }
        }
    }
    let most = others.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let others = others.into_iter().filter(|&(other, count)| other != name && 4 * count > most);
    [name].into_iter().chain(others.map(|(other, _)| other)).map(Into::into).collect()
}

/// An array's own columns, and those of the arrays that are written beside it at the same index.
fn columns(logs: &[&Log], name: &str) -> Option<Vec<Column>> {
    // In a table, such as `seen[row][column]`, the later indices vary too.
    let mut rests = HashMap::new();
    let mut own_writes = all_events(logs).filter(|event| is_slot_write(event) && event.site.name == name);
    if own_writes.any(|event| *rests.entry(event.id).or_insert(&event.key[1..]) != &event.key[1..]) {
        return None;
    }
    let (mut columns, mut own) = (Vec::<(Column, usize)>::new(), 0);
    for turn in logs.iter().flat_map(|log| log.events.split(|event| event.is(Probe::Turn))) {
        let writes = || turn.iter().filter(|event| is_slot_write(event));
        let Some(slot) = writes().find(|event| event.site.name == name).map(|event| event.key[0]) else {
            continue;
        };
        own += 1;
        let is_beside = |event: &&Event| event.site.name == name || (event.key == [slot]);
        for event in writes().filter(is_beside) {
            match columns.iter_mut().find(|(column, _)| column.holds(event)) {
                Some((_, count)) => *count += 1,
                None => columns.push((Column::of(event), 1)),
            }
        }
        if columns.len() > 3 * MAX_VALUES {
            return None;
        }
    }
    // The first item is often written in another form, and its columns are kept if they have the same names.
    columns.retain(|(column, count)| 2 * count > own || (column.array == name && column.width == 1));
    let columns: Vec<_> = columns.into_iter().map(|(column, _)| column).collect();
    (1..=MAX_VALUES).contains(&columns.iter().map(|column| column.width).sum()).then_some(columns)
}

impl Container {
    /// Each with the index of its event.
    pub fn changes(&self, log: &Log) -> Vec<(usize, Change)> {
        let mut changes: Vec<(usize, Change)> = Vec::new();
        // Whether this turn of a loop has put something, and whether the last change may still grow.
        let (mut has_put, mut is_open) = (false, false);
        for (index, event) in log.events.iter().enumerate() {
            let (Event { site, key, .. }, values) = (event, || event.values.to_vec());
            let slot = key.first().copied();
            let last = changes.last_mut().filter(|_| is_open).map(|(_, change)| change);
            let change = match (self, site.probe) {
                (_, Probe::Turn | Probe::Leave) => {
                    (has_put, is_open) = (false, false);
                    continue;
                }
                (Self::Popped { fed, .. }, Probe::Put) if fed.contains(&site.name) => {
                    Change::Put { slot: None, values: values() }
                }
                (Self::Popped { name, .. }, Probe::Take) if *name == site.name => Change::Take(values()),
                (Self::Indexed { name }, Probe::Put) if *name == site.name => {
                    Change::Put { slot, values: values() }
                }
                (Self::Recursion { site }, Probe::Call) if *site == event.id => Change::Call(values()),
                // A read that follows a put is of the tail.
                (_, Probe::Read) if !has_put && slot.is_some() && self.is_read_as(&site.name) => {
                    Change::TakeSlot(key[0])
                }
                (Self::Arrays { columns }, Probe::Write) if is_slot_write(event) => {
                    let Some(column) = columns.iter().position(|column| column.holds(event)) else {
                        continue;
                    };
                    let width = |columns: &[Column]| columns.iter().map(|column| column.width).sum::<usize>();
                    let place = width(&columns[..column])..width(&columns[..=column]);
                    if let Some(Change::Put { slot: open, values }) = last
                        && *open == slot
                    {
                        values[place].copy_from_slice(event.values);
                        continue;
                    }
                    let mut values = vec![0; width(columns)];
                    values[place].copy_from_slice(event.values);
                    Change::Put { slot, values }
                }
                (Self::Parallel, Probe::Put | Probe::Take) if event.values.len() == 1 => {
                    match (last, site.probe) {
                        (Some(Change::Put { values, .. }), Probe::Put)
                        | (Some(Change::Take(values)), Probe::Take) => {
                            values.push(event.values[0]);
                            continue;
                        }
                        (_, Probe::Put) => Change::Put { slot: None, values: values() },
                        _ => Change::Take(values()),
                    }
                }
                _ => continue,
            };
            (has_put, is_open) = (has_put || matches!(change, Change::Put { .. }), true);
            changes.push((index, change));
        }
        changes
    }

    fn is_read_as(&self, array: &str) -> bool {
        match self {
            Self::Indexed { name } => name == array,
            Self::Arrays { columns } => columns.iter().any(|column| column.array == array),
            _ => false,
        }
    }

    /// What the source calls it, and the values of its items.
    pub fn names(&self, logs: &[&Log], width: usize) -> (String, Vec<String>) {
        let sites = logs[0].sites;
        let fields = |probe, name: &String| {
            let own = sites.iter().filter(|site| site.probe == probe && site.name == *name);
            own.map(|site| site.fields.clone()).rfind(|fields| fields.len() == width)
        };
        let (name, fields) = match self {
            Self::Popped { name, fed } => (
                name.clone(),
                fields(Probe::Take, name).or_else(|| fed.iter().find_map(|name| fields(Probe::Put, name))),
            ),
            Self::Indexed { name } => {
                (name.clone(), fields(Probe::Read, name).or_else(|| fields(Probe::Put, name)))
            }
            Self::Arrays { columns } => {
                let mut arrays: Vec<_> = columns.iter().map(|column| column.array.as_str()).collect();
                arrays.dedup();
                (arrays.join(", "), Some(columns.iter().flat_map(Column::names).collect()))
            }
            Self::Parallel => {
                let takes = all_events(logs).filter(|event| event.is(Probe::Take) && event.values.len() == 1);
                let takes: Vec<_> = takes.take(width).map(|event| event.site).collect();
                let mut queues: Vec<_> = takes.iter().map(|site| site.name.as_str()).collect();
                queues.dedup();
                (
                    queues.join(", "),
                    Some(
                        takes.iter().map(|site| site.fields.first().unwrap_or(&site.name).clone()).collect(),
                    ),
                )
            }
            Self::Recursion { site } => {
                let name = &sites[*site as usize].name;
                (name.clone(), fields(Probe::Call, name))
            }
        };
        let known = fields.filter(|fields| fields.len() == width);
        (name, known.unwrap_or_else(|| (0..width).map(|index| format!("[{index}]")).collect()))
    }
}
