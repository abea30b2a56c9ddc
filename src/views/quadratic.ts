import type { EmbedBuilder, ModalBuilder } from '@discordjs/builders';
import type { APIEmbedField } from 'discord.js';
import { clip, count, grouped } from '../core/prose.js';
import type { Kind, Solved } from '../core/quadratic/equation.js';
import { equationText, problemSentence, rootsSentence, typeset } from '../core/quadratic/sentences.js';
import type { QuadraticSummary } from '../core/quadratic/summary.js';
import { exactForm, working } from '../core/quadratic/working.js';
import type { Phrase } from '../core/language/phrase.js';
import type { Say } from '../core/language/say.js';
import type { Report } from '../core/report.js';
import { pasteForm } from './form.js';
import type { Message } from './reply.js';
import { noteLines, type Origin, reportMessage } from './report.js';
import { card } from './style.js';
import { plain } from './text.js';

const EQUATION_LENGTH = 120;

/** What follows the number of rows of each kind. */
const KINDS: Readonly<Record<Kind, string>> = {
  two: 'with two roots',
  one: 'with one root',
  none: 'with no real roots',
  linear: 'linear',
  all: 'true for every x',
  contradiction: 'true for no x',
  invalid: 'invalid',
};

/** The form of a bare `/quadratic`. */
export const quadraticForm = (id: string, say: Say): ModalBuilder =>
  pasteForm(say, id, 'Solve quadratic equations', {
    id: 'equations',
    label: 'Equations',
    description: 'One to a line: a, b and c, or written out. A spreadsheet’s rows will do.',
    example: '1, -3, 2\nx^2 - x = 1',
    required: true,
  });

const printed = ({ equation }: Solved): string => clip(typeset(equationText(equation)), EQUATION_LENGTH);

/** The real roots, and their exact form where that says more than the decimals. */
function rootsText({ equation, roots }: Solved): string {
  const exact = roots.kind === 'none' ? '' : (exactForm(equation) ?? '');
  return typeset(rootsSentence(roots) + (/[√/]/.test(exact) ? `\nExactly ${exact}.` : ''));
}

function workingFields({ equation, roots }: Solved): APIEmbedField[] {
  const steps = working(equation);
  if (!steps) return [];
  const rounded = roots.kind === 'none' ? `${roots.re} ± ${roots.im}i` : undefined;
  const pair = rounded && (exactForm(equation) ?? rounded);
  return [
    { name: 'Discriminant', value: `b^2 - 4ac = ${steps.discriminant}` },
    { name: 'Formula', value: `x = (-b ± √(b^2 - 4ac))/(2a)\nx = ${steps.formula}` },
    ...(pair ? [{ name: 'Complex roots', value: `x = ${pair}` }] : []),
    { name: 'Vertex', value: `${steps.vertex}, and the parabola opens ${steps.opens}wards.` },
  ].map(({ name, value }) => ({ name, value: typeset(value) }));
}

const oneEquation = (solved: Solved, notes: readonly Phrase[], say: Say): EmbedBuilder =>
  card(printed(solved))
    .setDescription([...noteLines(notes, say), rootsText(solved)].join('\n'))
    .addFields(workingFields(solved));

function manyEquations(
  { rows, kinds, solved, invalid }: QuadraticSummary,
  notes: readonly Phrase[],
  say: Say,
): EmbedBuilder {
  const counts = (Object.keys(KINDS) as Kind[])
    .filter((kind) => kinds[kind] > 0)
    .map((kind) => `- ${grouped(kinds[kind])} ${KINDS[kind]}`);
  const problems = invalid.map((row) => plain(clip(problemSentence(row), 150)));
  if (kinds.invalid > invalid.length) problems.push(`… and ${grouped(kinds.invalid - invalid.length)} more.`);
  const lines = [`**${count(rows, 'row')}**`, ...counts, ...noteLines(notes, say)];
  if (problems.length > 0) lines.push('', '**Not solved**', ...problems);
  return card('Quadratic', problems.length > 0 ? 'warning' : 'normal')
    .setDescription(lines.join('\n'))
    .addFields(solved.map((row) => ({ name: `Line ${row.line}: ${printed(row)}`, value: rootsText(row) })));
}

/** The answer to `/quadratic`. A single equation gets its working. */
export function quadraticMessage(report: Report<QuadraticSummary>, origin: Origin, say: Say): Message {
  const { summary, notes } = report;
  const { rows, solved, invalid } = summary;
  const [only] = rows === 1 ? solved : [];
  return reportMessage(
    report,
    origin,
    {
      embed: only ? oneEquation(only, notes, say) : manyEquations(summary, notes, say),
      shown: solved.length + invalid.length,
      rows,
      clipped: solved.some((row) => printed(row).endsWith('…')),
      plotDescription: 'The graph of each equation’s left side, with a dot at each real root.',
    },
    say,
  );
}
