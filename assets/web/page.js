// Loads the game, and runs its frames. `canvas`, `importObject`, `animation`, `wasm_exports`,
// `wasm_memory` and the key codes are those of miniquad's gl.js.
"use strict";

const element = (id) => document.getElementById(id);

const loop = (() => {
  // How often sound is topped up and background work is done.
  const CHORES_MILLISECONDS = 10;
  let isRunning = false;
  let restsUntil = 0;

  // A canvas pixel for each of the screen's, at any zoom.
  function fit() {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    wasm_exports.resize(width, height);
    restsUntil = 0;
  }

  // After a panic the game cannot be called again.
  const whileRunning = (act) => () => {
    try {
      if (isRunning) act();
    } catch (error) {
      isRunning = false;
      fail("stopped", error);
    }
  };

  const frame = whileRunning(() => {
    fit();
    if (performance.now() >= restsUntil) wasm_exports.frame();
    element("cover").hidden = true;
    requestAnimationFrame(frame);
  });

  const chores = whileRunning(() => {
    sound.feed();
    wasm_exports.wraparound_work(CHORES_MILLISECONDS / 2);
  });

  // A hidden tab gets no frames, and may be killed without a word, so it pauses and saves at once.
  const hide = whileRunning(() => {
    sound.stop();
    wasm_exports.focus(false);
    wasm_exports.frame();
    wasm_exports.wraparound_work(Infinity);
  });

  const close = whileRunning(() => {
    wasm_exports.wraparound_close();
    wasm_exports.frame();
    isRunning = false;
    storage.leave();
  });

  return {
    start() {
      isRunning = true;
      // gl.js asks for the first frame by this name.
      animation = frame;
      wasm_exports.main();
      setInterval(chores, CHORES_MILLISECONDS);
    },
    rest(milliseconds) {
      // A pad sends no events, so a tap on it between two frames would be lost.
      if (plugin.pads().length === 0) restsUntil = Math.max(restsUntil, performance.now()) + milliseconds;
    },
    wake: () => (restsUntil = 0),
    hide,
    close,
  };
})();

function fail(message, cause = "") {
  sound.stop();
  canvas.remove();
  element("progress").hidden = true;
  element("cover").hidden = element(message).hidden = false;
  element("cause").textContent = cause;
}

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      element("progress").value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // A server need not know the type of a .wasm file.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

// In place of gl.js's own, which loses some keys, and leaves others to the browser.
function listenToKeys() {
  const MISSING_CODES = { Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347 };
  const code = (event) => MISSING_CODES[event.code] ?? into_sapp_keycode(event.code);
  const isChord = (event) => (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const modifiers = (event) =>
    (event.shiftKey ? SAPP_MODIFIER_SHIFT : 0) |
    (event.altKey ? SAPP_MODIFIER_ALT : 0) |
    (isChord(event) ? SAPP_MODIFIER_CTRL : 0);
  const isCharacter = (text) => [...text].length === 1;
  // The browser keeps its own shortcuts, but for the editor's. `keyCode` is Latin on any layout.
  const isEditors = (event) => "SYZ".includes(String.fromCharCode(event.keyCode));
  const isBrowsers = (event) => event.key === "F12" || (isChord(event) && isCharacter(event.key) && !isEditors(event));

  // Some browsers tell what each key types. In the others, that is seen as keys are pressed.
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((key, position) => plugin.noteSymbol(code({ code: position }), key)),
    () => {},
  );

  canvas.onkeypress = null;
  canvas.onkeydown = (event) => {
    if (!isBrowsers(event)) event.preventDefault();
    const isPlain = !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
    if (isPlain) plugin.noteSymbol(code(event), event.key);
    wasm_exports.key_down(code(event), modifiers(event), event.repeat);
    if (isCharacter(event.key) && !isChord(event)) wasm_exports.key_press(event.key.codePointAt(0));
  };
  canvas.onkeyup = (event) => wasm_exports.key_up(code(event), modifiers(event));
}

function listen() {
  const on = (types, listener) => types.split(" ").forEach((type) => addEventListener(type, listener));
  listenToKeys();
  on("keydown keyup pointerdown pointerup pointermove wheel focus", loop.wake);
  on("keydown pointerup gamepadconnected", sound.start);
  on("keydown gamepadconnected", () => (element("no-keyboard").hidden = true));
  on("focus", () => canvas.focus());
  on("visibilitychange", () => (document.hidden ? loop.hide() : sound.resume()));
  on("pagehide", loop.close);
  on("pageshow", (event) => event.persisted && location.reload());

  // The loop fits the canvas itself.
  window.onresize = null;
  canvas.oncontextmenu = (event) => event.preventDefault();
  // So that a button released outside the tab is seen.
  canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
  canvas.addEventListener("webglcontextlost", () => {
    loop.close();
    fail("stopped", "The WebGL context was lost.");
  });

  // gl.js's own cuts short any name that is not ASCII.
  window.ondrop = (event) => {
    event.preventDefault();
    plugin.receive(event.dataTransfer.files);
  };
  element("chooser").onchange = ({ target }) => {
    plugin.receive(target.files);
    target.value = "";
  };
}

async function start() {
  document.documentElement.lang = navigator.language.startsWith("ja") ? "ja" : "en";
  // gl.js is given this same context. A backdrop cannot be copied to a multisampled one.
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false })) return fail("no-webgl");
  // A browser tells nothing of keyboards, but a device with no mouse seldom has one.
  element("no-keyboard").hidden = !matchMedia("(pointer: coarse) and (any-hover: none)").matches;

  const imports = { ...importObject, page: plugin.imports };
  const { instance } = await WebAssembly.instantiateStreaming(download("wraparound.wasm"), imports);
  await storage.join();
  wasm_exports = instance.exports;
  wasm_memory = instance.exports.memory;
  loop.start();
  listen();
}

start().catch((error) => fail("not-loaded", error));
