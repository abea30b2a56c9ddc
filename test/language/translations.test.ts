import { expect, test } from 'vitest';
import { faultsIn } from '../../scripts/build/catalogue/faults.js';
import { readMessages, toTranslate } from '../../scripts/build/catalogue/messages.js';
import { languageOf, LANGUAGES, sayIn } from '../../src/language/languages.js';
import { inNumerals } from '../../src/language/numerals.js';
import { COLOURS, LEVELS, parseCode } from '../../src/games/mastermind/rules/code.js';
import { inEnglish } from '../../src/games/mastermind/rules/colour-words.js';
import { readAs } from '../../src/quadratic/questions/rules/game.js';
import { saysNone } from '../../src/quadratic/questions/rules/spelling.js';

const english = readMessages('src/locales/en');
const message = (source, values = {}) =>
  new Map([['m', { source, values: new Map(Object.entries(values)) }]]);

function sample(type) {
  if (type.startsWith("'")) return type.split("'")[1];
  return { number: 5, boolean: true, Value: 5, string: 'es' }[type] ?? ['one', 'two'];
}

test('there are six languages, and each of Discord’s locales has one', () => {
  expect(LANGUAGES.toSorted()).toEqual(['de', 'en', 'es', 'fr', 'pt-BR', 'uk']);
  expect(['es-419', 'es-ES', 'pt-BR', 'en-GB', 'ja'].map(languageOf)).toEqual([
    'es',
    'es',
    'pt-BR',
    'en',
    'en',
  ]);
});

test.each(LANGUAGES)('%s has every message with the same values, and can say it', (language) => {
  const wanted = language === 'en' ? english : toTranslate();
  expect(faultsIn(wanted, readMessages(`src/locales/${language}`))).toEqual([]);
  for (const [code, { values }] of english) {
    const samples = Object.fromEntries([...values].map(([name, type]) => [name, sample(type)]));
    expect(sayIn(language)(code, samples), code).toMatch(/\S/);
  }
});

test.each([
  [new Map(), 'is missing'],
  [message('m = Usa /stats { $m }', { m: 'Value' }), 'should have “n”'],
  [message('m = Usa /stats { $n }', { n: 'Value' }), 'as English does'],
  [message('m = Usa /estadísticas', { n: 'boolean' }), 'must keep /stats'],
])('a faulty translation is found: %#', (translation, fault) => {
  expect(faultsIn(message('m = Use /stats', { n: 'boolean' }), translation)).toEqual([
    expect.stringContaining(fault),
  ]);
});

const read = (language: string, text: string, level = 'classic') =>
  parseCode(inEnglish(text, sayIn(language)), LEVELS[level]);

test.each(LANGUAGES)(
  'in %s, English letters and words keep their meaning, and every colour has its own words',
  (language) => {
    for (const text of ['RGBY', 'r g b y', 'red green blue yellow', '🔴🟢🔵🟡'])
      expect(read(language, text)).toBe('RGBY');
    expect(read(language, 'ROT GB', 'hard')).toBe('ROTGB');
    for (const { letter } of COLOURS)
      for (const name of sayIn(language)('mastermind-colour-names', { letter }).split(', '))
        expect(read(language, `${name} `.repeat(5), 'hard'), name).toBe(letter.repeat(5));
  },
);

test.each([
  ['es', 'Rojo, verde, azul, amarillo', 'RGBY'],
  ['es', 'RVNN', 'RGOO'],
  ['de', 'rot grün blau gelb', 'RGBY'],
  ['fr', 'RBJO', 'RBYO'],
  ['uk', 'ЧЗСЖ', 'RGBY'],
])('in %s, “%s” is %s', (language, text, code) => {
  expect(read(language, text)).toBe(code);
});

test.each([
  ['es', 'RVAA', /azul o amarillo/],
  ['fr', 'RVBJ', /vert ou violet/],
  ['pt-BR', 'RLLL', /vermelho ou roxo/],
])('in %s, “%s” reads two ways, and is refused with both', (language, text, both) => {
  let said = '';
  try {
    read(language, text);
  } catch (error) {
    said = sayIn(language)(error.phrase);
  }
  expect(said).toMatch(both);
});

test.each([
  ['x = 1, 2', 'x = 1; 2'],
  ['x = −1.5, x = 2.25', 'x = −1,5; x = 2,25'],
  ['(1.5, −0.25)', '(1,5; −0,25)'],
  ['2,000', '2\u202F000'],
])('with a decimal comma, %s is %s', (text, german) => {
  expect([inNumerals(sayIn('de'), text), inNumerals(sayIn('en'), text)]).toEqual([german, text]);
});

test.each([
  ['x = 2 oder x = 3', 'x = 2, x = 3'],
  ['2 y 3', 'x = 2, x = 3'],
  ['x = 2 ou 3', 'x = 2, x = 3'],
  ['1,5 або -3', 'x = 1.5, x = −3'],
])('the answer “%s” is read as %s', (text, values) => {
  expect(readAs({ equation: '', a: '1', b: '-5', c: '6' }, text)).toBe(values);
});

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  'what a question says to write for no root is in %s, and is understood',
  (language) => {
    const quoted = sayIn(language)('question-how-to-solve').match(
      /(?<=[“«„]\s?)\p{L}[\p{L} ]+\p{L}(?=\s?[”»“])/gu,
    );
    expect(saysNone(quoted.at(-1))).toBe(true);
  },
);

test.each(['Keine Lösung', 'sin solución', 'sem solução', 'aucune', 'немає коренів'])(
  '“%s” says that there is no root',
  (text) => {
    expect(saysNone(text)).toBe(true);
  },
);
