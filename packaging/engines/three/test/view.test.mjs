// PackView among the rest of three.js. Each function that is given to `run` runs in the browser.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { exportTemplate, root, scratch } from "./support.mjs";
import { browsePack } from "./viewer.mjs";

exportTemplate("league-ground");
const { run, close } = await browsePack("league-ground");
after(close);

// The grass, a full stand, trees, a floodlight and the sky.
const from = { eye: [-10, 9, 0], target: [-45, 9, -44], fov: 50 };
const same = 0.005;

test("a canvas with alpha shows the pack, with no holes at the edges of billboards", async () => {
  const [changed, leastAlpha, bareAlpha] = await run(async ({ open, shareChanged, meanOf }, from) => {
    const drawn = async (alpha, options) =>
      (await open({ from, options, parameters: { alpha, antialias: true } })).draw();
    const clear = await drawn(true);
    const least = clear.reduce((alpha, value, at) => (at % 4 === 3 ? Math.min(alpha, value) : alpha), 255);
    const bare = await drawn(true, { scenery: false, weather: false });
    return [shareChanged(clear, await drawn(false)), least, meanOf(bare, 3)];
  }, from);
  assert.ok(changed < same && leastAlpha === 255, `${changed} of pixels changed, and alpha falls to ${leastAlpha}`);
  assert.ok(bareAlpha > 15 && bareAlpha < 128, `the crowd and trees alone have a mean alpha of ${bareAlpha}`);
});

for (const setting of ["reversedDepthBuffer", "logarithmicDepthBuffer"]) {
  test(`${setting} gives the same picture, with a game's own mesh among the crowd`, async () => {
    const [isOn, changes] = await run(
      async ({ open, shareChanged, three }, { from, setting }) => {
        const pictures = [];
        let capabilities;
        for (const isOn of [false, true]) {
          const { scene, draw, player, renderer } = await open({ from, parameters: { [setting]: isOn } });
          const pole = new three.Mesh(new three.BoxGeometry(8, 40, 1), new three.MeshBasicMaterial({ color: "#f0f" }));
          scene.add(pole.translateX(-35).translateZ(-50));
          const byDay = draw();
          player.setConditions({ hour: 23, weather: "rain" });
          pictures.push([byDay, draw()]);
          capabilities = renderer.capabilities;
        }
        return [capabilities[setting], pictures[0].map((picture, index) => shareChanged(picture, pictures[1][index]))];
      },
      { from, setting },
    );
    assert.ok(isOn && Math.max(...changes) < 2 * same, `${changes} of pixels changed`);
  });
}

test("a context that is lost and restored gives the same picture", async () => {
  const changed = await run(async ({ open, shareChanged }) => {
    const from = { eye: [-120, 125, 165], target: [0, 0, 0], fov: 30 };
    const { draw, renderer } = await open({ from, conditions: { hour: 18 } });
    const event = (name) =>
      new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve)));
    const before = draw();
    renderer.forceContextLoss();
    await event("webglcontextlost");
    draw();
    renderer.forceContextRestore();
    await event("webglcontextrestored");
    return shareChanged(before, draw());
  });
  assert.equal(changed, 0);
});

test("a view that is moved, turned and scaled with its camera gives the same picture", async () => {
  const changes = await run(async ({ open, shareChanged }, from) => {
    const { draw, view, camera, player } = await open({ from });
    const dayAndNight = () => [17, 23].map((hour) => (player.setConditions({ hour }), draw()));
    const before = dayAndNight();
    view.object.position.set(30, -7, 12);
    view.object.rotation.set(0.4, 2, -0.3);
    view.object.scale.setScalar(0.1);
    view.object.updateMatrixWorld();
    camera.position.applyMatrix4(view.object.matrixWorld);
    camera.quaternion.premultiply(view.object.quaternion);
    Object.assign(camera, { near: 0.1, far: 1200 }).updateProjectionMatrix();
    return dayAndNight().map((picture, index) => shareChanged(picture, before[index]));
  }, from);
  assert.ok(Math.max(...changes) < 2 * same, `${changes} of pixels changed`);
});

test("two cameras see one update as each would see its own", async () => {
  const changes = await run(async ({ open, cameraAt, shareChanged }, from) => {
    const other = { eye: [120, 60, 90], target: [0, 0, 0] };
    const { view, player, renderer, scene, camera, pixels, draw } = await open({ from });
    const alone = [draw(), (await open({ from: other })).draw()];
    view.update(player.update(22));
    return [1, 0].map((index) => {
      renderer.render(scene, index === 0 ? camera : cameraAt(other, camera.aspect));
      return shareChanged(pixels(), alone[index]);
    });
  }, from);
  assert.ok(Math.max(...changes) < same, `${changes} of pixels changed`);
});

test("the scene's lights, fog and tone mapping apply, and the view's own light comes back without them", async () => {
  const seen = await run(async ({ open, three, meanOf, shareChanged }, from) => {
    const { draw, scene, renderer } = await open({ from, options: { weather: false } });
    const means = () => [draw()].flatMap((picture) => [0, 1, 2].map((channel) => meanOf(picture, channel)));
    const own = draw();
    const light = new three.AmbientLight("#f00", 3);
    scene.add(light);
    const red = means();
    Object.assign(renderer, { toneMapping: three.LinearToneMapping, toneMappingExposure: 0.2 });
    const dimmed = means();
    renderer.toneMapping = three.NoToneMapping;
    scene.fog = new three.Fog("#00f", 0, 1);
    const fogged = means();
    scene.fog = null;
    scene.remove(light);
    return { red, dimmed, fogged, changed: shareChanged(own, draw()) };
  }, from);
  const { red, dimmed, fogged, changed } = seen;
  // The lamps' faces shine by themselves.
  assert.ok(red[0] > 30 && red[1] < 1 && red[2] < 1, JSON.stringify(seen));
  assert.ok(dimmed[0] < 0.6 * red[0] && fogged[0] < 1 && fogged[2] > 128 && changed === 0, JSON.stringify(seen));
});

for (const kind of ["DirectionalLight", "PointLight"]) {
  test(`trees and spectators cast shadows from the scene's ${kind}, and take them`, async () => {
    const seen = await run(async ({ open, three, shareChanged }, kind) => {
      const options = { scenery: false, weather: false };
      const { draw, scene, renderer, view, camera, pack } = await open({
        from: { eye: [0, 1, 1], target: [0, 0, 0] },
        options,
      });
      renderer.shadowMap.enabled = true;
      const floor = new three.Mesh(
        new three.PlaneGeometry(900, 900).rotateX(-Math.PI / 2),
        new three.MeshLambertMaterial(),
      );
      const roof = new three.Mesh(new three.BoxGeometry(30, 1, 30));
      const light = Object.assign(new three[kind]("#fff", 3), { castShadow: true, decay: 0 });
      Object.assign(light.shadow.camera, { left: -30, right: 30, top: 30, bottom: -30 });
      scene.add(Object.assign(floor, { receiveShadow: true }), light, light.target ?? floor);
      const subjects = { tree: pack.trees[0].position, crowd: pack.crowd.blocks[0].origin };
      const casters = view.object.getObjectsByProperty("castShadow", true);
      const shares = {};
      for (const [subject, place] of Object.entries(subjects)) {
        const at = new three.Vector3(...place);
        camera.position.set(0, 30, 25).add(at);
        camera.lookAt(at);
        light.position.set(-30, 60, 10).add(at);
        light.target?.position.copy(at);
        const [unshaded, shaded] = [false, true].map(
          (casts) => (casters.forEach((each) => (each.castShadow = casts)), draw()),
        );
        // On the floor alone.
        shares[subject] = shareChanged(
          unshaded,
          shaded.map((value, at) => (unshaded[at - (at % 4) + 2] > 200 ? value : unshaded[at])),
        );
        floor.visible = false;
        const open = draw();
        scene.add(Object.assign(roof, { castShadow: true }));
        roof.position.lerpVectors(at, light.position, 0.7);
        shares[`${subject} under a roof`] = shareChanged(open, draw());
        scene.remove(roof);
        floor.visible = true;
      }
      return shares;
    }, kind);
    assert.ok(Math.min(...Object.values(seen)) > 0.01, JSON.stringify(seen));
  });
}

test("post-processing gives the same picture as the canvas", async () => {
  const changed = await run(async ({ open, shareChanged, EffectComposer, RenderPass, OutputPass }, from) => {
    const { draw, renderer, scene, camera, pixels } = await open({ from });
    const direct = draw();
    const composer = new EffectComposer(renderer);
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(new OutputPass());
    composer.render();
    return shareChanged(direct, pixels());
  }, from);
  // Nets and glare blend in linear light there.
  assert.ok(changed < 2 * same, `${changed} of pixels changed`);
});

test("rays meet the ground and each trunk where it stands, and nothing else", async () => {
  const { centre, sky, trunks, count } = await run(async ({ open, three }, from) => {
    const { draw, view, pack } = await open({ from });
    view.object.position.x = 1000;
    draw();
    const cast = ([x, y, z], direction, far = Infinity) =>
      new three.Raycaster(new three.Vector3(x + 1000, y, z), new three.Vector3(...direction), 0, far).intersectObject(
        view.object,
      );
    const isTree = ({ object }) => pack.species.some(({ name }) => name === object.name);
    const meetsTrunk = ({ position: [x, y, z] }) => cast([x - 2, y + 0.3, z], [1, 0, 0], 4).some(isTree);
    return {
      centre: [...cast([0, 50, 0], [0, -1, 0]), ...cast([-5, 1, 0], [1, 0, 0], 10)].map(({ point }) => point.y),
      sky: cast([0, 50, 0], [0, 1, 0]).length,
      trunks: pack.trees.filter(meetsTrunk).length,
      count: pack.trees.length,
    };
  }, from);
  assert.ok(centre.length > 0 && centre.every((y) => y < 0.2), `a ray meets something ${Math.max(...centre)} m up`);
  assert.deepEqual([sky, trunks, count > 10], [0, count, true]);
});

test("a scoreboard shows the score, and disposing frees all that the view holds", async () => {
  const { changed, held, left } = await run(async ({ open, cameraAt, shareChanged }, from) => {
    const { draw, view, pack, camera, renderer } = await open({ from });
    draw();
    const [{ center, yaw }] = pack.venue.scoreboards;
    const [x, z] = [Math.sin, Math.cos].map((ratio) => 12 * ratio((yaw * Math.PI) / 180));
    camera.copy(cameraAt({ eye: [center[0] + x, center[1], center[2] + z], target: center }, camera.aspect));
    const before = draw();
    view.score = [7, 4];
    const changed = shareChanged(before, draw());
    const held = { ...renderer.info.memory };
    view.dispose();
    return { changed, held, left: { ...renderer.info.memory, programs: renderer.info.programs.length } };
  }, from);
  assert.ok(changed > 0.01 && held.geometries > 10 && held.textures > 10);
  assert.deepEqual(left, { geometries: 0, textures: 0, programs: 0 });
});

test("a pack without scenery plays", async () => {
  const changed = await run(async ({ open, shareChanged }, from) => {
    const bare = ({ venue }) => ({ scenery: null, venue: { ...venue, lamps: [], scoreboards: [] } });
    const [without, hidden] = [await open({ from, change: bare }), await open({ from, options: { scenery: false } })];
    return [shareChanged(without.draw(), hidden.draw()), shareChanged(without.draw(), without.draw(12))];
  }, from);
  assert.ok(changed[0] === 0 && changed[1] > 0.02, `${changed} of pixels changed`);
});

test("an atlas's pages may be shared among several files", async () => {
  const changed = await run(async ({ open, shareChanged }, from) => {
    // Each file is named twice, and every sprite moves to the second copy.
    function change({ crowd: { sheet } }) {
      sheet.sprites.bytes.forEach((page, at, bytes) => (bytes[at] = at % 16 === 12 ? page + sheet.pages : page));
      [...sheet.color, ...sheet.mask].forEach((files) => files.push(...files));
      sheet.pages *= 2;
    }
    const options = { scenery: false, shadows: false };
    return shareChanged((await open({ from, options })).draw(), (await open({ from, options, change })).draw());
  }, from);
  assert.equal(changed, 0);
});

test("the released README's program draws a pack of version 1", async () => {
  cpSync(join(root, "tests/fixtures/version-1/town/pack"), join(scratch, "version-1"), { recursive: true });
  const released = await browsePack("version-1");
  const changed = await released
    .run(async ({ open, cameraAt, shareChanged }, from) => {
      const { pack, player, camera, draw } = await open({ from });
      const [x, y, z] = pack.crowd.blocks[0].origin;
      camera.copy(cameraAt({ eye: [0.7 * x, y + 4, 0.7 * z], target: [x, y, z] }, camera.aspect));
      player.begin(0, false);
      const calm = draw(13);
      ["home", "away"].forEach((side) => player.postEvent(10, "goal", side));
      return shareChanged(calm, draw(13));
    }, from)
    .finally(released.close);
  assert.ok(changed > 0.02, `${changed} of pixels changed`);
});

test("what the driver cannot do is refused with the reason", async () => {
  const messages = await run(async ({ open }, from) => {
    const calls = WebGL2RenderingContext.prototype;
    const { getParameter, getError, texStorage3D, bufferData } = calls;
    const limited = (name, limit) => ({
      getParameter(key) {
        return key === this[name] ? limit : getParameter.call(this, key);
      },
    });
    const runningOutIn = (name, errors = [], call = calls[name]) => ({
      getError: () => errors.pop() ?? 0,
      [name](...values) {
        errors.push(this.OUT_OF_MEMORY);
        call.apply(this, values);
      },
    });
    async function refusal(changes, spoil = () => {}) {
      Object.assign(calls, changes);
      const work = open({ from, size: [16, 16], options: { shadows: false } }).then((opened) => {
        spoil(opened);
        [1, 2].forEach(opened.draw);
      });
      const message = await work.catch((error) => error.message);
      Object.assign(calls, { getParameter, getError, texStorage3D, bufferData });
      return message;
    }
    return [
      await refusal(limited("MAX_TEXTURE_SIZE", 256)),
      await refusal(limited("MAX_ARRAY_TEXTURE_LAYERS", 0)),
      await refusal(runningOutIn("texStorage3D")),
      await refusal(runningOutIn("bufferData")),
      await refusal({}, ({ camera }) => Object.assign(camera, { fov: NaN }).updateProjectionMatrix()),
    ];
  }, from);
  [
    /needs \d+ pixels on a side.*allows 256/,
    /layers.*allows 0/,
    /not enough graphics memory for a sprite sheet/,
    /not enough graphics memory for the scene/,
    /camera's matrices/,
  ].forEach((reason, index) => assert.match(messages[index] ?? "", reason));
});
