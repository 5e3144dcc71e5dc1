import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { env } from 'onnxruntime-web';

/** Readies the ONNX runtime on this thread, before its first model is opened. */
export function startOnnx(): void {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = readFileSync(
    createRequire(import.meta.url).resolve('onnxruntime-web/ort-wasm-simd-threaded.wasm'),
  );
}
