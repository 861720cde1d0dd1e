use ratatui::layout::Size;

use tiny_skia::Pixmap;

use super::*;
use crate::coach::Verdict;
use crate::game::Game;
use crate::game::{Rule, Rules, Stone, split_points};
use crate::store::themes::ThemeName;
use crate::view::scene::{Explored, Mark};
use crate::view::theme::{Depth, Theme};

fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    split_points(moves).for_each(|word| _ = game.play(word.parse().unwrap()).unwrap());
    game
}

fn paint(scene: &Scene, pitch: u32, theme: ThemeName) -> Pixmap {
    let plan = Plan::square(scene.rules, pitch);
    let artist = Artist::new(plan, Theme::new(theme, Depth::True).picture).unwrap();
    artist.paint(scene, IntRect::from_xywh(0, 0, plan.width, plan.height).unwrap()).unwrap()
}

/// Compares with the PNG in `pictures/`, but for rounding. `UPDATE_PICTURES=1` redraws it.
#[track_caller]
fn assert_picture(name: &str, pixmap: &Pixmap) {
    let path = format!("{}/src/view/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(&path, figure::encoded(pixmap).unwrap()).unwrap();
    }
    let file = std::io::Cursor::new(std::fs::read(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut expected = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut expected).unwrap();
    assert_eq!(expected.len(), pixmap.data().len(), "{name} has another size");
    let wrong = expected.iter().zip(pixmap.data()).filter(|(old, new)| old.abs_diff(**new) > 24);
    assert!(wrong.count() < 20, "{name} has changed");
}

fn every_mark() -> Vec<(Point, Mark)> {
    let marks = [
        ("b2", Mark::Hint),
        ("c2", Mark::Mistake),
        ("d2", Mark::Candidate(0)),
        ("e2", Mark::Verdict(Verdict::Draw, "draw".into())),
        ("f2", Mark::Answer { stones: 3, is_own: false }),
        ("g2", Mark::Ghost { stone: Stone::Black, number: 1 }),
        ("h2", Mark::Ghost { stone: Stone::White, number: 12 }),
        ("b8", Mark::Label("a5".into())),
        ("d8", Mark::Label("sure win".into())),
        ("b4", Mark::Allowed),
        ("h4", Mark::Explored(Explored { key: Some(1), games: 1860, score: Some(51) })),
        ("c5", Mark::Threat { is_own: true }),
    ];
    marks.into_iter().map(|(point, mark)| (point.parse().unwrap(), mark)).collect()
}

fn renju() -> Game {
    game(Rules::new(9, 5).unwrap().with_rule(Rule::Renju).unwrap(), "c5 a9 d5 i9 e6 g8 e7 h6")
}

#[test]
fn boards_match_their_pictures() {
    let (game, wood) = (renju(), ThemeName::default());
    let scene = Scene::of(&game).with_marks(every_mark()).with_cursor(Point::new(4, 3));
    assert_picture("marks", &paint(&scene, 40, wood));
    let won = self::game(Rules::TIC_TAC_TOE, "b2 a2 a3 b1 c1");
    assert_picture("tic-tac-toe", &paint(&Scene::of(&won).with_cursor(Point::new(2, 2)), 90, wood));
    let won = self::game(Rules::new(7, 5).unwrap(), "b2 b3 c3 c4 d4 d5 e5 a2 f6");
    assert_picture("numbers", &paint(&Scene::of(&won).with_numbers(&won), 30, wood));
}

#[test]
fn every_mark_shows_in_every_theme() {
    let plain = Scene::of(&renju());
    for theme in ThemeName::all() {
        let before = paint(&plain, 20, theme);
        for mark in
            every_mark().into_iter().filter(|(_, mark)| *mark != Mark::Label("sure win".into()))
        {
            let after = paint(&plain.clone().with_marks([mark.clone()]), 20, theme);
            let changed =
                before.data().iter().zip(after.data()).filter(|(a, b)| a.abs_diff(**b) > 40);
            assert!(changed.count() > 30, "{mark:?} in {theme}");
        }
    }
}

#[test]
fn the_cursor_covers_no_pixel_of_a_stone() {
    let game = game(Rules::new(5, 5).unwrap(), "c3 b3 d3 c4 c2 b2 d4");
    for pitch in [16, 21, 44] {
        let (scene, plan) = (Scene::of(&game), Plan::square(game.rules(), pitch));
        let before = paint(&scene, pitch, ThemeName::default());
        let after = paint(&scene.with_cursor(Point::new(2, 2)), pitch, ThemeName::default());
        assert_ne!(before, after);
        for (at, _) in
            (0..).zip(before.pixels().iter().zip(after.pixels())).filter(|(_, (a, b))| a != b)
        {
            let pixel = tiny_skia::Point::from_xy(
                (at % plan.width) as f32 + 0.5,
                (at / plan.width) as f32 + 0.5,
            );
            let nearest =
                game.points().map(|it| plan.centre(it).distance(pixel)).fold(f32::MAX, f32::min);
            assert!(nearest > pitch as f32 * sprites::RADIUS - 1.0, "at a pitch of {pitch}");
        }
    }
}

#[test]
fn the_board_is_square_and_nearly_fills_its_room_whatever_the_font() {
    for cell in [Size::new(6, 13), Size::new(10, 20), Size::new(9, 23), Size::new(16, 16)] {
        let plan = Plan::fit(Rules::GOMOKU, Size::new(200, 45), cell).unwrap();
        let room = 45 * u32::from(cell.height);
        assert!(plan.height <= room && (plan.pitch + 2) * 20 > room, "{plan:?}");
        assert!(plan.width.abs_diff(plan.height) < cell.height.into(), "{plan:?}");
    }
}
