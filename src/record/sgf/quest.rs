//! Gomoku Quest keeps a game's opening in properties of its own. They become ordinary moves,
//! and stay as they are beside them.

use super::values::{no_point, parse_point};
use crate::limits::Limit;
use crate::{NodeId, Note, ReadError, Record};
use gomoku_game::{Ply, Stone};

/// The proposed stones, black's first: `QPR[hh,hg,jf]`.
const PROPOSAL: &str = "QPR";
/// The choice of white, with white's move: `QSLW[ig]`.
const WHITE_CHOSEN: &str = "QSLW";

pub(super) fn read_opening(record: &mut Record) -> Result<(), ReadError> {
    let has_proposal = |node: &NodeId| record.properties(*node).has(PROPOSAL);
    let Some(proposal) = record.main_line().find(has_proposal) else { return Ok(()) };
    let rules = record.rules();
    let line = record.nodes.line(proposal);
    let point = |name, value: &str| {
        parse_point(rules, value).ok_or_else(|| no_point(rules, name, value).at(line))
    };

    let mut plies = Vec::new();
    let stones = record.properties(proposal).get(PROPOSAL).unwrap_or_default();
    for (value, stone) in stones.split(',').zip(Stone::BOTH.into_iter().cycle()) {
        plies.push(Ply { stone, point: Some(point(PROPOSAL, value)?) });
        Limit::Depth.check(plies.len())?;
    }
    // The stones may be moves already, as they are in a file that we wrote.
    let ply_at = |node| record.ply_at(node);
    let first_played = record.main_line().find_map(ply_at);
    let next_played = record.line_from(proposal).skip(1).find_map(ply_at);
    if [first_played, next_played].contains(&plies.first().copied()) {
        return Ok(());
    }
    let mut last = proposal;
    for ply in plies {
        last = record.nodes.insert(last, ply);
    }

    let choice = record.line_from(proposal).find_map(|node| {
        let value = record.properties(node).line(WHITE_CHOSEN)?;
        Some((node, value))
    });
    if let Some((node, value)) = choice {
        let ply = Ply { stone: Stone::White, point: Some(point(WHITE_CHOSEN, &value)?) };
        if node == proposal {
            record.nodes.insert(last, ply);
        } else {
            record.nodes.ply_mut(node).get_or_insert(ply);
        }
    }
    Ok(())
}

/// A note on the first property of this writer's that holds something and is not understood.
pub(super) fn unread(record: &Record) -> Option<Note> {
    let has_proposal = record.main_line().any(|node| record.properties(node).has(PROPOSAL));
    record.main_line().find_map(|node| {
        let is_unread = |name: &str| match name {
            PROPOSAL => false,
            WHITE_CHOSEN => !has_proposal,
            _ => name.len() > 2 && name.starts_with('Q'),
        };
        let mut properties = record.properties(node).escaped();
        let (name, _) = properties.find(|&(name, value)| is_unread(name) && !value.is_empty())?;
        Some(Note::UnreadOpening { line: record.nodes.line(node), property: name.to_owned() })
    })
}
