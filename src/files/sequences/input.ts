import { phrase, type Value } from '../../core/language/phrase.js';
import { streamText } from '../text.js';
import type { Source } from './entries.js';
import { oneToALine } from './markers.js';
import { readSequences, type ReadingOptions, type Sequences } from './read.js';

/** Proteins or markers as they arrive: a file's text or bytes, and what messages call it. */
export interface Input {
  readonly content: string | Uint8Array | AsyncIterable<Uint8Array>;
  /** At the start of a sentence: "The file". */
  readonly subject: Value;
  /** Within a sentence: "the file". */
  readonly name: Value;
}

/** Limits on a search, with that on each file's size. */
export interface InputLimits extends ReadingOptions {
  readonly unpackedBytes: number;
}

/** Replacing millions of line ends in one go takes many times the text's own memory. */
const PIECE_BYTES = 2 ** 20;

/** A file of proteins that has no name to go by. */
export const proteinsFile = (content: Input['content']): Input => ({
  content,
  subject: phrase('file-subject'),
  name: phrase('sequences-file'),
});

/** A file of markers that has no name to go by. */
export const markersFile = (content: Input['content']): Input => ({
  content,
  subject: phrase('sequences-markers-file-subject'),
  name: phrase('sequences-markers-file'),
});

/** Proteins that were pasted into a form. */
export const pastedProteins = (content: string): Input => ({
  content,
  subject: phrase('sequences-protein-box-subject'),
  name: phrase('sequences-protein-box'),
});

/** Markers that were typed, which commas may part. */
export const typedMarkers = (typed: string): Input => ({
  content: oneToALine(typed),
  subject: phrase('sequences-marker-list-subject'),
  name: phrase('sequences-marker-list'),
});

async function* bytesOf({ content }: Input): AsyncIterable<Uint8Array> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  if (!(bytes instanceof Uint8Array)) yield* bytes;
  else for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

async function sourceOf(input: Input, maxBytes: number): Promise<Source> {
  let text = '';
  for await (const piece of streamText(bytesOf(input), maxBytes, input.subject)) text += piece;
  return { text, name: input.name };
}

/** Reads the input of a search. With no `lists` of markers, they follow the first protein in `file`. */
export async function readInput(
  file: Input,
  lists: readonly Input[],
  limits: InputLimits,
): Promise<Sequences> {
  const proteins = await sourceOf(file, limits.unpackedBytes);
  const markers: Source[] = [];
  for (const list of lists) markers.push(await sourceOf(list, limits.unpackedBytes));
  return readSequences(proteins, markers, limits);
}
