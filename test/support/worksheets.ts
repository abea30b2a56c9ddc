/** Files as teachers bring them, each with its roots row by row, and a part of the note that it must get. */
export const WORKSHEETS = [
  ['labels in brackets', '(1) x^2-4x+3=0\n(2) x^2-6x+8=0', ['1 3', '2 4'], 'Labels such as'],
  ['tight labels', '1.x^2-4x+3=0\n2.2x^2-8=0', ['1 3', '-2 2'], 'Labels such as'],
  ['a word processor’s list', '1.\tx² − 1 = 0\n2.\tx² − 16 = 0', ['-1 1', '-4 4'], 'Labels such as'],
  ['a stray point', 'a;b;c\n1;-2,125;1,125\n1;2.5;1', ['1 1.125', '-2 -0.5'], 'Line 3 has "2.5"'],
  ['error values', 'a;b;c\n#NV;2;3\n#¡VALOR!;2;3\n1;0;-1', ['invalid', 'invalid', '-1 1'], '#NV'],
  [
    'R’s row names',
    '"a"\t"b"\t"c"\t"who"\n"1"\t1\t-4\t3\t""\n"2"\t1\t0\t-1\t""',
    ['1 3', '-1 1'],
    'as R writes',
  ],
  ['accounts', 'a,b,c\n1.00 ,(4.00),3.00 ', ['1 3'], 'negative'],
  ['Arabic digits', 'Title\n١,\u061C-٤,٣', ['1 3'], 'title'],
  [
    'a textbook',
    'Solve 𝑥² − 1 = 0.\nh = 20t − 5t²\nb) $x^2 = 6\\frac{1}{4}$',
    ['-1 1', '0 4', '-2.5 2.5'],
    'mixed number',
  ],
] as const;

/** The roots in a CSV of results, as `WORKSHEETS` gives them. */
export const rootsIn = (csv: string) =>
  csv
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','))
    .map(([, , , , kind, x1, x2]) => (kind === 'invalid' ? kind : `${x1} ${x2}`.trim()));
