// Makes the README's pictures with the product itself.

import { join } from "node:path";
import { chromium, launchOptions, root, serve } from "../tests/browser/chromium.js";

const [server, browser] = [await serve(), await chromium.launch(launchOptions)];
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
await page.goto(server.url);

await page.getByRole("button", { name: "Break a wall" }).click();
await page.locator("#timeline").fill("28");
await page.mouse.move(0, 0);
await page.waitForTimeout(500);
await page.screenshot({ path: join(root, "docs/screenshot.png") });

await page.getByRole("button", { name: "Castle defense" }).click();
await page.locator("#speed").fill("30");
await page.click("#export");
const [gif] = await Promise.all([page.waitForEvent("download"), page.click("#save-gif")]);
await gif.saveAs(join(root, "docs/castle.gif"));

await browser.close();
server.stop();
