//! Writing each format, and reading it back.

use crate::{self as record, Format, Hints, Loss, NodeId, Record};
use fastrand::Rng;
use gomoku_game::{Game, Point, Rule, Rules, Stone};
use quick_xml::events::Event;

const SGF: &str = include_str!("../../../tests/fixtures/annotated.sgf");

fn read(text: &str, hints: Hints) -> Record {
    record::read(text.as_bytes(), &hints).expect(text).get(0).expect(text)
}

fn random_point(rng: &mut Rng, rules: Rules) -> Point {
    Point::new(rng.u8(..rules.size() as u8), rng.u8(..rules.size() as u8))
}

fn random_game(rng: &mut Rng) -> Game {
    let size = rng.usize(3..=26);
    let win = if size >= 5 && rng.bool() { 5 } else { rng.usize(3..=size) };
    let rules = Rules::new(size, win).unwrap();
    let rule =
        rng.choice([Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact]);
    let mut game = Game::new(rules.with_rule(rule.unwrap()).unwrap_or(rules));
    for _ in 0..rng.usize(1..150) {
        // A refused point is simply not played.
        let _ = game.play(random_point(rng, rules));
    }
    game
}

/// Text that would be syntax if it were not escaped.
fn awkward_text(rng: &mut Rng) -> String {
    let pieces =
        ["]", "[", "\\", "\\\n", ":", ";B[hh", "(;CA[gbk]", ")", "<b>&\"", "é", "表", "a b"];
    (0..rng.usize(1..6)).map(|_| rng.choice(pieces).unwrap()).collect::<String>().trim().to_owned()
}

fn assert_same_tree(one: &Record, other: &Record) {
    let mut pairs: Vec<(NodeId, NodeId)> = vec![(one.root(), other.root())];
    while let Some((a, b)) = pairs.pop() {
        assert_eq!((one.ply_at(a), one.comment(a)), (other.ply_at(b), other.comment(b)));
        assert_eq!(one.children(a).len(), other.children(b).len());
        pairs.extend(one.children(a).iter().copied().zip(other.children(b).iter().copied()));
    }
}

#[test]
fn random_trees_come_back_from_sgf() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let game = random_game(&mut rng);
        let mut record = Record::from_game(&game);
        assert_eq!(record.game(), game);
        let mut nodes: Vec<_> = record.main_line().collect();
        for _ in 0..20 {
            let node = *rng.choice(&nodes).unwrap();
            nodes.extend(record.play(node, random_point(&mut rng, game.rules())));
            let comment = awkward_text(&mut rng);
            record.set_comment(node, &comment);
            assert_eq!(record.comment(node), Some(comment));
        }
        record.set_player(Stone::Black, &awkward_text(&mut rng));

        let written = record.write(Format::Sgf);
        let again = read(&written.clone().into_text(), Hints::default());
        assert_same_tree(&record, &again);
        assert_eq!(again.game(), record.game());
        assert_eq!(again.player(Stone::Black), record.player(Stone::Black));
        assert_eq!(again.write(Format::Sgf), written);
    }
}

#[test]
fn random_games_come_back_from_psq_and_move_lists() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let game = random_game(&mut rng);
        let (rules, mut hints) = (game.rules(), Hints::default());
        (hints.size, hints.win, hints.rule) =
            (Some(rules.size()), Some(rules.win()), Some(rules.rule()));
        let mut record = Record::from_game(&game);
        record.set_player(Stone::Black, rng.choice(["Black player", "1,1,0", "x,2,2"]).unwrap());
        record.set_player(Stone::White, &awkward_text(&mut rng));
        for format in [Format::Psq, Format::Moves] {
            assert_eq!(read(&record.write(format).into_text(), hints).game(), game);
        }
    }
}

#[test]
fn sgf_to_sgf_loses_nothing() {
    let written = read(SGF, Hints::default()).write(Format::Sgf);
    assert_eq!((written.losses.len(), written.into_text().as_str()), (0, SGF));

    let odd = "(;RU[house rules]MyOwn[a\\:b]X1[]AB[aa:bb]PL[W];;W[]LB[aa:x]C[one\ntwo\u{1b}](;B[cc])(;AE[aa]))";
    let hints = Hints { rule: Some(Rule::Standard), ..Hints::default() };
    assert_eq!(
        read(odd, hints).write(Format::Sgf).into_text(),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[house rules]MyOwn[a\\:b]X1[]AB[aa:bb]PL[W]XR[Standard]\n\
         ;;W[]LB[aa:x]C[one\ntwo\u{1b}]\n(;B[cc])\n(;AE[aa]))\n"
    );
}

#[test]
fn line_breaks_from_xml_entities_are_written_as_they_read_back() {
    let rif = "<game><info>one&#13;two&#13;&#10;three</info></game>";
    assert!(
        read(rif, Hints::default()).write(Format::Sgf).into_text().contains("C[one\ntwo\nthree]")
    );
}

#[test]
fn psq_keeps_its_times_and_names_through_sgf() {
    let psq =
        "Piskvorky 20x20, 0:0, 0\n1,1,0\n20,3,1500\nhomo-Black player\nhomo-White player\n-1\n";
    let sgf = read(psq, Hints::default()).write(Format::Sgf).into_text();
    let written = read(&sgf, Hints::default()).write(Format::Psq);
    assert_eq!((written.losses.len(), written.into_text().as_str()), (0, psq));
}

#[test]
fn poorer_formats_say_what_they_drop() {
    let record = read(SGF, Hints::default());
    assert_eq!(
        record.write(Format::Moves).losses,
        [
            Loss::Rule(Rule::Renju),
            Loss::Variations,
            Loss::Comments,
            Loss::Marks,
            Loss::Players,
            Loss::Result,
            Loss::Title,
            Loss::Properties("ZZ".into())
        ]
    );

    let set_up = read("(;SZ[9]WN[4]AB[aa][bb]AW[cc];W[dd];B[];W[ee])", Hints::default());
    assert_eq!(set_up.write(Format::Moves).into_text(), "a9 c7 b8 d6 pass e5\n");
    assert_eq!(set_up.write(Format::Psq).losses, [Loss::Setup, Loss::FromPass(5), Loss::Win(4)]);
}

#[test]
fn the_diagram_numbers_its_stones_and_keeps_names_as_text() {
    let sgf = "(;PB[</title><script>&\u{1b}\u{ffff}]AW[aa];B[hh];W[ig];B[oo])";
    let svg = read(sgf, Hints::default()).write(Format::Svg).into_text();
    assert!(!svg.contains(['\u{1b}', '\u{ffff}']));
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;"));

    let mut xml = quick_xml::Reader::from_str(&svg);
    let (mut stones, mut is_on_stone) = (Vec::new(), false);
    xml.config_mut().trim_text(true);
    loop {
        match xml.read_event().unwrap() {
            Event::Empty(tag) if tag.name().as_ref() == b"circle" => {
                let at = |key| {
                    tag.try_get_attribute(key).unwrap().unwrap().value.escape_ascii().to_string()
                };
                stones.push(format!("{},{}", at("cx"), at("cy")));
                is_on_stone = true;
            }
            Event::Text(number) if std::mem::take(&mut is_on_stone) => {
                stones.last_mut().unwrap().extend([" ", &number.decode().unwrap()]);
            }
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(stones, ["46,26", "298,278 1", "334,242 2", "550,530 3"]);
}

#[test]
fn passes_are_part_of_a_games_history() {
    let mut game = read("(;;B[hh];W[];B[];W[ii];B[])", Hints::default()).game();
    let listed = |game: &Game| Record::from_game(game).write(Format::Moves).into_text();
    assert_eq!(listed(&game), "h8 pass pass i7 pass\n");
    assert_eq!(Record::from_game(&game).game(), game);

    assert_eq!(game.undo().unwrap().to_string(), "pass");
    assert_eq!(game.undo().unwrap().to_string(), "i7");
    assert_eq!((listed(&game).as_str(), game.to_move()), ("h8 pass pass\n", Some(Stone::White)));
    while game.undo().is_some() {}
    assert_eq!(game.position(), game.start());
    while game.redo().is_some() {}
    assert_eq!((listed(&game).as_str(), game.moves().len()), ("h8 pass pass i7 pass\n", 2));
}

#[test]
fn psq_names_no_program_for_piskvork_to_run() {
    let long = format!("(;PW[{}];B[hh])", "é".repeat(300));
    for (sgf, black) in [("(;PB[calc.exe];B[hh])", Some("calc.exe")), (&long, None)] {
        let psq = read(sgf, Hints::default()).write(Format::Psq).into_text();
        let names: Vec<_> = psq.lines().skip(2).take(2).collect();
        assert!(names.iter().all(|name| name.starts_with("homo-") && name.len() < 259), "{psq}");
        assert_eq!(read(&psq, Hints::default()).player(Stone::Black).as_deref(), black);
    }
}

#[test]
fn rif_to_sgf_keeps_every_attribute() {
    let rif = r#"<game id="7" round="3" opening="12" alt="j8,h6" swap="R-" btime=""><move>h8</move></game>"#;
    let record = read(rif, Hints::default());
    let sgf = record.write(Format::Sgf).into_text();
    assert!(sgf.contains("RO[3]RIFID[7]RIFOPENING[12]RIFALT[j8,h6]RIFSWAP[R-]"), "{sgf}");
    assert_eq!(read(&sgf, Hints::default()).write(Format::Sgf).into_text(), sgf);
    assert!(
        matches!(record.write(Format::Moves).losses.last(), Some(Loss::Properties(names)) if names.contains("RIFALT"))
    );
}

#[test]
fn every_variation_below_a_decision_follows_the_move_before_it() {
    let record = read("(;SZ[15];B[hh];XH[white](;W[ig])(;W[hg]))", Hints::default());
    let first = record.main_line().nth(1).unwrap();
    assert_eq!(gomoku_game::join_points(record.next_points(first)), "i9 h9");
}
