import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { env } from 'onnxruntime-web';

/** Readies the ONNX runtime on this thread, before its first model is opened. */
export function startOnnx(threads = 1): void {
  env.wasm.numThreads = threads;
  env.wasm.wasmBinary = readFileSync(
    createRequire(import.meta.url).resolve('onnxruntime-web/ort-wasm-simd-threaded.wasm'),
  );
}
