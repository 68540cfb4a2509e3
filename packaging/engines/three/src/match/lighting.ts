import type { FieldFrame } from "../base/fieldFrame";
import { between, clamp, combine, facing, mix, radians, smoothstep, unit, worldUp, type Vec3 } from "../base/math";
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

function look(colors: Vec3[], floodlit: number, cloud: number): Lighting {
  const [sunColor, ambient, zenith, horizon, crowdTint] = colors;
  const sunDirection: Vec3 = [0.1, 1, 0.15];
  return { sunDirection, sunColor, ambient, zenith, horizon, crowdTint, floodlit, cloud, rain: 0, visibility: 2600 };
}

// prettier-ignore
const looks = {
  day: look([[0.86, 0.79, 0.66], [0.42, 0.47, 0.56], [0.08, 0.24, 0.68], [0.6, 0.74, 0.92], [1.1, 1.07, 1.03]], 0, 0.3),
  dusk: look([[1.35, 0.72, 0.32], [0.42, 0.39, 0.48], [0.08, 0.13, 0.34], [0.92, 0.55, 0.34], [1.08, 0.84, 0.66]], 0, 0.35),
  night: look([[0.8, 0.83, 0.84], [0.25, 0.27, 0.33], [0.002, 0.003, 0.012], [0.016, 0.022, 0.05], [0.82, 0.85, 0.94]], 1, 0.15),
  hall: look([[0.78, 0.76, 0.72], [0.36, 0.36, 0.4], [0.008, 0.009, 0.013], [0.014, 0.016, 0.022], [0.9, 0.88, 0.9]], 1, 0),
  overcast: look([[0.14, 0.14, 0.13], [0.7, 0.72, 0.76], [0.36, 0.39, 0.44], [0.56, 0.58, 0.61], [0.84, 0.87, 0.92]], 0, 0),
  rain: look([[0.05, 0.05, 0.06], [0.56, 0.6, 0.66], [0.16, 0.18, 0.22], [0.33, 0.36, 0.4], [0.66, 0.71, 0.8]], 0, 0),
};

// At about 50° north, with the sun highest at 13:00.
const noon = 13;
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
  const height = radians(Math.max(elevation, 6));
  const sunDirection = combine(facing((-dayPart * Math.PI) / 2), Math.cos(height), worldUp, Math.sin(height));
  const byDay = weather === "clear" ? blend(looks.dusk, looks.day, smoothstep(3, 22, elevation)) : looks[weather];
  const light = blend(looks.night, { ...byDay, sunDirection }, smoothstep(-6, 3, elevation));
  light.crowdTint = light.crowdTint.map((value, channel) => value * tint[channel]) as Vec3;
  if (weather === "clear") {
    return light;
  }
  const horizon = combine(light.horizon, 1, [0.022, 0.02, 0.008], light.floodlit);
  return { ...light, horizon, cloud: 1, rain: weather === "rain" ? 1 : 0, visibility: weather === "rain" ? 520 : 1500 };
}

/** The sun keeps its course over the field, whichever way that is turned. */
export function lightingOf(conditions: Conditions, field: FieldFrame): Lighting {
  const light = conditions.indoors ? looks.hall : outdoorLighting(conditions);
  return { ...light, sunDirection: field.directionToWorld(unit(light.sunDirection)) };
}
