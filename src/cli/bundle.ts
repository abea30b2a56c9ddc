// A bundle is CommonJS in one file. Its bytecode lies beside it, and spares each run the compiling.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

type Start = (module: { exports: unknown }, require: NodeJS.Require, filename: string) => void;

/** Bytecode begins with this, since V8 does not always notice that another Node made it. */
const MAKER = Buffer.from(`${process.version} ${process.platform} ${process.arch}\n`);

const bytecodePath = (bundle: string): string => `${bundle}.bytecode`;

const scriptOf = (filename: string, cachedData?: Buffer): Script =>
  new Script(`(function (module, require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData,
  });

/** Saves the bytecode of all of a bundle's functions. It must be done again whenever the bundle changes. */
export function compileBundle(path: string): void {
  setFlagsFromString('--no-lazy');
  const script = scriptOf(path);
  setFlagsFromString('--lazy');
  writeFileSync(bytecodePath(path), Buffer.concat([MAKER, script.createCachedData()]));
}

/** The exports of a bundle, from its bytecode if this Node made any. */
export function loadBundle(path: string): unknown {
  const saved = existsSync(bytecodePath(path)) ? readFileSync(bytecodePath(path)) : undefined;
  const bytecode = saved?.subarray(0, MAKER.length).equals(MAKER) ? saved.subarray(MAKER.length) : undefined;
  const module = { exports: {} };
  (scriptOf(path, bytecode).runInThisContext() as Start)(module, createRequire(path), path);
  return module.exports;
}
