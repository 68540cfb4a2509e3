import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { Spherical, Vector3 } from "three";
import { browseTemplate } from "./browser.mjs";
import { bytesOf, cli, farAway, jsonOf } from "./support.mjs";

const name = "league-ground";
const { browser, address, close } = await browseTemplate(name);
after(close);

async function open(query, site = address, manifest = undefined) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  const complaints = [];
  page.setDefaultTimeout(180_000);
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  if (manifest) {
    await page.route("**/pack.json*", (route) => route.fulfill({ json: manifest }));
  }
  await page.goto(`${site}?fast&${query}`);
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

test("a ground that is moved with its field looks as it did at the origin", async (context) => {
  const far = await browseTemplate(name + farAway);
  context.after(far.close);
  for (const [camera, hour] of [
    ["broadcast", 15],
    ["aerial", 22],
  ]) {
    const page = await open(`bare&camera=${camera}&time=22&hour=${hour}`, far.address);
    const changed = shareChanged(await page.screenshot(), preview(camera, 22, hour));
    await page.close();
    context.diagnostic(`${(100 * changed).toFixed(2)}% of pixels differ from the ${camera} camera`);
    assert.ok(changed < 0.03);
  }
});

test("a camera that changes ends shows a goal from the end where it is scored", async () => {
  // The home side scores at the +X end, at 0:20.
  const cameras = [{ name: "end", eye: [-56, 12, -8], target: [0, 0, 0], fov: 40, follow: 0, changesEnds: true }];
  const page = await open("bare&camera=end&time=20&hour=15", address, { ...jsonOf(name, "pack.json"), cameras });
  const shot = await page.screenshot();
  await page.close();
  const view = ["--eye", "56,12,8", "--target", "0,0,0", "--fov", "40", "--time", "20", "--hour", "15"];
  cli("render", name, ...view, "--quality", "fast", "--size", "960x540", "-o", "preview.png");
  assert.ok(shareChanged(shot, bytesOf("preview.png")) < 0.02);
});

test("the page fires events, scrubs and orbits", async () => {
  const page = await open("time=5&camera=close-up");
  await page.click("text=Away goal");
  await page.click("text=Pause");
  await page.waitForSelector("#score:has-text('0 – 1')");
  await page.fill("#time", "1");
  await page.waitForSelector("#score:has-text('0 – 0')");

  await page.dragAndDrop("#picture", "#picture", {
    sourcePosition: { x: 300, y: 200 },
    targetPosition: { x: 360, y: 220 },
  });
  await page.waitForFunction(() => document.getElementById("camera").value === "-1");
  // A drag across the picture's height is a full turn about the camera's target.
  const { width, height } = await page.locator("#picture").boundingBox();
  const { eye, target, fov } = jsonOf(name, "pack.json").cameras.find((camera) => camera.name === "close-up");
  const offset = new Spherical().setFromVector3(new Vector3(...eye).sub(new Vector3(...target)));
  offset.theta -= (2 * Math.PI * 60) / height;
  offset.phi -= (2 * Math.PI * 20) / height;
  const orbited = new Vector3()
    .setFromSpherical(offset)
    .add(new Vector3(...target))
    .toArray();
  const view = [`--eye=${orbited}`, `--target=${target}`, `--fov=${fov}`, `--size=${width}x${height}`];
  cli("render", name, ...view, "--time", "1", "--quality", "fast", "-o", "orbited.png");
  await page.addStyleTag({ content: "body * { visibility: hidden } #picture { visibility: visible }" });
  const changed = shareChanged(await page.locator("#picture").screenshot(), bytesOf("orbited.png"));
  assert.ok(changed < 0.03, `${changed} of the pixels differ`);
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

/** What the page says once `alter` has changed the browser's WebGL. */
async function statusWith(alter, argument) {
  const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
  page.setDefaultTimeout(60_000);
  await page.addInitScript(alter, argument);
  await page.goto(`${address}?fast&bare`);
  const status = await page.waitForSelector("#status:has-text('cannot be played')");
  const text = await status.textContent();
  await page.close();
  return text;
}

function lowerLimit([name, limit]) {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (key) {
    return key === this[name] ? limit : getParameter.call(this, key);
  };
}

test("a pack past a limit of the driver is refused with the limit", async () => {
  assert.match(await statusWith(lowerLimit, ["MAX_TEXTURE_SIZE", 256]), /needs \d+ pixels on a side.*allows 256/);
  assert.match(await statusWith(lowerLimit, ["MAX_RENDERBUFFER_SIZE", 256]), /spectators needs 512 .*allows 256/);
  assert.match(await statusWith(lowerLimit, ["MAX_ARRAY_TEXTURE_LAYERS", 0]), /layers.*allows 0/);
});

test("a driver that fails is named", async () => {
  const runOutIn = (name) => {
    const calls = WebGL2RenderingContext.prototype;
    const [call, errors] = [calls[name], []];
    calls[name] = function (...values) {
      errors.push(this.OUT_OF_MEMORY);
      call.apply(this, values);
    };
    calls.getError = () => errors.pop() ?? 0;
  };
  assert.match(await statusWith(runOutIn, "texStorage3D"), /not enough graphics memory for a sprite sheet/);
  assert.match(await statusWith(runOutIn, "bufferData"), /not enough graphics memory for the scene/);
  const refuseTargets = () => (WebGL2RenderingContext.prototype.checkFramebufferStatus = () => 0x8cdd);
  assert.match(await statusWith(refuseTargets), /cannot draw into/);
  const loseContext = () => {
    WebGL2RenderingContext.prototype.drawElements = function () {
      this.getExtension("WEBGL_lose_context")?.loseContext();
    };
  };
  assert.match(await statusWith(loseContext), /taken WebGL away/);
});

test("a camera that holds a NaN is refused", async () => {
  assert.match(await statusWith(() => (Math.tan = () => NaN)), /camera's matrices/);
});
