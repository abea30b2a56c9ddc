import type { Answer, Coefficient, Equation, Invalid, Roots } from './equation.js';

/** "Line 4 has two values; a row needs a, b and c." */
export const problemSentence = ({ line, problem }: Invalid): string => `Line ${line} ${problem}`;

/** Said of two roots that are so near each other that they round alike. */
export const HAIR_APART = 'The two roots differ only beyond the digits shown.';

function term(coefficient: Coefficient, power: string): string {
  if (!/^[^e]*[1-9]/.test(coefficient)) return '';
  const size = coefficient.replace(/^-/, '');
  const factor = !power ? size : size === '1' ? '' : /[/e]/.test(size) ? `(${size})` : size;
  return ` ${size === coefficient ? '+' : '-'} ${factor}${power}`;
}

/** "x^2 - 3x + 2 = 0" */
export function equationText({ a, b, c }: Equation): string {
  const terms = term(a, 'x^2') + term(b, 'x') + term(c, '');
  return `${terms.startsWith(' -') ? '-' : ''}${terms.slice(3) || '0'} = 0`;
}

/** "Two roots: 1 and 2." */
export function rootsSentence(roots: Roots): string {
  switch (roots.kind) {
    case 'two':
      return `Two roots: ${roots.x1} and ${roots.x2}.${roots.x1 === roots.x2 ? ` ${HAIR_APART}` : ''}`;
    case 'one':
      return `One root: ${roots.x1}.`;
    case 'none':
      return 'No real roots.';
    case 'linear':
      return `Linear, with one root: ${roots.x1}.`;
    case 'all':
      return 'Every x is a root.';
    case 'contradiction':
      return 'A contradiction: no x is a root.';
  }
}

/** "Line 1: x^2 - 3x + 2 = 0. Two roots: 1 and 2." */
export const answerSentence = (answer: Answer): string =>
  'roots' in answer
    ? `Line ${answer.line}: ${equationText(answer.equation)}. ${rootsSentence(answer.roots)}`
    : problemSentence(answer);

/** Mathematics as it is printed: "x² − 3x". An exponent such as 1e-7 keeps its hyphen. */
export const typeset = (text: string): string => text.replaceAll('^2', '²').replace(/(?<!\de)-/g, '−');
