// The same matches and values as tests/engines/LiveMatchTest.cpp.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, readPack } from "../dist/index.js";
import { bytesOf, exportTemplate } from "./support.mjs";

exportTemplate("park-pitch");
const pack = await readPack(async (file) => bytesOf("park-pitch", file));
Object.assign(pack.crowd, { gazeTarget: "ball", gazeSmoothing: 0, waveInterval: 0 });
Object.assign(pack.crowd, { leavingMargin: 2, leavingShare: 0.5, arrivingShare: 0, attendanceRate: 1 });
pack.crowd.regions.forEach((region) => (region.occupancy = 1));

function begin(recorded = false) {
  const player = new Player(pack);
  player.begin(0, recorded);
  player.setConditions({ attendance: 1 });
  return player;
}

const frameAt = (player, time) => player.update(time, [0, 20, 60]);
const regionAt = (player, name, time) =>
  frameAt(player, time).regions[pack.crowd.regions.findIndex((region) => region.name === name)];
const modeAt = (player, time) => pack.crowd.modes[regionAt(player, "home", time).mode].name;
const focusAt = (player, time) => frameAt(player, time).focus[0];
const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} for ${expected}`);
const awayFills = (player, times) => times.map((time) => Number(regionAt(player, "away", time).fill.toFixed(3)));

test("three hours of the ball, posted each frame, can all be replayed", () => {
  const player = begin();
  // Play stops for the last 10 s of each minute, and the ball is then put down at the other end.
  const ballAt = (time) => 20 * Math.sin(time / 3) + (Math.floor(time / 60) % 2 === 0 ? 25 : -25);
  for (let frame = 0; frame <= 60 * 10800; ++frame) {
    player.postBall(frame / 60, [ballAt(frame / 60), 0, 0], undefined, frame % 3600 < 3000);
  }
  for (let minute = 0; minute < 10800; minute += 60) {
    [0.01, 20, 49.97].forEach((second) => near(focusAt(player, minute + second), ballAt(minute + second), 0.05));
    [50.01, 59.99].forEach((second) => assert.equal(focusAt(player, minute + second), 0));
  }
});

test("a late ball leaves newer ones alone", () => {
  const player = begin();
  [
    [0, 0],
    [10, 10],
    [20, 40],
    [5, -30],
  ].forEach(([time, x]) => player.postBall(time, [x, 0, 0]));
  assert.deepEqual(
    [5, 10, 15].map((time) => focusAt(player, time)),
    [-30, 10, 25],
  );
});

test("a stretch that is played again is overwritten", () => {
  const player = begin();
  for (let frame = 0; frame < 600; ++frame) {
    player.postBall(frame / 60, [30, 0, 0]);
  }
  for (let frame = 100; frame < 200; ++frame) {
    player.postBall(frame / 50 + 0.001, [-30, 0, 0]);
  }
  assert.deepEqual(
    [1, 2.5, 3.25, 6].map((time) => focusAt(player, time)),
    [30, -30, -30, 30],
  );
});

test("the first ball ends a recorded track", () => {
  const player = begin(true);
  player.postBall(10, [7, 0, 0]);
  assert.equal(focusAt(player, 500), 7);
});

test("scores and goals give one attendance in any order", () => {
  const posts = [
    (player) => player.postEvent(100, "goal", "home"),
    (player) => player.postEvent(200, "goal", "home"),
    (player) => player.postScore(400, 3, 0),
    (player) => player.postScore(600, 3, 3),
    (player) => player.postScore(800, 3, 3),
  ];
  for (const order of ["01234", "43210", "34201", "24031"]) {
    const player = begin();
    [...order].forEach((index) => posts[index](player));
    assert.deepEqual(awayFills(player, [190, 390, 590, 790, 990]), [1, 0.5, 0.25, 1, 1], order);
  }
});

test("a late score among those of every frame holds for a moment only", () => {
  const player = begin();
  for (let frame = 0; frame < 60 * 7200; ++frame) {
    player.postScore(frame / 60, frame < 60 * 100 ? 0 : 2, 0);
  }
  player.postScore(1000.005, 0, 0);
  assert.deepEqual(awayFills(player, [90, 900, 1100, 7000]), [1, 0.5, 0.5, 0.5]);
});

test("a goal outlasts a flood of events", () => {
  const player = begin();
  player.postEvent(10, "goal", "home");
  for (let count = 0; count < 240 * 1800; ++count) {
    player.postEvent(100 + count / 240, "attack", "home");
  }
  player.postEvent(50, "goal", "away");
  assert.deepEqual(
    [5, 11, 51, 500, 1899].map((time) => modeAt(player, time)),
    ["watching", "goal", "dismay", "attack", "attack"],
  );
});

test("every call refuses numbers that are not finite", () => {
  const player = begin();
  for (const bad of [NaN, Infinity, -Infinity, undefined, null]) {
    const calls = [
      () => player.postEvent(bad, "goal", "home"),
      () => player.postScore(bad, 1, 0),
      () => player.postScore(1, bad, 0),
      () => player.postBall(bad, [0, 0, 0]),
      () => player.postBall(1, [0, bad, 0]),
      () => player.postBall(1, [0, 0, 0], [0, bad]),
      () => player.update(bad, [0, 0, 0]),
      () => player.update(1, [0, 0, bad]),
      ...["attendance", "hour", "windStrength", "windDirection", "windGusts"].map(
        (key) => () => player.setConditions({ [key]: bad }),
      ),
    ];
    calls.forEach((call) => assert.throws(call, RangeError, `${call} with ${bad}`));
  }
});
