import { readFileSync } from 'node:fs';
import { asset } from '../assets.js';
import type { Kernel, KernelFactory } from '../core/match/scanner.js';

/** The little of WebAssembly that is used here. TypeScript declares it only for browsers. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

const PAGE_BYTES = 2 ** 16;
let compiled: object | undefined;

/** Starts the built kernel on a zeroed memory that can never grow. */
export const startKernel: KernelFactory = (bytes) => {
  compiled ??= new WebAssembly.Module(readFileSync(asset('scan.wasm')));
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  return { kernel: new WebAssembly.Instance(compiled, { env: { memory } }).exports, memory: memory.buffer };
};
