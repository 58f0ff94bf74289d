// Fetches the app's code and letters, and shows how far that is.

const panel = /** @type {HTMLElement} */ (document.getElementById("loading"));
const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url} answers ${response.status}`);
  return response.body;
}

export async function compile() {
  const code = await download("sparkstack.wasm");
  // A server that compresses gives no length, or that of what it sends. So the page holds the real one.
  bar.max = Number(bar.dataset.bytes);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      bar.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  // Streaming would fail on a server that doesn't know WebAssembly's media type.
  return WebAssembly.compile(await new Response(code.pipeThrough(counter)).arrayBuffer());
}

/** The outlines that only Chinese, Japanese and Korean need. */
export async function eastAsianLetters() {
  return new Uint8Array(await new Response(await download("east-asian.outlines")).arrayBuffer());
}

export function endLoading() {
  panel.remove();
}
