import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
