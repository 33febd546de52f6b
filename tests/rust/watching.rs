//! What the watcher concludes from the recorded probe logs of real programs.

#[path = "../fuzz/recording.rs"]
mod recording;

use mazelab_checker::watching::{ProgramGrid, RootCause, Watched};
use mazelab_search::generate::Rng;
use recording::Recording;
use serde_json::json;

/// How many steps of the replay a snapshot lists before the fault, or before the end if there is none.
const LISTED_STEPS: usize = 6;

/// The conclusion in a form that a reviewer can check against the program's source.
fn describe(watched: &Watched, source: &str) -> String {
    let quote = |line: u32| format!("line {line}: {}", source.lines().nth(line as usize - 1).unwrap().trim());
    let mut lines = vec![format!(
        "expected {:?}, printed {:?}, error {}",
        watched.expected.as_deref().unwrap(),
        watched.answer,
        json!(watched.error)
    )];
    lines.extend(watched.inferences.first().map(|inference| format!("search: {}", json!(inference))));
    let cause_lines = |cause: &RootCause| [format!("cause: {}", json!(cause.kind)), quote(cause.line)];
    lines.extend(watched.cause.iter().flat_map(cause_lines));
    let Some(replay) = &watched.replay else { return lines.join("\n") };
    let end =
        replay.wrong_step.as_ref().map_or(replay.steps.len(), |wrong_step| wrong_step.position as usize);
    lines.push(format!("{} steps, {} items", replay.steps.len(), replay.entries.len()));
    for (index, step) in replay.steps[..end].iter().enumerate().skip(end.saturating_sub(LISTED_STEPS)) {
        let values = step.entry.map(|entry| &replay.entries[entry as usize].values);
        lines.push(format!("  step {}: line {}, {:?} {}", index + 1, step.line, step.action, json!(values)));
    }
    match &replay.wrong_step {
        None => lines.push("no fault".into()),
        Some(wrong_step) => lines.extend([
            format!("fault: {}", json!(wrong_step.kind)),
            quote(wrong_step.step_line),
            format!("state: {}", json!(wrong_step.state)),
            format!("lost path: {}", json!(wrong_step.lost_route)),
        ]),
    }
    if let Some(wrong_step) = &replay.wrong_step {
        lines.extend(wrong_step.line.is_none().then(|| "no line to change".into()));
        lines.extend(wrong_step.variables.iter().map(|variable| format!("variable: {}", json!(variable))));
        lines.extend(wrong_step.cause.iter().flat_map(cause_lines));
    }
    lines.join("\n")
}

#[test]
fn conclusions_match_their_snapshots() {
    for name in recording::names() {
        let recording = Recording::load(&name);
        let conclusion = describe(&recording.read(&[]), &recording.source.text);
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false, snapshot_path => "snapshots/watching" }, {
            insta::assert_snapshot!(name, conclusion);
        });
    }
}

#[test]
fn the_recordings_cover_every_kind_of_fault() {
    let kind =
        |name: &String| Some(json!(Recording::load(name).read(&[]).replay?.wrong_step?.kind)["kind"].take());
    let found: Vec<_> = recording::names().iter().filter_map(kind).collect();
    for kind in [
        "marked",
        "refused",
        "neverTried",
        "stopped",
        "leftover",
        "startLeftOut",
        "wrongStart",
        "illegal",
        "wrongValue",
        "lateStart",
        "blockedStart",
        "startIsGoal",
        "overwritten",
        "runLength",
        "reverses",
    ] {
        assert!(found.contains(&json!(kind)), "no recording has the fault {kind}");
    }
}

#[test]
fn the_recordings_cover_every_kind_of_root_cause() {
    let kind = |name: &String| {
        let watched = Recording::load(name).read(&[]);
        Some(json!(watched.cause.or_else(|| watched.replay?.wrong_step?.cause)?.kind)["kind"].take())
    };
    let found: Vec<_> = recording::names().iter().filter_map(kind).collect();
    for kind in [
        "smallTable",
        "wrongBound",
        "swappedSizes",
        "misreadGrid",
        "wrongVariable",
        "wrongMoves",
        "wrongOrder",
        "goalMissed",
        "noPathIgnored",
        "offset",
        "wrongAnswer",
        "falseGoal",
        "firstPath",
        "wrongRunLimit",
        "storedResult",
        "straightJump",
        "swappedParts",
        "swappedMark",
        "wrongUnmark",
        "notCleared",
        "searchSkipped",
        "goesOn",
        "extraPrint",
        "fireTest",
        "countsCells",
        "markedWithoutPush",
    ] {
        assert!(found.contains(&json!(kind)), "no recording has the root cause {kind}");
    }
}

/// The line that is named as the cause.
fn line_of(watched: Watched) -> Option<u32> {
    watched.cause.map(|cause| cause.line).or_else(|| watched.replay?.wrong_step?.line)
}

#[test]
fn each_program_gets_a_line_that_its_source_marks_and_a_right_program_gets_none() {
    for name in recording::names() {
        let (recording, path) =
            (Recording::load(&name), format!("{}/../programs/wrong/{name}", env!("CARGO_MANIFEST_DIR")));
        let watched = recording.read(&[]);
        match std::fs::read_to_string(path) {
            Ok(labelled) => {
                let marked: Vec<_> = (1..)
                    .zip(labelled.lines())
                    .filter(|(_, line)| line.ends_with("lost here"))
                    .map(|(number, _)| number)
                    .collect();
                let line = line_of(watched);
                assert!(
                    line.map_or(marked.is_empty(), |line| marked.contains(&line)),
                    "{name} gets {line:?}"
                );
            }
            Err(_) => assert_eq!(line_of(watched).is_some(), name.contains("stale-state"), "{name}"),
        }
    }
}

#[test]
fn a_step_that_may_be_a_consequence_is_shown_without_a_line_to_change() {
    for (name, step_line) in [("boj4179.fire-through-walls.py", 20), ("lc864.forgotten-key.js", 12)] {
        let step = Recording::load(name).read(&[]).replay.unwrap().wrong_step.unwrap();
        assert_eq!((step.step_line, step.line), (step_line, None), "{name}");
    }
}

#[test]
fn corrupted_logs_do_not_panic_or_give_a_replay_with_dangling_indices() {
    let mut rng = Rng::new(1);
    for name in recording::names() {
        let recording = Recording::load(&name);
        for count in 1..=8 {
            let edits: Vec<_> = (0..6 * count).map(|_| rng.below(256) as u8).collect();
            let Some(replay) = recording.read(&edits).replay else { continue };
            let mut entries = replay.steps.iter().filter_map(|step| step.entry);
            assert!(entries.all(|entry| (entry as usize) < replay.entries.len()), "{name}, {edits:?}");
            let fault_position = replay.wrong_step.map_or(0, |wrong_step| wrong_step.position as usize);
            assert!(fault_position <= replay.steps.len(), "{name}, {edits:?}");
        }
    }
}

/// A grid's name, its layers, and the writes that its search makes, as `position: cell = value`.
fn describe_grid(grid: &ProgramGrid) -> String {
    let in_search = grid.writes.iter().filter(|write| write.position > 0).take(LISTED_STEPS);
    let writes =
        in_search.map(|write| format!("{}: {} = {}", write.position, json!(write.at), json!(write.value)));
    format!("{} {} {}", grid.name, grid.layers.join(" "), writes.collect::<Vec<_>>().join(", "))
}

#[test]
fn the_grids_of_each_program_match_their_snapshot() {
    let mut lines = Vec::new();
    for name in recording::names() {
        let grids = Recording::load(&name).read(&[]).replay.map_or(Vec::new(), |replay| replay.grids);
        for grid in &grids {
            assert!(grid.writes.is_sorted_by_key(|write| write.position), "{name}");
        }
        lines.push(name);
        lines.extend(grids.iter().map(|grid| format!("  {}", describe_grid(grid))));
    }
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("grids", lines.join("\n"));
    });
}
