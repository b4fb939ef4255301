// One file with all that is kept of both games.

import { backupLimit, exportBackup, importBackup } from "./engine.js";
import { download } from "./share.js";

/** @import { App } from "./types.js" */

/**
 * Returns what to tell the player.
 * @param {App} app
 */
export async function backUp({ mines, snake, store }) {
  await store.archive.load("");
  const [file, amounts] = exportBackup(mines, snake);
  download("minesnake-backup", file);
  store.keep();
  return `The backup holds ${amounts}.`;
}

/**
 * Returns what to tell the player, and throws if the file is refused.
 * @param {App} app
 * @param {Blob} file
 */
export async function restore(app, file) {
  if (file.size > backupLimit()) throw new Error(`A backup has at most ${backupLimit() >> 20} MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // The merge looks for replays that are lost here, so it must see those that are not.
  await app.store.archive.load("");
  const added = await app.store.withTurn(() => importBackup(bytes, app.mines, app.snake));
  const isSafe = (await app.store.archive.settle()) && app.store.isWorking;
  app.redraw();
  return `Imported, and new here: ${added}.${isSafe ? "" : " But this browser could not store it all."}`;
}
