import { Vector3 } from "three";
import type { FieldFrame } from "../base/fieldFrame";
import { between, clamp, combine, facing, mix, radians, smoothstep, worldUp, type Vec3 } from "../base/math";
import type { Conditions } from "../pack/pack";

/** The light of some conditions. Colours are linear. */
export interface Lighting {
  /** Towards the sun or, at night, the floodlights. */
  sunDirection: Vec3;
  sunColor: Vec3;
  ambient: Vec3;
  zenith: Vec3;
  horizon: Vec3;
  crowdTint: Vec3;
  /** From 0 by day to 1 where the floodlights give all the light. */
  floodlit: number;
  cloud: number;
  rain: number;
  /** The distance at which haze has taken about a third of a colour. */
  visibility: number;
}

/** What a look has unless it says otherwise. The direction is that of the floodlights. */
const usual = { sunDirection: [0.1, 1, 0.15] as Vec3, floodlit: 0, cloud: 0, rain: 0, visibility: 2600 };

const looks = {
  day: {
    ...usual,
    sunColor: [0.86, 0.79, 0.66],
    ambient: [0.42, 0.47, 0.56],
    zenith: [0.08, 0.24, 0.68],
    horizon: [0.6, 0.74, 0.92],
    crowdTint: [1.1, 1.07, 1.03],
    cloud: 0.3,
  },
  dusk: {
    ...usual,
    sunColor: [1.35, 0.72, 0.32],
    ambient: [0.42, 0.39, 0.48],
    zenith: [0.08, 0.13, 0.34],
    horizon: [0.92, 0.55, 0.34],
    crowdTint: [1.08, 0.84, 0.66],
    cloud: 0.35,
  },
  night: {
    ...usual,
    sunColor: [0.8, 0.83, 0.84],
    ambient: [0.25, 0.27, 0.33],
    zenith: [0.002, 0.003, 0.012],
    horizon: [0.016, 0.022, 0.05],
    crowdTint: [0.82, 0.85, 0.94],
    floodlit: 1,
    cloud: 0.15,
  },
  hall: {
    ...usual,
    sunColor: [0.78, 0.76, 0.72],
    ambient: [0.36, 0.36, 0.4],
    zenith: [0.008, 0.009, 0.013],
    horizon: [0.014, 0.016, 0.022],
    crowdTint: [0.9, 0.88, 0.9],
    floodlit: 1,
  },
  overcast: {
    ...usual,
    sunColor: [0.14, 0.14, 0.13],
    ambient: [0.7, 0.72, 0.76],
    zenith: [0.36, 0.39, 0.44],
    horizon: [0.56, 0.58, 0.61],
    crowdTint: [0.84, 0.87, 0.92],
  },
  rain: {
    ...usual,
    sunColor: [0.05, 0.05, 0.06],
    ambient: [0.56, 0.6, 0.66],
    zenith: [0.16, 0.18, 0.22],
    horizon: [0.33, 0.36, 0.4],
    crowdTint: [0.66, 0.71, 0.8],
  },
} satisfies Record<string, Lighting>;

// At about 50° north, with the sun highest at 13:00.
const noon = 13;
/** The sun's elevation in degrees at which the light is wholly that of night, of dusk and of day. */
const [nightElevation, duskElevation, dayElevation] = [-6, 3, 22];
/** The light comes from no lower, or shadows would have no end. */
const lowestLightElevation = 6;
const visibilities = { overcast: 1500, rain: 520 };
const seasonLights = {
  spring: { daylightHours: 13.5, noonElevation: 48, tint: [0.98, 1, 0.98] },
  summer: { daylightHours: 16, noonElevation: 62, tint: [1, 1, 1] },
  autumn: { daylightHours: 11, noonElevation: 34, tint: [1, 0.94, 0.85] },
  winter: { daylightHours: 8.5, noonElevation: 20, tint: [0.84, 0.9, 1] },
};

function blend(from: Lighting, to: Lighting, part: number): Lighting {
  const light = { ...from, floodlit: mix(from.floodlit, to.floodlit, part), cloud: mix(from.cloud, to.cloud, part) };
  for (const key of ["sunDirection", "sunColor", "ambient", "zenith", "horizon", "crowdTint"] as const) {
    light[key] = between(from[key], to[key], part);
  }
  return light;
}

function outdoorLighting({ season, hour, weather }: Conditions): Lighting {
  const { daylightHours, noonElevation, tint } = seasonLights[season];
  // -1 at sunrise and 1 at sunset.
  const dayPart = (hour - noon) / (daylightHours / 2);
  const elevation = noonElevation * Math.cos((clamp(dayPart, -2, 2) * Math.PI) / 2);
  const height = radians(Math.max(elevation, lowestLightElevation));
  const sunDirection = combine(facing((-dayPart * Math.PI) / 2), Math.cos(height), worldUp, Math.sin(height));
  const byDay =
    weather === "clear"
      ? blend(looks.dusk, looks.day, smoothstep(duskElevation, dayElevation, elevation))
      : looks[weather];
  const light = blend(looks.night, { ...byDay, sunDirection }, smoothstep(nightElevation, duskElevation, elevation));
  light.crowdTint = light.crowdTint.map((value, channel) => value * tint[channel]) as Vec3;
  if (weather === "clear") {
    return light;
  }
  const horizon = combine(light.horizon, 1, [0.022, 0.02, 0.008], light.floodlit);
  return { ...light, horizon, cloud: 1, rain: weather === "rain" ? 1 : 0, visibility: visibilities[weather] };
}

/** The sun keeps its course over the field, whichever way that is turned. */
export function lightingOf(conditions: Conditions, field: FieldFrame): Lighting {
  const light = conditions.indoors ? looks.hall : outdoorLighting(conditions);
  return { ...light, sunDirection: field.directionToWorld(new Vector3(...light.sunDirection).normalize().toArray()) };
}
