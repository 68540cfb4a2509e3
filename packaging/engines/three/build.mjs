// Builds the library into dist/, and the web preview's page into dist/web or the folder that is given.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";

const here = fileURLToPath(new URL(".", import.meta.url));
const web = resolve(process.argv[2] ?? join(here, "dist/web"));
process.chdir(here);

const runtimeShaders = "../../../core/runtime/shaders";
execFileSync(process.env.CMAKE ?? "cmake", [
  `-DOUTPUT=${resolve("src/generated/library")}`,
  "-P",
  `${runtimeShaders}/forms/Generate.cmake`,
]);
function expanded(name) {
  const folders = ["src/shaders", "src/generated/library", `${runtimeShaders}/opengl`];
  const source = readFileSync(folders.map((folder) => join(folder, name)).find(existsSync) ?? name, "utf8");
  return source.replace(/^#include "(.+)"/gm, (_, included) => expanded(included));
}
const fromPreview = ["sky", "rain", "panel"].flatMap((name) => [`${name}.vert`, `${name}.frag`]);
const shaders = Object.fromEntries(
  ["billboards.glsl", "model.glsl", ...fromPreview].map((name) => [name, expanded(name)]),
);
const schema = await readFile("../../../docs/schemas/pack.schema.json", "utf8");
// A description beside a reference would make a copy of the type.
const bare = JSON.parse(schema, (_, value) => (value?.$ref ? { $ref: value.$ref } : value));

await mkdir("src/generated", { recursive: true });
await writeFile("src/generated/manifest.ts", await compile(bare, "Manifest", { additionalProperties: false }));
await writeFile(
  "src/generated/texts.ts",
  `export const shaders: Record<string, string> = ${JSON.stringify(shaders)};\nexport const schema: object = ${schema};`,
);

const common = { bundle: true, format: "esm", target: "es2022", logLevel: "warning" };
await build({ ...common, entryPoints: ["src/index.ts"], outfile: "dist/index.js", external: ["three"] });
await build({
  ...common,
  entryPoints: ["page/main.ts"],
  outfile: join(web, "player.js"),
  format: "iife",
  minify: true,
});
await copyFile("page/index.html", join(web, "index.html"));

const notices = ["player.js holds these libraries."];
for (const name of ["three", "crc-32", "fflate", "@cfworker/json-schema"]) {
  const folder = join("node_modules", name);
  const { version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => /^licen[sc]e/i.test(file));
  notices.push(`${name} ${version}, under the ${license} licence`);
  notices.push(...(await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")))));
}
await writeFile(join(web, "player-notices.txt"), notices.join("\n\n"));
