import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "grandstand-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Runs grandstand-cli in the scratch folder. */
export const cli = (...words) =>
  execFileSync(process.env.GRANDSTAND_CLI ?? join(root, "build/bin/grandstand-cli"), words, {
    cwd: scratch,
    encoding: "utf8",
    stdio: "pipe",
  });

export const bytesOf = (...path) => new Uint8Array(readFileSync(join(scratch, ...path)));
export const jsonOf = (...path) => JSON.parse(readFileSync(join(scratch, ...path), "utf8"));

/** Ends the name of a template that is to be moved as a whole, as `movedFar` moves a point. */
export const farAway = "-far-away";

/** Turns by 115° about the origin, and then moves. */
export function movedFar([x, y, z]) {
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) => ratio((115 * Math.PI) / 180));
  return [640 + x * cosine + z * sine, y, -410 + z * cosine - x * sine];
}

function moveProjectFar(file) {
  const project = jsonOf(file);
  Object.assign(project.field, { center: [640, -410], yaw: 115 });
  for (const item of [...project.stands.flatMap(({ blocks }) => blocks), ...project.trees]) {
    Object.assign(item, { position: movedFar(item.position), yaw: (item.yaw + 115) % 360 });
  }
  for (const camera of project.cameras) {
    Object.assign(camera, { eye: movedFar(camera.eye), target: movedFar(camera.target) });
  }
  writeFileSync(join(scratch, file), JSON.stringify(project));
}

/** Writes NAME.grandstand, and its export in the folder NAME. */
export function exportTemplate(name, format = "pack") {
  cli("new", name.replace(farAway, ""), `${name}.grandstand`);
  if (name.endsWith(farAway)) {
    moveProjectFar(`${name}.grandstand`);
  }
  cli("export", `${name}.grandstand`, "--format", format, "-o", name);
}
