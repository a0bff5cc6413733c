// What the game asks of the browser, beyond miniquad's gl.js. src/host/web/page.rs declares these.
"use strict";

const plugin = (() => {
  // Instead of an answer's length. page.rs has the same numbers.
  const NOTHING = -1;
  const FULL = -2;
  const BLOCKED = -3;

  const bytesAt = (address, length) => new Uint8Array(wasm_memory.buffer, address, length);
  const textAt = (address, length) => new TextDecoder().decode(bytesAt(address, length));

  // An answer waits here while the game makes room for it.
  let answer;
  function reply(text) {
    if (text == null) return NOTHING;
    answer = new TextEncoder().encode(text);
    return answer.length;
  }

  const withPath = (act) => (address, length, ...rest) => {
    try {
      return reply(act(textAt(address, length), ...rest));
    } catch (error) {
      return error.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  };

  // Files wait here, read, until the next frame takes them.
  const arrivals = [];
  async function receive(files) {
    // One byte past the largest file that the game takes is enough for it to refuse one.
    const limit = wasm_exports.wraparound_largest_file() + 1;
    const read = async (file) => {
      // A folder cannot be read, and is refused as an empty file is.
      const buffer = await file.slice(0, limit).arrayBuffer().catch(() => new ArrayBuffer(0));
      return { name: file.name, bytes: new Uint8Array(buffer) };
    };
    arrivals.push(...(await Promise.all([...files].map(read))));
  }

  const pads = () => [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad?.connected);

  // What each key types, by what it types on a US keyboard, which is also its code in gl.js.
  const newSymbols = new Map();
  function noteSymbol(code, symbol) {
    if (!(code > 0x20 && code < 0x7f) || [...symbol].length !== 1) return;
    newSymbols.set(String.fromCharCode(code).toLowerCase(), symbol);
  }

  const imports = {
    take_answer: (address) => bytesAt(address, answer.length).set(answer),
    steady_milliseconds: () => performance.now(),
    epoch_milliseconds: () => Date.now(),
    preferred_language: () => reply(navigator.language),
    rest_milliseconds: (milliseconds) => loop.rest(milliseconds),

    is_fullscreen: () => document.fullscreenElement === canvas,
    // A browser may refuse, and the tab then stays as it is.
    set_fullscreen: (isOn) => (isOn ? canvas.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {}),
    key_symbols() {
      const json = JSON.stringify(Object.fromEntries(newSymbols));
      newSymbols.clear();
      return reply(json);
    },

    storage_read: withPath(storage.read),
    storage_write: withPath((path, address, length) => storage.write(path, textAt(address, length))),
    storage_remove: withPath(storage.remove),
    storage_list: withPath((folder) => JSON.stringify(storage.paths().filter((path) => path.startsWith(folder)))),
    storage_lock: withPath(storage.lock),
    storage_unlock: withPath(storage.unlock),
    storage_lock_owner: withPath(storage.owner),

    gamepads() {
      const state = ({ index, id, axes, buttons }) => ({
        index,
        // "Name (Vendor: 054c Product: 09cc)" in Chromium, and "054c-09cc-Name" in Firefox.
        model: id.match(/(?:^|Vendor: )([0-9a-f]{1,4})(?:-| Product: )([0-9a-f]{1,4})/)?.slice(1).join("-"),
        axes,
        buttons: buttons.map((button) => button.pressed),
      });
      return reply(JSON.stringify(pads().map(state)));
    },

    choose_files: () => document.querySelector("#chooser").click(),
    arrival_name: () => reply(arrivals[0]?.name),
    arrival_bytes: () => (answer = arrivals.shift().bytes).length,
    download(name, nameLength, address, length) {
      const link = document.createElement("a");
      link.download = textAt(name, nameLength);
      link.href = URL.createObjectURL(new Blob([bytesAt(address, length)], { type: "application/octet-stream" }));
      link.click();
    },
  };

  return { imports, noteSymbol, pads, receive };
})();

// The game's mixer makes the samples, and they are queued a little ahead of the speaker.
const sound = (() => {
  const LEAD_SECONDS = 0.07;
  const BLOCK_FRAMES = 768;
  let context;
  let queuedFrames = 0;

  return {
    // A browser allows this only after a key or a click.
    start() {
      context ??= new AudioContext({ sampleRate: wasm_exports.wraparound_sample_rate() });
      context.resume();
    },
    stop: () => context?.suspend(),
    resume: () => context?.resume(),
    feed() {
      if (context?.state !== "running") return;
      const { currentTime, sampleRate } = context;
      const now = Math.ceil(currentTime * sampleRate);
      if (queuedFrames < now) queuedFrames = now + BLOCK_FRAMES;
      while (queuedFrames < now + LEAD_SECONDS * sampleRate) {
        const address = wasm_exports.wraparound_mix(BLOCK_FRAMES);
        const samples = new Float32Array(wasm_memory.buffer, address, 2 * BLOCK_FRAMES);
        const buffer = context.createBuffer(2, BLOCK_FRAMES, sampleRate);
        for (const side of [0, 1]) {
          buffer.copyToChannel(samples.filter((_, index) => index % 2 === side), side);
        }
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(queuedFrames / sampleRate);
        queuedFrames += BLOCK_FRAMES;
      }
    },
  };
})();
