import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, readPack } from "../dist/index.js";
import { bytesOf, exportTemplate, farAway, movedFar } from "./support.mjs";

["league-ground", `league-ground${farAway}`].forEach((name) => exportTemplate(name));

async function playerOf(name) {
  const pack = await readPack(async (file) => bytesOf(name, file));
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
});

test("a wave that is posted with a place starts at the nearest seats, wherever the field lies", async () => {
  for (const [name, placed] of [
    ["league-ground", (point) => point],
    [`league-ground${farAway}`, movedFar],
  ]) {
    const player = await playerOf(name);
    const { blocks, seats, waveLap, waveSpeed } = player.pack.crowd;
    for (const [time, point] of [
      [100, [60, 0, 0]],
      [500, [-20, 0, -40]],
    ]) {
      const [x, y, z] = placed(point);
      const all = blocks.flatMap(({ firstSeat, seatCount, origin, step }) =>
        Array.from({ length: seatCount }, (_, index) => seats.at(firstSeat + index)).map(({ offset, wave }) => ({
          wave,
          metres: apart(
            [x, y, z],
            origin.map((value, axis) => value + step * offset[axis]),
          ),
        })),
      );
      const nearest = all.reduce((best, seat) => (seat.metres < best.metres ? seat : best));
      player.postEvent(time, "wave", "none", [x, z]);
      for (const seconds of [0, 3]) {
        const turns = player.update(time + seconds).crest - nearest.wave - (seconds * waveSpeed) / waveLap;
        assert.ok(Math.abs(turns - Math.round(turns)) * waveLap < 10, `${turns} turns from the place`);
      }
    }
  }
});
