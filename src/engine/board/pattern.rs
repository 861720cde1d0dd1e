//! What a stone on an empty cell would make on all four lines together.

use std::sync::OnceLock;

use bytemuck::Zeroable;

use super::shape::{Shape, Shapes};

/// The threat that a move makes, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    Two,
    TwoTwos,
    ClosedThree,
    ClosedThreePlus,
    TwoClosedThrees,
    Three,
    ThreePlus,
    DoubleThree,
    Four,
    /// A four that also makes a two.
    FourTwo,
    /// A four that also makes a three of any kind, so that another four can follow.
    FourThree,
    /// An open four or two fours: a win, unless the other side has a five to play.
    Unstoppable,
    Five,
}

impl Threat {
    /// From shapes sorted best first.
    fn of([best, second, ..]: [Shape; 4]) -> Self {
        match best {
            Shape::Five => Self::Five,
            Shape::OpenFour => Self::Unstoppable,
            Shape::Four if second == Shape::Four => Self::Unstoppable,
            Shape::Four if second >= Shape::TightThree => Self::FourThree,
            Shape::Four if second >= Shape::TightTwo => Self::FourTwo,
            Shape::Four => Self::Four,
            Shape::Foul => Self::None,
            _ if second >= Shape::OpenThree => Self::DoubleThree,
            _ if best >= Shape::OpenThree && second >= Shape::Two => Self::ThreePlus,
            _ if best >= Shape::OpenThree => Self::Three,
            _ if second >= Shape::TightThree => Self::TwoClosedThrees,
            _ if best >= Shape::TightThree && second >= Shape::Two => Self::ClosedThreePlus,
            _ if best >= Shape::TightThree => Self::ClosedThree,
            _ if second >= Shape::Two => Self::TwoTwos,
            _ if best >= Shape::Two => Self::Two,
            _ => Self::None,
        }
    }
}

/// Four shapes without their directions. The low 12 bits number the pattern, and the high four
/// hold its [`Threat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(pub(super) u16);

impl Pattern {
    /// The length of an array that any pattern can index without a bounds check.
    pub const SLOTS: usize = 1 << 12;

    /// The bit that is set in a double three and all above it.
    pub(super) const SHARP: u16 = {
        assert!(Threat::DoubleThree as u16 == 8);
        8 << 12
    };

    /// The patterns numbered below this have no two, nor anything better.
    #[cfg(feature = "lab")]
    pub const IDLE: usize = 35;

    fn new(mut shapes: [Shape; 4]) -> Self {
        shapes.sort_unstable_by(|a, b| b.cmp(a));
        // The combinatorial number system, for choices with repetition.
        let [a, b, c, d] = shapes.map(|shape| shape as u32);
        let number =
            a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d;
        Self(number as u16 | (Threat::of(shapes) as u16) << 12)
    }

    /// The shapes of every pattern, best first, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = [Shape; 4]> {
        let up_to = |top: Shape| Shape::ALL.into_iter().take(top as usize + 1);
        up_to(Shape::Five).flat_map(move |a| {
            up_to(a)
                .flat_map(move |b| up_to(b).flat_map(move |c| up_to(c).map(move |d| [a, b, c, d])))
        })
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }

    /// The number of the pattern's [`Threat`].
    pub(crate) fn rank(self) -> usize {
        usize::from(self.0 >> 12)
    }

    pub(crate) fn is(self, threat: Threat) -> bool {
        self.rank() == threat as usize
    }

    pub(crate) fn at_least(self, threat: Threat) -> bool {
        self.rank() >= threat as usize
    }
}

/// Whether renju allows a black stone, judged by its four shapes alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    Allowed,
    /// Forbidden if two of its threes can really become straight fours.
    Doubtful,
    Forbidden,
}

impl Legality {
    pub fn of(shapes: [Shape; 4]) -> Self {
        let count = |is: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| is(shape)).count();
        if shapes.contains(&Shape::Five) {
            Self::Allowed
        } else if shapes.contains(&Shape::Foul) || count(Shape::is_four) > 1 {
            Self::Forbidden
        } else if count(Shape::is_open_three) > 1 {
            Self::Doubtful
        } else {
            Self::Allowed
        }
    }
}

/// The pattern of every [`Shapes`].
#[derive(Zeroable)]
pub struct PatternTable([u16; 1 << 16]);

impl PatternTable {
    /// The `restricted` table is for black in renju. In it, a move that may be forbidden counts as
    /// a plain four at most.
    pub(crate) fn shared(restricted: bool) -> &'static Self {
        static TABLES: [OnceLock<Box<PatternTable>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(restricted)].get_or_init(|| {
            let mut table: Box<Self> = bytemuck::zeroed_box();
            for shapes in Pattern::all() {
                let legality = if restricted { Legality::of(shapes) } else { Legality::Allowed };
                let pattern = match legality {
                    Legality::Allowed => Pattern::new(shapes),
                    Legality::Doubtful if shapes.into_iter().any(Shape::is_four) => {
                        Pattern::new([Shape::Four, Shape::Dead, Shape::Dead, Shape::Dead])
                    }
                    Legality::Doubtful | Legality::Forbidden => {
                        Pattern::new([Shape::Foul, Shape::Dead, Shape::Dead, Shape::Dead])
                    }
                };
                // The 24 orders are the six that start with `a`, each in four rotations.
                let [a, b, c, d] = shapes.map(|shape| shape as u16);
                for [b, c, d] in [[b, c, d], [b, d, c], [c, b, d], [c, d, b], [d, b, c], [d, c, b]]
                {
                    let key = a | b << 4 | c << 8 | d << 12;
                    for bits in [0, 4, 8, 12] {
                        table.0[usize::from(key.rotate_left(bits))] = pattern.0;
                    }
                }
            }
            table
        })
    }

    pub fn get(&self, shapes: Shapes) -> Pattern {
        Pattern(self.0[usize::from(shapes.0)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_numbered_without_gaps() {
        assert!(Pattern::all().map(|shapes| Pattern::new(shapes).index()).eq(0..3876));
    }

    #[test]
    fn the_table_holds_the_pattern_of_every_order_of_shapes() {
        for shapes in (0..=u16::MAX).map(Shapes) {
            assert_eq!(PatternTable::shared(false).get(shapes), Pattern::new(shapes.all()));
        }
    }
}
