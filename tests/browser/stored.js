import { expect } from "./fixtures.js";

/** Waits until this tab's record is saved, and IndexedDB has the long texts that it names. */
export async function longTextSaved(page) {
  const isSaved = () =>
    page.evaluate(async () => {
      const record = localStorage.getItem(sessionStorage.getItem("gridstep.2.tab")) ?? "";
      const { LongText } = await import("./js/state/long-text.js");
      const { workspace } = await import("./js/state/workspace.js");
      const { problem, drafts } = workspace();
      const { key } = drafts[problem][0].text ?? drafts[problem][0].grid;
      return record.includes(key) && Boolean(await new LongText(key).read());
    });
  await expect.poll(isSaved).toBe(true);
}
