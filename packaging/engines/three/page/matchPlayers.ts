import { DoubleSide, Group, Mesh, MeshBasicMaterial, MeshLambertMaterial } from "three";
import { chance, hashOf } from "../src/base/hash";
import {
  add,
  clamp,
  combine,
  fract,
  fullTurn,
  mix,
  radians,
  scale,
  smoothstep,
  sub,
  worldUp,
  type Vec3,
} from "../src/base/math";
import { ballAt, kitOf, type Frame, type Lighting, type Scenario, type Venue } from "../src/index";
import { addAthlete, paintOf } from "./athleteMesh";
import { DynamicMesh } from "./dynamicMesh";
import type { Playback } from "./playback";
import { length, level, unit } from "./vectors";

const looks: Record<Venue["sport"], { players: number[]; deck?: number; ball?: [number, string] }> = {
  football: { players: [11, 11], ball: [0.17, "#ffffff"] },
  basketball: { players: [5, 5], ball: [0.14, "#e2701f"] },
  volleyball: { players: [6, 6], ball: [0.13, "#ffe14a"] },
  tennis: { players: [1, 1], ball: [0.07, "#e4f542"] },
  baseball: { players: [9, 9], ball: [0.14, "#ffffff"] },
  ring: { players: [1, 1], deck: 1.1 },
  stage: { players: [4, 0], deck: 1.4 },
};
const keeperKits = [
  { primary: "#39c46a", secondary: "#16301f" },
  { primary: "#f08a24", secondary: "#202020" },
];
const celebrationSeconds = 7;

/** Where all the players stand. There is a key every half second. */
function playersAt({ players }: Scenario, time: number): Vec3[] {
  const key = clamp(2 * time, 0, players.length - 1);
  const [last, next] = [Math.floor(key), Math.ceil(key)].map((index) => players.at(index).centimetres);
  const metres = (at: number): number => mix(last[at], next[at], fract(key)) / 100;
  return Array.from({ length: last.length / 2 }, (_, player) => [metres(2 * player), 0, metres(2 * player + 1)]);
}

/** One long shadow under the sun, four faint ones under floodlights, and a pool under cloud. */
function addShadows(mesh: DynamicMesh, foot: Vec3, { floodlit, cloud, sunDirection }: Lighting): void {
  if (floodlit > 0.5) {
    [0, 1, 2, 3].forEach((way) => mesh.shadow(foot, [way & 1 ? 1.2 : -1.2, 0, way & 2 ? 0.9 : -0.9], 0.24, 0.2));
  } else if (cloud < 1) {
    mesh.shadow(foot, scale(level(sunDirection), -1.7 / Math.max(sunDirection[1], 0.3)), 0.3, 0.5);
  }
  mesh.shadow(foot, [0, 0, 0], 0.42, 0.35);
}

/** The recorded match's players and ball, posed in field space. */
export class MatchPlayers {
  readonly object = new Group();
  private readonly bodies = new DynamicMesh();
  private readonly shadows = new DynamicMesh();

  constructor(private readonly playback: Playback) {
    const blended = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    const meshes = [
      new Mesh(this.bodies.geometry, new MeshLambertMaterial({ vertexColors: true })),
      new Mesh(this.shadows.geometry, new MeshBasicMaterial({ vertexColors: true, ...blended })),
    ];
    meshes[0].receiveShadow = true;
    // Their bounds change in every frame.
    meshes.forEach((mesh) => (mesh.frustumCulled = false));
    this.object.add(...meshes);
    this.object.position.set(...playback.pack.crowd.field.center);
    this.object.rotation.y = radians(playback.pack.fieldYaw);
  }

  private addPlayers({ time, light, conditions }: Frame, ball: Vec3): void {
    const { scenario, pack } = this.playback;
    const { sport } = pack.venue;
    const { players, deck = 0 } = looks[sport];
    const sunDirection = pack.crowd.field.directionToField(light.sunDirection);
    const [before, now, after] = [-0.25, 0, 0.25].map((step) => playersAt(scenario, time + step));
    players.forEach((count, side) => {
      const age = time - (this.playback.goals(side).findLast((goal) => goal <= time) ?? -celebrationSeconds);
      for (let number = 11 * side; number < 11 * side + count; ++number) {
        const foot = combine(now[number], 1, worldUp, pack.fieldLevel + deck);
        const velocity = scale(sub(after[number], before[number]), 2);
        const [x, , z] = add(
          velocity,
          sport === "stage" ? [0, 0, 3] : scale(unit(sub(ball, foot)), sport === "ring" ? 30 : 1),
        );
        addAthlete(this.bodies, {
          ...{ sport, number, foot, yaw: Math.atan2(x, z) },
          kit: sport === "football" && number % 11 === 0 ? keeperKits[side] : kitOf(conditions, side),
          effort: Math.min(1, Math.sqrt(length(velocity) / 7)),
          stride: fract(0.75 * time + chance(number)) * 2 * fullTurn,
          celebration: hashOf(number, 2) % 3 === 0 ? 0 : smoothstep(0.2, 0.8, Math.min(age, celebrationSeconds - age)),
        });
        addShadows(this.shadows, foot, { ...light, sunDirection });
      }
    });
  }

  update(frame: Frame): void {
    const { scenario, pack } = this.playback;
    this.object.visible = scenario.players.length > 0;
    if (!this.object.visible) {
      return;
    }
    this.bodies.clear();
    this.shadows.clear();
    const [x, height, z] = ballAt(scenario.ball, frame.time).position;
    this.addPlayers(frame, [x, pack.fieldLevel + height, z]);
    const { ball } = looks[pack.venue.sport];
    if (ball) {
      this.bodies.sphere([x, pack.fieldLevel + Math.max(height, ball[0]), z], ball[0], paintOf(ball[1]));
      this.shadows.shadow([x, pack.fieldLevel, z], [0, 0, 0], 1.5 * ball[0], 0.55);
    }
  }
}
