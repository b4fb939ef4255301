//! The kinds of reasoning that players know by name.

use core::fmt;

use super::board::{Board, Content};
use super::grid::{CENTRE, Index};
use crate::plane::ones;

/// The simplest reasoning that proves a cell, from the easiest to the hardest.
///
/// A number counts as what it still needs, so a 2 beside a known mine is the 1 of a 1-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Technique {
    /// One number at a time.
    OneNumber,
    /// Two numbers that each need one mine.
    OneOne,
    /// A number that needs one mine, and one that needs two.
    OneTwo,
    /// A 1-2 that has another on the far side of its 2.
    OneTwoOne,
    /// Any other two numbers.
    OtherPair,
    /// Three or more numbers together.
    Group,
    /// The number of mines left.
    MineCount,
}

impl Technique {
    /// Its name in JSON: `one number`, `1-1`, `1-2`, `1-2-1`, `other pair`, `several numbers` or
    /// `mine count`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one number",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OtherPair => "other pair",
            Self::Group => "several numbers",
            Self::MineCount => "mine count",
        }
    }

    /// What shows at a glance that an unknown cell holds `content`, if anything does: one clue, two
    /// clues, or one clue whose mines are each shown by two. `board` is what the player knows.
    pub(super) fn near(board: &Board, cell: Index, content: Content) -> Option<Self> {
        if clues(board, cell).any(|clue| board.one_clue_proof(clue) == Some(content)) {
            return Some(Self::OneNumber);
        }
        let by_its_mines = |clue| {
            let others = board.unknown_neighbours(clue);
            let mines = others.filter_map(|other| by_pair(board, other, Content::Mine));
            let (count, hardest) = mines.fold((0, None), |(count, hardest), technique| {
                (count + 1, hardest.max(Some(technique)))
            });
            hardest.filter(|_| content == Content::Safe && count == board.at(clue).need)
        };
        by_pair(board, cell, content).or_else(|| clues(board, cell).filter_map(by_its_mines).min())
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

fn clues(board: &Board, cell: Index) -> impl Iterator<Item = Index> {
    board
        .clues_touching(cell, 1 << CENTRE)
        .map(|(clue, _)| clue)
}

/// The simplest pair of clues that proves `cell` to hold `content`.
fn by_pair(board: &Board, cell: Index, content: Content) -> Option<Technique> {
    let pairs = clues(board, cell).flat_map(|clue| {
        board.two_clue_proofs(clue).filter_map(move |proof| {
            let proved = match content {
                Content::Safe => proof.safe,
                Content::Mine => proof.mines,
            };
            ones(proved)
                .any(|bit| board.grid.in_patch(clue, bit) == cell)
                .then(|| name_pair(board, [clue, proof.other]))
        })
    });
    pairs.min()
}

fn name_pair(board: &Board, mut pair: [Index; 2]) -> Technique {
    pair.sort_by_key(|&clue| board.at(clue).need);
    let [first, second] = pair;
    let has_mirror_image = || {
        let is_beside = [1, board.grid.stride()].contains(&first.abs_diff(second));
        let is_image = |other| is_beside && other + first == 2 * second;
        board
            .two_clue_proofs(second)
            .any(|proof| is_image(proof.other) && board.at(proof.other).need == 1)
    };
    match pair.map(|clue| board.at(clue).need) {
        [0, _] => Technique::OneNumber,
        [1, 1] => Technique::OneOne,
        [1, 2] if has_mirror_image() => Technique::OneTwoOne,
        [1, 2] => Technique::OneTwo,
        _ => Technique::OtherPair,
    }
}
