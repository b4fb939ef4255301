//! The options of a game.

use crate::words::words;

words! {
    /// One of Battlesnake's kinds of game.
    Ruleset {
        /// The last snake alive wins.
        Standard = "standard",
        /// The game goes on until no snake is left.
        Solo = "solo",
        /// Hazards close in from the sides.
        Royale = "royale",
        /// A snake that leaves the field comes back in on the other side.
        Wrapped = "wrapped",
        /// There is no food, and every snake grows on every turn.
        Constrictor = "constrictor",
        /// Both of the last two.
        WrappedConstrictor = "wrapped_constrictor",
    }
}

impl Ruleset {
    /// Whether the edges wrap.
    #[must_use]
    pub const fn wraps(self) -> bool {
        matches!(self, Self::Wrapped | Self::WrappedConstrictor)
    }

    /// Whether snakes grow on every turn.
    #[must_use]
    pub const fn constricts(self) -> bool {
        matches!(self, Self::Constrictor | Self::WrappedConstrictor)
    }
}

words! {
    /// Where hazards come from.
    Map {
        /// None are added, unless the ruleset is [`Ruleset::Royale`].
        Standard = "standard",
        /// They close in from the sides, under any ruleset.
        Royale = "royale",
    }
}

words! {
    /// Whether a snake must eat.
    Hunger {
        /// Each turn costs 1 health.
        On = "on",
        /// Only hazards cost health.
        Off = "off",
    }
}

words! {
    /// Where the snakes start.
    Start {
        /// As in Battlesnake: each is coiled on one cell, and on a field that is not square those
        /// cells are random. In a maze this is taken as [`Lanes`](Self::Lanes).
        Official = "official",
        /// For people: in mirrored places, stretched out, each with a clear run to a food.
        Lanes = "lanes",
    }
}

/// The options of a game, apart from its field and its number of snakes. The defaults are
/// Battlesnake's.
///
/// ```
/// use snake_arena::{Config, Hunger, Rules, Ruleset};
///
/// let mut rules = Rules::new(Ruleset::Wrapped);
/// rules.hunger = Hunger::Off;
/// assert!(Config::with_rules(38, 20, 2, rules)?.rules().ruleset.wraps());
/// # Ok::<(), snake_arena::ConfigError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rules {
    /// The kind of game.
    pub ruleset: Ruleset,
    /// Where hazards come from.
    pub map: Map,
    /// Whether a snake must eat.
    pub hunger: Hunger,
    /// Where the snakes start.
    pub start: Start,
    /// Food is brought up to this after each turn: 1.
    pub minimum_food: u16,
    /// One more than the chance, in percent, of a food beyond the minimum on each turn: 15.
    pub food_spawn_chance: u8,
    /// The health that a hazard takes, or gives if this is negative: 14.
    pub hazard_damage: i16,
    /// The turns between two advances of a royale's hazards, or 0 for none: 25.
    pub shrink_every: u32,
}

impl Rules {
    /// Battlesnake's defaults for `ruleset`.
    #[must_use]
    pub const fn new(ruleset: Ruleset) -> Self {
        Self {
            ruleset,
            map: Map::Standard,
            hunger: Hunger::On,
            start: Start::Official,
            minimum_food: 1,
            food_spawn_chance: 15,
            hazard_damage: 14,
            shrink_every: 25,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Ruleset::Standard)
    }
}
