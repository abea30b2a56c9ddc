// Text that could change an answer is never dropped, nor taken for something else.
import { describe, expect, test } from 'vitest';
import { FIRST, INVALID, read, SECOND, THIRD, valuesOf } from '../../support/equations.js';

function expectRefused(text: string, cause: string) {
  expect(read(text).rows).toEqual(text.split('\n').map(() => expect.stringContaining(cause)));
}

describe('a later line that names a, b and c', () => {
  test.for([
    ['Who;a;b;c\nA1;1;-5;6\nA2;c;b;a\nA3;1;0;-4', [FIRST, INVALID, SECOND]],
    ['Who;a;b;c\nA2;c;b;a\nA3;1;0;-4', [INVALID, SECOND]],
    ['Who a b c\nA1 1 -5 6\nA2 c b a\nA3 1 0 -4', [FIRST, INVALID, SECOND]],
    ['a,b,c,Note\n1,-5,6,ok\nc,b,a,swap\n1,0,-4', [FIRST, INVALID, SECOND]],
    ['a,b,c\n1,-5,6\n-c,b,a\n1,0,-4', [FIRST, INVALID, SECOND]],
    ['Who,a,b,c\nA1,1,-5,6\nwho,c,b,a\nA3,-4,0,1', [FIRST, SECOND]],
    ['# a b c\n1 -5 6\n# c b a\n-4 0 1', [FIRST, SECOND]],
    ['1,-5,6\na,b,c\n1,0,-4', [FIRST, SECOND]],
    ['Who c b a\nA1 6 -5 1', [FIRST]],
  ])('in %j is a header only if it cannot be a row', ([text, rows]) => expect(valuesOf(text)).toEqual(rows));

  test('is told why it is no header', () => {
    expect(read('Who;a;b;c\nA2;c;b;a').rows).toEqual([expect.stringContaining('If it is a new header')]);
  });

  test('in another order, below rows with no header, refuses the file', () => {
    expect(() => read('6,-5,1\n-4,0,1\nc,b,a')).toThrow('The header on line 3');
  });
});

test.for([
  ['1 x² − 5x + 6 = 0\n3 x² = 4\n5 2x² = 8', [FIRST, SECOND, THIRD]],
  ['1 x² = 4\n3 x² = 4\n5 x² = 4', [SECOND, SECOND, SECOND]],
  ['1.x² = 4\n3.2x² = 8\n5.x² = 4', [SECOND, THIRD, SECOND]],
  ['2 x² + 2 x = 4\n7 x² = 9\n9 x² = 1', ['2 2 -4', '7 0 -9', '9 0 -1']],
  ['4 - x² = 0\n9 - x² = 0\n16 - x² = 0', ['-1 0 4', '-1 0 9', '-1 0 16']],
  ['- x² + 4 = 0\n- -x² + 4 = 0', ['1 0 4', '-1 0 4']],
  ['- x² + 4 = 0\n- Solve x² = 4', ['1 0 4', SECOND]],
  ['- x² + 4 = 0\n- x² − 4 = 0', ['1 0 4', SECOND]],
  ['a,b,c\n- 1,0,4', ['-1 0 4']],
  ['No.,a,b,c\n#3a,1,-5,6\n#3b,1,0,-4', [FIRST, SECOND]],
  ['Who,a,b,c\n#ann,1,-5,6\n# a note\n#ben,1,0,-4', [FIRST, SECOND]],
  ['#3a,1,-5,6\n#3b,1,0,-4', [FIRST, SECOND]],
  ['No.,a,b,c\n3a,1,-5,6\n#3b,1,0,-9\n4,1,0,-4', [FIRST, SECOND]],
  ['Ann Lee;x²=4;2 or -2\nBen;2x²=8;±2', [SECOND, THIRD]],
])('the other lines of %j decide', ([text, rows]) => expect(valuesOf(text)).toEqual(rows));

test.for([
  '2 x² = 4\n4 x² − 5x + 6 = 0\n6 x² = 9',
  '10 x² = 4\n20 x² = 9',
  '3 x² = 4\n7 x² = 9\n12 x² + x = 2',
  '3.x² = 4\n7.2x² = 8\n12.x² = 9',
  '3 - x² - 4 = 0\n7 - x² = 9\n12 - x² = 1',
  ...['-', '–', '−'].map((dash) => `${dash} x² + 9 = 0\n${dash} x² + x + 5 = 0`),
  '- 1, -3, 2\n- 2, 5, 3',
  '$x^2 = 22,\\!500$',
  '$x^2 = 22{,}500$',
])('nothing decides in %j', (text) => expectRefused(text, 'reads two ways'));

test.for([
  ...['0.(4)', '0,(4)', '0.1(6)', '0.444...', '0.444 …', '0.444. . .', '0.4\u0305', '0.4\u0307'],
  ...['0.\\overline{4}', '0.\\dot{4}', '0.444\\ldots'],
])('%s is refused as a recurring decimal, wherever it stands', (number) => {
  expectRefused(`x² = ${number}\nx² = 1${number}`, 'recurring');
  expectRefused(`${number.replace('0', '1')}x² = 4\n${number.replace('0', '2')}x² = 4`, 'recurring');
  expect(read(`a;b;c\n1;${number};2`).rows).toEqual([expect.stringContaining('recurring')]);
});

test.for([
  ['x² = 4, where x is positive', 'positive'],
  ['x² = 4 (larger one only)', 'larger'],
  ['x² = 4. Give the smaller root.', 'smaller'],
  ['x² = 4 for x in [0, 5]', '[0, 5]'],
  ['x² = 4. What is 2x?', '2x'],
  ['x² = 4;odd', 'odd'],
  ['Find the sum of the roots of x² = 4', 'sum'],
  ['Find the positive zero of f(x) = x² - 4', 'positive'],
  ['For x > 0: x² = 4', 'x > 0'],
  ['Negative: x² = 4', 'Negative'],
  ['The larger root: 1, 0, -4', 'larger'],
  ['Dans ℕ : x² = 4', 'ℕ'],
  ['Löse x² = 4 mit positivem x', 'positivem'],
  ['x² = 12 durch x', 'durch'],
  ['Resuelve x² = 4, con x mayor que cero', 'mayor'],
  ['Знайдіть більший корінь x² = 4', 'більший'],
  ['求正根：x² = 4', '求正根'],
  ['2ˣ = 4', 'ˣ'],
  ['Solve in [0, 5]: x² = 4', '[0, 5]'],
  ['Résoudre dans R+ : x² = 4', 'R+'],
  ['Gib die größere Lösung an: x² = 4', 'größere'],
  ['Halla la suma de las raíces: x² = 4', 'suma'],
  ['Find the vertex: y = x² - 4', 'vertex'],
  ['Find 2x: x² = 4', '2x'],
])('%s is refused, quoting %s', ([text, quote]) => expectRefused(text, quote));

test('a condition in a column of its own makes its row invalid', () => {
  expect(valuesOf('Equation,Remark\nx²=4,x>0\nx²=4,x is positive\nx²=4,tricky')).toEqual([
    INVALID,
    INVALID,
    SECOND,
  ]);
});

test.for([
  'Solve the inequality x² − 4 > 0',
  'Suppose x² − 4 = 0. What is x?',
  'Use the quadratic formula to solve x² = 4, giving answers correct to 3 significant figures',
  'Bestimme die Lösungsmenge der Gleichung x² = 4.',
  'Résoudre dans R l’équation suivante : x² = 4',
  '¿Cuáles son las raíces de x² = 4?',
  'Resolva a equação x² = 4',
  'Розв’яжіть рівняння x² = 4',
  'x² = 4 # any remark',
  'Anna Müller: x² = 4',
  'Higher tier, summer paper: x² = 4',
  '2ª questão: x² = 4',
  'Calcule o conjunto verdade da equação x² = 4',
  'Find x in this puzzle: x² = 4',
  'Олена Петренко: 1, 0, -4',
  'Page 42, no. 3: x² = 4',
  'Negative discriminant or not: x² = 4',
  'Find the roots in whatever way you like: x² = 4',
  '(ENEM 2019) Resolva: x² = 4',
  'Write down the solutions of x² = 4 (round to the nearest tenth)',
  'Löse x² = 4 mit dem Satz von Vieta',
  'Donner les racines du trinôme x² - 4',
  'Resuelve x² = 4 completando el cuadrado',
  'Resolva x² = 4 por soma e produto',
  'Знайдіть корені квадратного рівняння x² = 4',
  '\\item $x^2 = 4$ \\hfill (2 marks)',
])('%s only asks for the roots', (text) => expect(valuesOf(text)).toEqual([SECOND]));

test.for([
  'where x is positive',
  'wobei x negativ ist',
  'Give only the larger root.',
  'Halla la raíz positiva',
  'де х — натуральне число',
])('"%s" on a line of its own is no title', (line) => {
  expect(valuesOf(`x² = 4\n${line}`)).toEqual([SECOND, INVALID]);
  expect(read(`${line}\nx² = 4`).rows[0]).toContain('looks like a condition');
});

test.for([
  'Factorising when a > 1',
  'Negative coefficients',
  'Quadratics with integer roots',
  'Solve for x.',
])('"%s" is a title', (line) => expect(valuesOf(`${line}\nx² = 4`)).toEqual([SECOND]));
