use crate::generators::{made, recipe};
use crate::photo::{Image, PLAIN, Style};
use crate::strategies::seeded;
use mazelab_formats::FormatCause;
use mazelab_image::{ImageError, ImageWarning, Settings};
use mazelab_search::generate::Generator;
use mazelab_solver::{Maze, Point, Question, Solver};
use proptest::prelude::*;
use proptest::sample::select;

/// The maze, and the same as blocks with a gap at each end.
fn subject(generator: Generator, width: u32, height: u32, seed: u32) -> (Maze, Maze) {
    let maze = made(&recipe(generator, width, height, seed));
    let mut blocks = maze.walls_as_blocks().unwrap();
    let ends = [Point::new(1, 0), Point::new(2 * width - 1, 2 * height)];
    ends.iter().for_each(|&end| blocks.set_blocked(end, false));
    blocks.set_ends(&ends[..1], &ends[1..]);
    (maze, blocks)
}

fn read(
    Image { rgba, width, height }: &Image,
    settings: &Settings,
) -> Result<(Maze, Vec<ImageWarning>), ImageError> {
    let reading = mazelab_image::read(rgba, *width, *height, settings)?;
    Ok((reading.puzzle.maze, reading.warnings))
}

fn scanned(image: &Image) -> Maze {
    read(image, &Settings::default()).unwrap().0
}

fn subjects(sides: std::ops::Range<u32>) -> impl Strategy<Value = (Generator, u32, u32, u32)> {
    (select(&Generator::ALL[..6]), sides.clone(), sides, any::<u32>())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn thin_walls_are_read_at_any_pitch(
        (generator, width, height, seed) in subjects(3..22),
        (wall, corridor, margin) in (1.5..4.5f32, 8.0..22f32, 0.0..20f32),
        [ink, paper] in select(&[[0.0, 255.0], [70.0, 215.0]][..]),
    ) {
        let (maze, blocks) = subject(generator, width, height, seed);
        let style = Style { wall, corridor: [corridor; 2], margin, ink, paper, grain: ink > 0.0, ..PLAIN };
        prop_assert_eq!(scanned(&style.paint(&blocks)), maze);
    }

    #[test]
    fn blocks_are_read_at_any_pitch(
        (width, height, seed) in (3..22u32, 3..22u32, any::<u32>()),
        (pitch, margin) in prop_oneof![Just((1.0, 0.0)), Just((2.0, 4.0)), Just((3.0, 0.0)), (4.0..12f32, 0.0..20f32)],
    ) {
        let (_, blocks) = subject(Generator::Kruskal, width, height, seed);
        let style = Style { wall: pitch, corridor: [pitch; 2], margin, ..PLAIN };
        prop_assert_eq!(scanned(&style.paint(&blocks)), blocks);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn oblong_cells_thick_walls_and_light_walls_are_read(
        (generator, width, height, seed) in subjects(5..14),
        (wall, corridor) in prop_oneof![(1.5..4f32, [10.0..30f32, 10.0..30f32]), (10.0..14f32, Just([5.0; 2]))],
        (margin, [ink, paper]) in (4.0..20f32, select(&[[0.0, 255.0], [240.0, 20.0]][..])),
    ) {
        let (maze, blocks) = subject(generator, width, height, seed);
        prop_assert_eq!(scanned(&Style { wall, corridor, margin, ink, paper, ..PLAIN }.paint(&blocks)), maze);
    }

    #[test]
    fn tiles_are_read_whatever_their_grid_lines(
        (generator, width, height, seed) in subjects(3..8),
        (pitch, line, grey) in (14..30u8, 1..3u8, select(&[0.0, 100.0, 200.0, 255.0][..])),
    ) {
        let ((_, blocks), pitch) = (subject(generator, width, height, seed), f32::from(pitch));
        let style = Style { wall: pitch, corridor: [pitch; 2], ink: 40.0, ruling: Some((line.into(), grey)), ..PLAIN };
        prop_assert_eq!(scanned(&style.paint(&blocks)), blocks);
    }

    #[test]
    fn a_photograph_is_straightened(
        (generator, width, height, seed) in subjects(6..16),
        (degrees, keystone, shadow) in (-8.0..8f32, prop_oneof![Just(0.0), 0.0..0.08f32], 0.0..0.55f32),
    ) {
        let (maze, blocks) = subject(generator, width, height, seed);
        let style = Style { wall: 3.0, ink: 60.0, paper: 225.0, grain: true, degrees, keystone, shadow, ..PLAIN };
        prop_assert_eq!(scanned(&style.paint(&blocks)), maze);
    }

    #[test]
    fn a_picture_too_poor_to_read_is_never_misread_in_silence(
        (generator, width, height, seed) in subjects(4..16),
        (wall, corridor, degrees, keystone) in (0.4..2f32, 2.0..9f32, -25.0..25f32, 0.0..0.2f32),
    ) {
        let (maze, blocks) = subject(generator, width, height, seed);
        let style = Style { wall, corridor: [corridor; 2], grain: true, paper: 230.0, degrees, keystone, ..PLAIN };
        if let Ok((found, warnings)) = read(&style.paint(&blocks), &Settings::default()) {
            let is_said = warnings.iter().any(|cause| matches!(cause, ImageWarning::Disagrees { .. } | ImageWarning::Blurred));
            prop_assert!(is_said || found.squares() == maze.squares() || found.squares() == blocks.squares());
        }
    }
}

#[test]
fn half_a_wall_and_a_blot_are_pointed_out() {
    let (_, mut blocks) = subject(Generator::Kruskal, 8, 8, 1);
    blocks.set_blocked(Point::new(6, 5), false);
    let mut image = PLAIN.paint(&blocks);
    image.fill([10 + 3 * 16, 10 + 2 * 16], [2, 10], [0; 3]);
    image.fill([10 + 5 * 16 + 7, 10 + 6 * 16 + 7], [4, 4], [0; 3]);
    let expected = [
        ImageWarning::Disagrees { places: 2, at: Point::new(2, 2) },
        ImageWarning::UnreadMarks { places: 1, at: Point::new(5, 6) },
        FormatCause::EndsFromGaps.into(),
    ];
    assert_eq!(read(&image, &Settings::default()).unwrap().1, expected);
}

#[test]
fn green_and_red_are_the_ends_unless_they_draw_a_route() {
    let (maze, blocks) = subject(Generator::Prim, 8, 8, 2);
    let mut image = PLAIN.paint(&blocks);
    image.fill([10 + 2 * 16 + 5, 10 + 3 * 16 + 5], [8, 8], [30, 160, 60]);
    image.fill([10 + 6 * 16 + 5, 10 + 16 + 5], [8, 8], [220, 40, 40]);
    let found = scanned(&image);
    assert_eq!((&found.starts[..], &found.goals[..]), (&[Point::new(2, 3)][..], &[Point::new(6, 1)][..]));
    let mut image = PLAIN.paint(&blocks);
    (0..8).for_each(|cell| image.fill([10 + cell * 16 + 5, 10 + cell * 16 + 5], [8, 8], [220, 40, 40]));
    assert_eq!(scanned(&image), maze);
}

/// Puts a picture in the middle of a larger one.
fn mounted(image: &Image, border: u32, colour: [u8; 3]) -> Image {
    let (width, height) = (image.width + 2 * border, image.height + 2 * border);
    let mut whole = Image { rgba: vec![255; (4 * width * height) as usize], width, height };
    whole.fill([0, 0], [width, height], colour);
    for (y, row) in (border..).zip(image.rgba.chunks(4 * image.width as usize)) {
        whole.rgba[4 * (y * width + border) as usize..][..row.len()].copy_from_slice(row);
    }
    whole
}

#[test]
fn a_desk_round_the_paper_and_a_route_in_black_are_no_walls() {
    let (maze, blocks) = subject(Generator::Backtracker, 9, 7, 4);
    let sheet = Style {
        wall: 3.0,
        margin: 40.0,
        ink: 50.0,
        paper: 220.0,
        grain: true,
        shadow: 0.5,
        degrees: 3.0,
        ..PLAIN
    };
    assert_eq!(scanned(&mounted(&sheet.paint(&blocks), 50, [110, 70, 40])), maze);

    let mut solved = Style { corridor: [30.0; 2], ..PLAIN }.paint(&blocks);
    let answer = Solver::new().solve(&maze, &Question::default()).unwrap();
    for step in answer.route().unwrap().path.windows(2) {
        let corner = [step[0].x.min(step[1].x), step[0].y.min(step[1].y)].map(|cell| 26 + 32 * cell);
        solved.fill(corner, if step[0].x == step[1].x { [2, 34] } else { [34, 2] }, [0; 3]);
    }
    assert_eq!(scanned(&solved), maze);
}

#[test]
fn a_plot_is_read_inside_its_axes_whichever_tone_its_walls_have() {
    let (_, blocks) = subject(Generator::Kruskal, 7, 5, 5);
    for (ink, paper) in [(0.0, 255.0), (215.0, 30.0)] {
        let cells =
            Style { wall: 16.0, corridor: [16.0; 2], margin: 0.0, ink, paper, ..PLAIN }.paint(&blocks);
        let mut plot = mounted(&mounted(&cells, 1, [0; 3]), 40, [255; 3]);
        for tick in 0..5 {
            plot.fill([35, 48 + 40 * tick], [5, 1], [0; 3]);
            plot.fill([18, 44 + 40 * tick], [12, 9], [0; 3]);
            plot.fill([48 + 50 * tick, 42 + cells.height], [1, 5], [0; 3]);
        }
        assert_eq!(scanned(&plot), blocks);
    }
}

#[test]
fn four_corners_crop_and_straighten_what_is_too_askew() {
    let (maze, blocks) = subject(Generator::Wilson, 10, 10, 3);
    let image = Style { wall: 3.0, degrees: 30.0, ..PLAIN }.paint(&blocks);
    assert_eq!(read(&image, &Settings::default()).unwrap_err(), ImageError::NoMazeInImage);
    // Each is set a few pixels off, as a hand would.
    let corner = |(quarter, slip): (f32, f32)| {
        let (sine, cosine) = (225.0 + 30.0 + 90.0 * quarter).to_radians().sin_cos();
        [image.width as f32 / 2.0 + 122.0 * cosine + slip, image.height as f32 / 2.0 + 122.0 * sine - slip]
    };
    let corners = [(0.0, 2.0), (1.0, -2.0), (2.0, 1.0), (3.0, 0.0)].map(corner);
    assert_eq!(read(&image, &Settings { corners: Some(corners), ..Settings::default() }).unwrap().0, maze);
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
    assert_eq!(
        mazelab_image::read(&rgba, 200, 200, &Default::default()).err().unwrap(),
        ImageError::NoMazeInImage
    );
    for grey in [0, 128, 255] {
        let blank = Image { rgba: [grey, grey, grey, 255].repeat(900), width: 30, height: 30 };
        assert_eq!(read(&blank, &Settings::default()).unwrap_err(), ImageError::NoMazeInImage);
    }
    assert!(matches!(mazelab_image::check_size(60_000, 60_000).unwrap_err(), ImageError::ImageSize { .. }));
}
