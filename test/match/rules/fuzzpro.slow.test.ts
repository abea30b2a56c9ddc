import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { proteinName } from '../../../src/match/rules/proteins.js';
import { needData } from '../../support/data.js';
import { scratchFile } from '../../support/scratch.js';
import { run } from './searching.js';
import { need } from '../../support/programs.js';

const hasFuzzpro = !spawnSync('fuzzpro', ['-version']).error;

/** The first proteins of E. coli, without those with letters that fuzzpro takes for wildcards. */
function realProteins(path: string) {
  const bodies = gunzipSync(readFileSync(path)).toString().split(/^>.*$/m).slice(1, 601);
  return bodies.flatMap((body, at) => (/[BJOUXZ]/.test(body) ? [] : `>p${at}${body}`)).join('');
}

/** fuzzpro lists every length at a place. Labmate keeps the one with the fewest errors, and then the shortest. */
function placesByFuzzpro(proteins: string, pattern: string, errors: number) {
  const flags = ['-pattern', pattern, '-pmismatch', `${errors}`, '-rformat', 'excel', '-stdout', '-auto'];
  const report = execFileSync('fuzzpro', ['-sequence', scratchFile('proteins.fasta', proteins), ...flags], {
    encoding: 'utf8',
  });
  const places = report
    .split('\n')
    .map((line) => line.split('\t'))
    .filter(([name]) => /^p\d/.test(name))
    .map(([name, start, end, , , , errors]) => ({ at: `${name}:${start}`, end: +end, errors: +errors || 0 }))
    .sort((one, other) => other.errors - one.errors || other.end - one.end);
  return Object.fromEntries(places.map(({ at, ...place }) => [at, place]));
}

test.for([
  ['N-{P}-[ST]-{P}', 0],
  ['[AG]-x(4)-G-K-[ST]', 0],
  ['[AG]-x(4)-G-K-[ST]', 1],
  ['[RK](2)-x-[ST]', 0],
  ['C-x(2,4)-[DE]-{P}-H', 0],
  ['C-x(2,4)-C-x(3)-[LIVMFYWC]', 0],
  ['W-x(1,3)-[DE]-{P}-H-[FY]', 1],
  ['[LIVM](2)-D-E-A-D-[RKEN]-x-[LIVMFYGSTN]', 2],
  ['<M-[KR](2)-x-[LIV]', 1],
  ['[KR]-x-[KR]>', 0],
])(
  '%s within %i errors lies where EMBOSS fuzzpro finds it in real proteins',
  ([pattern, maxErrors], context) => {
    need(context, hasFuzzpro, 'EMBOSS fuzzpro');
    const proteins = realProteins(needData(context, 'proteins/ecoli-k12.fasta.gz'));
    const { search, rows } = run(proteins, pattern, { maxErrors });
    const ours = rows.map(({ match: { protein, position, length, errors } }) => [
      `${proteinName(search.proteins, protein)}:${position + 1}`,
      { end: position + length, errors },
    ]);
    expect(Object.fromEntries(ours)).toEqual(placesByFuzzpro(proteins, pattern, maxErrors));
  },
);
