import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { draftDeck, reviseDeck } from '../../../../src/classroom/decks/job.js';
import { deckFile } from '../../../../src/classroom/decks/read/exported.js';
import { parseLanguage } from '../../../../src/classroom/decks/rules/language.js';
import { english } from '../../../../src/language/say.js';

const shown = ({ cards }) => cards.map(({ term, clue }) => (clue ? `${term}=${clue}` : term)).join('|');
const ANKI = '#separator:tab\n#html:true\n';
const WIDE = 'expression,reading,meaning,tags\n海,うみ,sea,unit1\n雨,あめ,rain,unit2';

test.each([
  [WIDE, '海=sea|雨=rain'],
  [
    '8\tel pan\tComo el pan.\tbread\t[sound:8.mp3]\n21\tleer\tQuiero leer.\tto read\t[sound:9.mp3]',
    'el pan=bread|leer=to read',
  ],
  ['№,ქართული,ინგლისური\n4,მზე,sun\n9,ზღვა,sea', 'მზე=sun|ზღვა=sea'],
  [
    'Unit 2\n\n| Mot | Sens |\n|:--|--:|\n| **le lit** | bed \\| cot |\n| la clé | key |',
    'le lit=bed | cot|la clé=key',
  ],
  [
    '|term|definition|page\n0|lava|hot rock|3\n1|crust|the outer layer|4',
    'lava=hot rock|crust=the outer layer',
  ],
  [`${ANKI}#columns:Id\tBack\tFront\nw1\tsea\tmar\nw2\tsky\tcielo`, 'mar=sea|cielo=sky'],
  [
    `${ANKI}#guid column:1\nx$Y\tuno\t\tone\nq!z\tdos\t\ttwo\nb;c\ttres\ttrío\tthree`,
    'uno=one|dos=two|tres=three',
  ],
  [
    `${ANKI}A {{c1,2::gene}} codes\t\nmega\t10<sup>6</sup>\nsharp\t"a sign:\n# in music"`,
    'gene=A … codes|mega=10⁶|sharp=a sign: # in music',
  ],
  [
    `${ANKI}<ruby>学校<rp>(</rp><rt>がっこう</rt><rp>)</rp></ruby>\tschool\n食[た]べる\tto eat`,
    '学校=school|食べる=to eat',
  ],
  [`${ANKI}The [...] pumps blood\tThe heart pumps blood`, 'heart=The … pumps blood'],
  ['```txt\nsol\tsun\nluna\tmoon\n```', 'sol=sun|luna=moon'],
  ['Die Antwort\tAnswer\nDer Stift\tPen', 'Die Antwort=Answer|Der Stift=Pen'],
  ['Tür = door\nAuto, Wagen = car\nHaus = house', 'Tür=door|Auto, Wagen=car|Haus=house'],
  ['die Tür, -en,door\ndas Haus,house', 'die Tür, -en=door|das Haus=house'],
  [
    'cell\ta unit;gene\tit codes\nfor a protein;fat\ta lipid; oily;ion\tcharged;',
    'cell=a unit|gene=it codes for a protein|fat=a lipid; oily|ion=charged',
  ],
  ['cell\ta unit; small\ngene\tit codes; short', 'cell=a unit; small|gene=it codes; short'],
])('%j gives %j', async (content, cards) => expect(shown(await draftDeck({ content }))).toBe(cards));

test.each([
  ['#columns:Id,Front,Back\nw1,mar,sea\nw2,sol,sun', /“#separator”.*line 4/],
  ['mar;sea\nsol;sun', /“#separator”.*line 3/],
  ['Tags\tBack\t#columns:Front\n#tags column:3\nA1\tsea\tmar', /column was moved/],
  ['#columns:Front\tTags\n#tags column:3\nmar\tA1\nsol\tA1', /moved or removed/],
])('Anki’s lines above %j are refused, with the cause', async (rows, cause) => {
  await expect(draftDeck({ content: ANKI + rows })).rejects.toThrow(cause);
});

test.each([
  ['#columns:Key\tFront\tBack\nunit_01\tmar\t\nunit_02\tsol\t', 'mar|sol'],
  ['#columns:Front\tBack\n#tags column:3\nmar\tsea\tA1\nsol\tsun', 'mar=sea|sol=sun'],
  ['die Tür, -en\ndas Haus, -er', 'die Tür, -en|das Haus, -er'],
  ['oxygen\tO_2\nnitrogen\tN_2', 'oxygen=O_2|nitrogen=N_2'],
])('Anki’s lines above %j give %j', async (rows, cards) => {
  expect(shown(await draftDeck({ content: ANKI + rows }))).toBe(cards);
});

test('columns are named by heading or number, beforehand or afterwards', async () => {
  const { source } = await draftDeck({ content: WIDE });
  const after = reviseDeck({ source, revision: { side: 'term', column: 1 } });
  expect(shown(after)).toBe('うみ=sea|あめ=rain');
  expect(shown(await draftDeck({ content: WIDE, terms: 'Reading', clues: '3' }))).toBe(shown(after));
  expect(shown(await draftDeck({ content: 'Tier,Laut\nKuh,muh', terms: 'laut', clues: '0' }))).toBe('muh');
  await expect(draftDeck({ content: WIDE, terms: 'kanji' })).rejects.toThrow('2 “reading”');
  await expect(draftDeck({ content: WIDE, terms: '1', clues: 'expression' })).rejects.toThrow('same column');
});

test('rows that make no card are named, also after a choice', async () => {
  const { source } = await draftDeck({ content: '# unit 1\nsol\tsun\nluna\nmar\tsea' });
  const { notes } = reviseDeck({ source, revision: { swap: true } });
  expect(notes.map((note) => english(note)).join()).toMatch(/“# unit 1” on line 1.*“luna” on line 3/);
});

test('a very wide table keeps the chosen columns, and as many others as a select holds', async () => {
  const content = ['a', 'b']
    .map((row) => Array.from({ length: 60 }, (_, at) => `${row}${at}`).join('\t'))
    .join('\n');
  const { layout, source } = await draftDeck({ content, terms: '60' });
  expect([layout.columns.length, layout.partial]).toEqual([24, true]);
  expect(shown(reviseDeck({ source, revision: { side: 'clue', column: 5 } }))).toBe('a59=a5|b59=b5');
});

test('an Anki package is told which export to use', async () => {
  const content = zipSync({ 'collection.anki21b': new Uint8Array(9) });
  await expect(draftDeck({ content })).rejects.toThrow('Notes in Plain Text');
});

test('a language is known by its name in the server’s language', () =>
  expect([parseLanguage('Französisch', 'de'), parseLanguage('німецька', 'uk')]).toEqual(['fr', 'de']));

test('an exported deck imports to the same cards and language', async () => {
  const texts = [
    'term',
    'clue',
    '=sum',
    '+ve',
    '#tag',
    '#N/A',
    '#language:es',
    '1. Mai',
    "'tis",
    "dogs'",
    '“so”',
    'a "b", c',
    'Tür; -en',
    '<b>x</b>',
    '細胞',
  ];
  const card = fc.record({ term: fc.constantFrom(...texts), clue: fc.constantFrom('', '-1', ...texts) });
  const deck = fc.uniqueArray(card, { minLength: 1, selector: ({ term }) => term });
  await fc.assert(
    fc.asyncProperty(deck, fc.constantFrom('und', 'de'), async (cards, language) => {
      expect(await draftDeck({ content: deckFile(cards, language) })).toMatchObject({ cards, language });
    }),
    { numRuns: 200 },
  );
});
