// Named texts in IndexedDB. Each call fails where the browser forbids that.

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
}

/** @param {string} prefix */
function startingWith(prefix) {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

async function openDatabase() {
  const request = indexedDB.open("minesnake", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return answerTo(request);
}

/** @param {IDBTransactionMode} mode */
async function openFiles(mode) {
  const begin = async () => (await (database ??= openDatabase())).transaction("files", mode, { durability: "strict" }).objectStore("files");
  // A phone's browser may close the connection of a page in the background.
  return begin().catch(() => ((database = undefined), begin()));
}

/**
 * The files whose names start so, each as its name and its text.
 * @param {string} prefix
 */
export async function readFiles(prefix) {
  const [files, range] = [await openFiles("readonly"), startingWith(prefix)];
  const [names, texts] = await Promise.all([answerTo(files.getAllKeys(range)), answerTo(files.getAll(range))]);
  return names.map((name, index) => /** @type {[string, string]} */ ([name, texts[index]]));
}

/**
 * Makes all of the changes in their order, or none.
 * @param {[name: string, text: string | null][]} changes With no text, every name that starts so is removed.
 */
export async function changeFiles(changes) {
  const files = await openFiles("readwrite");
  for (const [name, text] of changes) {
    if (text === null) files.delete(startingWith(name));
    else files.put(text, name);
  }
  const { transaction } = files;
  await new Promise((oncomplete, reject) => Object.assign(transaction, { oncomplete, onabort: () => reject(transaction.error) }));
}
