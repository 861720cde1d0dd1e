//! A position as books print it, in plain shapes. SVG, PNG and pages are all made of these.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::{NodeId, Record, Symbol};
use gomoku_game::{Game, Point, Rule, Rules, Stone};
use gomoku_text as text;

/// The distance between lines. Every length is in such units.
const CELL: f32 = 36.0;
/// From the left edge to the first line, and from the last line to the bottom.
const WIDE_MARGIN: f32 = 46.0;
const MARGIN: f32 = 26.0;
const CAPTION_HEIGHT: f32 = 24.0;
const STONE: f32 = 17.0;

/// From the top left.
pub type At = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Grid,
    /// Labels and marks on empty points.
    Mark,
    Winning,
    On(Stone),
    /// The crosses and noughts of tic-tac-toe.
    Of(Stone),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With round ends.
    Lines {
        lines: Vec<[At; 2]>,
        width: f32,
        ink: Ink,
    },
    Ring {
        at: At,
        radius: f32,
        width: f32,
        ink: Ink,
    },
    Stone {
        at: At,
        radius: f32,
        stone: Stone,
    },
    /// Bare board, over the lines.
    Plate {
        at: At,
        radius: f32,
    },
    /// `at` is its middle.
    Text {
        at: At,
        text: String,
        size: f32,
        ink: Ink,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    rules: Rules,
    pub width: f32,
    pub height: f32,
    pub title: String,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
}

#[doc(hidden)]
impl Record {
    /// The position at a node, which `game` leads to, with its labels and marks.
    pub fn figure(&self, node: NodeId, game: &Game, numbers: &RangeInclusive<usize>) -> Figure {
        let (mut labels, symbols) = (self.labels(node), self.symbols(node));
        labels.retain(|(_, label)| !label.trim().is_empty());
        let is_written_on = |point| labels.iter().any(|&(at, _)| at == point);
        let mut figure = Figure::new(game, numbers, is_written_on);
        let on = |point| game.position().stone_at(point);
        for (point, symbol) in symbols.filter(|&(point, _)| !is_written_on(point)) {
            let is_numbered = game.number_of(point).is_some_and(|number| numbers.contains(&number));
            figure.symbol(point, symbol, on(point), is_numbered);
        }
        for (point, label) in &labels {
            figure.inscribe(*point, &text::clipped(label, 10), on(*point));
        }
        figure
    }

    /// The players and the rule.
    pub fn caption(&self) -> String {
        let player = |stone| Some(format!("{} ({stone})", self.player(stone)?));
        let mut parts: Vec<_> = Stone::BOTH.into_iter().filter_map(player).collect();
        parts.push(match self.rules.rule() {
            Rule::Freestyle => format!("{} in a row", self.rules.win()),
            Rule::Standard => format!("exactly {} in a row", self.rules.win()),
            rule => rule.to_string(),
        });
        parts.join(", ")
    }
}

impl Figure {
    /// The end of a game, with these of its moves numbered, but for those that get a label.
    pub fn new(
        game: &Game,
        numbers: &RangeInclusive<usize>,
        is_labelled: impl Fn(Point) -> bool,
    ) -> Self {
        let rules = game.rules();
        let side = WIDE_MARGIN + (rules.size() - 1) as f32 * CELL + MARGIN;
        let mut figure =
            Self { rules, width: side, height: side, title: String::new(), shapes: Vec::new() };
        figure.board();
        let winning = game.winning_line();
        for (point, stone) in game.position().stones() {
            figure.stone(point, stone, winning.contains(&point));
            let number = game.number_of(point).filter(|number| numbers.contains(number));
            if let Some(number) = number.filter(|_| !is_labelled(point)) {
                figure.inscribe(point, &number.to_string(), Some(stone));
            }
        }
        figure
    }

    /// With a line of text below the board.
    #[must_use]
    pub fn with_caption(mut self, caption: String) -> Self {
        let text = text::clipped(&caption, (self.width / 7.0) as usize);
        self.write((self.width / 2.0, self.height + 6.0), text, 12.0, Ink::Grid);
        Self { height: self.height + CAPTION_HEIGHT, title: caption, ..self }
    }

    fn has_boxes(&self) -> bool {
        self.rules == Rules::TIC_TAC_TOE
    }

    fn at(&self, point: Point) -> At {
        let (x, y) = self.rules.xy_from_top(point);
        (WIDE_MARGIN + x as f32 * CELL, MARGIN + y as f32 * CELL)
    }

    fn board(&mut self) {
        let (size, mut lines) = (self.rules.size() as u8, Vec::new());
        // The walls of boxes lie between the points.
        let (count, beyond) = if self.has_boxes() { (size - 1, CELL / 2.0) } else { (size, 0.0) };
        let (left, top) = self.at(Point::new(size - 1, 0));
        let (right, bottom) = self.at(Point::new(0, size - 1));
        for along in (0..count).map(|index| f32::from(index) * CELL + beyond) {
            lines.push([(left - beyond, top + along), (right + beyond, top + along)]);
            lines.push([(left + along, top - beyond), (left + along, bottom + beyond)]);
        }
        self.shapes.push(Shape::Lines { lines, width: 1.0, ink: Ink::Grid });
        let stars = self.rules.points().filter(|&it| self.rules.is_star(it) && !self.has_boxes());
        let dots = stars.map(|star| self.at(star)).map(|(x, y)| [(x, y), (x + 0.01, y)]).collect();
        self.shapes.push(Shape::Lines { lines: dots, width: 7.0, ink: Ink::Grid });
        for index in 0..size {
            let (x, y) = self.at(Point::new(index, index));
            self.write((x, bottom + 30.0), char::from(b'a' + index).into(), 14.0, Ink::Grid);
            self.write((left - 31.0, y), (index + 1).to_string(), 14.0, Ink::Grid);
        }
    }

    fn stone(&mut self, point: Point, stone: Stone, is_winning: bool) {
        let at = self.at(point);
        if self.has_boxes() {
            let ink = if is_winning { Ink::Winning } else { Ink::Of(stone) };
            let symbol = if stone == Stone::Black { Symbol::Cross } else { Symbol::Circle };
            return self.outline(symbol, at, 1.1, ink);
        }
        self.shapes.push(Shape::Stone { at, radius: STONE, stone });
        if is_winning {
            self.shapes.push(Shape::Ring {
                at,
                radius: STONE - 1.0,
                width: 3.0,
                ink: Ink::Winning,
            });
        }
    }

    /// Writes on a stone, or on a bare point.
    fn inscribe(&mut self, point: Point, text: &str, stone: Option<Stone>) {
        let at = self.at(point);
        let size = (48.0 / text.width().max(1) as f32).clamp(8.0, 19.0);
        match stone {
            Some(_) if self.has_boxes() => {
                self.write((at.0 + 13.5, at.1 + 13.0), text.into(), 6.0, Ink::Grid);
            }
            Some(stone) => self.write(at, text.into(), size, Ink::On(stone)),
            None => {
                self.shapes.push(Shape::Plate { at, radius: STONE - 2.0 });
                self.write(at, text.into(), size, Ink::Mark);
            }
        }
    }

    /// Beside a number it is small, in the stone's corner.
    fn symbol(&mut self, point: Point, symbol: Symbol, stone: Option<Stone>, is_numbered: bool) {
        let (x, y) = self.at(point);
        let (at, scale) = if is_numbered { ((x + 13.0, y - 13.0), 0.55) } else { ((x, y), 1.0) };
        let stone = stone.filter(|_| !is_numbered && !self.has_boxes());
        if stone.is_none() {
            self.shapes.push(Shape::Plate { at, radius: 13.0 * scale });
        }
        self.outline(symbol, at, scale, stone.map_or(Ink::Mark, Ink::On));
    }

    fn outline(&mut self, symbol: Symbol, at: At, scale: f32, ink: Ink) {
        let width = 2.5 * scale.max(0.7);
        let [a, b, c, d] = [(-7.5, -7.5), (7.5, -7.5), (7.5, 7.5), (-7.5, 7.5)];
        let [top, right, left] = [(0.0, -10.0), (9.0, 6.0), (-9.0, 6.0)];
        let sides = match symbol {
            Symbol::Circle => {
                return self.shapes.push(Shape::Ring { at, radius: 8.5 * scale, width, ink });
            }
            Symbol::Triangle => vec![[top, right], [right, left], [left, top]],
            Symbol::Square => vec![[a, b], [b, c], [c, d], [d, a]],
            Symbol::Cross => vec![[a, c], [b, d]],
        };
        let placed = |(x, y): At| (at.0 + x * scale, at.1 + y * scale);
        let lines = sides.into_iter().map(|side| side.map(placed)).collect();
        self.shapes.push(Shape::Lines { lines, width, ink });
    }

    fn write(&mut self, at: At, text: String, size: f32, ink: Ink) {
        self.shapes.push(Shape::Text { at, text, size, ink });
    }
}
