// Checks that the game can be played here, loads it, and starts it.

const { build, bytes } = document.body.dataset;
const [canvas, cover, loading, status] = ["game", "cover", "loading", "status"].map((id) =>
  document.getElementById(id),
);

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

/** The file is gzipped by the build, so that it is small on any host. */
async function download() {
  const response = await fetch(`game.bin?${build}`);
  if (!response.ok) throw new Error(`game.bin gave status ${response.status}`);
  loading.max = bytes;
  const counter = new TransformStream({
    transform(chunk, next) {
      loading.value += chunk.length;
      status.textContent = `${(loading.value / 1e6).toFixed(1)} of ${(bytes / 1e6).toFixed(1)} MB`;
      next.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return stop("Deepwarren needs WebGL2, which this browser does not have, or has turned off.");
  }
  await waitForControls();
  const [module, game, host, manners] = await Promise.all([
    download(),
    ...["game.js", "host.js", "manners.js"].map((file) => import(`./${file}?${build}`)),
  ]);
  globalThis.deepwarren = host;
  host.whenLeaving(game.leave);
  manners.shareKeys(canvas);
  manners.wakeSound();
  manners.allowCopying(canvas);
  const crash = (cause) => stop(`The game has stopped: ${cause}. Reload the page to continue from the last save.`);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error.message));
  canvas.addEventListener("webglcontextlost", () => crash("the browser took its graphics away"));
  status.textContent = "Starting";
  await game.default({ module_or_path: module });
  cover.hidden = true;
  canvas.focus();
}

start().catch((error) => stop(`Deepwarren could not be loaded: ${error.message}. Reload the page to try again.`));
