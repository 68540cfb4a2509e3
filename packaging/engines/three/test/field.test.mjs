import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, readPack } from "../dist/index.js";
import { bytesOf, exportTemplate, farAway, movedFar } from "./support.mjs";

async function playerOf(name) {
  exportTemplate(name);
  const pack = await readPack(async (file) => bytesOf(name, file));
  Object.assign(pack.crowd, { restDirection: "center" });
  return new Player(pack);
}

const apart = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis]));

test("a ground that is moved with its field plays the same, with the ball posted in the world", async () => {
  const [home, moved] = [await playerOf("league-ground"), await playerOf(`league-ground${farAway}`)];
  const [ball, eye] = [
    [31, 0, -20],
    [0, 30, 90],
  ];
  home.postBall(0, ball);
  moved.postBall(0, movedFar(ball));
  const [expected, actual] = [home.update(9, eye), moved.update(9, movedFar(eye))];
  const [x, , z] = movedFar([expected.focus[0], 0, expected.focus[1]]);
  assert.ok(expected.focus[0] > 10 && apart(actual.focus, [x, z]) < 0.001);
  assert.ok(home.pack.crowd.seats.length > 14000);
  for (let seat = 0; seat < home.pack.crowd.seats.length; seat += 37) {
    const [one, other] = [home.getSpectator(seat), moved.getSpectator(seat)];
    assert.ok(apart(movedFar(one.position), other.position) < 0.01);
    assert.ok(Math.cos(((other.yaw - one.yaw - 115) * Math.PI) / 180) > 0.99999);
    assert.equal(other.height, one.height);
  }
});
