//! The coach's words for techniques and figures.

use minefield_core::solver::Technique;

use crate::prelude::*;

/// What proves a cell: `a 1-2 pattern`.
pub fn proof(technique: Technique) -> String {
    match technique {
        Technique::OneNumber => "a single number".to_owned(),
        Technique::OtherPair => "a pair of numbers".to_owned(),
        Technique::Group => "a group of numbers".to_owned(),
        Technique::MineCount => "the count of mines".to_owned(),
        pattern => format!("a {pattern} pattern"),
    }
}

/// The rule, for someone who does not know it yet.
pub fn teaching(technique: Technique) -> &'static str {
    match technique {
        Technique::OneNumber => {
            "A number counts the mines that touch it. Once you know them all, its other neighbours are safe."
        }
        Technique::OneOne => {
            "1-1: if every closed cell of one 1 also touches another 1, they share their mine, and the other 1's remaining cells are safe."
        }
        Technique::OneTwo => {
            "1-2: the cells that both touch hold one mine at most. So the 2's last cell is a mine, and the 1's other cells are safe."
        }
        Technique::OneTwoOne => {
            "1-2-1 along a wall is a 1-2 from each side: the mines face the 1s, and the cell that faces the 2 is safe."
        }
        Technique::OtherPair => {
            "Take two numbers that share cells. If one must put so many mines there that the other is complete, the other's remaining cells are safe."
        }
        Technique::MineCount => {
            "Near the end, count the mines that are left. If the numbers need them all, every other cell is safe."
        }
        _ => {
            "Suppose that a cell is a mine, and follow the numbers. If one of them cannot be met, the cell is safe."
        }
    }
}

/// `0.42 s`, or from ten seconds on, `12.3 s`.
pub fn seconds(millis: f64) -> String {
    let places = if millis < 9995.0 { 2 } else { 1 };
    format!("{:.places$} s", millis / 1000.0)
}

/// `42%`. Unlike a risk, a share can be all or nothing.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// `1 guess`, `2 guesses`; and likewise for a loss.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "es" })
}
