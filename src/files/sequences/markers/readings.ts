// The ways in which one marker can be read. Most have one; the list decides for those that have more.
import { MAX_MARKER_LETTERS } from '../../../core/match/marker.js';
import { motifAsPattern } from '../../../core/match/motif.js';
import { hasBracket, hyphenated, parsePattern, type Pattern } from '../../../core/match/pattern.js';
import { spell } from '../../../core/match/proteins.js';
import { Mistake } from '../../../core/mistake.js';
import { type Entry, quoted } from '../entry.js';
import { encode } from '../letters.js';
import { Notes } from '../notes.js';
import { bracketsIn, holding } from './brackets.js';
import { parseOligo } from './oligo.js';
import { type Liberty, parsePeptide, type Peptide } from './peptide.js';
import { unknownWord } from './three-letter.js';

/** How a marker is written. A list is mostly in one style. */
export type Style = 'plain' | 'aligned' | 'peptide' | 'pattern' | 'motif';

/** One way to read a marker. */
export interface Reading {
  readonly style: Style;
  readonly sequence: string;
  readonly pattern?: Pattern;
  /** A way to write it that has only this reading. */
  readonly form: string;
  readonly liberties: readonly (Liberty | 'gaps' | 'motif' | 'oligo' | 'reversed')[];
}

/** A marker's readings. With several, the `usual` one stands unless the list decides; with none, it is refused. */
export interface Readings {
  readonly all: readonly [Reading, ...Reading[]];
  readonly usual?: Reading | undefined;
}

/** What is known of the search that bears on how a marker is read. */
export interface Setting {
  readonly dna: boolean;
  /** Whether any protein has a stop inside it. If none has, the `*` of `M*` can only be a modification. */
  readonly hasStops: () => boolean;
}

/** A pattern within the limit on letters is shorter than this, even with every place a long list. */
const MAX_PATTERN_TEXT = 40 * MAX_MARKER_LETTERS;
/** Peptides and motifs are short, and trying their notations on more would be slow. */
const MAX_NOTATION_TEXT = 2000;

const only = (reading: Reading): Readings => ({ all: [reading] });
const plain = (sequence: string): Reading => ({ style: 'plain', sequence, form: sequence, liberties: [] });

function asLetters(entry: Entry): Reading {
  const codes = new Uint8Array(entry.body.length);
  const end = encode(entry, codes, 0, new Notes());
  let sequence = '';
  for (let at = 0; at < end; at += MAX_MARKER_LETTERS)
    sequence += spell(codes, at, Math.min(at + MAX_MARKER_LETTERS, end));
  return /[-.~]/.test(entry.body)
    ? { ...plain(sequence), style: 'aligned', liberties: ['gaps'] }
    : plain(sequence);
}

function asPattern(
  sequence: string,
  form: string | undefined,
  liberties: Reading['liberties'] = [],
): Reading | undefined {
  const pattern = form === undefined ? undefined : parsePattern(form);
  return (
    pattern && {
      style: liberties.includes('motif') ? 'motif' : 'pattern',
      sequence,
      pattern,
      form: form ?? '',
      liberties,
    }
  );
}

const asPeptide = ({ text, liberties }: Peptide): Reading =>
  asPattern(text, text, liberties) ?? { ...plain(text), style: 'peptide', liberties };

/** As PROSITE and as a regular expression. A final dot ends the one, and is a residue in the other. */
function patternReadings(text: string): Reading[] {
  const isShort = text.length <= MAX_NOTATION_TEXT;
  const prosite = asPattern(text, text);
  if (prosite && (!isShort || !text.endsWith('.') || /[-{(<>x]/.test(text)))
    return [isShort ? { ...prosite, form: hyphenated(text) } : prosite];
  const motif = isShort ? asPattern(text, motifAsPattern(text), ['motif']) : undefined;
  return [prosite && { ...prosite, form: hyphenated(text.slice(0, -1)) }, motif].filter(
    (reading) => reading !== undefined,
  );
}

/** A word or a residue in brackets is never a choice of its letters. Gives whether there is a word. */
function checkBrackets(entry: Entry, text: string): boolean {
  const held = bracketsIn(text).map((bracket) => ({ word: bracket.inside, holds: holding(bracket, text) }));
  const { word } = held.find(({ holds }) => holds === 'unlettered') ?? {};
  if (word) throw new Mistake('sequences-unknown-residue', { ...quoted(entry, text), word });
  return held.some(
    ({ word, holds }) =>
      (holds === 'modification' || holds === 'residue') && /[a-z]/.test(word) && /[A-Z]|[a-z]{5}/.test(word),
  );
}

function unreadable(entry: Entry, text: string): Mistake | undefined {
  const where = quoted(entry, text);
  if (/\.[*+]|[\])][*+]|\|.*\||\([^[]*\|.*\)|^[A-Z.]+[|+][A-Z.]*$|\(\?[=!<]|\{\d+,\}/.test(text))
    return new Mistake('sequences-motif-not-fixed', where);
  if (hasBracket(text)) return new Mistake('sequences-bad-pattern', where);
  const word = unknownWord(text);
  return word ? new Mistake('sequences-unknown-residue', { ...where, word }) : undefined;
}

function notationReadings(entry: Entry, text: string, { dna, hasStops }: Setting): Readings {
  const oligo = parseOligo(text, dna);
  if (oligo) return only({ ...plain(oligo.text), liberties: [oligo.wasReversed ? 'reversed' : 'oligo'] });
  const patterns = checkBrackets(entry, text) ? [] : patternReadings(text);
  const isProsite = patterns.length === 1 && patterns[0]?.form === text;
  const found = dna || isProsite ? undefined : parsePeptide(text);
  const isStarred = text.includes('*') && !hasBracket(text);
  if (found && (found.certainty === 'sure' || (isStarred && !hasStops()))) return only(asPeptide(found));

  const peptide = found && asPeptide(found);
  const [pattern] = patterns;
  const fault = peptide || pattern ? undefined : unreadable(entry, text);
  if (fault) throw fault;
  if (!peptide && !pattern) return only(asLetters(entry));
  const couldBeLetters = /^[a-z.*-]+$/i.test(text) && !(pattern && text.includes('-'));
  const letters = couldBeLetters ? asLetters(entry) : undefined;
  // One dot at the end is a full stop.
  if (letters && /^[a-z]+\.$/i.test(text)) return only(letters);
  const all = [peptide, ...patterns, letters].filter((reading) => reading !== undefined) as [
    Reading,
    ...Reading[],
  ];
  if (found?.certainty === 'likely') return { all, usual: peptide };
  return {
    all,
    usual:
      letters && !text.includes('-')
        ? letters
        : found?.liberties.includes('modifications')
          ? undefined
          : pattern,
  };
}

/** The readings of an entry, which has no name or comments in its body. With none, it is a `Mistake`. */
export function readingsOf(entry: Entry, setting: Setting): Readings {
  const { body, kind } = entry;
  if (/^([A-Z\n]*|[a-z\n]*)$/.test(body) && body.length <= MAX_PATTERN_TEXT)
    return only(plain(body.replaceAll('\n', '').toUpperCase()));
  if (kind === 'annotated' || kind === 'blocks' || body.length > MAX_PATTERN_TEXT)
    return only(asLetters(entry));
  // Word processors turn hyphens into dashes and NH2 into NH₂, and PROSITE's own pages wrap a long pattern.
  const lines = body.split('\n').map((line) => line.trim());
  const text = lines
    .join('')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/ ?[-\u2010-\u2014\u2212] ?/g, '-');
  if (text.length <= MAX_NOTATION_TEXT)
    return notationReadings(
      { ...entry, body: kind === 'line' && !/\s/.test(text) ? text : body },
      text,
      setting,
    );
  const [pattern] = patternReadings(text);
  if (!pattern && hasBracket(text)) throw new Mistake('sequences-bad-pattern', quoted(entry, text));
  return only(pattern ?? asLetters(entry));
}
