import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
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

/** Writes NAME.grandstand, and its export in the folder NAME. */
export function exportTemplate(name, format = "pack") {
  cli("new", name, `${name}.grandstand`);
  cli("export", `${name}.grandstand`, "--format", format, "-o", name);
}
