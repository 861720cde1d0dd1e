//! One pasted game: its moves, and what the text around them says.

use super::layout::{self, Indents};
use super::lexer::{self, TextLine};
use super::line::MoveLine;
use super::link::{Linked, LinkedMoves, Start};
use super::signs::Signs;
use super::size::likely_size;
use super::tags::{self, Key};
use super::turns::Turns;
use super::words::{Token, Word};
use super::{labels, link, result};
use crate::hints::rule_named;
use crate::{Hints, Note, Properties, ReadError, ReadErrorKind, Record, RecordedResult};
use crate::{set_up, sgf};
use gomoku_game::{Ply, Rule, Stone, join_points};
use gomoku_text as text;

/// Further lines that look like moves are counted, not named.
const MOST_NAMED: usize = 10;
/// The only board of the site whose links hold text.
const PLAYOK: Hints = Hints { size: Some(15), win: None, rule: None };

#[derive(Default)]
pub(crate) struct PastedGame {
    pub(super) turns: Turns,
    pub(super) signs: Signs,
    pub(super) indents: Indents,
    /// The words of each statement of the result.
    results: Vec<Vec<Word>>,
    /// The first thing that is wrong.
    pub(super) fault: Option<ReadError>,
    pub(super) notes: Vec<Note>,
    /// The first prose that shares a line with moves, and the number that it would have as one.
    pub(super) stray: Option<(usize, String)>,
    /// What tags state, and the size in a title.
    pub(super) stated: Hints,
    pub(super) titled_size: Option<usize>,
    /// Whether the moves came from a link, so that no more can follow.
    pub(super) is_linked: bool,
    /// Only a link sets up stones.
    pub(super) start: Start,
    root: Properties,
    title: Vec<String>,
    unnamed: usize,
}

impl PastedGame {
    pub(super) fn has_moves(&self) -> bool {
        !self.turns.slots.is_empty() || self.fault.is_some() || !self.start.stones.is_empty()
    }

    pub(super) fn refuse(&mut self, fault: ReadErrorKind, line: usize) {
        self.fault.get_or_insert(fault.at(line));
    }

    pub(super) fn read_moves(&mut self, moves: &MoveLine<'_, '_>, line: usize) {
        if !moves.label.is_empty() {
            self.keep_text(self.turns.slots.len(), moves.label, line);
        }
        self.read_tokens(moves.moves, line);
        if !moves.remark.is_empty() {
            let played = self.turns.slots.len();
            self.stray.get_or_insert((played + 1, text::excerpt(moves.remark)));
            self.note_unplayed(false, moves.remark, line);
            self.keep_text(played, moves.remark, line);
        }
    }

    pub(super) fn read_tokens(&mut self, tokens: &[Token<'_>], line: usize) {
        let verdict = tokens.iter().position(|token| token.word.is_result());
        let leads_in = |token: &&Token<'_>| matches!(token.word, Word::Colour(_) | Word::Filler);
        let end = verdict.map_or(tokens.len(), |at| {
            at - tokens[..at].iter().rev().take_while(leads_in).take(2).count()
        });
        let (moves, phrase) = tokens.split_at(end);
        let (had_result, before) = (self.turns.is_ended, self.turns.slots.len());
        match self.turns.read(moves, line) {
            Ok(asides) => {
                for aside in asides {
                    self.keep_aside(aside.after_slots, aside.text, line);
                }
            }
            Err(fault) => self.refuse(fault, line),
        }
        let played = self.turns.slots.len();
        if had_result && played > before {
            self.refuse(ReadErrorKind::AfterResult(before + 1), line);
        } else if phrase.iter().any(|token| token.looks_like_move()) {
            self.refuse(ReadErrorKind::AfterResult(played + 1), line);
        } else if !phrase.is_empty() {
            self.end_with(phrase.iter().map(|token| token.word).collect());
            for aside in phrase.iter().filter(|it| matches!(it.word, Word::Aside | Word::Link)) {
                self.keep_aside(played, aside.text, line);
            }
        }
        self.find_size(tokens);
    }

    pub(super) fn read_linked_moves(&mut self, moves: LinkedMoves, line: usize) {
        self.stated = moves.stated.or(self.stated);
        self.start = moves.start;
        sgf::state_rule(&mut self.root, moves.stated);
        for point in moves.points {
            if let Err(fault) = self.turns.push(Word::Point(point), line) {
                return self.refuse(fault, line);
            }
        }
    }

    /// Turns into the game in a link's text, under the title that stood above the link.
    pub(super) fn become_linked(&mut self, mut linked: Self) {
        linked.title.splice(..0, self.title.drain(..));
        linked.notes.splice(..0, self.notes.drain(..));
        linked.stated = linked.stated.or(self.stated).or(PLAYOK);
        *self = linked;
    }

    /// The size for a game that does not give one.
    pub(crate) fn suggest_size(&mut self, size: usize) {
        self.titled_size.get_or_insert(size);
    }

    pub(super) fn read_texts(&mut self, lines: &[TextLine<'_>]) {
        for line in lines {
            self.read_text(line);
        }
    }

    /// Reads a line without moves: a tag, a result, or else a title or a comment.
    fn read_text(&mut self, line: &TextLine<'_>) {
        let (played, text) = (self.turns.slots.len(), line.text.trim());
        let has_move = line.tokens.iter().any(|token| token.looks_like_move());
        self.find_size(&line.tokens);
        if played == 0 && line.puts_white_first() {
            self.refuse(ReadErrorKind::WhiteColumnFirst, line.number);
        }
        if line.is_result() {
            self.end_with(line.words());
            if !line.words().contains(&Word::Aside) {
                return;
            }
        }
        let tag = line.tag().or_else(|| tags::in_line(text).filter(|_| !has_move));
        if line.tokens.is_empty()
            || tag.is_some_and(|(key, value)| self.read_tag(key, value, line.number))
        {
            return;
        }
        if let [Token { word: Word::Aside, text, .. }] = line.tokens[..] {
            return self.keep_aside(played, text, line.number);
        }
        let is_result = played > 0 && RecordedResult::parse_form(text).is_some();
        if is_result && self.results.is_empty() {
            self.end_with(line.words());
        }
        // Two letters may be a point as SGF spells it.
        let could_be_move = if played == 0 {
            matches!(line.words()[..], [Word::Other]) && text.len() == 2 && text.is_ascii()
        } else {
            line.is_prose() && !is_result && !line.is_result() && line.tag().is_none()
        };
        if could_be_move && unplayed(text).is_none() {
            self.note_unplayed(played == 0, text, line.number);
        }
        self.keep_text(played, text, line.number);
    }

    pub(super) fn end_with(&mut self, result: Vec<Word>) {
        self.results.push(result);
        self.turns.is_ended = !self.turns.slots.is_empty();
    }

    fn find_size(&mut self, tokens: &[Token<'_>]) {
        self.titled_size = self.titled_size.or_else(|| tokens.iter().find_map(|it| it.word.size()));
    }

    /// Says whether the value made sense.
    fn read_tag(&mut self, key: Key, value: &str, line: usize) -> bool {
        let words: Vec<_> = lexer::tokens(value).iter().map(|token| token.word).collect();
        match (key, &words[..]) {
            (Key::Property(_) | Key::Result, [] | [Word::Gap | Word::Dash]) => {}
            (Key::Property(name), _) if !self.root.has(name) => self.root.add(name, value),
            (Key::Result, _) if result::is_phrase(&words) => self.end_with(words),
            (Key::Size, [Word::Number(size) | Word::Size(size)]) => self.stated.size = Some(*size),
            (Key::GameType, [Word::Number(_), Word::Number(size), ..]) => {
                (self.stated.size, self.turns.has_empty_slots) = (Some(*size), true);
            }
            (Key::GameType, [Word::Number(_)]) => self.turns.has_empty_slots = true,
            (Key::ContestGame, _) if value.ends_with(['5', '５']) => self.stated.size = Some(15),
            (Key::ContestGame, _) => self.refuse(ReadErrorKind::ConnectSix, line),
            (Key::Rule, _) => {
                self.stated.rule = rule_named(value);
                self.root.set("RU", value);
            }
            _ => return false,
        }
        true
    }

    fn keep_aside(&mut self, played: usize, aside: &str, line: usize) {
        if played == 0 {
            self.find_size(&lexer::tokens(aside));
        }
        self.keep_text(played, aside.trim(), line);
    }

    /// Keeps text as the title or as a move's comment, and notes any points in it.
    fn keep_text(&mut self, played: usize, text: &str, line: usize) {
        if let Some(points) = unplayed(text) {
            self.note_unplayed(played == 0, &points, line);
        }
        let kept = match played.checked_sub(1) {
            Some(last) => &mut self.turns.slots[last].comments,
            None => &mut self.title,
        };
        kept.extend((!text.is_empty()).then(|| text.to_owned()));
    }

    fn note_unplayed(&mut self, is_title: bool, text: &str, line: usize) {
        let text = text::excerpt(text);
        if self.notes.len() >= MOST_NAMED {
            self.unnamed += 1;
        } else if is_title {
            self.notes.push(Note::ReadAsTitle { line, text });
        } else {
            self.notes.push(Note::ReadAsComment { line, text });
        }
    }

    pub(super) fn all_notes(&self) -> Vec<Note> {
        let more = (self.unnamed > 0).then_some(Note::MoreUnplayed(self.unnamed));
        // One note on the order of the moves is enough.
        let order = self.signs.odd.clone().or_else(|| self.indents.doubt.clone());
        let order = order.or_else(|| layout::by_colour_doubt(&self.turns.slots));
        let doubts = [more, labels::doubt(&self.turns.slots), order];
        self.notes.iter().cloned().chain(doubts.into_iter().flatten()).collect()
    }

    pub(crate) fn record(&self, hints: Hints) -> Result<Record, ReadError> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let plies = self.turns.in_order()?;
        let known = self.stated.or(hints).or(Hints { size: self.titled_size, ..Hints::default() });
        let points: Vec<_> = plies.iter().filter_map(|(ply, _)| ply.point).collect();
        let rules = known.rules(likely_size(&points, known.rule)).map_err(ReadErrorKind::from)?;
        let mut record = Record::new(rules, 1);
        let root = record.root();
        *record.properties_mut(root) = self.root.clone();
        if let Some((title, rest)) = self.title.split_first() {
            record.properties_mut(root).add("GN", title);
            record.set_comment(root, &rest.join("\n"));
        }
        let first = self.set_up(&mut record)?;
        let mut last = root;
        for (ply, slot) in &plies {
            let stone = if first == Stone::Black { ply.stone } else { ply.stone.opponent() };
            last = record.nodes.add(last, Some(Ply { stone, ..*ply }), slot.line);
            record.set_comment(last, &slot.comments.join("\n"));
        }
        self.all_notes().into_iter().for_each(|note| record.note(note));
        if known.size.is_none() && (rules.rule(), rules.size()) != (Rule::Renju, 15) {
            record.note(Note::GuessedSize(rules.size()));
        }
        self.name_players_and_winner(&mut record, Stone::BOTH[(first.index() + plies.len()) % 2]);
        record.checked(self.stated, hints)
    }

    /// Puts a link's stones on the board, and says who moves first.
    fn set_up(&self, record: &mut Record) -> Result<Stone, ReadErrorKind> {
        let Start { stones, is_whites_turn } = &self.start;
        let mut first = Stone::BOTH[usize::from(*is_whites_turn)];
        if self.turns.slots.is_empty() && !is_whites_turn {
            first = set_up::likely_turn(stones);
            record.note(Note::GuessedTurn(first));
        }
        if self.start != Start::default() {
            record.start_with(stones, first)?;
        }
        Ok(first)
    }

    /// PlayOK's names and score go by seat, and a record's by colour.
    fn name_players_and_winner(&self, record: &mut Record, next: Stone) {
        let is_swapped = self.turns.are_seats_swapped();
        if is_swapped {
            let [first, second] = Stone::BOTH.map(|stone| record.player(stone));
            if let (Some(first), Some(second)) = (first, second) {
                record.set_player(Stone::White, &first);
                record.set_player(Stone::Black, &second);
            }
            record.note(Note::SeatsSwapped);
        }
        match result::read(&self.results, next, is_swapped) {
            Ok(Some(result)) => record.properties_mut(record.root()).add("RE", result.to_sgf()),
            Ok(None) => {}
            Err(note) => record.note(note),
        }
    }
}

/// The words of a title or comment that look like moves, if it has any.
fn unplayed(text: &str) -> Option<String> {
    let words = lexer::tokens(text).into_iter().filter_map(|token| match token.word {
        Word::Link => link::read(token.text).map(|linked| match linked {
            Linked::Moves(moves) if !moves.points.is_empty() => join_points(moves.points),
            _ => token.text.to_owned(),
        }),
        _ => token.looks_like_move().then(|| token.text.to_owned()),
    });
    Some(join_points(words)).filter(|words| !words.is_empty())
}
