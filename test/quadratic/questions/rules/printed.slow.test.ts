import { expect, test } from 'vitest';
import { LANGUAGES, sayIn } from '../../../../src/language/languages.js';
import { inNumerals } from '../../../../src/language/numerals.js';
import type { Phrase } from '../../../../src/language/phrase.js';
import type { Say } from '../../../../src/language/say.js';
import type { Equation } from '../../../../src/quadratic/rules/equation.js';
import { exactRoots } from '../../../../src/quadratic/rules/exact-roots.js';
import { emptySummary, tally } from '../../../../src/quadratic/rules/summary.js';
import { answerOf, solution } from '../../../../src/quadratic/questions/rules/game.js';
import { drawQuestion, type Question, TOPICS } from '../../../../src/quadratic/questions/rules/topics.js';
import { customsIn } from '../../../../src/quadratic/rules/school/customs.js';
import { stepsBy } from '../../../../src/quadratic/rules/school/methods.js';
import { quadraticMessage } from '../../../../src/quadratic/views/reply.js';
import { mark, question } from '../../../support/answers.js';
import { seeded } from '../../../support/random.js';

const METHODS = ['factorise', 'complete-square', 'formula', 'p-q'] as const;

const random = seeded('printed');
const within = (most: number) => random(2 * most + 1) - most;
const several = (count: number, draw: () => Question) => Array.from({ length: count }, draw);

/** Drawn questions, and a teacher's: any small numbers, repeated roots, roots in eighths, decimals and large numbers. */
const QUESTIONS = [
  ...TOPICS.flatMap((topic) => several(12, () => drawQuestion(topic, random))),
  ...several(20, () => question(`${1 + random(6)} ${within(9)} ${within(9)}`)),
  ...several(10, () => {
    const [p, q] = [1 + random(8), within(12)];
    return { ...question(`${p * p} ${2 * p * q} ${q * q}`), unknown: 'xytd'[random(4)] };
  }),
  ...several(5, () => question(`8 ${-17 - 2 * random(8)} 0`)),
  ...several(5, () => question(`-4.9 ${within(30)} ${within(40) / 10}`)),
  ...several(5, () => question(`${1 + random(99)} ${within(99_999)} ${within(99_999)}`)),
];

/** What `/quadratic` shows: the lines of its result, and its fields by their place. */
function shown(equation: Equation, say: Say) {
  const summary = emptySummary();
  tally(summary, { line: 1, equation, roots: exactRoots(equation)! });
  const report = { summary, notes: [], table: { name: 'roots.csv', data: new Uint8Array() } };
  const [embed] = quadraticMessage(report, { wantsFile: false, command: [] }, say).embeds!;
  return { result: embed.data.description!, fields: embed.data.fields!.map(({ value }) => value) };
}

function printedFor(asked: Question, say: Say): string[] {
  const said = (line: Phrase) => inNumerals(say, say(line));
  const { result, fields } = shown(asked, say);
  if (asked.topic === 'discriminant') return [said(answerOf(asked)), fields[0]];
  const conclusions = [solution(asked), ...METHODS.map((method) => stepsBy(method, asked))]
    .flat()
    .filter(({ code }) => code === 'school-answer' || code === 'school-no-factors-negative');
  const formula = fields[1].split('\n')[1];
  const complex = fields.slice(2, -1);
  const answers = [
    said(answerOf(asked)),
    ...conclusions.map(said),
    result,
    ...result.split('\n'),
    ...complex,
  ];
  // Beyond ten digits the working is rounded.
  return [...new Set([...answers, ...(formula.includes('≈') ? [] : [formula])])];
}

test.each(LANGUAGES)('every answer that is printed in %s is right when typed back', (language) => {
  const say = sayIn(language);
  const marks = QUESTIONS.flatMap((asked) =>
    printedFor(asked, say).flatMap((text) => {
      const keyed = text
        .replaceAll('−', '-')
        .replaceAll('±', '+-')
        .replaceAll('√', 'sqrt')
        .replace(/\s/g, ' ');
      return [text, keyed].map((typed) => [typed, mark(asked, typed)]);
    }),
  );
  expect(marks.length).toBeGreaterThan(500);
  expect(marks.filter(([, marked]) => marked !== 'right')).toEqual([]);
});

test.each(LANGUAGES)('in %s, the answer to another question is marked wrong', (language) => {
  const say = sayIn(language);
  // No question above has the root 1001/7.
  const other = question('7 -1008 1001');
  const marks = QUESTIONS.filter(({ topic }) => topic !== 'discriminant').flatMap((asked) =>
    printedFor(asked, say).map((text) => [text, mark({ ...other, unknown: asked.unknown }, text)]),
  );
  expect(marks.filter(([, marked]) => /^(right|question-)/.test(marked))).toEqual([]);
});

test.each(LANGUAGES)('in %s, a range or a vertex is not marked as if it were the roots', (language) => {
  const say = sayIn(language);
  const asked = question('1 -5 6');
  const texts = [
    ...(['<', '>', '≤', '≥'] as const).flatMap((sign) => [
      shown({ ...asked, sign }, say).result,
      say(stepsBy('formula', { ...asked, sign }, customsIn(say).intervals).at(-1)!),
    ]),
    shown({ ...question('1 -4 4'), sign: '>' }, say).result,
    say(stepsBy('complete-square', asked).at(-1)!),
  ];
  expect(texts.filter((text) => !mark(asked, text).startsWith('question-'))).toEqual([]);
});
