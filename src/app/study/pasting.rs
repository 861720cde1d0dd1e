//! Pasted text joins the tree: a move list, a position, or SGF with its variations and comments.

use super::document::Document;
use super::{Change, Study, StudyNotice};
use crate::app::{Context, Notice};
use crate::coach::Background;
use crate::game::{Position, Rule, Rules};
use crate::record::{self, Edit, Format, NodeId, Note, Record};

/// What a paste has added.
struct Pasted {
    moves: usize,
    /// What had to be assumed.
    notes: Vec<Note>,
}

impl Study {
    pub(super) fn copy_moves(&self, context: &mut Context) -> Result<(), Notice> {
        let list = Record::from_game(&self.game).write(Format::Moves).into_text().trim().to_owned();
        if list.is_empty() {
            return Err(StudyNotice::NoMoves.into());
        }
        context.copy(list);
        Ok(())
    }

    pub(super) fn paste(&mut self, text: &str, context: &mut Context) -> Result<(), Notice> {
        let Pasted { moves, notes } = match record::read_pasted(text) {
            Some(games) => self.paste_games(&games.map_err(StudyNotice::NotPasted)?, context)?,
            None => self.paste_moves(text, context)?,
        };
        if !notes.is_empty() {
            context.inform(Notice::Notes(notes));
        } else if moves > 0 {
            context.inform(StudyNotice::Pasted(moves).into());
        }
        Ok(())
    }

    /// Adds a game from its first move, along the lines that the tree has already.
    fn paste_moves(&mut self, text: &str, context: &mut Context) -> Result<Pasted, Notice> {
        let rules = self.record.rules();
        let moves = record::read_moves(text, Some(rules.size())).map_err(StudyNotice::Unread)?;
        let count = moves.plies.len();
        if count == 0 {
            return Err(StudyNotice::NoMoves.into());
        }
        self.change(Change::Moves, context, |record, _| {
            if let Some(size) = moves.size.filter(|&size| size != rules.size()) {
                let resized =
                    Rules::new(size, rules.win()).and_then(|it| it.with_rule(rules.rule()));
                let resized = resized.ok().filter(|_| record.is_blank());
                record.edit(Edit::Rules(resized.ok_or(StudyNotice::OtherSize(size))?));
            }
            let start = start_with(record, &Position::new(record.rules()))?;
            Ok(record.extend(start, moves.plies))
        })?;
        Ok(Pasted { moves: count, notes: moves.notes })
    }

    fn paste_games(&mut self, games: &[Record], context: &mut Context) -> Result<Pasted, Notice> {
        let was_blank = self.record.is_blank();
        self.change(Change::Moves, context, |record, mut end| {
            for game in games {
                end = graft(record, game)?;
            }
            Ok(end)
        })?;
        let mut notes = games[0].notes().to_vec();
        if was_blank && self.record.rules() == games[0].rules() {
            notes = games[0].assumptions();
            self.background = Background::of_record(&self.record);
        }
        let moves = |game: &Record| game.preorder().filter_map(|it| game.ply_at(it)).count();
        Ok(Pasted { moves: games.iter().map(moves).sum(), notes })
    }
}

/// Adds every line of a game, and returns the end of its main line. A blank study becomes the game.
fn graft(record: &mut Document, game: &Record) -> Result<NodeId, Notice> {
    let (is_blank, mut rules) = (record.is_blank(), game.rules());
    if is_blank {
        // A game that shows no rule gets the study's.
        if game.guessed_rule() == Some(Rule::Freestyle) {
            rules = rules.with_rule(record.rules().rule()).unwrap_or(rules);
        }
        record.set_rules(rules);
    } else if rules.size() != record.rules().size() {
        return Err(StudyNotice::OtherSize(rules.size()).into());
    }
    let first = game.game_at(game.root())?;
    let (stones, next) = (first.position().stones().collect::<Vec<_>>(), first.position().next());
    let first = Position::from_stones(record.rules(), stones, next).map_err(Notice::Move)?;
    let start = start_with(record, &first)?;
    record.annotate(start, record.merged(start, &game.root_remarks(is_blank)));

    let main_end = game.main_line().last();
    let (mut end, mut waiting) = (start, vec![(game.root(), start)]);
    while let Some((theirs, own)) = waiting.pop() {
        if Some(theirs) == main_end {
            end = own;
        }
        for &child in game.children(theirs) {
            waiting.push((child, counterpart(record, own, game, child)));
        }
    }
    Ok(end)
}

/// The node after `parent` that stands for one of the game's, added if there is none.
fn counterpart(record: &mut Document, parent: NodeId, game: &Record, theirs: NodeId) -> NodeId {
    let (ply, properties) = (game.ply_at(theirs), game.properties(theirs));
    let known = if ply.is_some() && !game.sets_up(theirs) {
        record.next_nodes(parent).find(|&it| record.ply_at(it) == ply && !record.sets_up(it))
    } else {
        let is_same =
            |&it: &NodeId| record.ply_at(it) == ply && record.properties(it) == properties;
        record.children(parent).iter().copied().find(is_same)
    };
    let node = known.unwrap_or_else(|| {
        record.edit(Edit::Add(parent, ply));
        record.newest()
    });
    record.annotate(node, record.merged(node, properties));
    node
}

/// The node from which lines that begin with this position go on: the root, or a set-up after it.
fn start_with(record: &mut Document, position: &Position) -> Result<NodeId, Notice> {
    let root = record.root();
    let set_ups = record.children(root).iter().copied().filter(|&it| record.ply_at(it).is_none());
    let has_it = |&it: &NodeId| record.game_at(it).is_ok_and(|game| game.position() == position);
    if let Some(known) = [root].into_iter().chain(set_ups).find(has_it) {
        return Ok(known);
    }
    if record.is_blank() {
        return Ok(record.set_up(root, position)?);
    }
    record.edit(Edit::Add(root, None));
    Ok(record.set_up(record.newest(), position)?)
}
