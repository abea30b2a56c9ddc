import { readFileSync } from 'node:fs';
import { asset } from '../assets.js';
import type { Kernel } from './rules/kernel.js';

/** The little of WebAssembly that is used here. TypeScript declares it only for browsers. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

let compiled: object | undefined;

/** Starts the built kernel, with a memory of its own. It serves one search. */
export function startKernel(): Kernel {
  compiled ??= new WebAssembly.Module(readFileSync(asset('kernel.wasm')));
  return new WebAssembly.Instance(compiled).exports;
}
