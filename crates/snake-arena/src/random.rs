//! From a seed to the choices of one turn. These results are frozen.

/// SplitMix64. Each turn has a stream of its own, so a position and a seed are the whole game.
pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u64, turn: u32) -> Self {
        Self(Self(Self(seed).next() ^ u64::from(turn)).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number in `0..bound`. With bounds as small as a field, the bias is under 2⁻⁵⁰.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
