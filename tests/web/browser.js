// Serves the packaged page from a sub-path on loopback, and opens it in Chromium.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("playwright-core");
const { PNG } = require("pngjs");

const ROOT = path.join(__dirname, "../..");
const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// Nothing waits for a set time. This is only how long a busy machine is given.
const PATIENCE_MILLISECONDS = 60_000;
const FILE = "wraparound:file:";

let browser, server, address;

before(async () => {
  const folder = path.join(ROOT, "target/dist/web");
  server = http.createServer(({ url }, response) => {
    const name = url === SUB_PATH ? "index.html" : fs.readdirSync(folder).find((name) => url === SUB_PATH + name);
    if (!name) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" });
    response.end(fs.readFileSync(path.join(folder, name)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-sync"],
  });
});

after(async () => {
  await browser?.close();
  server.close();
});

// Asks again and again, and returns the first answer that is truthy.
async function until(what, ask) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    assert(Date.now() < deadline, `gave up waiting until ${what}`);
    await sleep(50);
  }
}

class Picture {
  constructor(png) {
    Object.assign(this, PNG.sync.read(png));
  }

  // The places of the pixels that have this colour.
  find(hex) {
    const places = [];
    for (let pixel = 0; pixel < this.width * this.height; pixel++) {
      if (this.data.readUIntBE(4 * pixel, 3) === hex) places.push([pixel % this.width, Math.floor(pixel / this.width)]);
    }
    return places;
  }

  share(hex) {
    return this.find(hex).length / (this.width * this.height);
  }
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  async ready() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  // Lets the game take in whatever has been sent.
  frames() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  // The place is in the game's 1280 x 720 layout, which a tab of the usual shape shows whole.
  async click(x, y) {
    const scale = this.page.viewportSize().width / 1280;
    await this.page.mouse.click(x * scale, y * scale);
    await this.frames();
  }

  async picture() {
    return new Picture(await this.page.screenshot());
  }

  shows(what, isShown) {
    return until(`the page shows ${what}`, async () => isShown(await this.picture()));
  }

  // The stored files whose paths match, as [path, contents].
  async files(pattern) {
    const items = await this.page.evaluate(() => Object.entries(localStorage));
    return items
      .filter(([key]) => key.startsWith(FILE))
      .map(([key, value]) => [key.slice(FILE.length), value.slice(value.indexOf(" ") + 1)])
      .filter(([name]) => pattern.test(name))
      .sort();
  }

  async stored(pattern) {
    return until(`${pattern} is stored`, async () => (await this.files(pattern))[0]?.[1]);
  }

  // Each file is a name and its bytes.
  async drop(...files) {
    const plain = files.map(([name, bytes]) => [name, [...bytes]]);
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      files.forEach(([name, bytes]) => dataTransfer.items.add(new File([new Uint8Array(bytes)], name)));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, plain);
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return [download.suggestedFilename(), fs.readFileSync(await download.path())];
  }
}

// A browser profile of the test's own. The test fails on any error, or any request that leaves the page's folder.
async function profile(test, { prepare, mayComplain, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  if (prepare) await context.addInitScript(prepare);
  const faults = [];
  context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    const isFault = message.type() === "error" || /GL_INVALID|INVALID_|panic/i.test(message.text());
    if (isFault && !mayComplain?.test(message.text())) faults.push(message.text());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  async function visit() {
    const page = await context.newPage();
    await page.goto(address);
    return new Tab(page);
  }
  return { context, visit, open: async () => (await visit()).ready() };
}

module.exports = { ROOT, profile, until };
