// One thread of `labmate match`. It writes its results out too, since for many rows that is most of the work.
import { parentPort, workerData } from 'node:worker_threads';
import { csvFormat, jsonFormat } from '../../files/formats.js';
import { findResults } from '../pipeline.js';
import { matchListing } from '../rules/listing.js';
import type { Part } from '../rules/parts.js';
import { type SearchResult, Search } from '../rules/search.js';
import { matchText } from './text.js';
import type { Assignment, Piece } from './threads.js';

/** A piece is sent when it has this many results, or this much text. Larger ones slow the garbage collector. */
const [PIECE_RESULTS, PIECE_LENGTH] = [512, 2 ** 15];
const MOST_WAITING = 2048;

const {
  query,
  parts,
  first,
  taken,
  written,
  results: wantsResults,
  waiting,
  done,
} = workerData as Assignment;
const search = new Search(query);

function send(piece: Piece): void {
  parentPort?.postMessage(piece);
  if (Atomics.add(waiting, 0, 1) === MOST_WAITING) Atomics.wait(waiting, 0, MOST_WAITING + 1);
}

function writerFor({ from }: Part): { text: (result: SearchResult) => string; lastText?: () => string } {
  if (!written) return { text: () => '' };
  if (written.format === 'text') return matchText(search, written.aligned);
  const listing = matchListing(search);
  const { columns } = listing;
  const { row } = written.format === 'csv' ? csvFormat(columns) : jsonFormat(columns, from > 0);
  return { text: (result) => row(listing.cells(result)) };
}

/** Searches a part, having done so many `before`. Gives the index of the next. */
function searchPart(part: Part, before: number): number {
  const writer = writerFor(part);
  let text = '';
  let results: SearchResult[] = [];
  for (const result of findResults(search, (share) => (done[0] = before + share), part)) {
    text += writer.text(result);
    if (wantsResults) results.push(result);
    if (text.length < PIECE_LENGTH && results.length < PIECE_RESULTS) continue;
    send({ text, results });
    [text, results] = ['', []];
  }
  const next = Atomics.add(taken, 0, 1);
  send({ text: text + (writer.lastText?.() ?? ''), results, next });
  return next;
}

for (let part = parts[first], count = 0; part; count++) part = parts[searchPart(part, count)];
