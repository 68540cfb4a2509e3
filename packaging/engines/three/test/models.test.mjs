import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { browseExport } from "./browser.mjs";
import { cli, jsonOf, root, scratch } from "./support.mjs";

const models = join(root, "tests/fixtures/models");

test("a red leaf that a trunk model brings is cut out, and shows through faint glass", async (context) => {
  cli("new", "empty", "own.grandstand");
  cli("import", "own.grandstand", "model", join(models, "opacity-map/glass.gltf"), "--offset", "0,3,1");
  const project = jsonOf("own.grandstand");
  const trunkFile = join(models, "tree-with-own-leaves/tree.gltf");
  project.species = [{ id: "own", name: "own", trunkFile, levels: [], leafGroups: [] }];
  project.trees = [{ id: "tree", species: "own", position: [0, 0, 0] }];
  project.cameras = [{ id: "near", name: "near", eye: [0, 5, 10], target: [0, 5, 0], fov: 40, follow: 0 }];
  writeFileSync(join(scratch, "own.grandstand"), JSON.stringify(project));
  cli("export", "own.grandstand", "--format", "web", "-o", "own");

  const { browser, address, close } = await browseExport("own");
  context.after(close);
  const page = await browser.newPage({ viewport: { width: 200, height: 200 } });
  await page.goto(`${address}?fast&bare&camera=near&time=0&hour=15`);
  await page.waitForSelector("#status[hidden]", { state: "attached", timeout: 180_000 });
  const { data } = PNG.sync.read(await page.screenshot());
  const colorAt = (x, y) => [...data.subarray(4 * (200 * y + x)).slice(0, 3)];
  // The leaf's quad reaches 55 pixels from the middle, and the glass covers all of it.
  const [leaf, corner] = [colorAt(100, 100), colorAt(54, 54)];
  assert.ok(leaf[0] > 2 * leaf[2], `the leaf is ${leaf}`);
  assert.ok(corner[2] > 150, `the quad's corner is ${corner}`);
});
