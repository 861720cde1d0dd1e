//! Where one pasted game ends and the next begins.

use super::game::PastedGame;
use super::labels;
use super::lexer::{self, TextLine};
use super::line::MoveLine;
use super::link::{self, Linked};
use super::turns::Slot;
use super::words::{Token, Word};
use crate::limits::Limit;
use crate::source::Source;
use crate::{Note, ReadErrorKind};
use gomoku_text as text;

/// With fewer moves than this on either side, an empty line is only spacing.
const SHORTEST_GAME: usize = 3;
/// Two games of this length nearly always have points in common.
const TELLING_LENGTH: usize = 10;

/// How a line of moves relates to the moves before it.
enum Relation {
    SameGame,
    /// The same game, though an empty line parts them.
    LikelySameGame,
    NextGame,
    Unclear(ReadErrorKind, usize),
}

/// The games in a text that begins on this line of its file.
pub(super) fn games_from_line(
    text: &str,
    size: Option<usize>,
    first: usize,
) -> Result<Vec<PastedGame>, ReadErrorKind> {
    let mut fault = ReadErrorKind::NoGame;
    // Brackets hold asides, unless all the moves are in them.
    for wrapping in 0..=2 {
        let mut lines = lexer::lines(text, wrapping);
        Limit::Words.check(lines.iter().map(|line| line.tokens.len()).sum())?;
        for line in &mut lines {
            line.number += first - 1;
        }
        labels::mark(&mut lines, size);
        let games = games(&lines)?;
        if !games.is_empty() {
            return Ok(games);
        }
        if let Some(link) = lines.iter().flat_map(|it| &it.tokens).find(|it| it.word == Word::Link)
        {
            fault = ReadErrorKind::LinkWithoutMoves(text::clipped(link.text, 80));
        }
    }
    Err(fault)
}

/// The only game in a text.
pub(super) fn read_one(
    source: Source<'_>,
    size: Option<usize>,
) -> Result<PastedGame, ReadErrorKind> {
    Limit::PlainText.check(source.text.len())?;
    let games = games_from_line(source.text, size, source.line)?;
    let [game] = games.try_into().map_err(|all: Vec<_>| ReadErrorKind::SeveralGames(all.len()))?;
    Ok(game)
}

fn games(lines: &[TextLine<'_>]) -> Result<Vec<PastedGame>, ReadErrorKind> {
    let mut games = Vec::new();
    let mut game = PastedGame::default();
    // The first line that is not read yet, and the first slot since the last empty line.
    let (mut unread, mut paragraph) = (0, 0);
    for (at, line) in lines.iter().enumerate() {
        Limit::ListedGames.check(games.len())?;
        let moves = line.moves().or_else(|| dashes_as_move(line, &game));
        let links = line.tokens.iter().filter(|token| token.word == Word::Link && moves.is_none());
        let linked: Vec<_> = links.filter_map(|token| link::read(token.text)).collect();
        if moves.is_none() && linked.is_empty() {
            continue;
        }
        let mut above = &lines[std::mem::replace(&mut unread, at + 1)..at];
        let Some(moves) = moves else {
            for linked in linked {
                begin_game(&mut games, &mut game, std::mem::take(&mut above));
                Limit::ListedGames.check(games.len())?;
                read_link(&mut game, linked, line.number);
            }
            continue;
        };

        let mut lead_in: &[Token<'_>] = &[];
        if let [rest @ .., last] = above
            && last.is_lead_in()
            && (game.has_moves() || first_number(&last.tokens) <= Some(1))
        {
            (above, lead_in) = (rest, &last.tokens);
        }
        let tokens = [lead_in, moves.moves].concat();
        let moves = MoveLine { moves: &tokens, ..moves };
        let relation = relation(&game, paragraph, above, &moves, &lines[at..]);
        if matches!(relation, Relation::NextGame) {
            begin_game(&mut games, &mut game, above);
        } else {
            game.read_texts(above);
        }
        match relation {
            Relation::LikelySameGame => game.notes.push(Note::Joined { line: line.number }),
            Relation::Unclear(fault, line) => game.refuse(fault, line),
            Relation::SameGame | Relation::NextGame => {}
        }
        if !above.is_empty() || game.turns.slots.is_empty() {
            paragraph = game.turns.slots.len();
        }
        game.read_moves(&moves, line.number);
        game.signs.read(line, moves.moves);
        game.indents.read(line, moves.moves);
    }
    game.read_texts(&lines[unread..]);
    games.extend(game.has_moves().then_some(game));
    Limit::ListedGames.check(games.len())?;
    Ok(games)
}

fn read_link(game: &mut PastedGame, linked: Linked, line: usize) {
    match linked {
        Linked::Moves(moves) => game.read_linked_moves(moves, line),
        Linked::Text(text) => match read_one(Source { text: &text, line }, None) {
            Ok(linked) => game.become_linked(linked),
            Err(fault) => game.refuse(fault, line),
        },
    }
    game.is_linked = true;
}

/// Of the lines between two games, a result is the first game's and the rest are the second's.
fn begin_game(games: &mut Vec<PastedGame>, game: &mut PastedGame, mut above: &[TextLine<'_>]) {
    if game.has_moves() {
        let heading = above.iter().position(|line| line.is_heading() || line.tag().is_some());
        let result = above[..heading.unwrap_or(above.len())].iter().position(TextLine::is_result);
        let (own, rest) = above.split_at(result.map_or(0, |at| at + 1));
        game.read_texts(own);
        game.turns.slots.shrink_to_fit();
        game.signs.finish();
        games.push(std::mem::take(game));
        above = rest;
    }
    game.read_texts(above);
}

/// A line such as `4. --`, or `--` in a list with one move a line.
fn dashes_as_move<'l, 'a>(line: &'l TextLine<'a>, game: &PastedGame) -> Option<MoveLine<'l, 'a>> {
    let is_move = match (&line.words()[..], &game.turns.slots[..]) {
        ([Word::Number(_) | Word::Colour(_), .., Word::Dashes], [_, ..])
        | ([Word::Dashes], [_]) => true,
        ([Word::Dashes], [.., before, last]) => before.line != last.line,
        _ => false,
    };
    is_move.then_some(MoveLine { label: "", moves: &line.tokens, remark: "" })
}

fn first_number(tokens: &[Token<'_>]) -> Option<usize> {
    tokens.iter().take_while(|token| !token.word.is_turn()).find_map(|token| token.word.number())
}

/// `lines` begins with the line that holds `moves`, and `above` is the text since the last moves.
fn relation(
    game: &PastedGame,
    paragraph: usize,
    above: &[TextLine<'_>],
    moves: &MoveLine<'_, '_>,
    lines: &[TextLine<'_>],
) -> Relation {
    let (line, slots) = (&lines[0], &game.turns.slots);
    let has_heading = || line.is_heading() || above.iter().any(TextLine::is_heading);
    if !game.has_moves() || game.is_linked || has_heading() {
        return Relation::NextGame;
    }
    let number = first_number(moves.moves);
    if number > Some(1) && moves.label.is_empty() {
        return Relation::SameGame;
    }
    let has_ended =
        game.turns.is_ended || above.iter().any(|line| line.is_result() || line.tag().is_some());
    if has_ended || starts_again(slots, number, moves.moves) {
        return Relation::NextGame;
    }
    let label = (!moves.label.is_empty()).then_some(line);
    if let Some(prose) = above.iter().find(|line| line.is_prose()).or(label) {
        let text = text::excerpt(if label.is_some() { moves.label } else { prose.text.trim() });
        return Relation::Unclear(ReadErrorKind::BetweenMoves(text), label.unwrap_or(prose).number);
    }
    let is_parted = above.iter().any(|line| !line.words().contains(&Word::Aside));
    let is_bare = moves.moves.first().is_some_and(|token| token.word.is_turn());
    if is_parted && is_bare && slots.len() - paragraph >= SHORTEST_GAME {
        return after_empty_line(slots, lines);
    }
    Relation::SameGame
}

/// Whether a line is numbered 1 once more, or opens on the game's first point.
fn starts_again(slots: &[Slot], number: Option<usize>, tokens: &[Token<'_>]) -> bool {
    let [first, .., last] = slots else { return false };
    let colour = tokens.iter().find_map(|token| token.word.colour());
    if first.colour.zip(colour).is_some_and(|(first, own)| first != own) {
        return false;
    }
    let is_backwards = first.number > Some(1);
    let mut turns = tokens.iter().map(|token| token.word).filter(|word| word.is_turn());
    (number == Some(1) && !is_backwards && last.number != Some(1))
        || (turns.next() == Some(first.word) && first.word != Word::Pass && turns.next().is_some())
}

/// Without numbers, only their points tell whether two paragraphs are one game.
fn after_empty_line(slots: &[Slot], lines: &[TextLine<'_>]) -> Relation {
    let paragraph = lines.iter().map_while(TextLine::moves).flat_map(|line| line.moves);
    let points: Vec<_> =
        paragraph.map(|token| token.word).filter(|word| word.point().is_some()).take(100).collect();
    let is_taken = |point: &&Word| slots.iter().take(100).any(|slot| slot.word == **point);
    let line = lines[0].number;
    match points.iter().filter(is_taken).count() {
        _ if points.len() < SHORTEST_GAME => Relation::SameGame,
        taken if taken >= 2 || points[0] == slots[0].word => Relation::NextGame,
        _ if slots.len() < TELLING_LENGTH => Relation::Unclear(ReadErrorKind::OneGameOrTwo, line),
        _ => Relation::LikelySameGame,
    }
}
