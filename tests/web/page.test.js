// The packaged page, played in Chromium. `.ci/test-web` runs this.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const zlib = require("node:zlib");
const { ROOT, profile, until } = require("./browser.js");

// From src/gfx/palette.rs.
const [GROUND, RAISED, AMBER, BLUE, BLACK] = [0x080c1f, 0x1d2750, 0xffc93c, 0x66a3ff, 0];
// The plates beside the classic maze, over its night sky.
const MAZE_PLATE = 0x0b1128;

const isCar = (picture) => picture.share(GROUND) < 0.1 && picture.share(BLACK) < 0.1 && picture.find(AMBER).length > 0;
const isMaze = (picture) => picture.share(GROUND) > 0.15 && picture.share(MAZE_PLATE) > 0.03 && picture.share(RAISED) < 0.03;
const isMenu = (picture) => picture.share(RAISED) > 0.05;
// Its outline is a long blue line, in a tab wide enough for that to be a whole pixel thick.
function hasNotice(picture) {
  const rows = picture.find(BLUE).map(([, y]) => y);
  return rows.some((row, index) => rows[index + 300] === row);
}
const WIDE = { width: 1280, height: 720 };

const GAMES = /^unfinished\/.*\.game$/;
const ticksOf = (game) => Number(game.match(/"ticks":(\d+)/)[1]);
const read = (file) => fs.readFileSync(path.join(ROOT, file));

async function startMaze(tab) {
  await tab.press("Tab", "ArrowLeft");
  await tab.stored(GAMES);
}

async function openSettings(tab) {
  await tab.press("Escape", "ArrowUp", "ArrowUp", "Enter");
}

async function turnOnHighContrast(tab) {
  await openSettings(tab);
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp", "Enter");
}

test("the keys play both games, with sound, and stay in the game", async (t) => {
  const prepare = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
    window.leftToBrowser = [];
    addEventListener("keydown", (event) => event.defaultPrevented || leftToBrowser.push(event.key));
  };
  const tab = await (await profile(t, { prepare })).open();
  await tab.shows("free drive", isCar);
  assert.equal(await tab.page.evaluate(() => window.loudest), undefined);
  assert(await tab.page.locator("#no-keyboard").isHidden());

  await tab.press("Tab");
  await tab.shows("the maze", isMaze);
  // He starts in the middle, low down, and nothing else there is his colour.
  const isPacman = ([x, y]) => x > 160 && x < 300 && y > 240;
  assert(!(await tab.picture()).find(AMBER).some(isPacman));
  await tab.press("ArrowLeft");
  await tab.shows("Pac-Man further left", (picture) => picture.find(AMBER).some(isPacman));
  await until("there is sound", () => tab.page.evaluate(() => window.loudest > 0.01));

  await tab.press("Space", "Backspace", "ArrowDown", "Slash", "Enter");
  await tab.shows("the picker", isMenu);
  await tab.press("Control+l");
  assert.deepEqual(await tab.page.evaluate(() => leftToBrowser), ["l"]);
});

test("a reload keeps the settings and the game in progress", async (t) => {
  const tab = await (await profile(t)).open();
  await turnOnHighContrast(tab);
  await startMaze(tab);
  const autosaved = ticksOf(await tab.stored(GAMES));
  await tab.page.evaluate(() => new Promise((done) => setTimeout(done, 50)));
  await tab.frames();
  await tab.reload();

  await tab.shows("a black ground", (picture) => picture.share(BLACK) > 0.3);
  assert(ticksOf(await tab.stored(GAMES)) > autosaved, "leaving the page saves the game");
  assert.equal((await tab.files(GAMES)).length, 1);
  const resumed = ticksOf(await tab.stored(GAMES));
  await tab.press("ArrowRight");
  await until("that game goes on", async () => {
    const games = await tab.files(GAMES);
    return games.length === 1 && ticksOf(games[0][1]) > resumed;
  });
});

test("a hidden tab pauses and saves at once, and a killed tab's game is taken up", async (t) => {
  // The browser looks in vain for an icon for the page that this leaves by.
  const { open } = await profile(t, { mayComplain: /404/ });
  const tab = await open();
  await startMaze(tab);
  // A headless tab is never hidden, so it is told that it is.
  const [before, after, items] = await tab.page.evaluate(async () => {
    const game = () => Object.entries(localStorage).find(([key]) => key.endsWith(".game"))[1];
    const before = game();
    await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 50));
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    return [before, game(), Object.entries(localStorage)];
  });
  assert(ticksOf(after) > ticksOf(before));
  await tab.frames();
  await tab.frames();

  // What it had stored is put back, with its lock, as if it had had no time to close.
  await tab.page.goto(new URL("icon.svg", tab.page.url()).href);
  assert.equal(ticksOf(await tab.stored(GAMES)), ticksOf(after), "it stood still");
  assert(items.some(([key]) => key.includes(":lock:")));
  await tab.page.evaluate((items) => items.forEach((item) => localStorage.setItem(...item)), items);
  await tab.page.close();
  await (await open()).shows("the maze", isMaze);
});

test("two tabs lose nothing", async (t) => {
  const { open } = await profile(t);
  const first = await open();
  await startMaze(first);
  await first.press("p");
  const second = await open();
  await second.shows("free drive, and not the first tab's game", isCar);
  await second.press("Tab", "ArrowRight");
  await until("each has its game", async () => (await second.files(GAMES)).length === 2);

  await turnOnHighContrast(second);
  await until("it is saved", async () => /^high.contrast = true/m.test(await first.stored(/^settings/)));
  await first.press("ArrowUp", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter");
  await until("both are saved", async () => /^reduced.motion = true/m.test(await second.stored(/^settings/)));
  await first.page.close({ runBeforeUnload: true });
  await second.reload();
  assert.match(await second.stored(/^settings/), /^high.contrast = true/m);
  await until("both games are there", async () => (await second.files(GAMES)).length === 2);
});

test("every recorded game verifies, and one that does not is refused", async (t) => {
  const tab = await (await profile(t)).open();
  const recorded = fs.readdirSync(path.join(ROOT, "tests/replays"), { recursive: true });
  const games = recorded.filter((file) => file.endsWith(".replay"));
  const names = games.map((file) => file.replace("/", "-"));
  assert(names.length > 0);
  // Only playing this one through shows that its score is false: the file's own checksum is mended.
  const HEADER_BYTES = 16;
  const text = read("tests/replays/maze.replay").toString("latin1");
  const boast = Buffer.from(text.replace(/"score":/, '"score":9'), "latin1");
  boast.writeUInt32LE(zlib.crc32(boast.subarray(HEADER_BYTES)), HEADER_BYTES - 4);

  // A replay is kept only if playing it gives each of its checksums, and its result.
  await tab.drop(["boast.replay", boast], ["junk.toml", [0xff]], ...games.map((file, index) => [names[index], read(`tests/replays/${file}`)]));
  await tab.stored(/^replays\//);
  const kept = (await tab.files(/^(replays|levels)\//)).map(([name]) => name);
  assert.deepEqual(kept, names.map((name) => `replays/${name}`).sort());
});

test("a replay goes out as a download, and comes in by the chooser", async (t) => {
  const tab = await (await profile(t)).open();
  await tab.drop(["レース.replay", read("tests/replays/maze.replay")]);
  await tab.stored(/^replays\/レース/);
  await tab.shows("the viewer", (picture) => !isCar(picture));
  await tab.press("Escape", "ArrowRight");
  const [name, buffer] = await tab.download(() => tab.press("Enter"));
  assert.equal(name, "レース.replay");

  await tab.reload();
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.press("Tab", "Enter", "ArrowUp", "Enter");
  await (await chooser).setFiles({ name: "back.replay", mimeType: "application/octet-stream", buffer });
  assert.equal(await tab.stored(/^replays\/back/), buffer.toString("latin1"));
});

test("a replay is renamed, saved as a GIF and deleted", async (t) => {
  const tab = await (await profile(t)).open();
  await tab.drop(["a.replay", read("tests/replays/maze.replay")]);
  await tab.stored(/^replays\/a\./);
  await tab.shows("the viewer", (picture) => !isCar(picture));
  await tab.press("Escape", "ArrowRight", "ArrowDown", "ArrowDown", "Enter", "Slash", "b", "Enter");
  await tab.stored(/^replays\/a%2Fb\./);

  await tab.press("Escape", "ArrowRight", "ArrowDown", "Enter", "ArrowDown", "ArrowDown", "ArrowDown");
  const [name, gif] = await tab.download(() => tab.press("Enter"));
  assert.match(name, /b\.gif$/);
  // The browser's own decoder has to take it, and find the maze's player in its last frame.
  const film = await tab.page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
    await Promise.all([decoder.completed, decoder.tracks.ready]);
    const frames = decoder.tracks.selectedTrack.frameCount;
    const { image } = await decoder.decode({ frameIndex: frames - 1 });
    const pen = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(160, 20, 320, 320);
    const hasPlayer = data.some((red, at) => at % 4 === 0 && red > 240 && data[at + 1] > 180 && data[at + 2] < 90);
    return { frames, width: image.displayWidth, height: image.displayHeight, hasPlayer };
  }, [...gif]);
  assert.deepEqual(film, { frames: 60, width: 640, height: 360, hasPlayer: true });

  await tab.press("Escape", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  assert.equal((await tab.files(/^replays\//)).length, 1);
  await tab.press("ArrowRight", "Enter");
  await until("it is gone", async () => (await tab.files(/^replays\//)).length === 0);
});

test("the editor names, saves and downloads a level", async (t) => {
  const tab = await (await profile(t)).open();
  await tab.press("Tab", "Enter");
  await tab.click(640, 665);
  await tab.press("ArrowRight", "ArrowRight", "Enter");
  await tab.shows("the editor", (picture) => picture.share(AMBER) < 0.003);
  await tab.press("F2", "Slash", "x", "Enter");
  // A shortcut follows its letter, which Dvorak has on the semicolon's key.
  await tab.page.evaluate(() => {
    const press = { code: "Semicolon", key: "s", ctrlKey: true };
    ["keydown", "keyup"].forEach((type) => canvas.dispatchEvent(new KeyboardEvent(type, press)));
  });
  const saved = await tab.stored(/^levels\//);
  assert.match(saved, /name = ".*\/x"/);
  const [name, bytes] = await tab.download(() => tab.press("F3"));
  assert.match(name, /-x\.toml$/);
  assert.equal(bytes.toString(), saved);
});

test("a gamepad plays", async (t) => {
  const prepare = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const id = "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)";
    window.pad = { index: 0, id, connected: true, axes: [0, 0], buttons };
    navigator.getGamepads = () => [pad, null];
  };
  const tab = await (await profile(t, { prepare })).open();
  const SELECT = 8;
  await tab.page.evaluate((button) => (pad.buttons[button].pressed = true), SELECT);
  await tab.shows("the maze", isMaze);
  await tab.page.evaluate(() => (pad.axes[0] = -1));
  await tab.stored(GAMES);
});

test("the game fills the tab sharply, and goes to full screen", async (t) => {
  const tab = await (await profile(t, { viewport: { width: 428, height: 240 }, deviceScaleFactor: 1.5 })).open();
  const hasSize = (size) => tab.page.waitForFunction((size) => `${canvas.width}x${canvas.height}` === size, size);
  await hasSize("642x360");
  await tab.page.setViewportSize({ width: 500, height: 282 });
  await hasSize("750x423");
  await tab.shows("free drive", isCar);
  await tab.press("F11");
  await until("it is full screen", () => tab.page.evaluate(() => document.fullscreenElement !== null));
  await tab.frames();
  // The browser leaves it, as it does for Esc, and one press is enough to go back.
  await tab.page.evaluate(() => document.exitFullscreen());
  await until("the game knows", async () => /^fullscreen = false/m.test(await tab.stored(/^settings/)));
  await tab.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
});

test("blocked storage gives a notice, and the game goes on", async (t) => {
  const prepare = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const tab = await (await profile(t, { prepare, viewport: WIDE })).open();
  await tab.shows("a notice", hasNotice);
  await tab.press("Tab");
  await tab.shows("the maze", isMaze);
  await tab.reload();
});

test("full storage gives a notice, and the game is saved once there is room", async (t) => {
  const tab = await (await profile(t, { viewport: WIDE })).open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  assert(!hasNotice(await tab.picture()));
  await tab.press("ArrowDown", "Tab", "ArrowLeft", "p");
  await tab.shows("a notice", hasNotice);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.stored(GAMES);
});

test("it shows progress while it loads, and says so if it cannot", async (t) => {
  const { context, visit } = await profile(t, { mayComplain: /404/ });
  const asked = new Promise((resolve) => context.route("**/*.wasm", resolve, { times: 1 }));
  const tab = await visit();
  const route = await asked;
  assert(await tab.page.locator("#progress").isVisible());
  await route.fulfill({ status: 404 });
  assert.match(await tab.page.getByRole("alert").innerText(), /could not be loaded/);
  await tab.reload();
  assert.equal(await tab.page.locator("#progress").evaluate((bar) => bar.position), 1);
});

test("it says so if WebGL 2 is missing, in the browser's language", async (t) => {
  const prepare = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const { page } = await (await profile(t, { prepare, locale: "ja-JP" })).visit();
  assert.match(await page.getByRole("alert").innerText(), /^このゲームには WebGL 2/);
});

test("it tells a touch screen that it needs a keyboard, until one is used", async (t) => {
  const tab = await (await profile(t, { hasTouch: true, isMobile: true })).open();
  assert.match(await tab.page.getByRole("status").innerText(), /keyboard or a gamepad/);
  await tab.press("ArrowUp");
  assert(await tab.page.locator("#no-keyboard").isHidden());
});
