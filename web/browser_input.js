// How the game shares the keyboard, the mouse and the speakers with the browser.

/** Reload, the address bar, the menu, full screen and the developer's tools. */
const BROWSER_KEYS = ["F5", "F6", "F10", "F11", "F12"];

/** The game gets plain keys and every mouse button. Chords stay the browser's. */
export function shareKeys(canvas) {
  const isChord = (event) => event.ctrlKey || event.metaKey || event.altKey;
  const keep = (event) => event.preventDefault();
  canvas.addEventListener("keydown", (it) => isChord(it) || BROWSER_KEYS.includes(it.key) || keep(it));
  canvas.addEventListener("wheel", (it) => isChord(it) || keep(it), { passive: false });
  canvas.addEventListener("contextmenu", keep);
  // A mouse's Back and Forward buttons leave the page as they are released.
  canvas.addEventListener("mouseup", keep);
  canvas.addEventListener("mousedown", (it) => {
    keep(it);
    canvas.focus();
  });
}

/** A browser keeps sound asleep until a click, a key or a gamepad's button, and the engine does not wake it. */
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
  // A gamepad sends no events. Some browsers do not count its buttons, and then the page says what to do.
  const hint = document.getElementById("sound-hint");
  let padTries = 0;
  setInterval(() => {
    const isAsleep = !document.hidden && contexts.some((it) => it.state === "suspended");
    const isPressed = (pad) => pad?.buttons.some((button) => button.pressed);
    if (isAsleep && (padTries > 0 || navigator.getGamepads?.().some(isPressed))) {
      padTries += 1;
      follow();
    } else {
      padTries = 0;
    }
    hint.hidden = padTries < 20;
  }, 50);
}

/** The engine copies by `navigator.clipboard`, which a page has only over HTTPS. */
export function allowCopying(canvas) {
  navigator.clipboard ??= {
    async writeText(value) {
      const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
      field.select();
      const isCopied = document.execCommand("copy");
      field.remove();
      canvas.focus();
      if (!isCopied) throw new Error("the browser refused to copy");
    },
  };
}
