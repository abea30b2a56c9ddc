import { folded } from './characters.js';

/** Each rewrites some LaTeX as the plain text that it prints. Fractions are left to the grammar. */
const LATEX: readonly (readonly [RegExp, string])[] = [
  [/\\\\(?:\[\w+\])?|\\[()[\]]|&|\\(?:begin|end|label)\{[^{}]*\}/g, ' '],
  [/\\(?:left|right|[bB]igg?[lr]?|displaystyle|nonumber|notag)(?![a-z])|\\!/g, ''],
  [/\\(?:q?quad|hfill)(?![a-z])/g, '  '],
  [/\\[,;: ]|~/g, ' '],
  [/\\(?:item|question|part)\s*\[([^[\]]*)\]/g, '$1: '],
  [/\\(?:item|question|part)(?![a-z])/g, '• '],
  [/\\tag\*?\{([^{}]*)\}/g, ' # $1'],
  [/\\(?:text(?:bf|it|rm)?|math(?:bf|it|rm))\{([^{}]*)\}/g, '$1'],
  [/\\(?:cdot|times)(?![a-z])/g, '*'],
  [/\\div(?![a-z])/g, '/'],
  [/\\leq?(?:slant)?(?![a-z])/g, '≤'],
  [/\\geq?(?:slant)?(?![a-z])/g, '≥'],
  [/\\lt(?![a-z])/g, '<'],
  [/\\gt(?![a-z])/g, '>'],
  [/\\theta/g, 'θ'],
  [/\\lambda/g, 'λ'],
  [/\\[dtc]frac/g, '\\frac'],
  [/\\frac *(\d)/g, '\\frac{$1}'],
  [/(\\frac\{[^{}]*\}) *(\d)/g, '$1{$2}'],
  [/(?<!\^ *)(?<=\d) *\\frac\{(\d{1,2})\}\{(\d+)\}/g, ' $1/$2'],
  [/\\([{}])/g, '$1'],
];

/** Quotes around a whole line, or bold type at its start. Elsewhere `**` is a power. */
const WRAPPED = /^(?:["“](.+)["”]$|\*\*(.+?)\*\*(?!\d)|__(.+?)__)/;

/** A line as it would be printed: without LaTeX, Markdown or look-alike characters, and with two spaces at most. */
export function withoutMarkup(line: string): string {
  const text = folded(line).replace(/ {3,}/g, '  ').replace(/[$`]/g, '').replaceAll('{,}', ',').trim();
  const printed = /[\\&]/.test(text) ? LATEX.reduce((all, [old, by]) => all.replace(old, by), text) : text;
  return printed.trim().replace(WRAPPED, '$1$2$3').replace(/ {3,}/g, '  ').trim();
}
