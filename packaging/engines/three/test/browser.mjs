import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { chromium } from "playwright-core";
import { exportTemplate, scratch } from "./support.mjs";

/** Serves a template's web preview at `address`, to a browser that draws in software. */
export function browseTemplate(name) {
  exportTemplate(name, "web");
  return browseExport(name);
}

/** Likewise for the web preview in the scratch folder's `name`. */
export async function browseExport(name) {
  const server = createServer((request, response) => {
    readFile(join(scratch, name, basename(request.url.split("?")[0]))).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  return {
    browser,
    address: `http://127.0.0.1:${server.address().port}/index.html`,
    close: () => browser.close().then(() => server.close()),
  };
}
