import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { browseExport } from "./browser.mjs";
import { scratch } from "./support.mjs";

/**
 * Serves the pack in the scratch folder's `name` to a page that has only `browserSide.mjs`, as `window.kit`.
 * `run(work, argument)` gives what `work(kit, argument)` returns there, and throws if the page logs an error.
 */
export async function browsePack(name) {
  const entryPoints = [fileURLToPath(new URL("browserSide.mjs", import.meta.url))];
  const loader = { ".glsl": "text", ".frag": "text" };
  buildSync({ entryPoints, loader, bundle: true, globalName: "kit", outfile: join(scratch, name, "kit.js") });
  writeFileSync(
    join(scratch, name, "index.html"),
    '<!doctype html><link rel="icon" href="data:,"><script src="kit.js"></script>',
  );
  const { browser, address, close } = await browseExport(name);
  async function run(work, argument) {
    const page = await browser.newPage();
    const complaints = [];
    page.on(
      "console",
      (message) => /error|INVALID/.test(message.type() + message.text()) && complaints.push(message.text()),
    );
    page.on("pageerror", (error) => complaints.push(error.message));
    try {
      await page.goto(address);
      const result = await page
        .evaluate(`(${work})(kit, ${JSON.stringify(argument)})`)
        .catch((error) => complaints.push(error.message));
      if (complaints.length > 0) {
        throw new Error(complaints.join("\n"));
      }
      return result;
    } finally {
      await page.close();
    }
  }
  return { run, close };
}
