// Runs jobs away from the page. `background.js` is the other end.

import init, { analyze, open, puzzles, study, work } from "./engine.js";

/** @type {Promise<unknown> | undefined} */
let loading;

self.onmessage = async ({ data: { module, name, input } }) => {
  try {
    await (loading ??= init({ module_or_path: module }));
    self.postMessage({ hasBegun: true });
    self.postMessage({ answer: Reflect.apply({ analyze, open, puzzles, study, work }[/** @type {"open"} */ (name)], null, input) });
  } catch (error) {
    const hasCrashed = error instanceof WebAssembly.RuntimeError;
    self.postMessage({ error: hasCrashed ? "That needs more memory than the browser gives." : String(error).replace(/^Error: /, "") });
  }
};
