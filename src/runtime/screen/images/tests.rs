//! The frames, played into a small model of a terminal that shows images. It has the faults of
//! several real ones at once, so a board that is right here relies on nothing that they get wrong.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Rect, Size};
use sixel_image::{SixelColor, SixelImage};

use crate::app::{App, Command, Input, Setup};
use crate::game::{Rules, Terms};
use crate::input::{self, Keymap};
use crate::runtime::screen::abilities::Protocol;
use crate::runtime::screen::display::Display;
use crate::store::themes::ThemeName;
use crate::view::picture::{Artist, Picture};
use crate::view::{Charset, Depth, Theme, View};

const SCREEN: Size = Size::new(80, 24);
const CELL: Size = Size::new(8, 16);
const WIDTH: usize = 640;
const PROTOCOLS: [Protocol; 2] = [Protocol::Kitty, Protocol::Sixel { colours: 256 }];

type Pixels = Vec<[u8; 4]>;

struct Image {
    pixels: Pixels,
    placement: usize,
    cells: Rect,
}

#[derive(Default)]
struct Model {
    /// The cursor's column and row.
    at: (usize, usize),
    sixels: Pixels,
    images: BTreeMap<usize, Image>,
    upload: (BTreeMap<String, String>, Vec<u8>),
}

impl Model {
    fn take(&mut self, bytes: &str) {
        self.sixels.resize(WIDTH * 24 * 16, [0; 4]);
        for sequence in bytes.split('\x1b').filter(|it| !it.is_empty()) {
            match sequence.split_at(1) {
                ("_", command) => self.kitty(&command[1..]),
                ("P", _) => {
                    let (width, pixels) = decode_sixels(&format!("\x1b{sequence}\x1b\\"));
                    paste(&mut self.sixels, (self.at.0 * 8, self.at.1 * 16), width, &pixels);
                }
                ("[", control) => self.control(control),
                _ => {}
            }
        }
    }

    /// A control sequence, and the text after it, which replaces sixels.
    fn control(&mut self, control: &str) {
        let end = control.find(char::is_alphabetic).unwrap();
        let numbers: Vec<usize> =
            control[..end].split(';').filter_map(|it| it.parse().ok()).collect();
        match &control[end..=end] {
            "H" => self.at = (numbers[1] - 1, numbers[0] - 1),
            "C" => self.at.0 += numbers[0],
            _ => {}
        }
        for _ in control[end + 1..].chars() {
            for y in self.at.1 * 16..self.at.1 * 16 + 16 {
                self.sixels[y * WIDTH + self.at.0 * 8..][..8].fill([0; 4]);
            }
            self.at.0 += 1;
        }
    }

    fn kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let pairs = keys.split(',').filter_map(|pair| pair.split_once('='));
        self.upload.0.extend(pairs.map(|(key, value)| (key.into(), value.into())));
        self.upload.1.extend(BASE64_STANDARD.decode(data).unwrap());
        if keys.contains("m=1") {
            return;
        }
        let (keys, file) = std::mem::take(&mut self.upload);
        assert_eq!(keys["q"], "2", "the terminal would answer");
        let number = |key: &str| keys.get(key).map_or(0, |value| value.parse().unwrap());
        match keys["a"].as_str() {
            "d" if keys["d"] == "A" => self.images.clear(),
            "T" => {
                let (x, y) = self.at;
                let cells = Rect::new(x as u16, y as u16, number("c") as u16, number("r") as u16);
                let pixels = decode(file);
                assert_eq!(pixels.len(), cells.area() as usize * 8 * 16, "it would be scaled");
                self.place(number("i"), Image { pixels, placement: number("p"), cells });
            }
            _ => panic!("terminals disagree on {keys:?}"),
        }
    }

    fn place(&mut self, id: usize, mut image: Image) {
        if let Some(old) = self.images.remove(&id) {
            assert!(old.placement == image.placement && old.placement > 0, "Warp would keep both");
            // Warp keeps a placement's old position, and has no offsets within a cell.
            image.cells = old.cells;
        }
        // In iTerm2 a placement removes all others with its id, whatever their image.
        self.images.retain(|_, other| other.placement != image.placement);
        let overlaps = self.images.values().any(|other| other.cells.intersects(image.cells));
        assert!(!overlaps, "WezTerm would double what lies below, and xterm.js would drop it");
        self.images.insert(id, image);
    }

    fn screen(&self) -> Pixels {
        let mut screen = self.sixels.clone();
        for Image { pixels, cells, .. } in self.images.values() {
            let corner = (usize::from(cells.x) * 8, usize::from(cells.y) * 16);
            paste(&mut screen, corner, usize::from(cells.width) * 8, pixels);
        }
        screen
    }
}

fn decode(file: Vec<u8>) -> Pixels {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels.as_chunks().0.to_vec()
}

/// The width and the pixels, as a decoder that is not ours reads them.
pub(super) fn decode_sixels(sixels: &str) -> (usize, Pixels) {
    let image = SixelImage::new(sixels.as_bytes()).unwrap();
    let width = image.pixels[0].len();
    assert!(image.pixels.iter().all(|row| row.len() == width));
    let byte = |percent: u8| ((u32::from(percent) * 255 + 50) / 100) as u8;
    let mut pixels = Pixels::new();
    for pixel in image.pixels.iter().flatten() {
        pixels.push(match pixel.on.then(|| image.color_registers[&pixel.color]) {
            Some(SixelColor::Rgb(red, green, blue)) => [byte(red), byte(green), byte(blue), 255],
            Some(SixelColor::Hsl(..)) => panic!("a colour is not in RGB"),
            None => [0; 4],
        });
    }
    (width, pixels)
}

fn paste(screen: &mut Pixels, (left, top): (usize, usize), width: usize, pixels: &[[u8; 4]]) {
    for (at, &pixel) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] > 127) {
        screen[(top + at / width) * WIDTH + left + at % width] = pixel;
    }
}

fn parts(rules: Rules) -> (App, View) {
    let theme = Theme::new(ThemeName::default(), Depth::True);
    let mut view = View::new(theme, Charset::Unicode, Keymap::default());
    view.cell = Some(CELL);
    (App::for_test(Terms::casual(rules), Setup::default(), "b2 a1 c2"), view)
}

#[test]
fn the_changes_add_up_to_the_picture_and_leave_nothing_stale() {
    let commands = [
        Command::Up,
        Command::Place,
        Command::Left,
        Command::Place,
        Command::Threats,
        Command::Undo,
        Command::Help,
        Command::Back,
        Command::Lesson,
        Command::Left,
        Command::Games,
        Command::Back,
        Command::Back,
    ];
    for (protocol, rules) in
        PROTOCOLS.into_iter().flat_map(|it| [(it, Rules::GOMOKU), (it, Rules::TIC_TAC_TOE)])
    {
        let (mut app, mut view) = parts(rules);
        let (mut display, mut model) = (Display::new(SCREEN, Some(protocol)), Model::default());
        for command in commands {
            app.press(command);
            model.take(&display.frame(&mut view, &app));
            let mut afresh = Model::default();
            afresh.take(&Display::new(SCREEN, Some(protocol)).frame(&mut view, &app));
            let (stepwise, whole) = (model.screen(), afresh.screen());
            // Each sixel image has a palette of its own, so shades may differ a little.
            let differs = |(a, b): &(&[u8; 4], &[u8; 4])| (0..4).any(|i| a[i].abs_diff(b[i]) > 60);
            let wrong: Vec<_> =
                stepwise.iter().zip(&whole).enumerate().filter(|it| differs(&it.1)).collect();
            assert!(wrong.len() < 10, "after {command:?} with {protocol:?}: {:?}", &wrong[..10]);
            let has_picture = whole.iter().any(|pixel| pixel[3] > 0);
            assert!(
                command == Command::Help || has_picture == (command != Command::Games),
                "{command:?}"
            );
        }
    }
}

#[test]
fn the_tiles_show_what_was_painted() {
    let (app, mut view) = parts(Rules::GOMOKU);
    let mut model = Model::default();
    model.take(&Display::new(SCREEN, Some(Protocol::Kitty)).frame(&mut view, &app));
    view.draw(&app, &mut ratatui::buffer::Buffer::empty(SCREEN.into()));
    let Picture { area, plan, palette, scene } = view.picture.take().unwrap();
    let whole = tiny_skia::IntRect::from_xywh(0, 0, plan.width, plan.height).unwrap();
    let painted = Artist::new(plan, palette).unwrap().paint(&scene, whole).unwrap();
    let (shown, corner) = (model.screen(), (usize::from(area.x) * 8, usize::from(area.y) * 16));
    let mut expected = vec![[0; 4]; shown.len()];
    paste(&mut expected, corner, plan.width as usize, painted.data().as_chunks().0);
    let errors = shown.as_flattened().iter().zip(expected.as_flattened());
    let worst = errors.map(|(shown, expected)| shown.abs_diff(*expected)).max().unwrap();
    assert!(worst <= 16, "off by {worst}");
}

#[test]
fn a_cursor_step_among_stones_takes_under_16_kib_and_an_unchanged_frame_nothing() {
    let boards = [
        (Rules::GOMOKU, "j10 k10 k11 j11 l10 l11 i11 i10 j9 k9 l9 i9 j12 k12 l12 i12"),
        (Rules::new(15, 5).unwrap(), "h8 i8 i9 h9 j8 j9 g9 g8 h7 i7 j7 g7 h10 i10 j10 g10"),
        (Rules::TIC_TAC_TOE, "a1 b1 c1 a2 c2 b2"),
    ];
    let round = [Command::Right, Command::Up, Command::Left, Command::Left, Command::Down];
    for (protocol, (rules, moves)) in PROTOCOLS.into_iter().flat_map(|it| boards.map(|on| (it, on)))
    {
        let (_, mut view) = parts(rules);
        let mut app = App::for_test(Terms::casual(rules), Setup::default(), moves);
        view.cell = Some(Size::new(10, 20));
        let mut display = Display::new(Size::new(140, 48), Some(protocol));
        display.frame(&mut view, &app);
        let mut most = 0;
        for command in [Command::Down, Command::Down].into_iter().chain(round) {
            app.press(command);
            most = most.max(display.frame(&mut view, &app).len());
            assert_eq!(display.frame(&mut view, &app), "");
        }
        assert!((1000..16 << 10).contains(&most), "{most} bytes with {protocol:?} on {moves}");
    }
}

#[test]
fn a_click_on_the_middle_of_a_stone_lands_on_its_point() {
    let (app, mut view) = parts(Rules::GOMOKU);
    for (cell, screen) in [(CELL, SCREEN), (Size::new(9, 19), Size::new(131, 47))] {
        view.cell = Some(cell);
        view.draw(&app, &mut ratatui::buffer::Buffer::empty(screen.into()));
        let picture = view.picture.take().unwrap();
        for (point, is_in_pixels) in Rules::GOMOKU.points().flat_map(|it| [(it, false), (it, true)])
        {
            let reach = picture.reach(point).unwrap();
            let x = picture.area.x * cell.width + i32::midpoint(reach.left(), reach.right()) as u16;
            let y = picture.area.y * cell.height
                + i32::midpoint(reach.top(), reach.bottom() - 1) as u16;
            let (column, row) =
                if is_in_pixels { (x, y) } else { (x / cell.width, y / cell.height) };
            view.targets.mouse_unit = is_in_pixels.then_some(cell);
            let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
            let click = Event::Mouse(MouseEvent { kind, column, row, modifiers });
            assert_eq!(
                input::translate(&click, &app, &view.keymap, &view.targets),
                Some(Input::PlaceAt(point))
            );
        }
    }
}
