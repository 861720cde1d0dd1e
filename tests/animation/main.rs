//! Records the README's animation from the real binary: `cargo test --test animation`.

#[path = "../support/mod.rs"]
mod support;
mod svg;

use std::thread::sleep;
use std::time::Duration;

use gomoku::game::Point;
use support::{GOMOKU, Terminal, home};
use svg::Film;

const GAME: &str = "--level 5 --seed 3 --moves 'j10 k11 k9 i11 j11 j12'";

struct Recording {
    game: Terminal,
    film: Film,
}

impl Recording {
    /// Presses the keys, waits for the text, and holds that screen for `millis`.
    fn shot(&mut self, keys: &str, text: &str, millis: u32) {
        self.game.send(keys).wait_for(text);
        // The rest of the frame.
        sleep(Duration::from_millis(100));
        self.film.add(self.game.output().emulator.screen(), millis);
    }

    fn point_after(&mut self, label: &str) -> Point {
        self.game.word_after(label).parse().unwrap()
    }

    /// Asks for a hint, walks the cursor there and places the stone.
    fn follow_a_hint(&mut self) {
        self.shot("h", "Hint: ", 900);
        let goal = self.point_after("Hint: ");
        while let cursor = self.point_after("cursor ")
            && cursor != goal
        {
            let key = match (goal.col().cmp(&cursor.col()), goal.row() > cursor.row()) {
                (std::cmp::Ordering::Less, _) => "a",
                (std::cmp::Ordering::Greater, _) => "d",
                (_, true) => "w",
                (_, false) => "s",
            };
            self.shot(key, "", 110);
        }
        self.game.send("j").wait_until("the answer", |output| {
            let screen = output.emulator.screen().contents();
            screen.contains("rematch") || (screen.contains("(you)") && !screen.contains("Hint: "))
        });
        self.shot("", "", 500);
    }
}

fn main() {
    let home = home();
    let mut command = Terminal::command(home.path(), GOMOKU, GAME);
    command.env("COLORTERM", "truecolor");
    let mut recording = Recording { game: Terminal::run(command, 80, 24), film: Film::default() };

    recording.shot("", "(you)", 1200);
    recording.follow_a_hint();
    recording.shot("e", "depth 1", 0);
    sleep(Duration::from_secs(1));
    recording.shot("", "", 2200);
    recording.shot("et", "hreats", 600);
    while !recording.game.screen().contains("rematch") {
        recording.follow_a_hint();
    }
    recording.shot("t", "rematch", 1800);
    recording.shot("v", "next mark", 1200);
    recording.shot("\t", "", 3500);

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/game.svg");
    std::fs::write(path, recording.film.to_svg()).unwrap();
    println!("wrote {path}");
}
