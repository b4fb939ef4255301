//! What the page does alike with both games' sessions.

use player_core::store::{Entry, SaveLabel, Stored, Table};
use player_core::{Name, Playable, Session, Standing, Warning};
use serde_json::{Value, json};

use crate::browser::millis;
use crate::storage::LocalStorage;
use crate::values::sealed;

/// How a game's results are listed.
pub trait Listed: Playable {
    /// The headings of [`Self::figures`].
    const COLUMNS: [&str; 2];

    /// A result's figures, the one that ranks first.
    fn figures(score: &Self::Score) -> [String; 2];
}

pub fn records<G: Listed, P: Stored + Default>(session: &Session<G, LocalStorage, P>) -> Value {
    let entry = |entry: &Entry<G>| {
        let (figures, date) = (G::figures(entry.score()), entry.date());
        json!({ "game": entry.game(), "name": entry.name(), "date": date, "figures": figures })
    };
    let table = |table: &Table<G>| {
        json!({
            "key": sealed(table.category()),
            "title": table.title(),
            "isCurrent": *table.category() == session.category(),
            "summary": table.summary(),
            "statistics": table.statistics(),
            "recent": table.recent(),
            "entries": Value::from_iter(table.entries().iter().map(entry)),
        })
    };
    let tables = session.records().tables().iter().map(table);
    json!({ "columns": G::COLUMNS, "tables": Value::from_iter(tables) })
}

pub fn save(save: &SaveLabel) -> Value {
    json!({ "game": save.game(), "summary": save.summary(), "savedMs": millis(save.unix_time()) })
}

/// What the views of both games have.
pub fn round<G: Playable, P: Stored + Default>(
    session: &Session<G, LocalStorage, P>,
    standing: Standing,
    warning: Option<Warning>,
) -> Value {
    let now = crate::browser::now();
    json!({
        "game": session.game(),
        "title": G::title(&session.category()),
        "isRanked": standing.is_ranked(),
        "standing": standing.to_string(),
        "name": Some(session.settings().name()).filter(|&name| *name != Name::default()),
        "hasName": session.settings().has_name(),
        "dueInMs": session.due(now).map(|due| millis(due.saturating_sub(now))),
        "warning": warning.map(|it| json!({
            "isAboutRank": it != Warning::GiveUp,
            "words": format!("{} {}", it.request("it"), it.cost()),
        })),
    })
}

/// The methods that both classes have. `wasm_bindgen` takes no generic type.
macro_rules! session_methods {
    ($class:ident, $game:ty) => {
        impl $class {
            pub(crate) fn inner(
                &mut self,
            ) -> &mut player_core::Session<
                $game,
                $crate::storage::LocalStorage,
                impl player_core::store::Stored + Default,
            > {
                &mut self.session
            }
        }

        #[wasm_bindgen]
        impl $class {
            /// Carries a command out.
            pub fn send(&mut self, command: JsValue) -> Result<()> {
                let command: player_core::Command<$game> = from_page(command)?;
                Ok(self.session.handle(command, moment())?)
            }

            /// Forgets the table that has this key.
            pub fn reset(&mut self, key: &str) -> Result<()> {
                let command = player_core::Command::Reset(serde_json::from_str(key)?);
                Ok(self.session.handle(command, moment())?)
            }

            /// Which game is in play.
            pub fn game(&self) -> String {
                self.session.game().to_string()
            }

            /// The tables and their statistics.
            #[wasm_bindgen(unchecked_return_type = "import('./types.js').Records")]
            pub fn records(&self) -> JsValue {
                to_page($crate::session::records(&self.session))
            }

            /// The games that can be continued, newest first.
            #[wasm_bindgen(unchecked_return_type = "import('./types.js').Save[]")]
            pub fn saves(&mut self) -> JsValue {
                let saves = self.session.saves();
                to_page(Vec::from_iter(saves.iter().map($crate::session::save)))
            }

            /// The replay file of a game that has ended.
            #[wasm_bindgen(js_name = replayFile)]
            pub fn replay_file(&self) -> Result<Vec<u8>> {
                let recording = self.session.recording().ok_or("the game goes on")?;
                Ok(player_core::store::encode_replay::<$game>(&recording)?)
            }

            /// The replay file of a record, or else of the last game.
            #[wasm_bindgen(js_name = storedReplay)]
            pub fn stored_replay(&mut self, record: Option<String>) -> Result<Vec<u8>> {
                use player_core::store::{ReplayId, encode_replay};
                let game = record.map(player_core::GameId::try_from).transpose()?;
                let replay = self
                    .session
                    .replay(game.map_or(ReplayId::Last, ReplayId::Record));
                Ok(encode_replay::<$game>(
                    &replay.ok_or("no replay of that game is kept")?,
                )?)
            }

            /// Whether anything to store has changed since the last call.
            #[wasm_bindgen(js_name = hasNewWrites)]
            pub fn has_new_writes(&mut self) -> bool {
                self.session.take_writes().is_some()
            }

            /// Stores what has changed, and says whether that worked. One tab at a time may call this.
            pub fn write(&mut self) -> bool {
                self.session.write()
            }

            /// What went wrong with the storage since the last call.
            #[wasm_bindgen(js_name = takeNotices)]
            pub fn take_notices(&mut self) -> Vec<String> {
                self.session.take_notices()
            }
        }
    };
}
pub(crate) use session_methods;
