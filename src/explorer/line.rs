//! A game's main line in two bytes a ply, and whether it passes through a position.

use crate::game::{Game, Move, Ply, Point, Position, Stone, Symmetry};
use crate::record::Record;

/// A stone, a pass or the end of a game, with the side whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Packed(u16);

impl Packed {
    /// Five bits each for the column and the row.
    const CELLS: u16 = 1 << 10;
    const PASS: u16 = Self::CELLS - 1;
    const END: u16 = Self::CELLS - 2;

    fn new(stone: Stone, cell: u16) -> Self {
        Self(stone.index() as u16 * Self::CELLS + cell)
    }

    fn of(Ply { stone, point }: Ply) -> Self {
        let cell = |point: Point| u16::from(point.row()) << 5 | u16::from(point.col());
        Self::new(stone, point.map_or(Self::PASS, cell))
    }

    fn cell(self) -> u16 {
        self.0 % Self::CELLS
    }

    fn stone(self) -> Stone {
        if self.0 < Self::CELLS { Stone::Black } else { Stone::White }
    }

    /// `None` at the end.
    pub fn ply(self) -> Option<Ply> {
        let point = match self.cell() {
            Self::END => return None,
            Self::PASS => None,
            cell => Some(Point::new((cell >> 5) as u8, (cell & 31) as u8)),
        };
        Some(Ply { stone: self.stone(), point })
    }
}

/// The stones that were set up, the plies with the sides in turn, and the end.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct MainLine {
    pub packed: Vec<Packed>,
    pub set_up: usize,
}

impl MainLine {
    pub fn of(record: &Record) -> Self {
        Self::plain(record).unwrap_or_else(|| Self::replayed(&record.game()))
    }

    /// Most games are moves in turn from an empty board, and need not be played a second time.
    fn plain(record: &Record) -> Option<Self> {
        let (mut packed, mut next) = (Vec::with_capacity(64), Stone::Black);
        for node in record.main_line() {
            let ply = record.ply_at(node);
            let is_odd = ply.is_some_and(|it| it.stone != next || it.point.is_none());
            if is_odd || record.sets_up(node) {
                return None;
            } else if let Some(ply) = ply {
                packed.push(Packed::of(ply));
                next = next.opponent();
            }
        }
        packed.push(Packed::new(next, Packed::END));
        Some(Self { packed, set_up: 0 })
    }

    fn replayed(game: &Game) -> Self {
        let set_up = game.start().stones().map(|(point, stone)| Move::new(stone, point).into());
        let plies = set_up.chain(game.plies().iter().copied()).map(Packed::of);
        let end = Packed::new(game.position().next(), Packed::END);
        Self { packed: plies.chain([end]).collect(), set_up: game.start().stone_count() }
    }
}

/// A position, ready to be looked for.
pub(super) struct Target {
    /// For each stone of a game, a bit for each symmetry that lays it on one of the position's.
    fits: [u8; 2 * Packed::CELLS as usize],
    stones: usize,
    to_move: Stone,
}

impl Target {
    pub fn new(position: &Position) -> Self {
        let (size, mut fits) = (position.rules().size(), [0; _]);
        for (point, stone) in position.stones() {
            for (bit, symmetry) in Symmetry::ALL.into_iter().enumerate() {
                let in_game = Move::new(stone, symmetry.inverse().apply(point, size));
                fits[usize::from(Packed::of(in_game.into()).0)] |= 1 << bit;
            }
        }
        Self { fits, stones: position.stone_count(), to_move: position.next() }
    }

    /// If the line has the position: the place of what follows it, and the symmetries that turn
    /// the game into the position.
    pub fn find(&self, line: &[Packed], set_up: usize) -> Option<(usize, Symmetries)> {
        let (mut at, mut missing, mut fits) = (0, self.stones, u8::MAX);
        while missing > 0 && fits != 0 {
            if line[at].cell() != Packed::PASS {
                fits &= self.fits[usize::from(line[at].0)];
                missing -= 1;
            }
            at += 1;
        }
        if fits == 0 || at < set_up {
            return None;
        }
        if line[at].stone() != self.to_move {
            at = (line[at].cell() == Packed::PASS).then_some(at + 1)?;
        }
        Some((at, Symmetries(fits)))
    }
}

/// A set, with a bit for each of [`Symmetry::ALL`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Symmetries(u8);

impl Symmetries {
    pub fn iter(self) -> impl Iterator<Item = Symmetry> {
        (0..8).filter(move |bit| self.0 & 1 << bit != 0).map(|bit| Symmetry::ALL[bit])
    }
}
