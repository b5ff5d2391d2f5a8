// Answers one request at a time. No request needs an earlier one, so it can be ended at any moment.

import start, { answer } from "../built/engine.js";
import { readFile } from "./files.js";

/** @param {MessageEvent<{module: WebAssembly.Module, request: object, file?: Blob}>} event */
async function reply({ data: { module, request, file } }) {
  try {
    await start({ module_or_path: module });
    const { bytes, picture } = await readFile(file);
    self.postMessage(JSON.parse(answer(JSON.stringify({ ...request, picture }), bytes)));
  } catch (error) {
    self.postMessage({ crash: String(error) });
  }
}

self.addEventListener("message", reply);
