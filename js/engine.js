// Calls the solver's C interface in WebAssembly: bytes in, bytes out. It needs no other module.

/**
 * The .wasm file: its address, its bytes, or the compiled module.
 * @typedef {string | URL | BufferSource | WebAssembly.Module} Source
 */

/**
 * @typedef {object} Engine
 * @property {(method: string, request: Uint8Array, isJson: boolean) => Uint8Array<ArrayBuffer>} call
 * Answers a request in protobuf or in its JSON, or throws a `SolverError`.
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} rummy_solver_start
 * @property {(size: number) => number} rummy_solver_reserve
 * @property {(method: number, encoding: number, request: number, size: number) => number} rummy_solver_call
 * @property {(reply: number) => void} rummy_solver_free
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A refused request, or a failure of the solver itself if `reason` is `INTERNAL`. */
export class SolverError extends Error {
  /**
   * @param {string} reason
   * @param {string} field
   * @param {string} message
   */
  constructor(reason, field, message) {
    super(message);
    this.name = "SolverError";
    this.reason = reason;
    this.field = field;
  }
}

/**
 * @param {Source} [source] By default, the file beside this one.
 * @returns {Promise<Engine>}
 */
export async function loadEngine(source = ownFile()) {
  const module = await compile(source);
  // The second is a spare. Some browsers cannot make one on the main thread without waiting, and a call cannot wait.
  const instances = await Promise.all([Instance.of(module), Instance.of(module)]);
  return {
    call(method, request, isJson) {
      if (!ArrayBuffer.isView(request)) throw new TypeError("the request must be bytes, in a Uint8Array");
      const [instance] = instances;
      if (!instance) throw new SolverError("INTERNAL", "", "the solver failed twice, and is starting again");
      try {
        return instance.call(method, request, isJson);
      } catch (error) {
        if (error instanceof SolverError) throw error;
        // A trap stops the solver halfway, so its memory cannot be trusted again.
        instances.shift();
        Instance.of(module).then((spare) => instances.push(spare));
        throw new SolverError("INTERNAL", "", `the solver failed: ${instance.panic ?? error}`);
      }
    },
  };
}

function ownFile() {
  // Vite's development server moves this code away from the file, and finds it only by the package's name.
  // @ts-expect-error: only Vite has `env`.
  if (import.meta.env?.DEV) return new URL("rummy-solver/rummy_solver.wasm", import.meta.url);
  return new URL("./rummy_solver.wasm", import.meta.url);
}

/** @param {Source} source */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  const isAddress = typeof source === "string" || source instanceof URL;
  try {
    return await WebAssembly.compile(isAddress ? await read(source) : source);
  } catch (cause) {
    throw new Error(`cannot load the solver from ${isAddress ? source : "these bytes"}: ${cause}`, { cause });
  }
}

/**
 * @param {string | URL} address
 * @returns {Promise<BufferSource>}
 */
async function read(address) {
  // Node cannot fetch a file. An `import` of its module would break builds for the browser.
  const files = Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:fs/promises");
  if (files && `${address}`.startsWith("file:")) return files.readFile(new URL(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/** The solver with its own memory. Addresses come back signed, and `>>> 0` makes them unsigned. */
class Instance {
  /** @type {string | undefined} */
  panic;
  #exports = /** @type {Exports} */ ({});

  /** @param {WebAssembly.Module} module */
  static async of(module) {
    const instance = new Instance();
    const host = {
      report_panic: (/** @type {number} */ cause) => {
        instance.panic = instance.#text(cause >>> 0);
      },
    };
    instance.#exports = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { host })).exports);
    instance.#exports.rummy_solver_start();
    return instance;
  }

  /** @type {Engine["call"]} */
  call(method, request, isJson) {
    const name = encoder.encode(`${method}\0`);
    const nameAt = this.#exports.rummy_solver_reserve(name.length + request.length) >>> 0;
    const requestAt = nameAt + name.length;
    this.#bytes().set(name, nameAt);
    this.#bytes().set(request, requestAt);
    const reply = this.#exports.rummy_solver_call(nameAt, isJson ? 1 : 0, requestAt, request.length) >>> 0;
    // The fields of `RummySolverReply`.
    const [data, size, reason, field, message] = new Uint32Array(this.#exports.memory.buffer, reply, 5);
    const answer = reason
      ? new SolverError(this.#text(reason), this.#text(field), this.#text(message))
      : this.#bytes().slice(data, data + size);
    this.#exports.rummy_solver_free(reply);
    if (answer instanceof SolverError) throw answer;
    return answer;
  }

  /** A view of memory goes stale whenever memory grows, so none is kept. */
  #bytes() {
    return new Uint8Array(this.#exports.memory.buffer);
  }

  /** @param {number} address of a C string */
  #text(address) {
    const bytes = this.#bytes();
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }
}
