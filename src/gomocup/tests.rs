//! The client against engines that are shell scripts.

use std::fs;
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use super::Client;
use super::manager::{Manager, MoveBudget, split_command};
use crate::engine::Stop;
use crate::game::{Contest, Opening, Rules, Step, Terms};
use crate::words::Words;

/// A command that logs what it hears, and runs `on_move` when asked for its `$n`th move.
fn engine(folder: &TempDir, on_restart: &str, on_move: &str) -> String {
    let script = format!(
        r#"cd "$(dirname "$0")"; n=0; cr=$(printf '\r')
        while read -r line; do
            case $line in *"$cr") line=${{line%"$cr"}};; *) echo "no CR" >> log;; esac
            case $line in INFO*) continue;; esac
            echo "$line" >> log
            case $line in
                START*) printf 'MESSAGE hello\r\nOK\r';;
                END) exit;;
                RESTART) echo {on_restart};;
                BEGIN|TURN*|DONE) n=$((n + 1)); {on_move};;
            esac
        done"#
    );
    let path = folder.path().join("engine");
    fs::write(&path, script).unwrap();
    format!("sh {}", shlex::try_quote(path.to_str().unwrap()).unwrap())
}

fn heard(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("log")).unwrap().trim().replace('\n', ";")
}

fn contest(size: usize) -> Contest {
    Contest::new(Terms::casual(Rules::new(size, 5).unwrap())).unwrap()
}

fn play(client: &mut Client, contest: &mut Contest) {
    contest.apply(client.decide(contest, &Stop::default()).unwrap().unwrap()).unwrap();
}

fn place(contest: &mut Contest, point: &str) {
    contest.apply(Step::Place(point.parse().unwrap())).unwrap();
}

#[test]
fn the_engine_is_told_of_every_change() {
    for (on_restart, restart) in [("OK", "RESTART"), ("UNKNOWN", "RESTART;END;START 9")] {
        let folder = TempDir::new().unwrap();
        let mut client = Client::spawn(&engine(
            &folder,
            on_restart,
            "[ $line = BEGIN ] && echo 0,0 || echo $n,1",
        ))
        .unwrap();
        let mut game = contest(9);
        play(&mut client, &mut game);
        place(&mut game, "e5");
        play(&mut client, &mut game);
        game.undo();
        play(&mut client, &mut game);
        play(&mut client, &mut contest(15));
        assert_eq!(
            heard(&folder),
            format!("START 9;BEGIN;TURN 4,4;{restart};BOARD;0,0,1;4,4,2;DONE;END;START 15;BEGIN")
        );
    }
}

#[test]
fn a_suggestion_is_played_whether_or_not_it_is_confirmed() {
    for on_move in ["echo SUGGEST $n,0", "echo SUGGEST $n,0; echo $n,0"] {
        let folder = TempDir::new().unwrap();
        let (mut client, mut game) =
            (Client::spawn(&engine(&folder, "OK", on_move)).unwrap(), contest(9));
        play(&mut client, &mut game);
        place(&mut game, "e5");
        play(&mut client, &mut game);
        assert!(heard(&folder).starts_with("START 9;BEGIN;PLAY 1,0;TURN 4,4"));
        assert_eq!(game.game().points().last().unwrap().to_string(), "c9");
    }
}

#[test]
fn an_engine_hears_end_before_it_is_killed() {
    let folder = TempDir::new().unwrap();
    let mut client = Client::spawn(&engine(&folder, "OK", "echo 0,0")).unwrap();
    play(&mut client, &mut contest(9));
    client.killer().kill();
    assert_eq!(heard(&folder), "START 9;BEGIN;END");
}

#[test]
fn a_second_answer_is_not_the_reply_to_the_next_move() {
    let folder = TempDir::new().unwrap();
    let command = engine(&folder, "OK", r"printf '%s,0\n8,8\n' $n");
    let (mut client, mut game) = (Client::spawn(&command).unwrap(), contest(9));
    play(&mut client, &mut game);
    place(&mut game, "e5");
    play(&mut client, &mut game);
    assert_eq!(game.game().points().last().unwrap().to_string(), "c9");
    assert_eq!(heard(&folder), "START 9;BEGIN;RESTART;BOARD;1,0,1;4,4,2;DONE");
}

#[test]
fn one_long_message_is_no_flood() {
    let folder = TempDir::new().unwrap();
    let command = engine(&folder, "OK", r"printf 'MESSAGE %070000d\n0,0\n' 0");
    let step = Client::spawn(&command).unwrap().decide(&contest(9), &Stop::default());
    assert_eq!(step.unwrap(), Some(Step::Place("a9".parse().unwrap())));
}

#[test]
fn a_windows_command_keeps_its_backslashes() {
    let line = r#"C:\engines\pbrain.exe "\\server\my nets\" 'a\b'"#;
    assert_eq!(split_command(line, true), [r"C:\engines\pbrain.exe", r"\\server\my nets\", r"a\b"]);
    assert_eq!(split_command(r"my\ engine -x", false), ["my engine", "-x"]);
}

#[test]
fn each_failure_is_named_and_the_next_call_starts_afresh() {
    for (failure, message) in [
        ("exit 3", "sh crashed"),
        ("sleep 600", "sh hung: no answer in 1.0 s"),
        ("yes DEBUG $(printf %0900d 0)", "sh flooded its output without answering"),
        ("cat /dev/zero", "sh flooded its output without answering"),
        ("echo 4,4", "sh gave an illegal answer: e5 is already taken"),
        ("echo 9,0", "sh gave an illegal answer: 9,0 is outside the board"),
        (r"printf '\033[2J\n'", "sh gave an illegal answer: \"\u{fffd}[2J\" is not a point (x,y)"),
        ("echo ERROR tired", "sh refused to play: tired"),
    ] {
        let folder = TempDir::new().unwrap();
        let on_move = format!("if [ -e failed ]; then echo 0,0; else touch failed; {failure}; fi");
        let (mut manager, mut game) =
            (Manager::spawn(&engine(&folder, "OK", &on_move)).unwrap(), contest(9));
        place(&mut game, "e5");
        let timeout = |seconds| MoveBudget {
            turn: Duration::from_secs(seconds),
            clock: None,
            nodes: None,
            grace: Duration::ZERO,
        };
        let error = manager.ask(
            game.game(),
            timeout(if failure.starts_with("sleep") { 1 } else { 60 }),
            &Stop::default(),
        );
        assert!(Words::english().of(error.as_ref().unwrap_err()).starts_with(message), "{error:?}");
        assert!(manager.ask(game.game(), timeout(60), &Stop::default()).unwrap().is_some());
    }
}

#[test]
fn bad_commands_and_games_are_refused() {
    let error = |command| Words::english().of(Client::spawn(command).err().unwrap());
    assert_eq!(error("'open"), "the engine command is empty or has an unclosed quote");
    assert!(error("/no/such/engine -x").starts_with("engine could not be started: "));
    let tic_tac_toe = Contest::new(Terms::casual(Rules::TIC_TAC_TOE)).unwrap();
    let refusal = Client::spawn("cat").unwrap().decide(&tic_tac_toe, &Stop::default()).unwrap_err();
    assert_eq!(Words::english().of(refusal), "cat plays five in a row only, not 3");
}

#[test]
fn the_steps_of_an_opening_do_not_reach_the_engine() {
    let mut game = Contest::new(Terms { opening: Opening::Pro, ..contest(9).terms() }).unwrap();
    let mut client = Client::spawn("false").unwrap();
    play(&mut client, &mut game);
    place(&mut game, "e6");
    play(&mut client, &mut game);
    assert!(client.decide(&game, &Stop::default()).is_err());
}

#[test]
fn no_descendant_survives_a_stop_a_kill_or_a_drop() {
    for ending in ["stop", "kill", "drop"] {
        let folder = TempDir::new().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let on_move = format!(
            "sleep 600 > pipe & {}",
            if ending == "drop" { "read _ < go; echo 0,0" } else { "wait" }
        );
        assert!(
            std::process::Command::new("mkfifo")
                .arg(folder.path().join("go"))
                .status()
                .unwrap()
                .success()
        );
        let mut client = Client::spawn(&engine(&folder, "OK", &on_move)).unwrap();
        let (stop, killer) = (Stop::default(), client.killer());
        let mut grandchild = thread::scope(|scope| {
            let answer = scope.spawn(|| client.decide(&contest(9), &stop).map_err(drop));
            // Opening the pipe waits for the grandchild, and reading it waits for its end.
            let grandchild = fs::File::open(&pipe).unwrap();
            match ending {
                "stop" => stop.stop(),
                "kill" => killer.kill(),
                _ => fs::write(folder.path().join("go"), "\n").unwrap(),
            }
            let answer = answer.join().unwrap();
            assert_eq!((answer == Ok(None), answer.is_err()), (ending == "stop", ending == "kill"));
            grandchild
        });
        let _kept = (ending != "drop").then_some(client);
        assert_eq!(std::io::copy(&mut grandchild, &mut std::io::sink()).unwrap(), 0);
    }
}
