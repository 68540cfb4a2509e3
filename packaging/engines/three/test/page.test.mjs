// The web preview's page, as a viewer uses it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { PerspectiveCamera, Spherical, Vector3 } from "three";
import { Player, readPack } from "../dist/index.js";
import { browseTemplate } from "./browser.mjs";
import { bytesOf, cli, jsonOf } from "./support.mjs";

// In this template the home side scores at the +X end at 0:20, a wave starts at 0:38, and little happens from 1:25 on.
const name = "league-ground";
const { browser, address, close } = await browseTemplate(name);
after(close);
const manifest = () => jsonOf(name, "pack.json");

/** Most tests read only the controls, and drawing in software is slow. */
function skipDrawing() {
  for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    WebGL2RenderingContext.prototype[call] = () => {};
  }
}

/** A page that closes with the test, which fails on any error in it. */
async function newPage(context, { draws = false, pack, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 480, height: 320 }, ...options });
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  context.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  if (!draws) {
    await page.addInitScript(skipDrawing);
  }
  if (pack) {
    await page.route("**/pack.json*", (route) => route.fulfill({ json: pack }));
  }
  return page;
}

async function visit(page, url) {
  await page.goto(url);
  await page.waitForSelector("#status:not(:has-text('Loading')), #status[hidden]", { state: "attached" });
  assert.ok(await page.isHidden("#status"), await page.textContent("#status"));
  return page;
}

const open = async (context, query, options) => visit(await newPage(context, options), `${address}?fast&${query}`);
const desktop = { viewport: { width: 1100, height: 560 } };

/** Waits until the page has drawn all that was done to it. */
const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** What the viewer copies from the address bar, which takes the focus from the page. */
async function linkOf(page) {
  await drawn(page);
  return new URL(await page.evaluate(() => (dispatchEvent(new Event("blur")), location.href)));
}

async function viewIn(page) {
  const { searchParams } = await linkOf(page);
  const [eye, target, [fov]] = ["eye", "target", "fov"].map((id) => searchParams.get(id).split(",").map(Number));
  return { eye, target, fov };
}

/** Sets a control even while it is behind the More button. */
async function set(page, id, value) {
  await page.$eval(
    id,
    (input, text) => Object.assign(input, { value: text }).dispatchEvent(new Event("input", { bubbles: true })),
    String(value),
  );
  await drawn(page);
}

const chooseCamera = (page, camera) =>
  set(
    page,
    "#camera",
    manifest().cameras.findIndex((each) => each.name === camera),
  );

/** Clicks a button that fires an event, and pauses before any time has passed. */
async function fire(page, button) {
  await page
    .locator(button)
    .evaluate((element) => [element, document.getElementById("play")].forEach((each) => each.click()));
  await drawn(page);
}

async function drag(page, [x, y], button = "left") {
  await page.mouse.move(200, 120);
  await page.mouse.down({ button });
  await page.mouse.move(200 + x, 120 + y);
  await page.mouse.up({ button });
}

async function pictureOf(page) {
  await drawn(page);
  return page.locator("#picture").screenshot({ style: "#messages, #panel { visibility: hidden }" });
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

function render(time, words, size = "320x180") {
  cli("render", name, ...words, `--time=${time}`, `--size=${size}`, "--quality=fast", "-o", "preview.png");
  return bytesOf("preview.png");
}

const wordsOf = ({ eye, target, fov }) => [`--eye=${eye}`, `--target=${target}`, `--fov=${fov}`];

/** The view of a camera of the pack. A free orbit starts from it, and puts it in the link. */
async function viewAt(page, camera, time) {
  await set(page, "#camera", camera);
  await set(page, "#time", time);
  await set(page, "#camera", -1);
  return viewIn(page);
}

/** The times of the recorded events whose line of the trace has `text`. */
const timesOf = (text, ...words) =>
  cli("trace", name, "match", ...words)
    .split("\n")
    .filter((line) => line.includes(text))
    .map(parseFloat);

test("the page shows how much of the pack has come", async (context) => {
  const page = await newPage(context);
  const { crowd, files } = manifest();
  const heldBack = new Promise((resolve) => page.route(`**/${crowd.seats.file}`, resolve));
  await page.goto(`${address}?fast&time=0`);
  await page.waitForFunction(() => document.getElementById("progress").position > 0.9);
  const [loaded, total] = /([\d.]+) of ([\d.]+) MB/
    .exec(await page.textContent("#status"))
    .slice(1)
    .map(Number);
  const listed = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
  assert.ok(
    loaded < total && total > 0.9 * listed && total < listed + 0.1,
    `${loaded} of ${total}, and ${listed} listed`,
  );
  await (await heldBack).continue();
  await page.waitForSelector("#status", { state: "hidden" });
});

test("a file that is missing or damaged is named", async (context) => {
  const script = Buffer.from(bytesOf(name, "player.js"));
  for (const [file, answer] of [
    ["player.js", { status: 404 }],
    ["player.js", { body: script.subarray(0, script.length >> 1) }],
    [manifest().crowd.seats.file, { status: 404 }],
  ]) {
    const page = await browser.newPage();
    context.after(() => page.close());
    await page.route(`**/${file}`, (route) => route.fulfill(answer));
    await page.goto(address);
    await page.waitForSelector("#status:not(:has-text('Loading'))");
    assert.match(await page.innerText("#status"), new RegExp(`cannot be played: ${file}`));
  }
});

test("a context that the browser takes away is reported", async (context) => {
  const page = await newPage(context);
  await visit(page, address);
  await page.$eval("#picture", (canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await page.waitForSelector("#status:has-text('taken WebGL away')");
});

test("the director's camera cuts as the command line's does", async (context) => {
  const page = await open(context, "time=0");
  const director = manifest().cameras.findIndex((camera) => camera.director);
  const [beforeGoal, celebration, wave, corner] = [18, 25, 41, timesOf(",corner,away,")[0] + 1];
  for (const time of [beforeGoal, celebration, wave, corner]) {
    const view = await viewAt(page, director, time);
    const changed = shareChanged(render(time, wordsOf(view)), render(time, ["--camera=director"]));
    assert.ok(changed < 0.005, `${changed} of the pixels differ at ${time} s`);
  }
  assert.deepEqual(await viewAt(page, director, 31), await viewAt(page, 0, 31));

  await set(page, "#time", 90);
  await fire(page, "text=Away goal");
  const { target, fov } = await viewAt(page, director, 93);
  assert.ok(fov === 34 && target[0] > manifest().fieldSize[0] / 2, "it cuts to the away fans, at the +X end");
});

test("the director aims at a placed wave, but follows the ball for a placed goal", async (context) => {
  const { cameras, fieldSize, fieldLevel } = manifest();
  const director = cameras.findIndex((camera) => camera.director);
  // The ball is at the +X end at 0:20.
  const page = await open(context, "time=0&event=20.2,goal,home,-60,0&event=90,wave,none,-30,45");
  assert.ok((await viewAt(page, director, 20.5)).eye[0] > fieldSize[0] / 2);
  assert.deepEqual((await viewAt(page, director, 93)).target, [-30, fieldLevel + 5, 45]);
});

test("a camera that changes ends is at the end where the play is, between a director's cuts too", async (context) => {
  const view = { eye: [-56, 12, -8], target: [-3, 0, 1], fov: 40 };
  const end = { name: "end", ...view, follow: 0, followAcross: 0, director: false, changesEnds: true };
  const page = await open(context, "time=0", { pack: { ...manifest(), cameras: [end, { ...end, director: true }] } });
  const otherEnd = { eye: [56, 12, 8], target: [3, 0, -1], fov: 40 };
  assert.deepEqual(await viewAt(page, 0, 20), otherEnd);
  assert.deepEqual(await viewAt(page, 1, 31), otherEnd);
  assert.deepEqual((await viewAt(page, 0, timesOf(",corner,away,")[0])).eye, end.eye);
});

test("the page fires events, scrubs and orbits", async (context) => {
  const page = await open(context, "time=5&camera=close-up", desktop);
  await page.click("text=Away goal");
  await page.click("text=Pause");
  await page.waitForSelector("#score:has-text('0 – 1')");
  await page.fill("#time", "1");
  await page.waitForSelector("#score:has-text('0 – 0')");
  await page.fill("#time", "6");
  await page.click("text=Clear events");
  assert.deepEqual((await linkOf(page)).searchParams.getAll("event"), []);
  assert.deepEqual([await page.textContent("#score"), await page.textContent("#clock")], ["0 – 0", "0:06"]);

  await page.click("#picture");
  assert.equal((await linkOf(page)).searchParams.get("camera"), "close-up");
  await drag(page, [60, 20]);
  // A drag across the picture's height is a full turn about the camera's target.
  const { height } = await page.locator("#picture").boundingBox();
  const { eye, target } = manifest().cameras.find((camera) => camera.name === "close-up");
  const offset = new Spherical().setFromVector3(new Vector3(...eye).sub(new Vector3(...target)));
  offset.theta -= (2 * Math.PI * 60) / height;
  offset.phi -= (2 * Math.PI * 20) / height;
  const orbited = new Vector3().setFromSpherical(offset).add(new Vector3(...target));
  assert.ok(orbited.distanceTo(new Vector3(...(await viewIn(page)).eye)) < 0.01);
  assert.equal(await page.inputValue("#camera"), "-1");
});

test("the orbit stays above the ground", async (context) => {
  const page = await open(context, "time=0&eye=0,-30,40&target=0,-40,0");
  const moves = {
    link: () => set(page, "#time", 1),
    tilt: () => drag(page, [0, -110]),
    pan: () => drag(page, [0, -110], "right"),
    zoom: () => page.mouse.move(240, 200).then(() => page.mouse.wheel(0, -6000)),
  };
  for (const [move, make] of Object.entries(moves)) {
    await make();
    const height = (await viewIn(page)).eye[1] - manifest().fieldLevel;
    assert.ok(height > 0.1 && height < 5, `the eye is ${height} m up after a ${move}`);
    await chooseCamera(page, "broadcast");
  }
});

test("a copied link gives the same picture", async (context) => {
  const page = await open(context, "scenario=derby&camera=close-up&time=85", { draws: true });
  await drag(page, [8, 4]);
  await set(page, "#hour", 19.25);
  await set(page, "#attendance", 0.8);
  await fire(page, "button:text('Wave')");
  await set(page, "#time", 85.5);
  await fire(page, "text=Away goal");
  await set(page, "#time", 86.5);
  const [picture, link] = [await pictureOf(page), await linkOf(page)];
  assert.ok(shareChanged(picture, await pictureOf(await visit(page, link.href))) < 0.001);
  // The page writes its address anew after a change.
  await set(page, "#time", 87);
  await linkOf(page);
  await set(page, "#time", 86.5);
  assert.equal((await linkOf(page)).href, link.href);

  const { width, height } = await page.locator("#picture").boundingBox();
  const words = [...wordsOf(await viewIn(page)), "--scenario=derby", "--hour=19.25"];
  await set(page, "#attendance", manifest().scenarios.find((each) => each.name === "derby").attendance);
  await page.$eval("#clear", (button) => button.click());
  const withoutEvents = await pictureOf(page);
  assert.ok(shareChanged(picture, withoutEvents) > 0.05);
  const changed = shareChanged(withoutEvents, render(86.5, words, `${width}x${height}`));
  assert.ok(changed < 0.1, `${changed} of the pixels differ from the command line's picture of the link's view`);
});

test("the address follows the running time, and a button copies it", async (context) => {
  const page = await open(context, "", { ...desktop, permissions: ["clipboard-read", "clipboard-write"] });
  await page.waitForFunction(() => Number(new URLSearchParams(location.search).get("time")) > 1);
  await page.click("text=Pause");
  await page.click("text=Copy link");
  const copied = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(copied.href, page.url());
  assert.equal(copied.searchParams.get("time"), await page.inputValue("#time"));
});

test("a link of the first release opens as it did", async (context) => {
  const page = await open(context, "scenario=Derby&camera=AERIAL&time=0:22&hour=21:30&attendance=0.5&wind=7&bare");
  const texts = [
    "#scenario :checked",
    "#camera :checked",
    "#clock",
    "#hourShown",
    "#attendanceShown",
    "#windShown",
    "#play",
    "#notice",
  ];
  assert.deepEqual(await Promise.all(texts.map((id) => page.textContent(id))), [
    "derby",
    "aerial",
    "0:22",
    "21:30",
    "50%",
    "100%",
    "Play",
    "",
  ]);
  assert.ok(await page.isHidden("#bar"));
});

test("a damaged link shows what it can, and says what it ignores", async (context) => {
  const page = await newPage(context);
  for (const [query, said] of [
    [
      "scenario=<b>x</b>&camera=%E0%A4&hour=Infinity&wind=&eye=1,2&target=a,b,c&fov=NaN",
      /scenario.*<b>x<\/b>.*camera.*hour/,
    ],
    ["event=&event=1,dance&event=x,goal&event=1,wave,none,1.2.3,-&event=1e99,lull", /“” is not.*“dance”.*“x” is not/],
    [`eye=1e99,1,1&target=1e99,1,1&${"event=1,lull&".repeat(150)}`, /first 100.*apart/],
  ]) {
    await visit(page, `${address}?fast&time=9&event=3,Goal,AWAY&${query}`);
    assert.match(await page.innerText("#notice"), said);
    assert.deepEqual([await page.textContent("#clock"), await page.textContent("#score")], ["0:09", "0 – 1"]);
  }
});

test("a fired event shows, or the page says why not", async (context) => {
  const page = await open(context, "time=24", desktop);
  const obstacle = () => page.innerText("#obstacle");
  await fire(page, "button:text('Wave')");
  // The goal's mode lasts 12 s.
  assert.match(await obstacle(), /wave at 0:24 is outranked until 0:32 by the mode “goal”, from the home goal at 0:20/);
  await set(page, "#time", 37);
  assert.equal(await obstacle(), "");

  await set(page, "#time", 90);
  await fire(page, "text=Home miss");
  assert.equal(await obstacle(), "");
  await chooseCamera(page, "away end");
  assert.match(await obstacle(), /home miss at 1:30 shows out of view.*“home/);
  await set(page, "#attendance", 0);
  assert.match(await obstacle(), /empty/);
  await page.selectOption("#event", { label: "throw-in" });
  await fire(page, "#fire");
  assert.match(await obstacle(), /home throw-in at 1:30 starts no mode/);

  const end = await page.getAttribute("#time", "max");
  await set(page, "#time", end);
  await page.click("text=Home goal");
  await page.waitForFunction((time) => document.getElementById("time").valueAsNumber > time + 0.1, Number(end));
});

test("a fired wave starts in view", async (context) => {
  const page = await open(context, "time=90");
  const { width, height } = await page.locator("#picture").boundingBox();
  const player = new Player(await readPack(async (file) => bytesOf(name, file)));
  const { field, seats, blocks, waveLap, waveWidth } = player.pack.crowd;
  for (const chosen of ["close-up", "home end", "away end", "broadcast", "director"]) {
    await page.$eval("#clear", (button) => button.click());
    await chooseCamera(page, chosen);
    await set(page, "#time", 90);
    await fire(page, "button:text('Wave')");
    const [x, z] = (await linkOf(page)).searchParams.get("event").split(",").slice(3).map(Number);
    const { eye, target, fov } = await viewAt(page, await page.inputValue("#camera"), 91.5);
    const camera = new PerspectiveCamera(fov, width / height);
    camera.position.set(...eye);
    camera.lookAt(...target);
    camera.updateMatrixWorld();

    const [placeX, , placeZ] = field.toWorld([x, 0, z]);
    player.begin(0, true);
    player.postEvent(90, "wave", "none", [placeX, placeZ]);
    const { crest } = player.update(91.5);
    const risen = blocks.flatMap(({ origin, step, firstSeat, seatCount }) =>
      Array.from({ length: seatCount }, (_, seat) => seats.at(firstSeat + seat))
        .filter(({ wave }) => Math.abs(wave - crest - Math.round(wave - crest)) * waveLap < waveWidth / 2)
        .map(({ offset }) => offset.map((steps, axis) => origin[axis] + step * steps)),
    );
    const inView = risen.filter((position) =>
      new Vector3(...position)
        .project(camera)
        .toArray()
        .every((axis) => Math.abs(axis) < 1),
    );
    assert.ok(inView.length > 50, `${inView.length} of the ${risen.length} who have risen are in view of ${chosen}`);
  }
});

test("the pack's own events can be fired, and names stay text", async (context) => {
  const own = '<img src=x> pyro, 50% & "more",away';
  const pack = manifest();
  const mode = pack.crowd.modes.findIndex((each) => each.name === "applause");
  pack.crowd.rules.push({ event: pack.crowd.events.push(own) - 1, relation: "any", minimumPassion: 0, mode });
  pack.teams[0] = "<img src=y>";
  const page = await open(context, "time=90", { ...desktop, pack });
  await fire(page, "button:text('Wave')");
  await set(page, "#time", 91);
  await page.selectOption("#event", { label: own });
  await fire(page, "#fire");
  await set(page, "#time", 92);
  await fire(page, "button:text('Wave')");
  await visit(page, (await linkOf(page)).href);
  assert.ok((await page.innerText("#obstacle")).endsWith(`“applause”, from the home ${own} at 1:31.`));
  assert.deepEqual([await page.innerText("#homeTeam"), await page.locator("img").count()], [pack.teams[0], 0]);
});

test("a goal's mark says whose it is, and leads up to it", async (context) => {
  const page = await open(context, "time=90", {
    ...desktop,
    pack: { ...manifest(), teams: manifest().teams.map((_, team) => `Team ${team}`) },
  });
  await fire(page, "text=Away goal");
  const { kits, homeTeam, awayTeam } = manifest().scenarios[0];
  for (const [side, team, times] of [
    ["Home", homeTeam, timesOf(",goal,home,")],
    ["Away", awayTeam, [90, ...timesOf(",goal,away,")]],
  ]) {
    const marks = page.getByRole("button", { name: `${side} goal by Team ${team} at ` });
    assert.deepEqual(
      await marks.allTextContents(),
      times.map(() => side[0]),
    );
    const channels = [1, 3, 5].map((at) => parseInt(kits[team].primary.slice(at, at + 2), 16));
    assert.equal(
      await marks.first().evaluate((mark) => getComputedStyle(mark).backgroundColor),
      `rgb(${channels.join(", ")})`,
    );
    await marks.first().click();
    assert.ok(Math.abs((await linkOf(page)).searchParams.get("time") - (times[0] - 4)) < 0.01);
  }
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 320, height: 640 },
]) {
  test(`the page fits a phone of ${viewport.width} x ${viewport.height}, and takes touches`, async (context) => {
    const page = await open(context, "time=5&camera=aerial", { viewport, isMobile: true, hasTouch: true });
    const picture = await page.locator("#picture").boundingBox();
    assert.ok(picture.width === viewport.width && picture.height > 0.85 * viewport.height, JSON.stringify(picture));
    await page.tap("#more");
    for (const control of await page.locator("#bar :is(button:not(.badge), select, input):visible").all()) {
      const { x, y, width, height } = await control.boundingBox();
      const fits = x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height;
      const isWhole = await control.evaluate((element) => element.scrollWidth <= element.clientWidth);
      assert.ok(
        fits && isWhole && Math.min(width, height) >= 40,
        await control.evaluate((element) => element.outerHTML),
      );
    }
    await page.tap("#fire");
    assert.ok(await page.isHidden("#panel"));
    await page.tap("#play");

    const session = await page.context().newCDPSession(page);
    async function touch(...steps) {
      for (const [step, type] of ["touchStart", "touchMove", "touchEnd"].entries()) {
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: (steps[step] ?? []).map((x) => ({ x, y: 150 })),
        });
      }
      const { eye, target } = await viewIn(page);
      return new Vector3(...eye).sub(new Vector3(...target));
    }
    const { eye, target } = manifest().cameras.find((camera) => camera.name === "aerial");
    const turned = await touch([150], [200]);
    assert.ok(turned.angleTo(new Vector3(...eye).sub(new Vector3(...target))) > 0.1);
    assert.ok((await touch([130, 190], [100, 220])).length() < 0.6 * turned.length());
  });
}
