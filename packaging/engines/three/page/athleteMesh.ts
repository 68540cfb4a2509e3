import { Color } from "three";
import { hashOf } from "../src/base/hash";
import { add, between, combine, facing, mix, worldUp, type Vec3 } from "../src/base/math";
import type { Kit, Venue } from "../src/index";
import type { Paint, DynamicMesh } from "./dynamicMesh";
import { across } from "./vectors";

export interface Athlete {
  sport: Venue["sport"];
  number: number;
  kit: Kit;
  foot: Vec3;
  yaw: number;
  /** From 0 standing to 1 sprinting. */
  effort: number;
  /** The phase of the legs, in radians. */
  stride: number;
  /** 1 with both arms up. */
  celebration: number;
}

export const paintOf = (color: string): Paint => [...(new Color(color).toArray() as Vec3), 1];

const skins = ["#e8b898", "#c99270", "#8d5b3c", "#5e3b28"].map(paintOf);
const hairs = ["#9a7440", "#3d2a1c", "#1e1814", "#1e1814"].map(paintOf);
const boots = ["#1c1c20", "#f2f2f2", "#f5d90a", "#ff6a2b"].map(paintOf);

/** A plainer figure than the editor's, since a game brings its own players. */
export function addAthlete(
  mesh: DynamicMesh,
  { sport, number, kit, foot, yaw, effort, stride, celebration }: Athlete,
): void {
  const [ahead, right] = [facing(yaw), across(yaw)];
  const look = hashOf(number) % skins.length;
  const skin = skins[look];
  const shirt = sport === "ring" ? skin : paintOf(kit.primary);
  const shorts = paintOf(
    sport === "stage" ? "#24262e" : sport === "ring" || sport === "basketball" ? kit.primary : kit.secondary,
  );
  const leg = sport === "baseball" || sport === "stage" ? shorts : skin;
  /** Straight down from `joint` at an angle of 0, and forward at a right angle. */
  const hang = (joint: Vec3, angle: number, metres: number): Vec3 =>
    add(joint, combine(ahead, metres * Math.sin(angle), worldUp, -metres * Math.cos(angle)));
  const limb = (from: Vec3, to: Vec3, thick: number, thin: number, paint: Paint): void =>
    mesh.loft(
      [
        [from, thick],
        [to, thin],
      ],
      right,
      paint,
    );

  const hips = combine(foot, 1, worldUp, 0.97 + effort * (0.05 * Math.abs(Math.sin(stride)) - 0.08));
  const up = (metres: number): Vec3 => hang(hips, -0.04 - 0.24 * effort, -metres);
  mesh.loft(
    [
      [up(-0.08), 0.18, 0.12],
      [up(0.08), 0.165, 0.115],
    ],
    right,
    shorts,
  );
  mesh.loft(
    [
      [up(0.06), 0.17, 0.12],
      [up(0.42), 0.205, 0.13],
      [up(0.52), 0.2, 0.09],
      [up(0.58), 0],
    ],
    right,
    shirt,
  );
  limb(up(0.53), up(0.66), 0.055, 0.05, skin);
  mesh.sphere(combine(up(0.73), 1, ahead, 0.015), 0.105, skin);
  mesh.sphere(combine(up(0.76), 1, ahead, -0.01), 0.106, hairs[look]);

  for (const side of [-1, 1]) {
    const swing = 0.85 * effort * side * Math.sin(stride);
    const hip = combine(hips, 1, right, 0.1 * side);
    const knee = hang(hip, swing + 0.06 + 0.2 * effort, 0.45);
    const shin = swing - 0.06 - effort * (0.7 + 0.6 * side * Math.cos(stride));
    const ankle = hang(knee, shin, 0.46);
    limb(hip, between(hip, knee, 0.62), 0.105, 0.098, shorts);
    mesh.loft(
      [
        [hip, 0.09],
        [knee, 0.06],
        [between(knee, ankle, 0.3), 0.06],
      ],
      right,
      leg,
    );
    limb(between(knee, ankle, 0.25), ankle, 0.068, 0.04, sport === "football" ? shirt : leg);
    limb(
      hang(ankle, shin + 1.45, -0.06),
      hang(ankle, shin + 1.45, 0.19),
      0.055,
      0.03,
      boots[hashOf(number, 1) % boots.length],
    );

    const upper = mix(sport === "ring" ? 0.6 : -swing, 2.8, celebration);
    const shoulder = combine(up(0.48), 1, right, 0.195 * side);
    const elbow = combine(hang(shoulder, upper, 0.29), 1, right, 0.06 * side);
    const hand = hang(elbow, upper + (sport === "ring" ? 2 : 0.3 + 1.3 * effort) * (1 - celebration), 0.32);
    mesh.sphere(shoulder, 0.066, shirt);
    limb(shoulder, between(shoulder, elbow, 0.6), 0.066, 0.058, shirt);
    mesh.loft(
      [
        [shoulder, 0.055],
        [elbow, 0.044],
        [hand, 0.034],
      ],
      right,
      skin,
    );
  }
}
