import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { asset } from '../assets.js';
import type { Svg } from './svg.js';

let fonts: Promise<Uint8Array[]> | undefined;

async function load(): Promise<Uint8Array[]> {
  await initWasm(await readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  return Promise.all(['inter-regular.ttf', 'inter-semibold.ttf'].map((name) => readFile(asset(name))));
}

/** Draws a picture at twice its size, for sharp screens, with no font but Labmate's own. */
export async function toPng(svg: Svg): Promise<Uint8Array> {
  const fontBuffers = await (fonts ??= load());
  const drawing = new Resvg(svg, { font: { fontBuffers }, fitTo: { mode: 'zoom', value: 2 } });
  const image = drawing.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    drawing.free();
  }
}
