//! How a piece is held.

/// One try of a piece. The rules allow four, and the `flip` mistake goes on to four mirrored ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Clockwise quarter turns, 0 to 3, since the piece was picked up or mirrored.
    pub turns: u8,
    /// Whether the piece was mirrored, which happens after its first three turns.
    pub mirrored: bool,
}

impl Pose {
    pub const AS_FOUND: Self = Self::turned(0);
    pub const JUST_FLIPPED: Self = Self { turns: 0, mirrored: true };

    pub const fn turned(turns: u8) -> Self {
        Self { turns: turns % 4, mirrored: false }
    }

    /// Events number the poses from 0 to 7, in their field `turns`.
    pub fn number(self) -> u8 {
        self.turns + 4 * u8::from(self.mirrored)
    }

    pub fn from_number(number: u8) -> Self {
        Self { turns: number % 4, mirrored: number >= 4 }
    }

    /// The turns if any mirroring comes first. Three turns and a mirror are a mirror and one turn.
    pub fn net_turns(self) -> u8 {
        (self.turns + u8::from(self.mirrored)) % 4
    }
}
