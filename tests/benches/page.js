// Benchmarks the built page in Chromium: the first download, main-thread time per frame, and the delay from
// a stroke to its route. Frame times come from the browser's trace, so they include layout and paint.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { heading, percentile, row, targetStatus } from "./measure.js";
import { openSite } from "./site.js";

const FRAMES = 100;
/** Frames are timed on a processor that is this many times slower. */
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 1);
const PRESETS = ["Shortest", "Fewest turns", "Fewest doors"];
const { url, browser, close } = await openSite();

async function visit(deviceScaleFactor = 1) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    deviceScaleFactor,
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });
  const page = await context.newPage();
  const fetched = new Set();
  context.on("request", (request) => fetched.add(new URL(request.url()).pathname.slice(1) || "index.html"));
  page.setDefaultTimeout(90_000);
  await page.goto(url);
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const frame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  return { page, click, frame, fetched };
}

async function solve({ page, click }) {
  await click("Solve");
  await page.getByRole("status").getByText("steps").waitFor();
  await page.locator(".work").first().waitFor({ state: "detached" });
}

async function generate(tab, generator, side) {
  await tab.click("New");
  for (const name of ["Width", "Height"]) await tab.page.getByLabel(name).fill(`${side}`);
  await tab.page.getByLabel("Generator").selectOption(generator);
  await tab.page.getByLabel("Seed").fill("1");
  await tab.click("Generate");
  await tab.page.locator("dialog").waitFor({ state: "detached" });
}

async function openImage(tab, file) {
  await tab.click("Open");
  await tab.page.locator("input[type=file]").setInputFiles(file);
  await tab.click("Use this maze");
}

/** Returns the 95th percentile of the main thread's busy time for one input and its frame. */
async function frameTimes({ page, frame }, act) {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  for (let index = 0; index <= FRAMES; index += 1) {
    await page.evaluate(() => performance.mark("input"));
    await act(index);
    await frame();
  }
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const marks = events.filter(({ name }) => name === "input").sort((one, other) => one.ts - other.ts);
  const onMainThread = ({ pid, tid }) => pid === marks[0].pid && tid === marks[0].tid;
  const tasks = events.filter(
    (event) => event.name === "ThreadControllerImpl::RunTask" && onMainThread(event),
  );
  if (!tasks.length) throw new Error("The trace holds no main-thread tasks.");
  const busy = (from, to) =>
    tasks.filter(({ ts }) => ts >= from && ts < to).reduce((sum, { dur = 0 }) => sum + dur, 0) / 1000;
  return percentile(
    marks.slice(1).map((mark, index) => busy(marks[index].ts, mark.ts)),
    0.95,
  );
}

const moveInCircle = (page) => (index) =>
  page.mouse.move(590 + 150 * Math.cos(index / 9), 460 + 150 * Math.sin(index / 9));

async function timeDrag(tab, button, act) {
  await moveInCircle(tab.page)(0);
  await tab.page.mouse.down({ button });
  const time = await frameTimes(tab, act);
  await tab.page.mouse.up({ button });
  return time;
}

async function reportFrameTimes(name, ratio, load) {
  const tab = await visit(ratio);
  const { page } = tab;
  await load(tab);
  await solve(tab);
  await page.waitForTimeout(3000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const slider = await page.getByRole("slider", { name: "Position" }).boundingBox();
  const scrub = (index) =>
    page.mouse.move(
      slider.x + slider.width * (0.5 + 0.48 * Math.sin(index / 8)),
      slider.y + slider.height / 2,
    );
  await scrub(0);
  await page.mouse.down();
  const scrubbing = await frameTimes(tab, scrub);
  await page.mouse.up();
  await tab.click("Skip to the end");
  const panning = await timeDrag(tab, "middle", moveInCircle(page));
  // Zoom in from the whole maze to single cells, and out again.
  const zooming = await frameTimes(tab, (index) => page.mouse.wheel(0, index < FRAMES / 2 ? -55 : 55));
  await tab.click("Fit to view");
  await tab.click("Block");
  const times = [await timeDrag(tab, "left", moveInCircle(page)), panning, zooming, scrubbing];
  row(name, ratio, ...times, targetStatus(Math.max(...times) < 16, "16 ms"));
  await page.context().close();
}

/** Measures from a pointer event to the frame after the new route has been painted. */
async function reportStrokeDelay(preset) {
  const tab = await visit();
  const { page } = tab;
  await generate(tab, "obstacles", 512);
  await page.getByRole("radio", { name: preset }).check();
  await solve(tab);
  await page.evaluate(() => {
    const status = document.querySelector("[role=status]");
    let moved;
    addEventListener("pointermove", ({ timeStamp }) => (moved = timeStamp), true);
    globalThis.delays = [];
    const record = () =>
      status.className !== "hint" &&
      requestAnimationFrame(() => setTimeout(() => globalThis.delays.push(performance.now() - moved)));
    new MutationObserver(record).observe(status, { attributeFilter: ["class"] });
  });
  await moveInCircle(page)(0);
  await page.mouse.down();
  for (let index = 1; index < 50; index += 1) {
    await page.waitForTimeout(150);
    await moveInCircle(page)(index);
  }
  const delays = await page.evaluate(() => globalThis.delays.slice(1));
  row(
    preset,
    percentile(delays, 0.5),
    percentile(delays, 0.95),
    targetStatus(percentile(delays, 0.95) < 50, "50 ms"),
  );
  await page.context().close();
}

/** Measures from a click on a preset until the page shows its answer. */
async function reportPresetDelay(generator) {
  const tab = await visit();
  await generate(tab, generator, 1000);
  await solve(tab);
  const press = (radio) =>
    new Promise((resolve) => {
      const [status, started] = [document.querySelector("[role=status]"), performance.now()];
      const record = () => status.className === "answer" && resolve(performance.now() - started);
      new MutationObserver(record).observe(status, { attributeFilter: ["class"] });
      radio.click();
    });
  const times = PRESETS.map(() => []);
  for (let index = 1; index <= 21; index += 1) {
    times[index % 3].push(await tab.page.getByRole("radio", { name: PRESETS[index % 3] }).evaluate(press));
    await tab.page.locator(".work").first().waitFor({ state: "detached" });
    await tab.frame();
  }
  row(generator, ...times.map((list) => percentile(list, 0.5)));
  await tab.page.context().close();
}

try {
  const first = await visit();
  await solve(first);
  const sizes = [...first.fetched].map((file) => [
    file,
    gzipSync(readFileSync(`dist/${file}`)).length / 1000,
  ]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  heading("First visit, up to its first answer", "kB gzip");
  for (const size of sizes) row(...size);
  row(`All (${targetStatus(total <= 260, "260 kB")})`, total);
  await first.page.context().close();

  heading(
    "Main thread per frame, 95th percentile, ms",
    "Pixel ratio",
    "Painting",
    "Panning",
    "Zooming",
    "Scrubbing",
    "Target",
  );
  for (const ratio of [1, 2]) {
    const image = process.argv[2];
    if (image) await reportFrameTimes(basename(image), ratio, (tab) => openImage(tab, image));
    await reportFrameTimes("4096×4096 backtracker", ratio, (tab) => generate(tab, "backtracker", 4096));
  }

  heading("From a preset to its answer, 1000×1000, median ms", ...PRESETS);
  for (const generator of ["backtracker", "obstacles", "caves", "rooms"]) await reportPresetDelay(generator);

  heading("From a stroke to its route, 512×512, ms", "Median", "95th percentile", "Target");
  for (const preset of PRESETS) await reportStrokeDelay(preset);
} finally {
  await close();
}
