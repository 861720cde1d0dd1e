use super::{Direction, Point, Rules, Stone};

/// What a line meets at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Stone(Stone),
    Edge,
}

/// An unbroken row of one colour, as the steps from a point in it to its two ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub first: i8,
    pub last: i8,
}

impl Run {
    pub fn len(self) -> usize {
        (self.last - self.first + 1) as usize
    }

    /// The steps to the cells just past each end.
    pub fn ends(self) -> [i8; 2] {
        [self.first - 1, self.last + 1]
    }
}

/// Stones on a grid, with no notion of turns or wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    size: u8,
    cells: [[Option<Stone>; Rules::MAX_SIZE]; Rules::MAX_SIZE],
    stones: usize,
}

impl Board {
    pub fn new(size: usize) -> Self {
        Self { size: size as u8, cells: [[None; Rules::MAX_SIZE]; Rules::MAX_SIZE], stones: 0 }
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        if point.row() >= self.size || point.col() >= self.size {
            return Cell::Edge;
        }
        self.cells[usize::from(point.row())][usize::from(point.col())]
            .map_or(Cell::Empty, Cell::Stone)
    }

    pub fn cell_along(&self, from: Point, direction: Direction, steps: i8) -> Cell {
        from.step(direction, steps).map_or(Cell::Edge, |point| self.cell(point))
    }

    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        let cell = &mut self.cells[usize::from(point.row())][usize::from(point.col())];
        self.stones += usize::from(stone.is_some());
        self.stones -= usize::from(cell.is_some());
        *cell = stone;
    }

    pub fn stones(&self) -> usize {
        self.stones
    }

    pub fn empties(&self) -> usize {
        usize::from(self.size).pow(2) - self.stones
    }

    /// The run that a `stone` at `point` belongs to, whatever stands there now.
    pub fn run(&self, point: Point, direction: Direction, stone: Stone) -> Run {
        let reach = |sign: i8| {
            let own =
                |steps: &i8| self.cell_along(point, direction, sign * steps) == Cell::Stone(stone);
            (1..i8::MAX).take_while(own).count() as i8
        };
        Run { first: -reach(-1), last: reach(1) }
    }
}
