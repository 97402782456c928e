// How the game shares the keyboard, the mouse and the speakers with the browser.

/** Reload, the address bar, the menu, full screen and the developer's tools. */
const BROWSER_KEYS = ["F5", "F6", "F10", "F11", "F12"];

/** The game gets plain keys and all three buttons. Chords stay the browser's. */
export function shareKeys(canvas) {
  const isChord = (event) => event.ctrlKey || event.metaKey || event.altKey;
  const keep = (event) => event.preventDefault();
  canvas.addEventListener("keydown", (it) => isChord(it) || BROWSER_KEYS.includes(it.key) || keep(it));
  canvas.addEventListener("wheel", (it) => isChord(it) || keep(it), { passive: false });
  canvas.addEventListener("contextmenu", keep);
  canvas.addEventListener("mousedown", (it) => {
    keep(it);
    canvas.focus();
  });
}

/** A browser keeps sound asleep until a click or a key, and the engine does not wake it. */
export function wakeSound() {
  const contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
  const follow = () => contexts.forEach((it) => (document.hidden ? it.suspend() : it.resume()));
  ["keydown", "pointerdown", "visibilitychange"].forEach((it) => document.addEventListener(it, follow, true));
}

/** The engine copies by `navigator.clipboard`, which a page has only over HTTPS. */
export function allowCopying(canvas) {
  navigator.clipboard ??= {
    async writeText(value) {
      const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
      field.select();
      document.execCommand("copy");
      field.remove();
      canvas.focus();
    },
  };
}
