//! Generates the pattern of obstacles for a random grid.

use crate::spec::Style;
use mazelab_problems::rules::Size;
use mazelab_search::generate::Rng;

/// Whether each cell is an obstacle, row by row.
pub fn obstacles(rng: &mut Rng, size: Size, style: Style) -> Vec<bool> {
    let (width, height) = (size.columns as usize, size.height() as usize);
    let mut mask = vec![false; width * height];
    let is_large = size.longest() > 30;
    match (style, rng.below(10)) {
        (Style::Empty, _) => {}
        (Style::Winding, _) => {
            serpentine(&mut mask, width, size.rows >= size.columns, &mut |line, length| {
                (line % 2) * (length - 1)
            })
        }
        (_, 0) => {
            serpentine(&mut mask, width, rng.chance(0.5), &mut |_, length| rng.below(length as u32) as usize)
        }
        (_, 1 | 2) => {
            mask.fill(true);
            carve(&mut mask, width, rng);
            let loops = rng.pick(&[0.0, 0.1, 0.25]);
            mask.iter_mut().for_each(|cell| *cell &= !rng.chance(loops));
        }
        (_, 3) => {
            for _ in 0..rng.between(1, (width * height / 8).max(1) as u32) {
                let (first, step) = (rng.below(mask.len() as u32) as usize, rng.pick(&[1, width]));
                mask[first..]
                    .iter_mut()
                    .step_by(step)
                    .take(rng.between(2, 6) as usize)
                    .for_each(|cell| *cell = true);
            }
        }
        _ => {
            let share = rng.pick(if is_large {
                &[0.03, 0.1, 0.2, 0.3]
            } else {
                &[0.08, 0.18, 0.25, 0.33, 0.42, 0.6]
            });
            mask.iter_mut().for_each(|cell| *cell = rng.chance(share));
        }
    }
    mask
}

/// Draws a wall on every second row or column. `gap` takes a wall's number and length, and returns the
/// position of its opening.
fn serpentine(
    mask: &mut [bool],
    width: usize,
    is_horizontal: bool,
    gap: &mut dyn FnMut(usize, usize) -> usize,
) {
    let height = mask.len() / width;
    let (lines, length) = if is_horizontal { (height, width) } else { (width, height) };
    for (number, line) in (1..lines.saturating_sub(1)).step_by(2).enumerate() {
        let open = gap(number + 1, length);
        for step in (0..length).filter(|&step| step != open) {
            mask[if is_horizontal { line * width + step } else { step * width + line }] = true;
        }
    }
}

/// Carves a tree of corridors that are one cell wide.
fn carve(mask: &mut [bool], width: usize, rng: &mut Rng) {
    let mut stack = vec![0];
    mask[0] = false;
    while let Some(&cell) = stack.last() {
        let can_carve = |next: &usize| {
            mask[*next] && neighbours(*next, width, mask.len()).filter(|&other| !mask[other]).count() == 1
        };
        let options: Vec<_> = neighbours(cell, width, mask.len()).filter(can_carve).collect();
        if options.is_empty() {
            stack.pop();
        } else {
            let next = rng.pick(&options);
            mask[next] = false;
            stack.push(next);
        }
    }
}

pub fn neighbours(cell: usize, width: usize, cells: usize) -> impl Iterator<Item = usize> {
    let x = cell % width;
    let sides = [
        cell.checked_sub(width),
        (x + 1 < width).then_some(cell + 1),
        Some(cell + width),
        (x > 0).then(|| cell - 1),
    ];
    sides.into_iter().flatten().filter(move |&next| next < cells)
}
