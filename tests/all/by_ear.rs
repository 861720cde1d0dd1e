//! Line mode as a blind player has it: nothing but the text, and no board.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::{GOMOKU, Terminal, home, piped, word_after};

/// Long enough for a review on a loaded machine.
const PATIENCE: Duration = Duration::from_mins(2);

/// Types a line, and hears everything up to the next prompt.
struct Listener {
    child: Child,
    lines: Receiver<String>,
    _home: tempfile::TempDir,
}

impl Listener {
    fn start(flags: &str) -> (Self, String) {
        let (home, (sender, lines)) = (home(), mpsc::channel());
        let mut command = Command::new(GOMOKU);
        command
            .args(crate::support::words(flags))
            .arg("--screen-reader")
            .env("GOMOKU_HOME", home.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        std::thread::spawn(move || output.try_for_each(|line| sender.send(line.unwrap())));
        let listener = Self { child, lines, _home: home };
        let welcome = listener.hear();
        (listener, welcome)
    }

    #[track_caller]
    fn hear(&self) -> String {
        let mut heard = String::new();
        while !heard.ends_with(":\n") {
            heard += &(self.lines.recv_timeout(PATIENCE).expect(&heard) + "\n");
        }
        assert!(!heard.contains(". .") && !heard.contains('|'), "a board: {heard}");
        heard
    }

    #[track_caller]
    fn say(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.hear()
    }

    #[track_caller]
    fn expect(&mut self, line: &str, start: &str) -> &mut Self {
        let heard = self.say(line);
        assert!(heard.starts_with(start), "{line}: {heard}");
        self
    }

    #[track_caller]
    fn play(&mut self, point: &str) -> String {
        let heard = self.say(point);
        assert!(heard.split_whitespace().count() < 25, "{heard}");
        heard
    }

    fn hinted(&mut self) -> String {
        let hint = self.say("hint");
        word_after(&hint, "Hint:").expect(&hint).to_owned()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

#[test]
fn a_game_is_won_from_the_text_alone() {
    let (mut player, welcome) = Listener::start("--level 1 --seed 1");
    assert!(welcome.ends_with("Black to move (you):\n"), "{welcome}");
    let mut plan =
        (3..18).step_by(4).flat_map(|row| ["d", "e", "f"].map(|col| format!("{col}{row}")));
    let mut heard = String::new();
    while !heard.contains("wins") {
        // Fours come first. A point that blocks one's own threat also carries it out.
        let threats = player.say("threats");
        let point = match word_after(threats.lines().next().unwrap(), ":") {
            Some(point) => point.trim_end_matches('.').to_owned(),
            None => plan.next().expect(&heard),
        };
        heard += &player.play(&point);
    }
    assert!(heard.contains("four.\nWhite plays "), "{heard}");
    assert!(heard.ends_with("Black wins with 5 in a row\nType review, new or quit:\n"), "{heard}");
    assert!(player.say("last").contains("Black wins with 5 in a row: "));
    player.expect("new", "Gomoku: 19x19").expect("stones", "The board is empty.");
}

#[test]
fn a_lost_game_is_reviewed_and_mended_from_the_text_alone() {
    let (mut player, _) = Listener::start("-m xo --level 10 --side o --moves b2");
    // An edge loses to the centre.
    let mut heard = player.play("2");
    while let Some((_, cells)) = heard.split_once("(you) (") {
        heard = player.play(&cells[..1]);
    }
    assert!(heard.contains("X wins"), "{heard}");
    // A newcomer is shown the plain oversight first.
    assert!(player.say("review").contains("1 overlooks X's two in a row."));
    let review = player.say("mistake");
    assert!(review.contains("O went on with 2.") && review.contains("Move 1 of"), "{review}");
    player.expect("stones", "X has 1 stone: 5.\nO has no stone.");
    assert!(!player.say("4").contains("Solved"));
    player.say("undo");
    let better = player.hinted();
    assert!(player.say(&better).contains("Solved"));
    assert!(player.say("close").contains("Move 1 of"));
    assert!(player.say("close").ends_with("Type review, new or quit:\n"));
}

#[test]
fn a_puzzle_is_solved_from_the_text_alone() {
    let (mut player, task) = Listener::start("puzzle 1");
    assert!(task.contains("Type stones for the position") && task.contains("Puzzle 1"), "{task}");
    assert!(player.say("stones").contains("White has "));
    let is_solved = (0..10).any(|_| {
        let point = player.hinted();
        player.say(&point).contains("Solved")
    });
    assert!(is_solved);
    player.expect("next", "Puzzle ");
}

#[test]
fn the_position_is_told_in_words() {
    let (mut player, welcome) = Listener::start("--moves 'j10 j11 k10 m10 k9 a1 l8'");
    assert!(welcome.ends_with("Black plays l8, an open three.\nWhite to move:\n"), "{welcome}");
    player
        .expect("last", "Black plays l8, an open three.\n")
        .expect("moves", "Moves: j10 j11, k10 m10, k9 a1, l8\n")
        .expect("stones", "Black has 4 stones: j10 k9 k10 l8.\nWhite has 3 stones: a1 j11 m10.\n")
        .expect("row 10", "Row 10: Black j10 k10, White m10.\n")
        .expect("ROW 2", "Row 2: empty.\n")
        .expect("row 20", "Type row and a number from 1 to 19\n")
        .expect("column j", "Column j: Black j10, White j11.\n")
        .expect("column t", "Type column and a letter from a to s\n")
        .expect("around j10", "j10 is Black's.\nRow: Black k10, White m10.\nColumn: White j11.\n")
        .expect("around s19", "s19 is empty.\nNo stone is in line")
        .expect("around z1", "z1 is outside the board")
        .expect("threats", "Black's open three at j10 k9 l8. The blocks: i11 m7.\n")
        .expect("undo", "Taken back: l8.\nBlack to move:")
        .expect("threats", "No threats")
        .expect("new", "Moves: j10 j11 k10 m10 k9 a1\nGomoku");

    let (mut player, _) = Listener::start("--rule renju --moves 'f8 a1 g8 a3 h6 a5 h7 a9'");
    player.expect("around h8", "h8 is forbidden to black: double three\nRow: Black f8 g8.");
    assert!(player.say("stones").contains("Forbidden to Black: h8."));
}

#[test]
fn two_people_agree_a_draw_and_playing_on_declines_it() {
    Listener::start("")
        .0
        .expect("draw", "Black offers a draw. White, type yes or no:")
        .expect("no", "The draw offer was declined\nBlack to move:")
        .expect("draw", "Black offers")
        .expect("j10", "The draw offer was declined\nBlack plays j10.")
        .expect("draw", "White offers")
        .expect("yes", "Draw by agreement\n")
        .expect("undo", "The game goes on.\nWhite to move:");
}

#[test]
fn plain_ends_with_the_game_but_a_screen_reader_goes_on() {
    let home = home();
    let (_, output, _) = piped(home.path(), "-m xo --plain", "1\n4\nrow 1\n2\n5\n3\nnew\n");
    assert!(output.contains("Row 1: X 1.\n") && output.ends_with("in a row: a3 b3 c3\n"));

    let mut terminal = Terminal::start(home.path(), "-m xo --screen-reader");
    terminal.send("resign\r").wait_for("Type review, new or quit:");
    terminal.send("new\r5\r").wait_for("X plays 5.").send("quit\r");
    assert!(terminal.exit().success());
}

#[test]
fn the_setting_holds_at_a_terminal_and_leaves_scripts_alone() {
    let home = home();
    std::fs::write(home.path().join("config.toml"), "screen_reader = true").unwrap();
    assert!(piped(home.path(), "-m xo", "5\n").1.contains(" 4 | X | 6"));
    let mut terminal = Terminal::start(home.path(), "-m xo");
    terminal.send("5\r").wait_for("X plays 5.").send("board\r").wait_for(" 4 | X | 6");
}
