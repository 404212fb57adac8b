// Cargo's runner for tests built as WebAssembly. They cannot print, but a failure traps, and its stack names the test.

import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
Error.stackTraceLimit = 40;
process.exitCode = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main)(0, 0);
