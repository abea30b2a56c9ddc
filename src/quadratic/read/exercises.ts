import type { Equation, EquationRow, RowSource } from '../rules/equation.js';
import { readEquation } from '../rules/expression.js';
import { splitName } from '../rules/function-name.js';
import { settleMarks } from '../rules/marks.js';
import { withoutMarkup } from '../rules/markup.js';
import type { Marks } from '../rules/number.js';
import { type Problem, problem, quoted } from '../rules/problem.js';
import { equationText } from '../rules/sentences.js';
import { numbersIn } from '../rules/syntax.js';
import type { Account, Liberty } from './account.js';
import { LEADING, TRAILING } from './label-styles.js';
import { type Labelled, splitLabels } from './labels.js';
import { type DoubtfulLabel, findDoubts } from './numbering.js';
import { piecesOf } from './pieces.js';

/** A line or cell on which an equation is written out. */
export interface Written extends RowSource {
  readonly text: string;
}

/** One equation, parted from what surely is not. */
interface WrittenExercise extends Labelled {
  readonly source: RowSource;
  /** What might be a label at one end, where nothing decides. */
  readonly doubt?: DoubtfulLabel;
}

/** An equation as it was read, with the liberties that this took. */
type EquationReading = (Equation | Problem) & { readonly liberties: readonly [Liberty, string][] };

const spaced = (...parts: string[]): string => parts.join(' ').trim();

/** Whether `next` is the rest of an equation that was too long for its line. */
function runsOn(text: string, next: string): boolean {
  if (text.includes('=') && next.includes('=')) return false;
  if (/[-−+=]$/.test(text)) return !splitLabels(next).before;
  const startsOpen = /^=/.test(next) || (/^\+/.test(next) && !/^\+/.test(text));
  return next.includes('=') && (startsOpen || !/\p{L}/u.test(next));
}

function toExercises(lines: readonly Written[], account: Account): WrittenExercise[] {
  const exercises: WrittenExercise[] = [];
  const texts = lines.map(({ text }) => withoutMarkup(text));
  for (let at = 0; at < lines.length; at++) {
    const { line, others } = lines[at] as Written;
    let text = texts[at] ?? '';
    if (!others && lines[at + 1]?.line === line + 1 && runsOn(text, texts[at + 1] ?? '')) {
      text += ` ${texts[++at]}`;
      account.add('joined', line + 1, text);
    }
    // `3.(1)` is no recurring decimal if a part (2) follows.
    if (/(?<![\d.])\(2\)/.test(`${text} ${texts[at + 1]}`)) text = text.replace(/^\d+\.(?=\(1\))/, '$& ');
    const pieces = piecesOf(text);
    if (pieces.length > 1) account.add('several', line, text);
    for (const piece of pieces) {
      const { before, body, after, unknown } = splitLabels(piece.text);
      // A cell of its own closes a label as a full stop does, so a dash after it is a minus.
      const cells = piece.before.replace(/(?<=[\p{L}\d])$/u, ':');
      exercises.push({
        source: { line, others },
        before: spaced(cells, before),
        body,
        after: spaced(after, piece.after),
        unknown: unknown ?? piece.unknown,
      });
    }
  }
  return exercises;
}

function settle(
  exercises: readonly WrittenExercise[],
  doubts: readonly (DoubtfulLabel | undefined)[],
  end: 'before' | 'after',
): WrittenExercise[] {
  return exercises.map((exercise, at) => {
    const doubt = doubts[at];
    if (!doubt || doubt.verdict === 'maths') return exercise;
    if (doubt.verdict === 'unsure') return { ...exercise, doubt };
    return { ...exercise, body: doubt.rest, [end]: spaced(exercise[end], doubt.label) };
  });
}

function read(body: string, marks: Marks): EquationReading {
  // `a = 1` on a line of its own is a third of an equation, not a linear one in a.
  if (/^[abc] *=\P{L}*$/iu.test(body)) return { ...problem('problem-one-coefficient'), liberties: [] };
  const { name, formula } = splitName(body);
  const liberties: [Liberty, string][] = name && !formula.includes('=') ? [['name', name]] : [];
  const equation = readEquation(formula, marks, (...liberty) => liberties.push(liberty));
  return { ...equation, ...(name && { name }), liberties };
}

/** An equation written so that no part of it could be a label, not even the 1. of 1.5x². */
const unmistakable = (equation: Equation): string => equationText(equation).replace(/^[1-9]\d*\.\d+/, '($&)');

/** Reads an exercise both with and without its doubtful label, and refuses it if that makes two equations. */
function readBothWays(body: string, { label, rest }: DoubtfulLabel, marks: Marks): EquationReading {
  const [kept, dropped] = [read(body, marks), read(rest, marks)];
  if ('problem' in dropped) return kept;
  const labelled: EquationReading = {
    ...dropped,
    liberties: [...dropped.liberties, [body.startsWith(label) ? 'label' : 'remark', label]],
  };
  if ('problem' in kept) return dropped.name ? labelled : kept;
  const [one, other] = [unmistakable(dropped), unmistakable(kept)];
  if (one === other) return labelled;
  return { ...problem('problem-label-two-ways', { label: quoted(label), one, other }), liberties: [] };
}

/** Reads equations that are written out. They are read together, since each may show how the others are meant. */
export function readExercises(lines: readonly Written[], account: Account): EquationRow[] {
  let exercises = toExercises(lines, account);
  exercises = settle(exercises, findDoubts(exercises, TRAILING), 'after');
  exercises = settle(exercises, findDoubts(exercises, LEADING), 'before');
  const marks = settleMarks(exercises.flatMap(({ body }) => numbersIn(body)));
  return exercises.map(({ source, before, body, after, doubt, unknown }) => {
    if (unknown) return { ...source, ...problem('problem-wording', { text: quoted(unknown) }) };
    const { liberties, ...result } = doubt ? readBothWays(body, doubt, marks) : read(body, marks);
    if (before) account.add('label', source.line, before);
    if (after) account.add('remark', source.line, after);
    if (!('problem' in result))
      for (const [liberty, text] of liberties) account.add(liberty, source.line, text);
    return { ...source, ...result };
  });
}
