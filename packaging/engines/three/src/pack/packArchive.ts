import { unzipSync, type UnzipFileInfo } from "fflate";
import { demand, type Bytes } from "./pack";

export const mostPackBytes = 2047 * 2 ** 20;
const mostEntries = 65535;
const longestName = 512;
/** An archive may unpack to this many times its size, plus `alwaysAllowedBytes`. */
const mostExpansion = 100;
const alwaysAllowedBytes = 2 ** 26;

/** The files of the pack in a ZIP archive, where they lie at the root or in one enclosing folder. */
export function unpackArchive(archive: Uint8Array): Map<string, Bytes> {
  const room = Math.min(mostPackBytes, alwaysAllowedBytes + mostExpansion * archive.length);
  const names = new Set<string>();
  let [packed, unpacked] = [0, 0];
  function check({ name, size, originalSize }: UnzipFileInfo): boolean {
    demand(name.length <= longestName, `it has a name of more than ${longestName} characters`);
    demand(!/^\/|\\|(^|\/)\.\.(\/|$)/.test(name), `it has a name that leads outside it: ${name}`);
    demand(!names.has(name), `it holds ${name} twice`);
    demand(names.add(name).size <= mostEntries, `it holds more than ${mostEntries} files`);
    demand((unpacked += originalSize) <= room, `it would unpack to more than ${room} bytes`);
    // Compression never adds this much, and entries never overlap.
    demand(size <= 2 * originalSize + 64 && (packed += size) <= archive.length, `the size of ${name} is wrong`);
    return false;
  }
  unzipSync(archive, { filter: check });

  const manifests = [...names].filter((name) => /^([^/]+\/)?pack\.json$/.test(name));
  demand(names.has("pack.json") || manifests.length === 1, "it does not hold exactly one pack.json");
  const folder = names.has("pack.json") ? "" : manifests[0].slice(0, -"pack.json".length);
  const files = Object.entries(unzipSync(archive, { filter: ({ name }) => name.startsWith(folder) }));
  return new Map(files.map(([name, bytes]) => [name.slice(folder.length), bytes as Bytes]));
}
