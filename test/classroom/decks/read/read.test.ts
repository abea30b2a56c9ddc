import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { english } from '../../../../src/language/say.js';
import { Mistake } from '../../../../src/language/mistake.js';
import { readDeck } from '../../../../src/classroom/decks/read/read.js';
import { workbook } from '../../../support/workbooks.js';

/** Each card as "term" or "term=clue", and the notes as one text. */
async function read(content, language?: string) {
  const deck = await readDeck(content, { subject: 'It', maxBytes: 2 ** 22, language });
  return {
    cards: deck.cards.map(({ term, clue }) => (clue ? `${term}=${clue}` : term)),
    notes: deck.notes.map((note) => english(note)).join('\n'),
    language: deck.language,
  };
}

async function holds(text, cards: string[], note = /^$/) {
  expect(await read(text)).toMatchObject({ cards, notes: expect.stringMatching(note) });
}

describe('lists', () => {
  test.each([
    ['age\n', ['age']],
    ['amino acid\ncell\n\nX-ray\n', ['amino acid', 'cell', 'X-ray']],
    [
      'amino acid\ncell wall\nlaw of independent assortment',
      ['amino acid', 'cell wall', 'law of independent assortment'],
    ],
    ['"amino acid"', ['amino acid']],
    ['ich habe keine Zeit\n¿cómo está usted hoy?', ['ich habe keine Zeit', '¿cómo está usted hoy?']],
    ['amino acid\nsevere acute kidney failure', ['amino acid', 'severe acute kidney failure']],
    ['amino acid,\ncell wall,\ngene', ['amino acid', 'cell wall', 'gene']],
    ['1,3-bisphosphoglycerate\n2,4-dinitrophenol', ['1,3-bisphosphoglycerate', '2,4-dinitrophenol']],
    ['E. coli\nS. aureus\nC. elegans', ['E. coli', 'S. aureus', 'C. elegans']],
    ['1. Mai\nOstern\nPfingsten', ['1. Mai', 'Ostern', 'Pfingsten']],
    ['word\nsentence', ['word', 'sentence']],
    ["año\nl'eau\nCO2", ['año', "l'eau", 'CO2']],
    ['кошка\nсобака', ['кошка', 'собака']],
    ['\u200Ean\u0303o\u00A0 nuevo\nsol\nluna', ['año nuevo', 'sol', 'luna']],
  ])('%j is %j, with nothing to report', (text, cards) => holds(text, cards));

  test.each([
    ["Café Straße don't H2O 細胞", ['Café', 'Straße', "don't", 'H2O', '細胞'], /Every word/],
    ['a b c d\namino acid', ['a b c d', 'amino acid'], /^$/],
    [
      'cell\n1\n22\n333\n4444',
      ['cell'],
      /Skipped 4 entries \(“1” on line 2, “22” on line 3, “333” on line 4 and 1 more\)/,
    ],
    ['law of mass action', ['law of mass action'], /read as one term/],
    ['cat dog ox pig', ['cat', 'dog', 'ox', 'pig'], /Every word/],
    ['cell gene enzyme', ['cell', 'gene', 'enzyme'], /Every word/],
    [
      'cat dog bird fish\ncow pig hen duck\nfox',
      'cat dog bird fish cow pig hen duck fox'.split(' '),
      /Every word/,
    ],
    [
      'amino acid, cell wall, natural selection',
      ['amino acid', 'cell wall', 'natural selection'],
      /Every item/,
    ],
    ['cell,gene, enzyme,\n', ['cell', 'gene', 'enzyme'], /Every item/],
    [
      'cell; gene; enzyme\nlipid; sugar; salt',
      ['cell', 'gene', 'enzyme', 'lipid', 'sugar', 'salt'],
      /Every item/,
    ],
    ['1. osmosis\n2. enzyme', ['osmosis', 'enzyme'], /2 labels such as “1.”/],
    ['1.\tosmosis\n2.\tenzyme', ['osmosis', 'enzyme'], /2 rows have other cells/],
    ['1 osmosis\n2 cell wall', ['osmosis', 'cell wall'], /2 labels/],
    ['1: osmosis\n2: cell wall', ['osmosis', 'cell wall'], /2 labels/],
    ['a. osmosis\nb. enzyme', ['osmosis', 'enzyme'], /2 labels/],
    ['#1 osmosis\n#2 enzyme', ['osmosis', 'enzyme'], /2 labels/],
    [
      '• rough cell wall lining\n• big red blood cell',
      ['rough cell wall lining', 'big red blood cell'],
      /2 labels/,
    ],
    ['Unit 3 words:\ncell\ngene', ['cell', 'gene'], /“Unit 3 words:” was read as a title/],
    ['Words\ncell\ngene', ['cell', 'gene'], /Line 1 was read as a header/],
    ['# unit 3\ncell\n#N/A', ['cell'], /1 comment \(“# unit 3” on line 1\)[^]*“#N\/A” on line 3/],
    ['cell\ngene\nveni, vidi, vici', ['cell', 'gene'], /line 3\) that could be one term or several/],
    ['cell\nCell\n42\na_b', ['cell'], /“42” on line 3[^]*underscore[^]*“Cell” on line 2/],
    [`cell\n${'a'.repeat(31)}`, ['cell'], /at most 30 letters/],
    ['β-sheet\nhelix', ['β-sheet', 'helix'], /has no key for β, so players see/],
  ])('%j is %j, and a note says how', holds);

  test('a quoted line is one term', () =>
    holds('cell\ngene\n"veni, vidi, vici"', ['cell', 'gene', 'veni, vidi, vici']));
});

describe('cards with clues', () => {
  const two = ['osmosis=movement of water', 'active site=where it binds'];

  test.each([
    'osmosis\tmovement of water\nactive site\twhere it binds',
    'osmosis,movement of water\nactive site,where it binds',
    'osmosis;movement of water\nactive site;where it binds',
    'osmosis,movement of water;active site,where it binds;',
    'osmosis\tmovement of water;active site\twhere it binds',
    'osmosis - movement of water\n\nactive site - where it binds',
    '1) osmosis: movement of water\n2) active site: where it binds',
    'osmosis=movement of water\nactive site = where it binds',
    'osmosis    movement of water\nactive site    where it binds',
    '1,osmosis,movement of water\n2,active site,where it binds',
    'Term,Definition\nosmosis,movement of water\nactive site,where it binds',
    'sep=;\nBegriff;Erklärung\nosmosis;movement of water\nactive site;where it binds',
    'Unit 3\n#,Meaning,Page,Word\n1,movement of water,12,osmosis\n2,where it binds,13,active site',
    'Topic\tDescription\nosmosis\tmovement of water\nactive site\twhere it binds',
    'osmosis\tmovement of water\tbiology\nactive site\twhere it binds\tbiology',
  ])('%j has two, and a note names the columns', (text) => holds(text, two, /The terms are from column/));

  test.each([
    ['perro,dog\ngato,cat', ['perro=dog', 'gato=cat'], /column 1, and the clues from column 2/],
    ['back,espalda\narm,brazo', ['back=espalda', 'arm=brazo'], /column 1/],
    ['Hund,dog,noun\nKatze,cat,noun', ['Hund=dog', 'Katze=cat'], /2 rows have other cells/],
    ['7,siete\n20,veinte', ['siete=7', 'veinte=20'], /column 2, and the clues from column 1/],
    [
      'cell - small, alive - a unit\ngene - short, coded',
      ['cell=small, alive - a unit', 'gene=short, coded'],
      /column/,
    ],
    [
      'cell,a small, living unit\ngene,a unit of heredity',
      ['cell=a small, living unit', 'gene=a unit of heredity'],
      /clues from column 2/,
    ],
    ['Term,Definition\ncell,"a small,\nliving unit"', ['cell=a small, living unit'], /header/],
    ['cell\ta unit\ngene\nlipid\tfat', ['cell=a unit', 'gene', 'lipid=fat'], /“gene” on line 2 has no clue/],
    [
      'cell\ta unit\nof all living things\nlipid\tfat',
      ['cell=a unit', 'lipid=fat'],
      /line 2\) that could be a term or the rest/,
    ],
    ['cell\t"a unit\nlipid\tfat', ['cell="a unit', 'lipid=fat'], /column/],
    [
      'cell\t#REF!\nlipid\tfat',
      ['lipid=fat'],
      /“cell” on line 1\): the term or the clue is a spreadsheet error/,
    ],
    ['less\ta < b\nlist\tList<T>', ['less=a < b', 'list=List<T>'], /^The terms[^\n]*$/],
    [
      'the movement of water through a membrane\tosmosis',
      ['osmosis=the movement of water through a membrane'],
      /terms are from column 2/,
    ],
    [`cell\t${'x'.repeat(301)}`, [`cell=${'x'.repeat(299)}…`], /cut to 300/],
  ])('%j is %j', holds);

  test.each([
    [
      '#separator:tab\n#html:true\nMädchen\t<b>girl</b>\nGröße\tsize&nbsp;or height',
      ['Mädchen=girl', 'Größe=size or height'],
    ],
    ['caf&eacute;[sound:a.mp3]\t<div>a bar</div><div>coffee</div><img src="a.png">', ['café=a bar coffee']],
    [
      '#separator:Pipe\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\nx1|Bio|cell|a <i>unit</i>|tag',
      ['cell=a unit'],
    ],
    ['#separator:tab\n{{c1::Osmosis::process}} moves {{c2::water}}\t', ['Osmosis=… moves water']],
  ])('Anki’s %j is the plain text %j', (text, cards) => holds(text, cards, /taken out/));

  test('a workbook is read by its header, and its sheet is named', async () => {
    const rows = [
      ['No.', 'Definition', 'Term'],
      [1, 'movement of water', 'osmosis'],
      [2, 'where it binds', 'active site'],
    ];
    await holds(
      await workbook({ Unit: rows }),
      two,
      /Unit[^]*column “Term”, and the clues from column “Definition”/,
    );
    await holds(
      await workbook([['big red blood cell'], ['veni, vidi']]),
      ['big red blood cell', 'veni, vidi'],
      /heet/,
    );
  });
});

test.each([
  ['cell\ngene', undefined, 'en'],
  ['año\nsol', undefined, 'und'],
  ['año\nsol', 'es', 'es'],
  ['#language: Ukrainian\nкіт', undefined, 'uk'],
  ['Deutsch,English\nHund,dog', undefined, 'de'],
  ['Deutsch,English\nHund,dog', 'nl', 'nl'],
])('%j, given the language %s, is in %s', async (text, given, language) => {
  expect((await read(text, given)).language).toBe(language);
});

test.each([
  ['1 2 3', 'no word that can be played'],
  ['# only a comment', 'no word that can be played'],
  ['#language:Elvish\ncell', 'not a language that I know'],
])('%j is refused', (text, cause) => expect(read(text)).rejects.toThrow(cause));

test('known cards come back the same in any dress', async () => {
  const cards = [
    ['osmosis', 'movement of water, through a membrane'],
    ['law of independent assortment', 'genes part ways on their own'],
    ['Größe', 'size or height'],
    ["l'eau", 'what the French drink'],
    ['їжак', 'a small, spiny animal'],
    ['CO2', 'what plants take in'],
  ];
  const layouts = ['\t', ' - ', ' – ', ': ', ' = ', ';'].map((mark) => (term, clue) => term + mark + clue);
  const dress = fc.record({
    chosen: fc.shuffledSubarray(cards, { minLength: 2 }),
    layout: fc.constantFrom(
      ...layouts,
      (term, clue) => `${term},"${clue}"`,
      (term) => term,
    ),
    label: fc.constantFrom('', 'N. ', 'N) ', '(N) ', '#N ', 'N ', '- ', '• '),
    end: fc.constantFrom('\n', '\r\n', '\n\n'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
  });
  await fc.assert(
    fc.asyncProperty(dress, async ({ chosen, layout, label, end, encoding }) => {
      const lines = chosen.map(([term, clue], at) => label.replace('N', at + 1) + layout(term, clue));
      const { cards: found } = await read(Buffer.from(`\uFEFF${lines.join(end)}`, encoding));
      expect(found).toEqual(chosen.map(([term, clue]) => (layout.length > 1 ? `${term}=${clue}` : term)));
    }),
    { numRuns: 200 },
  );
});

test('any text is refused, or gives playable cards and a note if it has more lines than cards', async () => {
  const pieces = [
    ...'\n\n\n\t,;:="# -_1.2)<>&ñß細\u0301\u200D',
    'cell',
    'of',
    'Term',
    '<b>',
    '{{c1::',
    '}}',
    ' - ',
    '#N/A',
  ];
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40 }), async (text) => {
      const deck = await read(text).catch((error) => void expect(error).toBeInstanceOf(Mistake));
      if (!deck) return;
      for (const card of deck.cards) expect(card).toMatch(/^[^\n\t]*\p{L}[^\n\t]*$/u);
      const lines = text.split('\n').filter((line) => /[\p{L}\d]/u.test(line));
      if (lines.length > deck.cards.length && !text.includes('"')) expect(deck.notes).not.toBe('');
    }),
    { numRuns: 600 },
  );
});

test.each([...' ,;"<\t', 'a ', 'a  ', '{{c1::', '[sound:', '<br ', '\u200D', '1.'])(
  'a long line of %j is read or refused, and does not hang',
  async (piece) => {
    const outcome = await read(`a${piece.repeat(2 ** 16 / piece.length)}b\ncell`).catch((error) => error);
    expect(outcome instanceof Mistake || outcome.cards.length > 0).toBe(true);
  },
);
