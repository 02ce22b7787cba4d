// The wall around a learner's code: a worker inside a sandboxed frame.
//
//     page ──port──▶ frame (opaque origin: no page, no storage)
//                      └─ worker (the frame's policy: no network; can be ended in mid-loop)

/** Names no host at all. Whatever the worker needs is handed to it as a message. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

// Pyodide needs a module worker, and in such a frame Chromium starts one only from a data: address.
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports: [toWorker, toFrame] }) => {
    if (source !== parent) return;
    try {
      const worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
      worker.onerror = (event) => toFrame.postMessage(event.message || "The worker did not start");
      worker.postMessage(null, [toWorker]);
      toFrame.onmessage = () => {
        worker.terminate();
        toFrame.postMessage(null);
      };
    } catch (error) {
      toFrame.postMessage(String(error));
    }
  };
</script>`;

/** How long a frame gets to end its worker. One whose process has died never answers. */
const CLOSING_MS = 1000;

/**
 * Starts `script` as a module worker, whose first message carries the other end of `port`.
 * @param {string} script
 * @param {(message: string) => void} onError
 * @returns {{ port: MessagePort, close: () => void }}
 */
export function openSandbox(script, onError) {
  const toWorker = new MessageChannel();
  const toFrame = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = FRAME;
  frame.onload = () => {
    frame.onload = null;
    frame.contentWindow?.postMessage(script, "*", [toWorker.port2, toFrame.port2]);
  };
  toFrame.port1.onmessage = ({ data }) => onError(String(data));
  document.body.append(frame);

  function close() {
    const remove = () => {
      frame.remove();
      toFrame.port1.close();
    };
    toWorker.port1.close();
    toFrame.port1.onmessage = remove;
    toFrame.port1.postMessage(null);
    setTimeout(remove, CLOSING_MS);
  }
  return { port: toWorker.port1, close };
}
