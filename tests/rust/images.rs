//! Tests reading mazes from images, using the synthetic pictures of `photo.rs`.

use crate::generators::{generate_maze, recipe};
use crate::photo::{Image, PLAIN, Style};
use crate::strategies::seeded_config;
use mazelab_formats::FormatCause;
use mazelab_image::{ImageError, ImageWarning, Settings};
use mazelab_search::generate::Generator;
use mazelab_solver::{Maze, Point, Question, Solver};
use proptest::prelude::*;
use proptest::sample::select;

/// Generates a maze with thin walls, and the same maze made of blocks with an entrance and an exit.
fn sample_maze(generator: Generator, width: u32, height: u32, seed: u32) -> (Maze, Maze) {
    let maze = generate_maze(&recipe(generator, width, height, seed));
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

fn read_maze(image: &Image) -> Maze {
    read(image, &Settings::default()).unwrap().0
}

fn maze_parameters(sides: std::ops::Range<u32>) -> impl Strategy<Value = (Generator, u32, u32, u32)> {
    (select(&Generator::ALL[..6]), sides.clone(), sides, any::<u32>())
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn thin_walls_are_read_at_any_cell_size(
        (generator, width, height, seed) in maze_parameters(3..22),
        (wall, corridor, margin) in (1.5..4.5f32, 8.0..22f32, 0.0..20f32),
        [ink, paper] in select(&[[0.0, 255.0], [70.0, 215.0]][..]),
    ) {
        let (maze, blocks) = sample_maze(generator, width, height, seed);
        let style = Style { wall, corridor: [corridor; 2], margin, ink, paper, noise: ink > 0.0, ..PLAIN };
        prop_assert_eq!(read_maze(&style.paint(&blocks)), maze);
    }

    #[test]
    fn blocks_are_read_at_any_cell_size(
        (width, height, seed) in (3..22u32, 3..22u32, any::<u32>()),
        (cell_size, margin) in prop_oneof![Just((1.0, 0.0)), Just((2.0, 4.0)), Just((3.0, 0.0)), (4.0..12f32, 0.0..20f32)],
    ) {
        let (_, blocks) = sample_maze(Generator::Kruskal, width, height, seed);
        let style = Style { wall: cell_size, corridor: [cell_size; 2], margin, ..PLAIN };
        prop_assert_eq!(read_maze(&style.paint(&blocks)), blocks);
    }
}

proptest! {
    #![proptest_config(seeded_config(40))]

    #[test]
    fn oblong_cells_thick_walls_and_light_walls_are_read(
        (generator, width, height, seed) in maze_parameters(5..14),
        (wall, corridor) in prop_oneof![(1.5..4f32, [10.0..30f32, 10.0..30f32]), (10.0..14f32, Just([5.0; 2]))],
        (margin, [ink, paper]) in (4.0..20f32, select(&[[0.0, 255.0], [240.0, 20.0]][..])),
    ) {
        let (maze, blocks) = sample_maze(generator, width, height, seed);
        prop_assert_eq!(read_maze(&Style { wall, corridor, margin, ink, paper, ..PLAIN }.paint(&blocks)), maze);
    }

    #[test]
    fn tiles_are_read_whatever_their_grid_lines(
        (generator, width, height, seed) in maze_parameters(3..8),
        (cell_size, line, grey) in (14..30u8, 1..3u8, select(&[0.0, 100.0, 200.0, 255.0][..])),
    ) {
        let ((_, blocks), cell_size) = (sample_maze(generator, width, height, seed), f32::from(cell_size));
        let style = Style { wall: cell_size, corridor: [cell_size; 2], ink: 40.0, grid_lines: Some((line.into(), grey)), ..PLAIN };
        prop_assert_eq!(read_maze(&style.paint(&blocks)), blocks);
    }

    #[test]
    fn a_photograph_is_straightened(
        (generator, width, height, seed) in maze_parameters(6..16),
        (degrees, keystone, shadow) in (-8.0..8f32, prop_oneof![Just(0.0), 0.0..0.08f32], 0.0..0.55f32),
    ) {
        let (maze, blocks) = sample_maze(generator, width, height, seed);
        let style = Style { wall: 3.0, ink: 60.0, paper: 225.0, noise: true, degrees, keystone, shadow, ..PLAIN };
        prop_assert_eq!(read_maze(&style.paint(&blocks)), maze);
    }

    #[test]
    fn a_poor_picture_is_never_misread_without_a_warning(
        (generator, width, height, seed) in maze_parameters(4..16),
        (wall, corridor, degrees, keystone) in (0.4..2f32, 2.0..9f32, -25.0..25f32, 0.0..0.2f32),
    ) {
        let (maze, blocks) = sample_maze(generator, width, height, seed);
        let style = Style { wall, corridor: [corridor; 2], noise: true, paper: 230.0, degrees, keystone, ..PLAIN };
        if let Ok((found, warnings)) = read(&style.paint(&blocks), &Settings::default()) {
            let has_warning = warnings.iter().any(|cause| matches!(cause, ImageWarning::Disagrees { .. } | ImageWarning::Blurred));
            prop_assert!(has_warning || found.squares() == maze.squares() || found.squares() == blocks.squares());
        }
    }
}

#[test]
fn a_partial_wall_and_a_stray_mark_give_warnings() {
    let (_, mut blocks) = sample_maze(Generator::Kruskal, 8, 8, 1);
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
fn green_and_red_mark_the_start_and_goal_unless_they_draw_a_route() {
    let (maze, blocks) = sample_maze(Generator::Prim, 8, 8, 2);
    let mut image = PLAIN.paint(&blocks);
    image.fill([10 + 2 * 16 + 5, 10 + 3 * 16 + 5], [8, 8], [30, 160, 60]);
    image.fill([10 + 6 * 16 + 5, 10 + 16 + 5], [8, 8], [220, 40, 40]);
    let found = read_maze(&image);
    assert_eq!((&found.starts[..], &found.goals[..]), (&[Point::new(2, 3)][..], &[Point::new(6, 1)][..]));
    let mut image = PLAIN.paint(&blocks);
    (0..8).for_each(|cell| image.fill([10 + cell * 16 + 5, 10 + cell * 16 + 5], [8, 8], [220, 40, 40]));
    assert_eq!(read_maze(&image), maze);
}

/// Surrounds an image with a border of one colour.
fn with_border(image: &Image, border: u32, colour: [u8; 3]) -> Image {
    let (width, height) = (image.width + 2 * border, image.height + 2 * border);
    let mut whole = Image { rgba: vec![255; (4 * width * height) as usize], width, height };
    whole.fill([0, 0], [width, height], colour);
    for (y, row) in (border..).zip(image.rgba.chunks(4 * image.width as usize)) {
        whole.rgba[4 * (y * width + border) as usize..][..row.len()].copy_from_slice(row);
    }
    whole
}

#[test]
fn a_dark_background_and_a_black_route_are_not_read_as_walls() {
    let (maze, blocks) = sample_maze(Generator::Backtracker, 9, 7, 4);
    let sheet = Style {
        wall: 3.0,
        margin: 40.0,
        ink: 50.0,
        paper: 220.0,
        noise: true,
        shadow: 0.5,
        degrees: 3.0,
        ..PLAIN
    };
    assert_eq!(read_maze(&with_border(&sheet.paint(&blocks), 50, [110, 70, 40])), maze);

    let mut solved = Style { corridor: [30.0; 2], ..PLAIN }.paint(&blocks);
    let answer = Solver::new().solve(&maze, &Question::default()).unwrap();
    for step in answer.route().unwrap().path.windows(2) {
        let corner = [step[0].x.min(step[1].x), step[0].y.min(step[1].y)].map(|cell| 26 + 32 * cell);
        solved.fill(corner, if step[0].x == step[1].x { [2, 34] } else { [34, 2] }, [0; 3]);
    }
    assert_eq!(read_maze(&solved), maze);
}

#[test]
fn a_plot_is_read_inside_its_axes_with_dark_or_light_walls() {
    let (_, blocks) = sample_maze(Generator::Kruskal, 7, 5, 5);
    for (ink, paper) in [(0.0, 255.0), (215.0, 30.0)] {
        let cells =
            Style { wall: 16.0, corridor: [16.0; 2], margin: 0.0, ink, paper, ..PLAIN }.paint(&blocks);
        let mut plot = with_border(&with_border(&cells, 1, [0; 3]), 40, [255; 3]);
        for tick in 0..5 {
            plot.fill([35, 48 + 40 * tick], [5, 1], [0; 3]);
            plot.fill([18, 44 + 40 * tick], [12, 9], [0; 3]);
            plot.fill([48 + 50 * tick, 42 + cells.height], [1, 5], [0; 3]);
        }
        assert_eq!(read_maze(&plot), blocks);
    }
}

#[test]
fn four_given_corners_straighten_a_strongly_rotated_picture() {
    let (maze, blocks) = sample_maze(Generator::Wilson, 10, 10, 3);
    let image = Style { wall: 3.0, degrees: 30.0, ..PLAIN }.paint(&blocks);
    assert_eq!(read(&image, &Settings::default()).unwrap_err(), ImageError::NoMazeInImage);
    // Each corner is a few pixels off, as if placed by hand.
    let corner = |(quarter, offset): (f32, f32)| {
        let (sine, cosine) = (225.0 + 30.0 + 90.0 * quarter).to_radians().sin_cos();
        [
            image.width as f32 / 2.0 + 122.0 * cosine + offset,
            image.height as f32 / 2.0 + 122.0 * sine - offset,
        ]
    };
    let corners = [(0.0, 2.0), (1.0, -2.0), (2.0, 1.0), (3.0, 0.0)].map(corner);
    assert_eq!(read(&image, &Settings { corners: Some(corners), ..Settings::default() }).unwrap().0, maze);
}

#[test]
fn a_picture_without_a_maze_is_rejected() {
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
