// Characters as meshes near the camera, and as cards beyond. Each function that is given to `run` runs in the browser.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { cli, jsonOf, scratch } from "./support.mjs";
import { browsePack } from "./viewer.mjs";

const profileCount = 30;
cli("new", "league-ground", "ground.grandstand");
const profiles = [{ id: "few", meshes: profileCount }];
writeFileSync(
  join(scratch, "ground.grandstand"),
  JSON.stringify({ ...jsonOf("ground.grandstand"), profiles, profile: "few" }),
);
cli("export", "ground.grandstand", "-o", "ground");
const { run, close } = await browsePack("ground");
after(close);

const frontRow = { eye: [-3, 3.6, -36.5], target: [-4, 3.4, -44], fov: 12 };
const crowdAlone = { scenery: false, weather: false };
const same = 0.005;

test("people are meshes where they are large enough, up to the profile's count or the game's", async () => {
  const seen = await run(
    async ({ open, cameraAt, shareChanged }, { frontRow, crowdAlone }) => {
      const size = [192, 216];
      const shots = {
        near: frontRow,
        far: { ...frontRow, eye: [-3, 12, 30], fov: 40 },
        longLens: { ...frontRow, eye: [-3, 12, 30], fov: 1 },
        turnedAway: { ...frontRow, target: [0, 3, 0] },
      };
      const seen = {};
      const pictures = [];
      for (const meshes of [undefined, 0, 4096]) {
        const conditions = { attendance: 1 };
        const { view, camera, draw } = await open({ size, conditions, options: { ...crowdAlone, meshes } });
        for (const [name, shot] of Object.entries(meshes === undefined ? shots : { near: frontRow })) {
          camera.copy(cameraAt(shot, camera.aspect));
          pictures.push(draw());
          seen[meshes ?? name] = { ...view.meshStatistics };
        }
      }
      const refusal = await open({ options: { meshes: 1.5 } }).catch(({ message }) => message);
      return { ...seen, refusal, changed: shareChanged(pictures[0], pictures.at(-2)) };
    },
    { frontRow, crowdAlone },
  );
  const message = JSON.stringify(seen);
  for (const { people, triangles, draws } of [seen.near, seen.longLens]) {
    assert.ok(people > 0.7 * profileCount && people <= profileCount, message);
    assert.ok(draws > 0 && draws <= people && triangles > 100 * people, message);
  }
  assert.deepEqual([seen.far.people, seen.turnedAway.people, seen[0].people], [0, 0, 0]);
  const limit =
    216 / 2 / Math.tan((6 * Math.PI) / 180) / jsonOf("ground", "pack.json").crowd.characters.meshPixelsPerMetre;
  assert.ok(seen[4096].people > profileCount && Math.abs(seen[4096].reach - limit) < 0.001, message);
  assert.ok(seen.near.reach < limit && seen.longLens.reach > 60 && seen.changed > 0.02, message);
  assert.match(seen.refusal, /count of meshes/);
});

// A hard, low sun would show wrong normals.
for (const [light, isSideLit] of [
  ["the view's own light", false],
  ["a sun from one side", true],
]) {
  test(`in ${light}, a mesh has the outline and the colour of the card that it gives way to, from any side`, async (context) => {
    const changes = await run(async ({ openLone, cameraAt, three, coverOf }, isSideLit) => {
      const size = [256, 256];
      const { pack, view, scene, camera, renderer, draw, center } = await openLone({ size });
      if (isSideLit) {
        scene.add(
          new three.DirectionalLight("#fff", 3).translateX(3).translateZ(1),
          new three.AmbientLight("#fff", 0.5),
        );
      }
      // About where the change falls at 1080p, with a lens of 40 degrees.
      const distance = 30;
      const tangent = size[1] / 2 / distance / pack.crowd.characters.meshPixelsPerMetre;
      const sides = [
        [0, 0],
        [70, 10],
        [-100, 30],
        [160, 5],
        [20, 80],
      ];
      return [5, 22].flatMap((time) =>
        sides.map((angles) => {
          const [yaw, elevation] = angles.map(three.MathUtils.degToRad);
          const eye = new three.Vector3().setFromSphericalCoords(distance, Math.PI / 2 - elevation, yaw).add(center);
          const [mesh, card] = [0.999, 1.001].map((zoom) => {
            const fov = 2 * three.MathUtils.radToDeg(Math.atan(zoom * tangent));
            camera.copy(cameraAt({ eye, target: center, fov }, 1));
            return { ...coverOf(renderer, () => draw(time)), people: view.meshStatistics.people };
          });
          const colors = mesh.color.map((value, channel) => Math.abs(value - card.color[channel]));
          return {
            people: [mesh.people, card.people],
            isLevel: angles[1] <= 10,
            pixels: Math.abs(mesh.pixels / card.pixels - 1),
            color: Math.max(...colors) / Math.max(...card.color),
            shift:
              Math.hypot(mesh.middle[0] - card.middle[0], mesh.middle[1] - card.middle[1]) /
              pack.crowd.characters.meshPixelsPerMetre,
          };
        }),
      );
    }, isSideLit);
    const level = changes.filter(({ isLevel }) => isLevel);
    const worst = (key, among = changes) => Math.max(...among.map((change) => change[key]));
    context.diagnostic(
      `pixels ${worst("pixels")}, colour ${worst("color", level)} to ${worst("color")}, shift ${worst("shift")} m`,
    );
    changes.forEach(({ people }) => assert.deepEqual(people, [1, 0]));
    assert.ok(worst("pixels") < 0.1 && worst("shift") < 0.1, JSON.stringify(changes));
    assert.ok(worst("color") < 0.05, JSON.stringify(changes));
  });
}

test("an orthographic camera sees cards and meshes as a very long lens does", async () => {
  const seen = await run(async ({ openLone, cameraAt, three, shareChanged }) => {
    const size = [256, 256];
    const { pack, view, scene, camera, renderer, draw, pixels, center } = await openLone({ size });
    scene.add(new three.DirectionalLight("#fff", 3));
    return [0.7, 1.5].map((zoom) => {
      const half = size[1] / 2 / (zoom * pack.crowd.characters.meshPixelsPerMetre);
      // The person is off the axis, and so near that the camera's position is in quite another direction.
      const target = center.clone().setX(center.x + half / 2);
      const back = new three.Vector3(0, 0.2, 1).normalize();
      const fov = 2 * three.MathUtils.radToDeg(Math.atan(half / 500));
      camera.copy(cameraAt({ eye: target.clone().addScaledVector(back, 500), target, fov }, 1));
      // From this far, the usual range of depths cannot tell a scarf from the shirt under it.
      Object.assign(camera, { near: 490, far: 510 }).updateProjectionMatrix();
      const throughLens = draw();
      const parallel = new three.OrthographicCamera(-half, half, half, -half, -5, 50);
      parallel.position.copy(target).addScaledVector(back, 0.5);
      parallel.quaternion.copy(camera.quaternion);
      renderer.render(scene, parallel);
      const shown = shareChanged(throughLens, new Uint8Array(throughLens.length));
      return [view.meshStatistics.people, shareChanged(pixels(), throughLens) / shown];
    });
  });
  assert.ok(
    seen.every(([people, changed], at) => people === at && changed < 0.1),
    JSON.stringify(seen),
  );
});

test("nobody is lost to a mirror, to another view, to a split screen or to the picture's edge", async () => {
  const seen = await run(
    async ({ open, cameraAt, three, shareChanged, PackView }, { frontRow, crowdAlone }) => {
      const size = [192, 216];
      const options = { ...crowdAlone, meshes: 4096 };
      const { pack, view, scene, camera, renderer, draw, pixels } = await open({ size, from: frontRow, options });
      scene.add(new three.AmbientLight("#fff", 3));
      const alone = draw();
      const other = cameraAt({ eye: [20, 4, -36], target: [22, 3.4, -44], fov: 10 }, camera.aspect);
      other.updateMatrixWorld();
      const seen = { people: view.meshStatistics.people };

      const mirror = Object.assign(new three.Mesh(new three.PlaneGeometry(0, 0)), { frustumCulled: false });
      const target = new three.WebGLRenderTarget(...size);
      mirror.onBeforeRender = () => {
        mirror.visible = false;
        renderer.setRenderTarget(target);
        renderer.render(scene, other);
        renderer.setRenderTarget(null);
      };
      scene.add(mirror);
      seen.mirror = shareChanged(alone, draw());

      const second = await PackView.load(pack, renderer, options);
      scene.add(second.object.translateY(500));
      seen.secondView = shareChanged(alone, draw());
      second.dispose();

      camera.viewport = new three.Vector4(0, 0, ...size);
      other.viewport = new three.Vector4(size[0], 0, ...size);
      renderer.setSize(2 * size[0], size[1]);
      renderer.render(scene, new three.ArrayCamera([other, camera]));
      seen.splitScreen = shareChanged(alone, pixels());

      // The same lens, in a picture that is twice as wide and as high about the same middle.
      renderer.setSize(2 * size[0], 2 * size[1]);
      camera.setViewOffset(...size, -size[0] / 2, -size[1] / 2, 2 * size[0], 2 * size[1]);
      renderer.render(scene, camera);
      seen.edges = shareChanged(alone, pixels(size[0] / 2, size[1] / 2));
      return seen;
    },
    { frontRow, crowdAlone },
  );
  const { people, ...changes } = seen;
  assert.ok(people > 20 && Math.max(...Object.values(changes)) < same, JSON.stringify(seen));
});

test("somebody near casts a shadow, in the picture as a mesh and outside it as a card", async () => {
  const seen = await run(async ({ openLone, cameraAt, three, shareChanged }) => {
    const { view, scene, camera, renderer, draw, center } = await openLone({ size: [256, 256] });
    renderer.shadowMap.enabled = true;
    const wall = new three.Mesh(new three.PlaneGeometry(40, 40), new three.MeshLambertMaterial());
    const sun = Object.assign(new three.DirectionalLight("#fff", 3), { castShadow: true });
    scene.add(Object.assign(wall, { receiveShadow: true }), sun, sun.target);
    wall.position.copy(center).z -= 6;
    sun.target.position.copy(center);
    const casters = view.object.getObjectsByProperty("castShadow", true);
    // The shadow falls behind the person, or 6 m to one side.
    return [0.5, 6].map((aside) => {
      sun.position.set(-aside, 0, 6).add(center);
      const [eye, target] = [5, -6].map((z) => new three.Vector3(aside, 0, z).add(center));
      camera.copy(cameraAt({ eye, target, fov: 10 }, 1));
      const pictures = [false, true].map((casts) => (casters.forEach((each) => (each.castShadow = casts)), draw()));
      const { people, reach } = view.meshStatistics;
      return { people, isNear: eye.distanceTo(center) < reach, shadow: shareChanged(...pictures) };
    });
  });
  assert.ok(
    seen.every(({ people, isNear, shadow }, at) => people === 1 - at && isNear && shadow > 0.02),
    JSON.stringify(seen),
  );
});

test("meshes come back after a lost context, stay out of an overriding material, and are freed", async () => {
  const seen = await run(
    async ({ open, three, shareChanged, PackView }, { frontRow, crowdAlone }) => {
      const change = () => ({ trees: [] });
      const { pack, player, view, scene, camera, renderer, draw, pixels } = await open({
        size: [192, 216],
        from: frontRow,
        options: crowdAlone,
        change,
      });
      const event = (name) =>
        new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve)));
      const before = draw();
      const { people } = view.meshStatistics;
      scene.overrideMaterial = new three.MeshBasicMaterial();
      const overridden = draw().some((value, at) => at % 4 === 0 && value > 0);
      scene.overrideMaterial.dispose();
      scene.overrideMaterial = null;
      view.dispose();
      const left = { ...renderer.info.memory, programs: renderer.info.programs.length };

      const again = await PackView.load(pack, renderer, crowdAlone);
      again.update(player.update(22));
      scene.add(again.object);
      renderer.render(scene, camera);
      renderer.forceContextLoss();
      await event("webglcontextlost");
      renderer.forceContextRestore();
      await event("webglcontextrestored");
      renderer.render(scene, camera);
      return [people > 0, shareChanged(before, pixels()), overridden, left];
    },
    { frontRow, crowdAlone },
  );
  assert.deepEqual(seen, [true, 0, false, { geometries: 0, textures: 0, programs: 0 }]);
});
