//! Where the player's games have left a study.

use jiff::civil::Date;

use crate::game::{Game, Move, Position, Stone};
use crate::record::{NodeId, Record, Transpositions};

/// Any two games share their first stones.
const LEAST_SHARED: usize = 3;

pub(crate) struct OwnGame {
    pub date: Date,
    pub game: Game,
    /// `None` if both sides were played at this keyboard.
    pub side: Option<Stone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Departure {
    pub date: Date,
    /// The last position of the game that the study has.
    pub node: NodeId,
    /// The move after it, as it lies on the study's board.
    pub played: Move,
    pub number: usize,
    pub is_own: bool,
}

/// In the order of the games. A game that comes back into the study by another order has not left it.
pub(crate) fn departures(
    record: &Record,
    transpositions: &mut Transpositions,
    games: &[OwnGame],
) -> Vec<Departure> {
    let lines: Vec<_> = games.iter().map(|own| positions(&own.game)).collect();
    let nodes =
        transpositions.nodes_of(record, &lines.iter().flatten().map(Position::key).collect());
    let departure = |(own, line): (&OwnGame, &Vec<Position>)| {
        let shared = line.iter().rposition(|position| nodes.contains_key(&position.key()))?;
        let played = own.game.plies().get(shared).filter(|_| shared >= LEAST_SHARED)?.as_move()?;
        let node = nodes[&line[shared].key()];
        let turn = line[shared].symmetry_onto(record.game_at(node).ok()?.position())?;
        Some(Departure {
            date: own.date,
            node,
            played: Move::new(played.stone, turn.apply(played.point, record.rules().size())),
            number: shared + 1,
            is_own: own.side == Some(played.stone),
        })
    };
    games.iter().zip(&lines).filter_map(departure).collect()
}

/// From the start to the end.
fn positions(game: &Game) -> Vec<Position> {
    let (mut game, mut positions) = (game.clone(), vec![game.position().clone()]);
    while game.undo().is_some() {
        positions.push(game.position().clone());
    }
    positions.reverse();
    positions
}
