// A host that has the site in a sub-folder, and can be updated or go away.

import { createHash } from "node:crypto";
import { createServer } from "node:http";

const FOLDER = "/some/games/";

export class Host {
  /** Which release the page is of, and which the service worker describes. */
  pageRelease = 1;
  workerRelease = 1;
  server = createServer((request, response) => this.#answer(request, response));

  static async start(site) {
    const host = Object.assign(new Host(), { site, page: await (await fetch(site)).text() });
    await new Promise((listening) => host.server.listen(0, "127.0.0.1", listening));
    return Object.assign(host, { url: `http://127.0.0.1:${host.server.address().port}${FOLDER}` });
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  #pageOf(release) {
    return this.page.replace("<title>", `<meta name="release" content="${release}"><title>`);
  }

  async #answer({ url }, response) {
    if (!url.startsWith(FOLDER)) return response.writeHead(404).end();
    const name = url.slice(FOLDER.length);
    const found = await fetch(new URL(name, this.site));
    let body = name === "" ? this.#pageOf(this.pageRelease) : Buffer.from(await found.arrayBuffer());
    if (name === "service-worker.js") {
      const digest = `sha256-${createHash("sha256").update(this.#pageOf(this.workerRelease)).digest("base64")}`;
      body = String(body).replace(/("digest"|"index.html"):"[^"]*"/g, `$1:"${digest}"`);
    }
    response.writeHead(found.status, { "Content-Type": found.headers.get("Content-Type") }).end(body);
  }
}
