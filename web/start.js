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
  stop("Deepwarren needs a keyboard or a gamepad. If you have one, press any key or button.");
  await new Promise((go) => ["keydown", "gamepadconnected"].forEach((it) => addEventListener(it, go)));
  loading.hidden = false;
}

async function fetchFile(name) {
  const response = await fetch(`${name}?${build}`, { signal: downloads.signal });
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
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
      status.textContent = `${(loading.value / 1e6).toFixed(1)} of ${(bytes / 1e6).toFixed(1)} MB`;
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
  if (!instance.exports.unpack()) throw new Error("game.xz is damaged");
  return WebAssembly.compile(await new Blob(pieces).arrayBuffer());
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return stop("Deepwarren needs WebGL2, which this browser does not have, or has turned off.");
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
  const crash = (cause) => stop(`The game has stopped: ${cause}. Reload the page to continue from the last save.`);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error.message));
  canvas.addEventListener("webglcontextlost", () => crash("the browser took its graphics away"));
  status.textContent = "Starting";
  await game.default({ module_or_path: module });
  cover.hidden = true;
  canvas.focus();
}

// From here on this script reports its own failures.
removeEventListener("error", reportBrokenStart, true);
start().catch((error) => {
  downloads.abort();
  stop(`Deepwarren could not be loaded: ${error.message}. Reload the page to try again.`);
});
