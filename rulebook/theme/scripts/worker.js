// Loads Pyodide and the project's Python, then calls the functions that the page names.
const CALL = `
import json, pkgutil
lambda name, value: json.dumps(pkgutil.resolve_name(name)(json.loads(value)))
`;
const plainFetch = self.fetch;
let call;

async function start({ folder, library }) {
  let bytes = 0;
  // Pyodide fetches its own files and only logs a failure, so we watch: to count, and to fail.
  const { promise: failure, reject } = Promise.withResolvers();
  const count = async (reader) => {
    for (let part; !(part = await reader.read()).done; ) postMessage({ bytes: (bytes += part.value.length) });
  };
  self.fetch = async (address, options) => {
    const response = await plainFetch(address, options).catch((error) => ({ status: error }));
    if (!response.ok) {
      reject(new Error(`${String(address).split("/").pop()}: ${response.status}`));
      return failure;
    }
    count(response.clone().body.getReader()).catch(reject);
    return response;
  };
  const archive = fetch(library).then((response) => response.arrayBuffer());
  const loading = import(`${folder}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: folder }));
  const [pyodide, zip] = await Promise.race([Promise.all([loading, archive]), failure]);
  self.fetch = plainFetch;
  pyodide.unpackArchive(zip, "zip");
  call = pyodide.runPython(CALL);
}

onmessage = async ({ data: { id, start: files, name, value } }) => {
  try {
    const result = files ? await start(files) : JSON.parse(call(name, JSON.stringify(value ?? null)));
    postMessage({ id, result });
  } catch (error) {
    postMessage({ id, error: String(error.message ?? error).trim().split("\n").pop() });
  }
};
