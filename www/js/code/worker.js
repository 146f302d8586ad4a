// The worker in which Python lives. Its first message says where Pyodide is, and each later one is a job.

import { limitMemory, Meter } from "./limits.js";

/** @import { Ending, Job, Reply, RunResult } from "./python.js" */

const RUNNER_FILES = [
  ...["errors.py", "files.py", "judge.py", "runner.py", "state.py"],
  ...["watch/hooks.py", "watch/log.py", "watch/objects.py", "watch/rewrite.py", "watch/tracer.py"],
];
/** As in files.py. */
const INPUT_PATH = "/dev/stdin";

let meter = new Meter(0);

self.onmessage = async ({ data: pyodideUrl }) => {
  try {
    const run = await start(pyodideUrl);
    self.onmessage = ({ data: job }) => self.postMessage(run(job));
    self.postMessage({});
  } catch (error) {
    reportFailure(error);
  }
};

/** @param {unknown} error */
function reportFailure(error) {
  self.postMessage({ failure: String(error) });
}

/** Pyodide only logs it when its wasm module cannot be had, and then waits for ever. */
function reportWasmFailure() {
  WebAssembly.instantiateStreaming = async (fetching, imports) => {
    try {
      // Unlike streaming, this works whatever media type the host sends.
      const bytes = await bodyOf(await fetching);
      return await WebAssembly.instantiate(bytes, imports);
    } catch (error) {
      reportFailure(error);
      throw error;
    }
  };
}

/** @param {Response} response */
async function bodyOf(response) {
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} name */
async function fetchRunnerFile(name) {
  const response = await fetch(new URL(`../../python/${name}`, import.meta.url));
  return { name, bytes: await bodyOf(response) };
}

/** @param {string} indexURL */
async function loadPython(indexURL) {
  reportWasmFailure();
  // When the interpreter dies, the verdict says so. Pyodide would also ask the user to report it.
  console.error = () => {};
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  // With no globals, `import js` gives a program nothing of the worker's.
  return loadPyodide({ indexURL, jsglobals: {}, stderr() {} });
}

/**
 * @param {string} pyodideUrl
 * @returns {Promise<(job: Job) => Reply>}
 */
async function start(pyodideUrl) {
  const [pyodide, files] = await Promise.all([loadPython(pyodideUrl), Promise.all(RUNNER_FILES.map(fetchRunnerFile))]);
  const folder = `${pyodide.pyimport("site").getsitepackages().get(0)}/gridstep`;
  pyodide.FS.mkdirTree(`${folder}/watch`);
  for (const { name, bytes } of files) pyodide.FS.writeFile(`${folder}/${name}`, bytes);
  connect(pyodide);

  // Once the interpreter has died, nothing of Pyodide can be looked up.
  const { PythonError } = pyodide.ffi;
  const packages = Object.values(pyodide.lockfile.packages).flatMap((entry) => entry.imports);
  const runner = pyodide.pyimport("gridstep.runner").Runner(packages.join(" "));
  // Python may never get as far as reporting that it is out of memory, so the reply goes at once.
  limitMemory((ending) => self.postMessage(lastReply(ending)));

  return ({ source, input, seconds, isWatched }) => {
    meter = new Meter(seconds);
    try {
      pyodide.FS.writeFile(INPUT_PATH, input);
      return { result: resultOf(JSON.parse(runner.run(source, meter, isWatched))), isSpent: false };
    } catch (error) {
      // Anything but an exception of Python's is the interpreter dying, mostly of the browser's stack limit.
      const { name, message } = error instanceof Error ? error : new Error(String(error));
      const reply = lastReply(error instanceof PythonError ? "failed" : "limit");
      reply.result.error = { name, message, traceback: "" };
      return reply;
    }
  };
}

/**
 * Joins Python's standard streams and its signals to the current meter.
 * @param {any} pyodide
 */
function connect(pyodide) {
  // A plain file takes the place of the device, so that it has a size and can be mapped, as on the judge.
  pyodide.FS.unlink(INPUT_PATH);
  pyodide.FS.writeFile(INPUT_PATH, "");
  pyodide.setStdout({
    write(/** @type {Uint8Array} */ bytes) {
      meter.write(bytes);
      return bytes.length;
    },
  });
  pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
  // Python polls element 0 of this "buffer" as it runs. A getter thus ends a run with no second thread.
  pyodide.setInterruptBuffer({
    get 0() {
      return meter.poll();
    },
    set 0(_cleared) {},
  });
}

/**
 * @param {Pick<RunResult, "ending" | "error" | "openedFile">} report  What runner.py says of the run
 * @returns {RunResult}
 */
function resultOf(report) {
  const result = { ...report, stdout: meter.output(), seconds: meter.seconds };
  // A program may catch the exception that was to end it, and then finish or fail in some other way.
  if (meter.exceeded) return { ...result, ending: meter.exceeded, error: undefined };
  return result;
}

/**
 * @param {Ending} ending
 * @returns {Reply}
 */
function lastReply(ending) {
  meter.stop();
  return { result: resultOf({ ending }), isSpent: true };
}
