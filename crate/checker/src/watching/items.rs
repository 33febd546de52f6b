//! The items of one container, each linked to the item that was being dealt with when it was put.

use super::containers::{Change, Container, MAX_VALUES};
use super::log::{Log, Probe};
use std::collections::{HashMap, VecDeque};

pub struct Item {
    pub values: Vec<i32>,
    pub parent: Option<usize>,
    /// Indices of events. What a container held from the outset has no put.
    pub put: Option<usize>,
    pub taken: Option<usize>,
    /// Of a call.
    pub returned: Option<usize>,
}

#[derive(Default)]
pub struct Items {
    pub list: Vec<Item>,
    /// By event: the item that was being dealt with.
    pub owners: Vec<Option<u32>>,
    /// The first item that was put in an earlier case and is taken out in this one.
    pub leftover: Option<usize>,
}

#[derive(Default)]
struct Linker<'a> {
    list: Vec<Item>,
    /// What is being dealt with, each with the loop or the function that it lasts for. Only calls nest.
    open: Vec<(usize, Option<u32>)>,
    waiting: HashMap<&'a [i32], VecDeque<usize>>,
    taken: HashMap<&'a [i32], usize>,
    slots: HashMap<i32, usize>,
    last: Option<usize>,
}

impl<'a> Linker<'a> {
    fn current(&self) -> Option<usize> {
        self.open.last().map(|&(item, _)| item)
    }

    fn add(&mut self, values: &[i32], put: Option<usize>) -> usize {
        let (values, parent) = (values[..values.len().min(MAX_VALUES)].to_vec(), put.and(self.current()));
        self.list.push(Item { values, parent, put, taken: None, returned: None });
        self.list.len() - 1
    }

    fn take(&mut self, item: usize, event: usize, scope: Option<u32>) {
        self.list[item].taken.get_or_insert(event);
        (self.open, self.last) = (vec![(item, scope)], Some(item));
    }

    fn apply(&mut self, change: &'a Change, event: usize, id: u32, scope: Option<u32>) {
        match change {
            Change::Put { slot, values } => {
                let item = self.add(values, Some(event));
                match slot {
                    Some(slot) => drop(self.slots.insert(*slot, item)),
                    None => self.waiting.entry(values).or_default().push_back(item),
                }
            }
            // A look at the front is often followed by a pop of the same.
            Change::Take(values) if self.current().is_some_and(|item| self.list[item].values == *values) => {}
            Change::Take(values) => {
                let waiting = self.waiting.get_mut(&values[..]).and_then(VecDeque::pop_front);
                let item = waiting
                    .or(self.taken.get(&values[..]).copied())
                    .unwrap_or_else(|| self.add(values, None));
                self.taken.insert(values, item);
                self.take(item, event, scope);
            }
            Change::TakeSlot(slot) => {
                let is_due = |&&item: &&usize| self.list[item].taken.is_none() || self.last == Some(item);
                if let Some(&item) = self.slots.get(slot).filter(is_due).filter(|_| self.open.is_empty()) {
                    self.take(item, event, scope);
                }
            }
            Change::Call(values) => {
                let item = self.add(values, Some(event));
                self.list[item].taken = Some(event);
                self.open.push((item, Some(id)));
            }
        }
    }
}

impl Items {
    /// The first `earlier` puts, and all that goes with them, belong to the cases before.
    pub fn of(container: &Container, log: &Log, earlier: usize) -> Self {
        let (changes, mut linker) = (container.changes(log), Linker::default());
        let mut puts = changes.iter().filter(|(_, change)| is_put(change)).map(|&(event, _)| event);
        let first = if earlier == 0 { 0 } else { puts.nth(earlier).unwrap_or(log.events.len()) };
        let (before, own) = changes.split_at(changes.partition_point(|(event, _)| *event < first));
        let mut changes = own.iter().peekable();
        let mut owners = Vec::with_capacity(log.events.len());
        for (index, event) in log.events.iter().enumerate() {
            let ended = match event.site.probe {
                Probe::Turn => Some(event.id),
                Probe::Leave => event.site.scope,
                _ => None,
            };
            if let Some((item, _)) = linker.open.pop_if(|(_, scope)| ended.is_some() && *scope == ended) {
                let is_call = matches!(container, Container::Recursion { .. });
                linker.list[item].returned = is_call.then_some(index);
            }
            // A call is its caller's doing.
            let caller = linker.current();
            if let Some((_, change)) = changes.next_if(|(at, _)| *at == index) {
                linker.apply(change, index, event.id, event.site.scope);
            }
            let owner = if event.is(Probe::Call) { caller } else { linker.current() };
            owners.push(owner.map(|item| item as u32));
        }
        let was_put = |item: &Item| {
            before
                .iter()
                .any(|(_, change)| matches!(change, Change::Put { values, .. } if *values == item.values))
        };
        let leftover = linker.list.iter().position(|item| item.put.is_none() && was_put(item));
        Self { list: linker.list, owners, leftover }
    }

    pub fn count_puts(container: &Container, log: &Log) -> usize {
        container.changes(log).iter().filter(|(_, change)| is_put(change)).count()
    }

    /// The events of dealing with an item.
    pub fn events_of(&self, item: usize) -> Vec<usize> {
        let Item { taken, returned, .. } = self.list[item];
        let span = taken.unwrap_or(usize::MAX)..returned.unwrap_or(self.owners.len());
        span.filter(|&event| self.owners[event] == Some(item as u32)).collect()
    }

    /// The item that was being dealt with when the search ended.
    pub fn last(&self) -> Option<usize> {
        (0..self.list.len())
            .filter(|&item| self.list[item].taken.is_some())
            .max_by_key(|&item| self.list[item].taken)
    }
}

fn is_put(change: &Change) -> bool {
    matches!(change, Change::Put { .. } | Change::Call(_))
}
