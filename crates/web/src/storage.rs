//! The store's files in the browser's local storage. `page/storage.js` is the other half.

use player_core::GameId;
use player_core::store::{Holder, Storage, StorageError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// One game's part of the local storage.
    #[wasm_bindgen(typescript_type = "import('./storage.js').LocalStorage")]
    pub type LocalStorage;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn read_text(this: &LocalStorage, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = write)]
    fn write_text(this: &LocalStorage, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = remove)]
    fn remove_text(this: &LocalStorage, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = removeAll)]
    fn remove_folder(this: &LocalStorage, folder: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = list)]
    fn names_in(this: &LocalStorage, folder: &str) -> Result<Vec<String>, JsValue>;

    #[wasm_bindgen(method, js_name = claim)]
    fn claim_game(this: &LocalStorage, game: &str);
    #[wasm_bindgen(method, js_name = release)]
    fn release_game(this: &LocalStorage, game: &str);
    #[wasm_bindgen(method, js_name = isPlayedHere)]
    fn is_played_here(this: &LocalStorage, game: &str) -> bool;
    #[wasm_bindgen(method, js_name = isPlayedElsewhere)]
    fn is_played_elsewhere(this: &LocalStorage, game: &str) -> bool;
}

fn failure(thrown: JsValue) -> StorageError {
    StorageError::new(thrown.unchecked_into::<js_sys::Error>().message())
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.read_text(name).map_err(failure)?.map(Vec::from))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let text = str::from_utf8(bytes).map_err(StorageError::new)?;
        self.write_text(name, text).map_err(failure)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.remove_text(name).map_err(failure)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        self.names_in(folder).map_err(failure)
    }

    fn remove_all(&mut self, folder: &str) -> Result<(), StorageError> {
        self.remove_folder(folder).map_err(failure)
    }

    fn locate(&self, name: &str) -> String {
        match name {
            "" => "this browser's storage".to_owned(),
            name => format!("{name} in this browser's storage"),
        }
    }

    fn claim(&mut self, game: GameId) -> Holder {
        if self.holder(game) == Holder::Nobody {
            self.claim_game(&game.to_string());
        }
        self.holder(game)
    }

    fn release(&mut self, game: GameId) {
        self.release_game(&game.to_string());
    }

    fn holder(&self, game: GameId) -> Holder {
        let game = game.to_string();
        if self.is_played_here(&game) {
            Holder::ThisCopy
        } else if self.is_played_elsewhere(&game) {
            Holder::AnotherCopy
        } else {
            Holder::Nobody
        }
    }
}
