import { defineConfig } from "@playwright/test";

import { onPath } from "./tests/support.js";

export default defineConfig({
  projects: ["tests", "tools"].map((name) => ({ name, testDir: name })),
  outputDir: "../../target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // The server picks a free port, and prints it.
  webServer: {
    command: "../../target/debug/web-site --port 0",
    wait: { stdout: /Play at (?<playwright_test_base_url>http:\S+)/ },
    timeout: 900_000,
  },
  use: {
    // The tests of the service worker allow it.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
    },
  },
});
