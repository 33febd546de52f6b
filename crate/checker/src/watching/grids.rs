//! Finds the *grids* of a user's program: the tables, such as `visited` and `dist`, in which its search stores
//! something for each cell. The page draws them on the maze as the timeline moves.
//!
//! A table is a grid if, under some way of reading its keys, most writes are to the cell that the search is
//! working on. The rest of a key is the entry's *layer*, such as `broken` in `visited[r][c][broken]`.

use super::log::{Event, Log, Probe};
use super::position::{Form, Position};
use super::trial::TracedRun;
use mazelab_grid::Point;
use mazelab_source::syntax::{Kind, Tree};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// A key with more numbers than this is not a state of a search.
const MAX_KEY_LENGTH: usize = 6;
/// The way to read a table's keys is chosen on this many writes of each run.
const SAMPLED_WRITES: usize = 200;
const MIN_MATCHES: usize = 3;
const MAX_WRITES: usize = 100_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ProgramGrid {
    pub name: String,
    /// The subscripts of each layer, such as `[r][c][1]`.
    pub layers: Vec<String>,
    /// In the order in which they happen.
    pub writes: Vec<GridWrite>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GridWrite {
    /// The timeline position from which the cell holds the value. It is 0 for filling the grid before the search.
    pub position: u32,
    pub layer: u32,
    pub at: Point,
    pub value: GridValue,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum GridValue {
    /// It is also `true` for a member of a set.
    Flag(bool),
    Number(i32),
    Text(String),
}

/// Where a step of the timeline is in the log.
pub struct LoggedStep {
    pub event: Option<usize>,
    /// The cell of the item, if the step is a push.
    pub pushed: Option<Point>,
}

/// An entry of a table, and what is stored there.
struct Write<'a> {
    event: usize,
    line: u32,
    key: &'a [i32],
    value: Option<i32>,
}

/// The writes of a run's last test case, by the name of their table and the length of their key.
fn writes_by_table<'a>(run: &TracedRun<'a>) -> BTreeMap<(String, usize), Vec<Write<'a>>> {
    let log = &run.trial.log;
    let sets = names_of_sets(log);
    let mut tables: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let first = run.trial.earlier.as_ref().map_or(0, |earlier| earlier.events.len());
    for (event, &Event { site, key, values, .. }) in log.events.iter().enumerate().skip(first) {
        let (name, key, value) = match (site.probe, &site.fields[..]) {
            (Probe::Push, _) if key.is_empty() && sets.contains(&site.name[..]) => {
                (site.name.clone(), values, None)
            }
            (Probe::Write, [field]) if field != &site.name && !field.is_empty() => {
                (format!("{}.{field}", site.name), key, values.first().copied())
            }
            // An entry with several numbers, such as the cell that a path came from, has no one value to show.
            (Probe::Write, _) => {
                (site.name.clone(), key, values.first().copied().filter(|_| values.len() == 1))
            }
            _ => continue,
        };
        if (1..=MAX_KEY_LENGTH).contains(&key.len()) {
            tables.entry((name, key.len())).or_default().push(Write { event, line: site.line, key, value });
        }
    }
    tables
}

/// A set is looked up and added to, but unlike a queue it is never popped.
fn names_of_sets<'a>(log: &Log<'a>) -> BTreeSet<&'a str> {
    let names = |probe| -> BTreeSet<_> {
        log.sites.iter().filter(|site| site.probe == probe).map(|site| &site.name[..]).collect()
    };
    &names(Probe::Read) - &names(Probe::Pop)
}

/// The key of a write that the search makes, and the cells that the search is working on then. Those are the
/// cell that it is expanding, and those of the pushes just before and after the write.
type Sample<'a> = (&'a [i32], Vec<Point>);

fn keys_with_cells<'a>(run: &TracedRun, writes: &[Write<'a>]) -> Vec<Sample<'a>> {
    let pushes: Vec<_> =
        run.item_nodes().filter_map(|(item, node)| Some((run.items.list[item].pushed?, node.at))).collect();
    let in_search = writes.iter().filter_map(|write| {
        let expanded = run.nodes[run.items.owners[write.event]? as usize].as_ref()?.at;
        let next = pushes.partition_point(|&(event, _)| event < write.event);
        let nearby = pushes[next.saturating_sub(1)..].iter().take(2).map(|&(_, at)| at);
        Some((write.key, nearby.chain([expanded]).collect()))
    });
    in_search.take(SAMPLED_WRITES).collect()
}

/// A hand-made queue is written at one index after another, which in a corridor can look like packed cells.
fn fills_in_order(samples: &[Sample]) -> bool {
    samples
        .windows(2)
        .all(|pair| matches!((pair[0].0, pair[1].0), (&[one], &[next]) if next == one.wrapping_add(1)))
}

/// The way to read a key that fits the most writes, if it fits at least two thirds of them.
fn best_position(runs: &[TracedRun], samples: &[Vec<Sample>], key_length: usize) -> Option<Position> {
    let matches = |position: &Position| {
        let in_run = |(run, samples): (&TracedRun, &Vec<Sample>)| {
            let fits = |(key, cells): &&Sample| {
                position.point(run.trial.puzzle, key).is_some_and(|at| cells.contains(&at))
            };
            samples.iter().filter(fits).count()
        };
        runs.iter().zip(samples).map(in_run).sum::<usize>()
    };
    let has_floors = runs.iter().any(|run| run.trial.puzzle.maze.floors() > 1);
    // Of equally good ones `max_by_key` takes the last, and the likeliest come first.
    let best =
        Position::all(key_length, has_floors, super::MAX_BORDER).into_iter().rev().max_by_key(matches)?;
    let total: usize = samples.iter().map(Vec::len).sum();
    (matches(&best) >= MIN_MATCHES && 3 * matches(&best) >= 2 * total).then_some(best)
}

/// The key without its cell, and the same as subscripts.
fn layer_of(Position { form, .. }: Position, key: &[i32]) -> (Vec<i32>, String) {
    let mut numbers = Vec::new();
    let mut subscript = |(index, &number): (usize, &i32)| match form {
        Form::Apart { row, .. } if index == row => "[r]".into(),
        Form::Apart { column, .. } if index == column => "[c]".into(),
        Form::Apart { floor, .. } if Some(index) == floor => "[f]".into(),
        Form::Packed { value, states: 1, .. } if index == value => "[cell]".into(),
        Form::Packed { value, states, .. } if index == value => {
            numbers.push(number % states);
            format!("[cell * {states} + {}]", number % states)
        }
        _ => {
            numbers.push(number);
            format!("[{number}]")
        }
    };
    let subscripts = key.iter().enumerate().map(&mut subscript).collect();
    (numbers, subscripts)
}

/// The literal that a line stores in a table, if that is a flag or a text. The log holds only numbers, so it
/// cannot tell `true` from 1, or `'#'` from 35.
fn literal_on(source: &Tree, line: u32, table: &str) -> Option<GridValue> {
    let is_to_table = |target: &str| target.strip_prefix(table).is_some_and(|rest| rest.starts_with('['));
    let mut assignments =
        source.all(Kind::Assign).filter(|node| node.line() == line && is_to_table(node.target().text()));
    let value = assignments.next().filter(|_| assignments.next().is_none())?.value().text();
    match value {
        "true" | "True" => Some(GridValue::Flag(true)),
        "false" | "False" => Some(GridValue::Flag(false)),
        _ => {
            let text = value.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
            (text.chars().count() == 1).then(|| GridValue::Text(text.into()))
        }
    }
}

/// The last write before the push of its cell is shown with that push, and any other with the step before it.
/// `next_write` is the event of the next write to the same table.
fn position_of(steps: &[LoggedStep], event: usize, at: Point, next_write: Option<usize>) -> u32 {
    let done = steps.partition_point(|step| step.event <= Some(event));
    let prepares_push =
        |step: &LoggedStep| step.pushed == Some(at) && next_write.is_none_or(|next| step.event < Some(next));
    done as u32 + u32::from(steps.get(done).is_some_and(prepares_push))
}

fn build(
    run: &TracedRun,
    name: &str,
    position: Position,
    writes: &[Write],
    steps: &[LoggedStep],
    source: Option<&Tree>,
) -> ProgramGrid {
    let in_maze =
        writes.iter().filter_map(|write| Some((write, position.point(run.trial.puzzle, write.key)?)));
    let in_maze: Vec<_> = in_maze.take(MAX_WRITES).collect();
    let layers: BTreeSet<_> = in_maze.iter().map(|(write, _)| layer_of(position, write.key)).collect();
    let layers = Vec::from_iter(layers);
    let mut literals = BTreeMap::new();
    let writes = in_maze.iter().enumerate().map(|(index, &(write, at))| {
        let literal = literals.entry(write.line).or_insert_with(|| literal_on(source?, write.line, name));
        let next_write = in_maze.get(index + 1).map(|(next, _)| next.event);
        GridWrite {
            position: position_of(steps, write.event, at, next_write),
            layer: layers.binary_search(&layer_of(position, write.key)).unwrap_or(0) as u32,
            at,
            value: literal.clone().or(write.value.map(GridValue::Number)).unwrap_or(GridValue::Flag(true)),
        }
    });
    let writes = writes.collect();
    ProgramGrid { name: name.into(), layers: layers.into_iter().map(|(_, text)| text).collect(), writes }
}

/// The grids of `runs[0]`, in the order in which its search first writes to them. The other runs help to tell
/// the row from the column.
pub fn find(runs: &[TracedRun], steps: &[LoggedStep], source: Option<&Tree>) -> Vec<ProgramGrid> {
    let tables: Vec<_> = runs.iter().map(writes_by_table).collect();
    let mut grids = Vec::new();
    for (table @ (name, key_length), writes) in &tables[0] {
        let sample = |(run, tables): (_, &BTreeMap<_, Vec<_>>)| {
            tables.get(table).map_or(Vec::new(), |writes| keys_with_cells(run, writes))
        };
        let samples: Vec<_> = runs.iter().zip(&tables).map(sample).collect();
        if samples.iter().all(|keys| fills_in_order(keys)) {
            continue;
        }
        let position = best_position(runs, &samples, *key_length);
        grids.extend(position.map(|position| build(&runs[0], name, position, writes, steps, source)));
    }
    grids.retain(|grid| !grid.writes.is_empty());
    grids.sort_by_key(|grid| grid.writes.iter().map(|write| write.position).find(|&position| position > 0));
    grids
}
