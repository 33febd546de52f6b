use crate::generators::{made, recipe};
use crate::strategies::seeded;
use mazelab_solver::formats::image;
use mazelab_solver::generate::Generator;
use mazelab_solver::notice::Cause;
use mazelab_solver::{Maze, Point};
use proptest::prelude::*;
use proptest::sample::select;

/// Paints a maze of blocks with walls and corridors of any widths, smoothed, with a margin and specks.
fn picture(
    blocks: &Maze,
    wall: f32,
    corridor: f32,
    margin: f32,
    [ink, paper]: [f32; 2],
) -> (Vec<u8>, u32, u32) {
    let size = |cells: u32| ((cells / 2) as f32 * (wall + corridor) + wall + 2.0 * margin).ceil() as u32;
    let block = |at: f32| {
        (at >= margin).then(|| {
            let along = at - margin;
            2 * (along / (wall + corridor)) as u32 + u32::from(along % (wall + corridor) >= wall)
        })
    };
    let dark = |x: f32, y: f32| {
        block(x)
            .zip(block(y))
            .map(Point::from)
            .is_some_and(|at| blocks.contains(at) && blocks.square(at).is_blocked())
    };
    let (width, height) = (size(blocks.width()), size(blocks.height()));
    let pixel = |index: u32| {
        let samples = (0..9).filter(|n| {
            dark(
                (index % width) as f32 + (n % 3) as f32 / 3.0 + 0.17,
                (index / width) as f32 + (n / 3) as f32 / 3.0 + 0.17,
            )
        });
        let grain = if paper < 255.0 { (index.wrapping_mul(2_654_435_761) >> 28) as f32 } else { 0.0 };
        let grey = (paper + (ink - paper) * samples.count() as f32 / 9.0 + grain) as u8;
        [grey, grey, grey, 255]
    };
    ((0..width * height).flat_map(pixel).collect(), width, height)
}

/// The maze, and the same as blocks with a gap at each end.
fn subject(generator: Generator, width: u32, height: u32, seed: u32) -> (Maze, Maze) {
    let maze = made(&recipe(generator, width, height, seed));
    let mut blocks = maze.walls_as_blocks().unwrap();
    let ends = [Point::new(1, 0), Point::new(2 * width - 1, 2 * height)];
    ends.iter().for_each(|&end| blocks.set_blocked(end, false));
    blocks.set_ends(&ends[..1], &ends[1..]);
    (maze, blocks)
}

fn scanned((rgba, width, height): (Vec<u8>, u32, u32)) -> Maze {
    image::read(&rgba, width, height, None).unwrap().reading.puzzles.remove(0).maze
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn thin_walls_are_read_at_any_pitch(
        (generator, width, height, seed) in (select(&Generator::ALL[..6]), 3..22u32, 3..22u32, any::<u32>()),
        (wall, corridor, margin) in (1.5..4.5f32, 8.0..22f32, 0.0..20f32),
        tones in select(&[[0.0, 255.0], [70.0, 215.0]][..]),
    ) {
        let (maze, blocks) = subject(generator, width, height, seed);
        prop_assert_eq!(scanned(picture(&blocks, wall, corridor, margin, tones)), maze);
    }

    #[test]
    fn blocks_are_read_at_any_pitch(
        (width, height, seed) in (3..22u32, 3..22u32, any::<u32>()),
        (pitch, margin) in prop_oneof![Just((1.0, 0.0)), Just((2.0, 4.0)), Just((3.0, 0.0)), (4.0..12f32, 0.0..20f32)],
    ) {
        let (_, blocks) = subject(Generator::Kruskal, width, height, seed);
        prop_assert_eq!(scanned(picture(&blocks, pitch, pitch, margin, [0.0, 255.0])), blocks);
    }
}

#[test]
fn a_picture_of_something_else_is_refused() {
    let blobs = |index: u32| {
        (127.0
            + 120.0
                * ((index % 200) as f32 / 9.0).powf(1.3).sin()
                * ((index / 200) as f32 / 7.0).powf(1.2).cos()) as u8
    };
    let rgba: Vec<u8> =
        (0..200 * 200).flat_map(|index| [blobs(index), blobs(index), blobs(index), 255]).collect();
    assert_eq!(image::read(&rgba, 200, 200, None).err().unwrap().cause, Cause::NoMazeInImage);
    assert!(matches!(image::check_size(60_000, 60_000).unwrap_err().cause, Cause::ImageSize { .. }));
}
