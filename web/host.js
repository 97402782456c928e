// What the game asks of the page. The other half of this is `src/platform/browser/mod.rs`.

/** The game would refuse a larger file, so none is read into memory. */
const MOST_BYTES = 512 * 2 ** 20;

let givenFile;
let isCopied;

async function give(file) {
  if (!file) return;
  if (file.size > MOST_BYTES) return page.tell(say("web-file-too-large", { file: file.name }));
  try {
    givenFile = new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    page.tell(say("web-file-unreadable", { file: file.name, cause: error.message }));
  }
}

const fileInput = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
fileInput.onchange = () => give(fileInput.files[0]);

// A browser would leave the game to show a file that is dropped on it.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  give(event.dataTransfer.files[0]);
});

const [message, canvas] = ["message", "game"].map((id) => document.getElementById(id));

function closeMessage() {
  message.hidden = true;
  canvas.focus();
}

message.querySelector("button").onclick = (click) => {
  closeMessage();
  // The second click of a double click would land on the game.
  if (click.detail === 0) return;
  canvas.style.pointerEvents = "none";
  setTimeout(() => {
    canvas.style.pointerEvents = "";
    canvas.focus();
  }, 500);
};

// The key that closes a message must not reach the game too. Ctrl and C may still copy the message.
addEventListener(
  "keydown",
  (event) => {
    if (message.hidden || !["Enter", "Escape"].includes(event.key)) return;
    event.stopPropagation();
    event.preventDefault();
    closeMessage();
  },
  true,
);

export const page = {
  address: () => location.origin + location.pathname,
  query: () => location.search.slice(1),
  tell(text) {
    message.querySelector("pre").textContent = text;
    message.hidden = false;
    // A run pauses as the game loses the focus.
    message.querySelector("button").focus();
  },
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  askForFile() {
    // The same file may be chosen again.
    fileInput.value = "";
    try {
      fileInput.showPicker();
    } catch {
      page.tell(say("web-file-needs-click"));
    }
  },
  takeGivenFile() {
    const file = givenFile;
    givenFile = undefined;
    return file;
  },
  copy(text) {
    isCopied = undefined;
    navigator.clipboard.writeText(text).then(
      () => (isCopied = true),
      () => (isCopied = false),
    );
  },
  isCopied: () => isCopied,
  isFullscreen: () => Boolean(document.fullscreenElement ?? document.webkitFullscreenElement),
};
