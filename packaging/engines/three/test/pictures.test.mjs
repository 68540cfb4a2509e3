// The view in its own light, against the editor's preview.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { bytesOf, cli, exportTemplate, farAway, jsonOf, movedFar, scratch } from "./support.mjs";
import { browsePack } from "./viewer.mjs";

const name = "league-ground";
const size = [480, 272];
const [goal, beforeGoal] = [22, 12];
const shots = {
  "the front row": { eye: [-3, 3.6, -36.5], target: [-4, 3.4, -44], fov: 40, hour: 15 },
  "the home end": { eye: [-40, 9, 14], target: [-66, 3, -2], fov: 40, hour: 17.5 },
  "the air": { eye: [-120, 125, 165], target: [0, -6, 0], fov: 34, hour: 17.5 },
  "the air at night": { eye: [-120, 125, 165], target: [0, -6, 0], fov: 34, hour: 22.5 },
};
const mostDifference = 0.03;

/** The share of tiles of 4 x 4 pixels whose mean differs by more than 16 of 255 in some channel. */
function difference(...pictures) {
  const [one, other] = pictures.map((bytes) => PNG.sync.read(Buffer.from(bytes)).data);
  const [across, down] = size.map((pixels) => pixels / 4);
  const sums = Array.from({ length: across * down }, () => [0, 0, 0]);
  for (let pixel = 0; pixel < one.length / 4; ++pixel) {
    const tile = sums[((pixel % size[0]) >> 2) + across * (Math.floor(pixel / size[0]) >> 2)];
    tile.forEach((_, channel) => (tile[channel] += one[4 * pixel + channel] - other[4 * pixel + channel]));
  }
  return sums.filter((tile) => tile.some((sum) => Math.abs(sum) > 16 * 16)).length / sums.length;
}

function preview({ eye, target, fov, hour }) {
  const view = [`--eye=${eye}`, `--target=${target}`, `--fov=${fov}`, `--hour=${hour}`, `--size=${size.join("x")}`];
  cli("render", "unshared", ...view, `--time=${goal}`, "--quality", "best", "-o", "preview.png");
  return bytesOf("preview.png");
}

/** A PNG file for each of `takes`. */
async function drawn(template, takes, options) {
  const { run, close } = await browsePack(template);
  const urls = await run(
    async ({ open, cameraAt }, { takes, size, options }) => {
      const { camera, player, renderer, draw } = await open({
        size,
        options,
        parameters: { antialias: true },
        from: takes[0],
      });
      return takes.map((take) => {
        camera.copy(cameraAt(take, camera.aspect));
        player.setConditions({ hour: take.hour });
        draw(take.time);
        return renderer.domElement.toDataURL();
      });
    },
    { takes, size, options },
  ).finally(close);
  return urls.map((url) => Buffer.from(url.split(",")[1], "base64"));
}

exportTemplate(name);
// The view draws a billboard for each seat, where the preview's benches would leave out some hands and feet.
const project = jsonOf(`${name}.grandstand`);
project.crowd.benchSize = 1;
writeFileSync(join(scratch, "unshared.grandstand"), JSON.stringify(project));
cli("export", "unshared.grandstand", "-o", "unshared");
const previews = new Map(Object.values(shots).map((shot) => [shot, preview(shot)]));

async function differences(context, names, { template = name, options, change = (shot) => shot }) {
  const pictures = await drawn(
    template,
    names.map((each) => change(shots[each])),
    options,
  );
  return names.map((each, index) => {
    const share = difference(pictures[index], previews.get(shots[each]));
    context.diagnostic(`${(100 * share).toFixed(2)}% of tiles differ from ${each}`);
    return share;
  });
}

test("a goal looks as in the preview", async (context) => {
  assert.ok(Math.max(...(await differences(context, Object.keys(shots), {}))) < mostDifference);
});

test("the measure tells a crowd that does not celebrate", async (context) => {
  const change = (shot) => ({ ...shot, time: beforeGoal });
  assert.ok(
    Math.min(...(await differences(context, ["the front row", "the home end"], { change }))) > 2 * mostDifference,
  );
});

test("the measure tells missing shadows", async (context) => {
  const [share] = await differences(context, ["the air"], { options: { shadows: false } });
  assert.ok(share > mostDifference);
});

test("a ground that is moved with its field looks as it did at the origin", async (context) => {
  const template = name + farAway;
  exportTemplate(template);
  const change = (shot) => ({ ...shot, eye: movedFar(shot.eye), target: movedFar(shot.target) });
  const shares = await differences(context, ["the home end", "the air at night"], { template, change });
  assert.ok(Math.max(...shares) < mostDifference);
});
