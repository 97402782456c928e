// Checks that the game can be played here, loads it, and starts it.

const { build, bytes } = document.body.dataset;
const [canvas, cover, loading, status] = ["game", "cover", "loading", "status"].map((id) =>
  document.getElementById(id),
);

const downloads = new AbortController();

function stop(reason) {
  [cover.hidden, loading.hidden, status.textContent] = [false, true, reason];
}

/** A phone has no mouse, but may yet show that it has a keyboard or a gamepad. */
async function waitForControls() {
  if (matchMedia("(any-pointer: fine)").matches || navigator.maxTouchPoints === 0) return;
  stop(say("web-needs-controls"));
  await new Promise((go) => ["keydown", "gamepadconnected"].forEach((it) => addEventListener(it, go)));
  loading.hidden = false;
}

async function fetchFile(name) {
  const response = await fetch(`${name}?${build}`, { signal: downloads.signal });
  if (!response.ok) throw new Error(say("web-file-refused", { file: name, status: response.status }));
  return response;
}

/** Moves the loading bar. */
async function download() {
  loading.max = bytes;
  const counter = new TransformStream({
    transform(chunk, next) {
      // The progress must not write over the reason why loading has stopped.
      downloads.signal.throwIfAborted();
      loading.value += chunk.length;
      const [loaded, total] = [loading.value, bytes].map((count) => (count / 1e6).toFixed(1));
      status.textContent = say("web-progress", { loaded, total });
      next.enqueue(chunk);
    },
  });
  const { body } = await fetchFile("game.xz");
  return new Uint8Array(await new Response(body.pipeThrough(counter)).arrayBuffer());
}

/** The build packs the game, so that it is small on any host. See `tools/site/unpack`. */
async function unpack(packed) {
  const pieces = [];
  const memory = (at, length) => new Uint8Array(instance.exports.memory.buffer, at, length);
  const page = {
    give(into, most) {
      const piece = packed.subarray(0, most);
      memory(into, most).set(piece);
      packed = packed.subarray(most);
      return piece.length;
    },
    take: (from, length) => pieces.push(memory(from, length).slice()),
  };
  const unpacker = await fetchFile("unpack.wasm");
  const { instance } = await WebAssembly.instantiate(await unpacker.arrayBuffer(), { page });
  if (!instance.exports.unpack()) throw new Error(say("web-file-damaged", { file: "game.xz" }));
  return WebAssembly.compile(await new Blob(pieces).arrayBuffer());
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return stop(say("web-needs-webgl"));
  }
  await waitForControls();
  const load = (file) => import(`./${file}?${build}`);
  const loadHost = async () => {
    const [host, files, input] = await Promise.all(["host.js", "storage.js", "browser_input.js"].map(load));
    await files.openStorage(host.page.tell);
    return [host, files, input];
  };
  const [module, [host, files, input]] = await Promise.all([download().then(unpack), loadHost()]);
  input.shareKeys(canvas);
  input.allowCopying(canvas);
  // First, because the game's script takes hold of `AudioContext` as it loads.
  input.wakeSound();
  const game = await load("game.js");
  globalThis.deepwarren = { page: host.page, storage: files.storage, claims: files.claims };
  files.whenLeaving(game.leave);
  const crash = (cause) => stop(say("web-crashed", { cause }));
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error.message));
  canvas.addEventListener("webglcontextlost", () => stop(say("web-graphics-lost")));
  status.textContent = say("web-starting");
  await game.default({ module_or_path: module });
  cover.hidden = true;
  (document.querySelector("#message:not([hidden]) button") ?? canvas).focus();
}

// From here on this script reports its own failures.
removeEventListener("error", reportBrokenStart, true);
start().catch((error) => {
  downloads.abort();
  stop(say("web-not-loaded", { cause: error.message }));
});
