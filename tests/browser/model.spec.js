// Seeded random actions in two tabs, each checked against a simple model of what the user should have.

import { App, expect, test } from "./fixtures.js";

const [MAZE, WALLS] = [0, 1];
const LINKS = [
  { fragment: "gridstep=1&p=maze&size=2x4&a=memo&step=3&cells=ugw&sum=575238", text: "2 4\nLLRL\nURUU\n", step: 3 },
  { fragment: "gridstep=1&p=walls&size=2x4&a=bfs&step=4&cells=gg&sum=824115", text: "2 4\n0100\n0001\n", step: 4 },
];

/** Per problem: the text shown, its step, and the user's own last text. */
class Model {
  state = { problem: MAZE, slots: [] };
  past = [];
  future = [];

  get slot() {
    return this.state.slots[this.state.problem];
  }

  /** A step of undo. */
  change(problem, changes) {
    this.past.push(structuredClone(this.state));
    this.future = [];
    this.state.problem = problem;
    Object.assign(this.slot, changes);
  }

  travel(from, to) {
    to.push(this.state);
    this.state = from.pop();
  }
}

/** Each action does something to the page, and the same to the model. */
function actionsOf(app, model, below, url) {
  const { page } = app;
  const grid = (problem, rows) => {
    const row = () => Array.from({ length: 4 }, () => (problem === MAZE ? "UDLR"[below(4)] : below(2))).join("");
    return `// ${below(1e6)}\n4 4\n${Array.from({ length: rows }, row).join("\n")}\n`;
  };
  const own = async (put) => {
    const problem = below(2);
    const text = grid(problem, 4);
    await put(text);
    model.change(problem, { text, own: text, step: 0, valid: true });
  };
  const link = async (open) => {
    const problem = below(2);
    const { fragment, text, step } = LINKS[problem];
    await open(fragment);
    model.change(problem, { text, step, valid: true });
  };
  const forgetUndo = () => Object.assign(model, { past: [], future: [] });
  return {
    type: () => own((text) => app.load(text)),
    paste: () => own((text) => app.paste(text)),
    async typeUnfinished() {
      const text = `// ${below(1e6)}\n4 4\n`;
      await app.load(text);
      model.change(model.state.problem, { text, own: text, valid: false });
    },
    async otherProblem() {
      const problem = 1 - model.state.problem;
      await app.tab(problem);
      model.change(problem, {});
    },
    async example() {
      await page.selectOption("#examples", "0");
      const { problem } = model.state;
      model.change(problem, { text: model.examples[problem], step: 0, valid: true });
    },
    pasteLink: () => link((fragment) => app.paste(`${url}#${fragment}`)),
    damagedLink: () => app.paste(`${url}#${LINKS[0].fragment.slice(0, -2)}`),
    async myGrid() {
      const { own, text } = model.slot;
      if (!own || own === text) return;
      await page.click("#my-grid");
      model.change(model.state.problem, { text: own, step: undefined, valid: own.length > 20 });
    },
    async undo() {
      if (model.past.length === 0) return;
      await page.click("#undo");
      model.travel(model.past, model.future);
    },
    async redo() {
      if (model.future.length === 0) return;
      await page.click("#redo");
      model.travel(model.future, model.past);
    },
    async seek() {
      model.slot.step = below(3);
      await app.seek(model.slot.step);
    },
    async play() {
      // At the slowest speed, so that it is what follows that has to stop it.
      await app.seek(0);
      await page.locator("#speed").fill("0");
      await page.click("#play");
      await expect(page.locator("#play")).toHaveText("Pause");
      model.slot.step = undefined;
      await actionsOf(app, model, below, url)[["paste", "otherProblem", "example", "reload"][below(4)]]();
    },
    async reload() {
      await page.reload();
      forgetUndo();
    },
  };
}

function shown() {
  const element = (id) => document.getElementById(id);
  return {
    text: element("input").value,
    problem: [...element("problems").children].findIndex((tab) => tab.ariaCurrent === "true"),
    valid: !element("stale-board").checkVisibility(),
    offersOwn: element("my-grid").checkVisibility(),
    canUndo: !element("undo").disabled,
    canRedo: !element("redo").disabled,
    playing: element("play").textContent === "Pause",
    step: Number(element("timeline").value),
  };
}

async function expectModel({ page }, model, story) {
  const { text, step, valid, own } = model.slot;
  await expect
    .poll(() => page.evaluate(shown), { message: story.slice(-12).join(" ") })
    .toEqual({
      text,
      problem: model.state.problem,
      valid,
      offersOwn: Boolean(own) && own !== text,
      canUndo: model.past.length > 0,
      canRedo: model.future.length > 0,
      playing: false,
      step: step ?? expect.any(Number),
    });
}

/** Both tabs start before either has a draft, so that neither inherits one. */
async function start(page, url) {
  const app = new App(page);
  const model = new Model();
  await page.goto(url);
  model.examples = [];
  for (const problem of [WALLS, MAZE]) {
    await app.tab(problem);
    await expect(app.input).toHaveValue(problem === MAZE ? /[UDLR]\n$/ : /\n[01]+\n$/);
    await app.seek(0);
    model.examples[problem] = await app.input.inputValue();
    model.state.slots[problem] = { text: model.examples[problem], step: 0, valid: true };
  }
  await page.reload();
  return { app, model };
}

for (const firstSeed of [3, 11]) {
  test(`two tabs hold what the model says after each random action, seed ${firstSeed}`, async ({ context, server }) => {
    let seed = firstSeed;
    const below = (bound) => {
      seed = (seed * 48271) % 2147483647;
      return seed % bound;
    };
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    const tabs = [await start(await context.newPage(), server.url), await start(await context.newPage(), server.url)];
    const story = [];
    for (let index = 0; index < 90; index++) {
      const tab = below(2);
      const { app, model } = tabs[tab];
      const actions = Object.entries(actionsOf(app, model, below, server.url));
      const [name, act] = actions[below(actions.length)];
      story.push(`${tab}:${name}`);
      await act();
      await expectModel(app, model, story);
    }
    expect(errors).toEqual([]);
  });
}
