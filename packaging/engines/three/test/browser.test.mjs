import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { browseTemplate } from "./browser.mjs";
import { bytesOf, cli } from "./support.mjs";

const name = "league-ground";
const { browser, address, close } = await browseTemplate(name);
after(close);

async function open(query) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  const complaints = [];
  page.setDefaultTimeout(180_000);
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(`${address}?fast&${query}`);
  await page.waitForSelector("#status:not(:has-text('Loading')), #status[hidden]", { state: "attached" });
  assert.deepEqual([complaints, await page.isVisible("#status")], [[], false]);
  return page;
}

/** The share of pixels in which some channel differs by more than 24 of 255. */
function shareChanged(...pictures) {
  const [one, other] = pictures.map((bytes) => PNG.sync.read(Buffer.from(bytes)).data);
  let changed = 0;
  for (let at = 0; at < one.length; at += 4) {
    changed += [0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 24);
  }
  return changed / (one.length / 4);
}

function preview(camera, time, hour) {
  const words = ["--camera", camera, "--time", String(time), "--hour", String(hour), "--quality", "fast"];
  cli("render", name, ...words, "--size", "960x540", "-o", "preview.png");
  return bytesOf("preview.png");
}

for (const [camera, hour] of [
  ["broadcast", 15],
  ["close-up", 15],
  ["aerial", 22],
]) {
  test(`a goal from the ${camera} camera at ${hour}:00 looks as in the preview`, async (context) => {
    const page = await open(`bare&camera=${camera}&time=22&hour=${hour}`);
    const shot = await page.screenshot();
    await page.close();
    const [same, earlier] = [22, 12].map((time) => shareChanged(shot, preview(camera, time, hour)));
    context.diagnostic(
      `${(100 * same).toFixed(2)}% of pixels differ; ${(100 * earlier).toFixed(2)}% from before the goal`,
    );
    assert.ok(same < 0.02 && earlier > 2 * same);
  });
}

test("the page fires events, scrubs and orbits", async () => {
  const page = await open("time=5&camera=close-up");
  await page.click("text=Away goal");
  await page.click("text=Pause");
  await page.waitForSelector("#score:has-text('0 – 1')");
  await page.fill("#time", "1");
  await page.waitForSelector("#score:has-text('0 – 0')");
  const before = await page.locator("#picture").screenshot();
  await page.dragAndDrop("#picture", "#picture", {
    sourcePosition: { x: 300, y: 200 },
    targetPosition: { x: 360, y: 220 },
  });
  await page.waitForFunction(() => document.getElementById("camera").value === "-1");
  assert.ok(shareChanged(before, await page.locator("#picture").screenshot()) > 0.2);
});

test("the slider has a mark shortly before each goal", async () => {
  const page = await open("time=5&camera=close-up");
  const marks = await page.$eval("#time", (slider) => [...slider.list.options].map(({ value }) => Number(value)));
  await page.close();
  const goals = String(cli("trace", name, "match"))
    .split("\n")
    .filter((line) => line.includes(",goal,"))
    .map(parseFloat);
  assert.ok(goals.length > 0);
  assert.equal(marks.length, goals.length);
  marks.sort((one, other) => one - other);
  marks.forEach((mark, index) => assert.ok(Math.abs(goals[index] - 4 - mark) < 0.01));
});
