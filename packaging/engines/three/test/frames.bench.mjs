import { browseTemplate } from "./browser.mjs";

// The national stadium in the web preview, over the frames that tests/bench/run times in the preview.

/** Runs in the page: steps the match before each frame, and waits for its pixels. */
function timeFrames() {
  const request = requestAnimationFrame;
  const times = (window.frameTimes = []);
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const slider = document.getElementById("time");
      slider.value = 22 + times.length / 30;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      const start = performance.now();
      draw(now);
      const gl = document.getElementById("picture").getContext("webgl2");
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      times.push(performance.now() - start);
    });
}

const [warmUp, timed] = [3, 21];
const { browser, address, close } = await browseTemplate("national-stadium");
for (const camera of ["broadcast", "aerial"]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(timeFrames);
  await page.goto(`${address}?fast&bare&time=22&camera=${camera}`);
  await page.waitForFunction((count) => window.frameTimes.length >= count, warmUp + timed, {
    polling: 500,
    timeout: 300_000,
  });
  const times = (await page.evaluate(() => window.frameTimes)).slice(warmUp, warmUp + timed);
  await page.close();
  console.log(`three.js, ${camera}: ${times.sort((one, other) => one - other)[timed >> 1].toFixed(0)} ms`);
}
await close();
