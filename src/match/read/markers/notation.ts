// Tells which notations a marker could be in. Most fit one; the list decides for those that fit more.
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import { MAX_MARKER_LETTERS } from '../../rules/marker.js';
import { hasBracket } from '../../rules/pattern.js';
import { type WrittenSequence, quoted } from '../entry.js';
import { bracketsIn, holding } from './brackets.js';
import { withoutCapitalWords } from './ends.js';
import { outsideBrackets } from './line.js';
import { DYE, hasMarkedEnd, parseOligo } from './oligo.js';
import { hasSmallLetters, parsePeptide, type Peptide } from './peptide.js';
import {
  asLetters,
  asMotif,
  asPattern,
  asPeptide,
  asPlain,
  type MarkerReading,
  type Readings,
} from './reading.js';
import { oligoReadings, smallLetterReadings } from './small-letters.js';
import { unknownWord } from './three-letter.js';

/** What is known of the search that bears on how a marker is read. */
export interface NotationContext {
  readonly dna: boolean;
  /** Whether any protein has a stop inside it. If none has, the `*` of `M*` can only be a modification. */
  readonly hasStops: () => boolean;
}

/** A pattern within the limit on letters is shorter than this, even with every place a long list. */
const MAX_PATTERN_TEXT = 40 * MAX_MARKER_LETTERS;
/** Peptides and motifs are short, and trying their notations on more would be slow. */
const MAX_NOTATION_TEXT = 2000;

/** A repeat with no limit, alternatives, or a look at what lies beside. */
const NOT_FIXED = /[.\])][*+]|^[A-Z.]+\+[A-Z.]*$|\{\d+,\}|[A-Z.)\]]\|[A-Z.([^$]|\(\?[=!<]/;

const only = (reading: MarkerReading): Readings => ({ all: [reading] });

/** Word processors turn hyphens into dashes and NH2 into NH₂, and PROSITE's own pages wrap a long pattern. */
const tidied = (body: string): string =>
  body
    .split('\n')
    .map((line) => line.trim())
    .join('')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/ ?[-\u2010-\u2014\u2212] ?/g, '-');

/** One dot after letters is a full stop, and a word in brackets is never a choice of its letters. */
function mayBePattern(entry: WrittenSequence, text: string): boolean {
  for (const bracket of bracketsIn(text)) {
    const [holds, word] = [holding(bracket, text), bracket.inside];
    if (holds === 'unlettered')
      throw new Mistake('sequences-unknown-residue', { ...quoted(entry, text), word });
    if (holds !== 'pattern' && holds !== 'either' && /[a-z]/.test(word) && /[A-Z]|[a-z]{5}/.test(word))
      return false;
  }
  return !/^[a-z]+\.$/i.test(text);
}

/** A text's reading as PROSITE, if it has one, and as a regular expression. */
function patternReadings(text: string, pattern: MarkerReading | undefined): MarkerReading[] {
  // A final dot ends a pattern, and is a residue in a regular expression such as [ST]P.
  if (pattern && !/^[^-{(<>x]*\.$/.test(text)) return [pattern];
  return [pattern, asMotif(text)].filter((reading) => reading !== undefined);
}

/** Text that is in no notation can still be letters with gaps. Otherwise it is refused, for the likeliest reason. */
function lastReading(entry: WrittenSequence, text: string): MarkerReading {
  const where = quoted(entry, text);
  if (NOT_FIXED.test(text)) throw new Mistake('sequences-motif-not-fixed', where);
  if (hasBracket(text)) throw new Mistake('sequences-bad-pattern', where);
  const word = unknownWord(text);
  if (word) throw new Mistake('sequences-unknown-residue', { ...where, word });
  return asLetters(entry.kind === 'line' && !/\s/.test(text) ? { ...entry, body: text } : entry);
}

/** Dots are usually gaps and a star a stop, but nothing is usual for `C[CAM]` or `H-YGGFL`. */
function ranked(
  entry: WrittenSequence,
  found: Peptide | undefined,
  patterns: readonly MarkerReading[],
): Readings {
  const { body } = entry;
  const peptide = found && asPeptide(found);
  const letters =
    /^[a-z.*-]+$/i.test(body) && patterns[0]?.style !== 'pattern' ? asLetters(entry) : undefined;
  const all = [peptide, ...patterns, letters].filter((reading) => reading !== undefined) as [
    MarkerReading,
    ...MarkerReading[],
  ];
  if (found?.certainty === 'likely') return { all, usual: peptide };
  if (letters) return { all, usual: body.includes('-') ? undefined : letters };
  return { all, usual: found?.liberties.includes('modifications') ? undefined : patterns[0] };
}

/** Bases are an oligo or a pattern. What is neither is refused, since a label's letters may be bases too. */
function baseReadings(entry: WrittenSequence, text: string): Readings {
  const pattern = asPattern(text);
  if (pattern?.form === text) return only(pattern);
  const oligo = parseOligo(text);
  if ('text' in oligo) return oligoReadings(oligo, text);
  const isDressed =
    text.search(DYE) >= 0 || /[a-wyz][A-Z]|[A-Z][a-wyz]{2}/.test(text.replace(/[acgtun]/g, 'N'));
  const patterns = isDressed ? [] : patternReadings(text, pattern);
  if (patterns.length > 0) return ranked({ ...entry, body: text }, undefined, patterns);
  if (!isDressed && (/^[A-Z.~]+$|^[ACGTUN.~-]+$/i.test(text) || NOT_FIXED.test(text)))
    return only(lastReading(entry, text));
  throw new Mistake('sequences-unknown-base', { ...quoted(entry, text), word: clip(oligo.word, 40) });
}

function notationReadings(
  entry: WrittenSequence,
  text: string,
  { dna, hasStops }: NotationContext,
): Readings {
  if (dna || hasMarkedEnd(outsideBrackets(text))) return baseReadings(entry, text);
  const isPatternLike = mayBePattern(entry, text);
  const pattern = isPatternLike ? asPattern(text) : undefined;
  if (pattern?.form === text) return only(pattern);
  const peptide = parsePeptide(text);
  if (peptide && hasSmallLetters(peptide.text)) return smallLetterReadings(peptide);
  if (peptide && (peptide.certainty === 'sure' || (text.includes('*') && !hasStops())))
    return { all: [asPeptide(peptide)], shows: peptide.shows };
  const patterns = isPatternLike ? patternReadings(text, pattern) : [];
  if (peptide || patterns.length > 0) return ranked({ ...entry, body: text }, peptide, patterns);
  const letters = lastReading(entry, text);
  const labelled = entry.kind === 'line' ? withoutCapitalWords(text) : undefined;
  if (labelled)
    return {
      all: [asPeptide({ text: labelled, certainty: 'possible', liberties: ['end-groups'] }), letters],
    };
  const ungapped = parsePeptide(text.replace(/[-.~]|^\*+|\*\*$/g, ''));
  return ungapped && hasSmallLetters(ungapped.text) ? smallLetterReadings(ungapped) : only(letters);
}

/** The readings of an entry, which has no name or comments in its body. With none, it is a `Mistake`. */
export function readingsOf(entry: WrittenSequence, setting: NotationContext): Readings {
  const { kind } = entry;
  // An overhang is still one in a list that was put into one case.
  const body = setting.dna ? entry.body.replace(/dtdt\b/i, 'dTdT') : entry.body;
  if (kind === 'annotated' || kind === 'blocks' || body.length > MAX_PATTERN_TEXT)
    return only(asLetters(entry));
  if (/^([A-Z\n]*|[a-z\n]*)$/.test(body)) return only(asPlain(body.replaceAll('\n', '').toUpperCase()));
  const text = tidied(body);
  if (text.length <= MAX_NOTATION_TEXT) return notationReadings(entry, text, setting);
  return only(asPattern(text) ?? lastReading(entry, text));
}
