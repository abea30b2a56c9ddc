import type { EmbedBuilder, ModalBuilder } from '@discordjs/builders';
import type { APIEmbedField } from 'discord.js';
import { pasteForm } from '../../discord/views/form.js';
import type { Message } from '../../discord/views/reply.js';
import { noteLines, type Origin, reportMessage } from '../../discord/views/report.js';
import { card } from '../../discord/views/style.js';
import { fitting, plain } from '../../discord/views/text.js';
import type { Report } from '../../files/report.js';
import { inNumerals } from '../../language/numerals.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import { type AnswerKind, realRoots, type Solved } from '../rules/equation.js';
import { isInequality, namesRoots, solutionSet } from '../rules/inequality.js';
import type { IntervalStyle } from '../rules/intervals.js';
import { customsIn } from '../rules/school/customs.js';
import { type ExactForms, exactForms } from '../rules/school/exact-forms.js';
import { equationText, problemPhrase, resultPhrase, typeset } from '../rules/sentences.js';
import type { QuadraticSummary } from '../rules/summary.js';
import { ROUNDED_DIGITS, working } from '../rules/working.js';
import { methodRows } from './methods.js';

const EQUATION_LENGTH = 120;
const PROBLEM_LENGTH = 240;
const PROBLEMS_ROOM = 1500;

/** The form of a bare `/quadratic`. */
export const quadraticForm = (id: string, say: Say): ModalBuilder =>
  pasteForm(say, id, say('quadratic-form-title'), {
    id: 'equations',
    label: say('quadratic-form-label'),
    description: say('quadratic-form-description'),
    example: '1, -3, 2\nx^2 - x = 1',
    required: true,
  });

const printed = ({ equation }: Solved): string => clip(typeset(equationText(equation)), EQUATION_LENGTH);

/** The roots or the solution, with `forms` in place of the doubles. */
function exactPhrase(
  { equation, roots }: Solved,
  { each, brief }: ExactForms,
  intervals?: IntervalStyle,
): Phrase {
  if (isInequality(equation))
    return phrase('quadratic-solution', { set: solutionSet(equation, roots.kind, each, intervals) });
  const kind = roots.kind === 'two' ? 'pair' : roots.kind === 'one' ? 'repeated' : 'linear';
  return phrase('quadratic-exact-roots', { kind, forms: brief });
}

/** The result in exact form and then in decimals, or in decimals alone if the exact form is no plainer. */
function rootsText(solved: Solved, say: Say): string {
  const { equation, roots } = solved;
  const { intervals } = customsIn(say);
  const doubles = realRoots(roots);
  const forms = doubles.length > 0 ? exactForms(equation) : undefined;
  if (!forms?.each.some((form) => /[√/]/.test(form))) {
    return say(resultPhrase(solved, (root) => typeset(String(root)), intervals));
  }
  const short = doubles.map((root) => Number(root.toPrecision(ROUNDED_DIGITS)));
  const isRounded = forms.brief.join().includes('√') || short.some((root, index) => root !== doubles[index]);
  const decimals = short.map((root) => typeset(String(root)));
  const values = isInequality(equation)
    ? solutionSet(equation, roots.kind, decimals, intervals)
    : phrase('quadratic-list', { values: decimals });
  const exactly = say(exactPhrase(solved, forms, intervals));
  // A solution such as "every real x" has no numbers to give again.
  if (isInequality(equation) && !namesRoots(equation, roots.kind)) return exactly;
  return `${exactly}\n${say(isRounded ? 'quadratic-rounded' : 'quadratic-in-decimals', { values })}`;
}

/** The same for a message. Markdown would take `[ ∪ ](1 + √5)` for a link. */
const resultText = (solved: Solved, say: Say): string =>
  inNumerals(say, rootsText(solved, say)).replace(/\](?=\()/g, '$&\u200B');

function workingFields({ equation, roots }: Solved, say: Say): APIEmbedField[] {
  const steps = working(equation);
  if (!steps) return [];
  const { unknown = 'x' } = equation;
  const pair =
    roots.kind === 'none' &&
    !equation.sign &&
    (exactForms(equation)?.brief[0] ?? `${roots.re} ± ${roots.im}i`);
  return [
    {
      name: say('quadratic-discriminant'),
      value: typeset(say('school-discriminant-sum', steps.discriminant)),
    },
    {
      name: say('quadratic-formula'),
      value: typeset(`${unknown} = ${say('school-the-formula')}\n${unknown} = ${steps.formula}`),
    },
    ...(pair ? [{ name: say('quadratic-complex-roots'), value: typeset(`${unknown} = ${pair}`) }] : []),
    {
      name: say('quadratic-vertex'),
      value: say('quadratic-vertex-at', { vertex: typeset(steps.vertex), opens: steps.opens }),
    },
  ];
}

const oneEquation = (solved: Solved, notes: readonly Phrase[], say: Say): EmbedBuilder =>
  card(inNumerals(say, printed(solved)))
    .setDescription([...noteLines(notes, say), resultText(solved, say)].join('\n'))
    .addFields(
      workingFields(solved, say).map(({ name, value }) => ({ name, value: inNumerals(say, value) })),
    );

/** Fluent would take the kinds `one` and `two` for plural forms. */
const kindKey = (kind: AnswerKind): Exclude<AnswerKind, 'one' | 'two'> | 'one-root' | 'two-roots' =>
  kind === 'one' ? 'one-root' : kind === 'two' ? 'two-roots' : kind;

function manyEquations(
  { rows, kinds, solved }: QuadraticSummary,
  problems: readonly string[],
  notes: readonly Phrase[],
  say: Say,
): EmbedBuilder {
  const counts = (Object.keys(kinds) as AnswerKind[])
    .filter((kind) => kinds[kind] > 0)
    .map((kind) => `- ${say('quadratic-kind-count', { kind: kindKey(kind), count: kinds[kind] })}`);
  const lines = [`**${say('quadratic-rows', { rows })}**`, ...counts, ...noteLines(notes, say)];
  if (problems.length > 0) lines.push('', `**${say('quadratic-not-solved')}**`, ...problems);
  if (kinds.invalid > problems.length)
    lines.push(say('quadratic-more-invalid', { count: kinds.invalid - problems.length }));
  return card(say('quadratic-title'), problems.length > 0 ? 'warning' : 'normal')
    .setDescription(lines.join('\n'))
    .addFields(
      solved.map((row) => ({
        name: say('quadratic-row-heading', { line: row.line, equation: inNumerals(say, printed(row)) }),
        value: resultText(row, say),
      })),
    );
}

/** The answer to `/quadratic`. A single equation gets its working, and buttons for the school methods. */
export function quadraticMessage(report: Report<QuadraticSummary>, origin: Origin, say: Say): Message {
  const { summary, notes } = report;
  const { rows, solved, invalid } = summary;
  const [only] = rows === 1 ? solved : [];
  const sentences = invalid.map((row) => say(problemPhrase(row)));
  const problems = fitting(
    sentences.map((sentence) => plain(clip(sentence, PROBLEM_LENGTH))),
    PROBLEMS_ROOM,
  );
  const drawn = {
    embed: only ? oneEquation(only, notes, say) : manyEquations(summary, problems, notes, say),
    shown: solved.length + problems.length,
    rows,
    clipped:
      solved.some((row) => printed(row).endsWith('…')) ||
      sentences.some(({ length }) => length > PROBLEM_LENGTH),
    plotDescription: say('quadratic-plot-description'),
  };
  return { ...reportMessage(report, origin, drawn, say), rows: only ? methodRows(only.equation, say) : [] };
}
