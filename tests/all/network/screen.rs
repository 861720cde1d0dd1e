//! The full screen, through pseudo-terminals.

use rustix::process::Signal;

use super::{HOST, alternate, shown_command, wait_for_saves};
use crate::support::{Terminal, home};

#[test]
fn two_games_with_chat_offers_and_a_watcher() {
    let homes = [home(), home(), home()];
    let mut host = Terminal::start(homes[0].path(), &format!("{HOST} --name North --clock 5+3"));
    let (join, watch) = (shown_command(&mut host, "join"), shown_command(&mut host, "watch"));
    let mut guest = Terminal::start(homes[1].path(), &format!("{join} --name South"));
    let mut watcher = Terminal::start(homes[2].path(), &watch);
    for terminal in [&mut host, &mut guest, &mut watcher] {
        terminal.wait_for("North").wait_for("South").wait_for("Connected");
    }

    alternate([&mut host, &mut guest], "a1 s19");
    guest.send("cslipped\r").send("u");
    host.wait_for("South: slipped").wait_for("South offers to undo").send("y");
    guest.wait_for("last a1");
    alternate([&mut guest, &mut host], "a2 b1");
    guest.send("o");
    host.wait_for("South offers a draw").send("n");
    guest.wait_for("declined");
    watcher.wait_for("last b1").send("uu").wait_for("Move 1 of 3").wait_for("last a1");
    alternate([&mut guest, &mut host], "b2 c1");
    watcher
        .wait_for("Move 1 of 5")
        .send("c")
        .wait_for("can only look on")
        .send(">")
        .wait_for("last c1");
    alternate([&mut guest, &mut host], "c2 d1 d2 e1");
    for terminal in [&mut host, &mut guest, &mut watcher] {
        terminal.wait_for("Black wins");
    }
    watcher.send("cwell played\r");
    guest.wait_for("(Watcher): well played");

    host.send("m");
    guest
        .wait_for("North offers a rematch")
        .send("y")
        .wait_for("Black to move (you)")
        .wait_for("South (you)");
    alternate([&mut guest, &mut host], "j10");
    host.send("x").wait_for("Resign?").send("y");
    for terminal in [&mut host, &mut guest, &mut watcher] {
        terminal.wait_for("Black wins by resignation");
    }
    for home in &homes {
        wait_for_saves(home.path(), &["a1 a2 b1 b2 c1 c2 d1 d2 e1", "j10"]);
    }
    assert!(host.quit().exit().success() && host.is_restored());
    guest.wait_for("has left");
}

#[test]
fn a_killed_guest_and_then_a_killed_host_come_back() {
    let homes = [home(), home()];
    let mut host = Terminal::start(homes[0].path(), &format!("{HOST} --size 15 --rule renju"));
    let join = shown_command(&mut host, "join") + " --name South";
    let mut guest = Terminal::start(homes[1].path(), &join);
    guest.wait_for("Connected");
    alternate([&mut host, &mut guest], "h8 h9 a1");

    guest.signal(Signal::KILL).exit();
    host.wait_for("Link lost");
    let mut guest = Terminal::start(homes[1].path(), &join);
    guest.wait_for("last a1");
    wait_for_saves(homes[0].path(), &["h8 h9 a1"]);
    // Killed without waiting for its save.
    alternate([&mut guest, &mut host], "b2 c3");
    host.signal(Signal::KILL).exit();

    guest.wait_for("Link lost").play("d4").wait_for("last d4");
    let mut host = Terminal::start(homes[0].path(), "host --resume");
    host.wait_for("Connected").wait_for("last d4");
    alternate([&mut host, &mut guest], "e5");
    for home in &homes {
        wait_for_saves(home.path(), &["h8 h9 a1 b2 c3 d4 e5"]);
    }
}

#[test]
fn a_guest_who_freezes_is_missed_and_catches_up() {
    let homes = [home(), home()];
    let mut host = Terminal::start(homes[0].path(), HOST);
    let mut guest = Terminal::start(homes[1].path(), &shown_command(&mut host, "join"));
    guest.wait_for("Connected").signal(Signal::STOP);
    host.play("j10").wait_for("Link lost").wait_for("Dropped Guest");
    guest.signal(Signal::CONT).wait_for("last j10");
    host.wait_for("Connected");
    assert!(!host.screen().contains("Dropped"));
    alternate([&mut guest, &mut host], "k11");
}

#[test]
fn a_code_that_was_left_out_is_asked_for() {
    let homes = [home(), home()];
    let mut host = Terminal::start(homes[0].path(), HOST);
    let join = shown_command(&mut host, "join");
    let (join, code) = join.split_once(" --code ").unwrap();
    let mut guest = Terminal::start(homes[1].path(), join);
    guest.wait_for("code").send(&format!("{}\r", code.replace('-', " "))).wait_for("Connected");
}

#[test]
fn a_host_comes_back_before_the_first_move_of_a_game_and_of_a_rematch() {
    let homes = [home(), home()];
    let mut host = Terminal::start(homes[0].path(), HOST);
    let mut guest = Terminal::start(homes[1].path(), &shown_command(&mut host, "join"));
    guest.wait_for("Connected");
    let restart = |mut host: Terminal, guest: &mut Terminal| {
        host.wait_for("Connected").quit().exit();
        assert!(host.screen().contains("gomoku host --resume"), "{}", host.screen());
        guest.wait_for("has left");
        let mut host = Terminal::start(homes[0].path(), "host --resume");
        host.wait_for("Connected");
        guest.wait_for("Connected");
        host
    };
    let mut host = restart(host, &mut guest);
    alternate([&mut host, &mut guest], "a1");
    host.send("x").wait_for("Resign?").send("y").wait_for("resignation").send("m");
    guest.wait_for("offers a rematch").send("y");
    host.wait_for("Black to move (Guest)");
    let mut host = restart(host, &mut guest);
    alternate([&mut guest, &mut host], "b2");
    wait_for_saves(homes[0].path(), &["a1", "b2"]);
}
