// Runs the site's own Python. See games/offline/device.

const FOLDER = "/app";
const LIBRARY = "/app/standard";
const NEWLINE = 10;

/** Python believes a compiled file only while its source has the time that it had. */
const WRITTEN = 1e12;

/** Python compiles what is in a zip afresh at every start, so what it uses of its own is unpacked. */
const KEEP_THE_LIBRARY = `
import os, py_compile, sys, zipfile
with zipfile.ZipFile(next(one for one in sys.path if one.endswith(".zip"))) as library:
    used = {name.partition(".")[0] for name in sys.modules}
    for name in library.namelist():
        path = f"${LIBRARY}/{name}"
        if name.endswith(".py") and name.split("/")[0].removesuffix(".py") in used:
            if not os.path.exists(path):
                library.extract(name, "${LIBRARY}")
                os.utime(path, (${WRITTEN / 1000}, ${WRITTEN / 1000}))
                if name[:-3].removesuffix("/__init__").replace("/", ".") in sys.modules:
                    py_compile.compile(path)
`;

let python;
let site;
let kept;
let compiledFiles = 0;

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/** See `packed`, in games/offline/bundle.py. */
function unpack(bytes) {
  let at = bytes.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const folders = new Set();
  for (const [name, length] of index) {
    const path = `${FOLDER}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) python.FS.mkdirTree(folder);
    folders.add(folder);
    python.FS.writeFile(path, bytes.subarray(at, (at += length)), { canOwn: true });
    python.FS.utime(path, WRITTEN, WRITTEN);
  }
  return index.length;
}

function* compiledIn(folder) {
  for (const name of python.FS.readdir(folder).filter((one) => !one.startsWith("."))) {
    const path = `${folder}/${name}`;
    if (python.FS.isDir(python.FS.stat(path).mode)) yield* compiledIn(path);
    else if (name.endsWith(".pyc") || path.startsWith(LIBRARY)) yield path;
  }
}

const JOBS = {
  async start({ copy: { parts, cache } }) {
    kept = { cache: await caches.open(cache), address: `${parts.program}.compiled` };
    const fetching = [parts.program, parts.catalogue].map((address) => fetch(address).then(bytesOf));
    const compiled = caches.match(kept.address).then((found) => found && bytesOf(found));
    const { loadPyodide } = await import(parts["pyodide.mjs"]);
    python = await loadPyodide({ indexURL: parts["pyodide.mjs"].replace(/[^/]+$/, "") });
    // For a developer's console.
    self.python = python;
    const [program, catalogue] = await Promise.all(fetching);
    unpack(program);
    if (await compiled) compiledFiles = unpack(await compiled);
    python.runPython(`
import gc, sys
sys.dont_write_bytecode = False
sys.path[:0] = ["${FOLDER}", "${LIBRARY}"]
gc.disable()
`);
    python.FS.writeFile("/catalogue", catalogue, { canOwn: true });
    site = python.runPython(`
from pathlib import Path
from games.offline.device.site import Site
site = Site(Path("/catalogue").read_bytes())
gc.freeze()
gc.enable()
site`);
  },

  answer: ({ message }) => site.answer(message),

  async keepCompiled() {
    python.runPython(KEEP_THE_LIBRARY);
    const paths = [...compiledIn(FOLDER)];
    if (paths.length === compiledFiles) return;
    const files = paths.map((path) => python.FS.readFile(path));
    const index = JSON.stringify(paths.map((path, at) => [path.slice(FOLDER.length + 1), files[at].length]));
    await kept.cache.put(kept.address, new Response(new Blob([index, "\n", ...files])));
    compiledFiles = paths.length;
  },
};

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage({ result: await JOBS[data.do](data) });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
};
