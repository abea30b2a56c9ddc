// A primer or probe as papers and suppliers write it: 5'-FAM-ACG TTG /iBiodT/CA-BHQ1-3'.
// Labels come off its ends. All that is between them must be a base, or the oligo is not read.
import { bracketsIn } from './brackets.js';

/** An oligonucleotide's bases in the order and the case in which they were written, with any prefixes. */
export interface Oligo {
  readonly text: string;
  readonly isBackwards: boolean;
}

/** The part of a text that keeps it from being an oligo. */
export interface Obstacle {
  readonly word: string;
}

/** The mark of an end: 5′ or 3′. Tidying has made an acute accent a space and a combining one. */
const END = /([53]) ?(?:['′’‘`ʹʼ]+|\u0301)/g;
const LETTERS = /^[ACGTURYSWKMBDHVNI]+$/i;
const CODONS = /(-[ACGTURYSWKMBDHVNI]{3}){2}-/i;
const PREFIXED = /^(?:(?:[+rmfles]|dd?)?[ACGTU])+$/;

/** Dyes and quenchers that are known as such with no hyphen, and even if their letters could be bases. */
export const DYE = /\b(6?FAM|HEX|JOE|ROX|VIC|TAMRA|AMCA|C[Yy]\d(?:\.5)?|BHQ\d?|MGB)\b|TAMRA/g;
/** These quenchers lie between two bases. Any other label inside may stand for the base that carries it. */
const BETWEEN_BASES = /^\W?i?(ZEN|TAO|Nova)\W?$/i;
/** Codes that name their base: iBiodT, i5Me-dC, ideoxyU, i2FA, mA, +A, dT-FAM. A flipped base pairs with none. */
const NAMED_BASE =
  /^(?!.*([Ii]nv|iso))(?:.*(?:[dr]|deoxy|Fluor|AmMC6)|[i35]?(?:2F|2'?-?OMe|LNA|5?-?[Mm]e?|[+f])-?|d(?=.[-(]))(?<base>[ACGTU])(?:$|(?<=^d.)[-(])/;

/** A pattern's choice or repeat, a row of bases with a slip in it, and inosine. */
const NO_LABEL = /^\W(\^?[ACGTUN/|, ]+|[RYSWKMBDHV]{1,2}|[\d,]+)\W$|[ACGTU]{5}|^[acgtu]{4}|(d|deoxy)I\b/;

/** Beside unbroken bases, a word that only a space sets apart may be a dye, such as ABY, or IUPAC codes. */
const SPACED_WORD = /^(?![ACGTUN]+ )[A-Z]{3,4} +[A-Z]{12}|[A-Z]{12} +(?![ACGTUN]+$)[A-Z]{3,4}$/i;

const LONGEST_LABEL = 25;
/** No dye that is spelt in letters for bases is longer. */
const SHORT_WORD = 6;

/** Whether a text has an end marked 5′ or 3′. */
export const hasMarkedEnd = (text: string): boolean => text.search(END) >= 0;

const isCode = (part: string): boolean => /^[/([{<].+[/)\]}>]$/.test(part);
const isDye = (text: string): boolean => text.search(DYE) >= 0;
const lettersIn = (part: string): string => part.replace(/[\s*]/g, '');

/** What hyphens part. A code, in brackets or between slashes, is a part of its own, and so is a dye. */
function partsOf(written: string): string[] {
  const text = written.replace(/(?<![a-z])[dr]\(([ACGTU ]{2,})\)/g, '$1');
  const words = (stretch: string): string[] =>
    stretch
      .split(/(\/[\w.+-]{2,}\/)/)
      .flatMap((piece, at) => (at % 2 ? piece : piece.replace(DYE, '-$&-').split('-')));
  const parts: string[][] = [];
  let at = 0;
  for (const { start, end } of bracketsIn(text)) {
    parts.push(words(text.slice(at, start)), [text.slice(start, (at = end))]);
  }
  return [...parts.flat(), ...words(text.slice(at))].map((part) => part.trim()).filter(lettersIn);
}

/** The bases that a part stands for, if it can be read as bases. */
function basesOf(part: string): string | undefined {
  if (isCode(part)) {
    const code = part.slice(1, -1);
    if (/^([+rmfd][ACGTU]){2,}$/.test(code)) return code;
    return NAMED_BASE.exec(code)?.groups?.base;
  }
  if (isDye(part) || SPACED_WORD.test(part)) return undefined;
  const letters = lettersIn(part);
  return LETTERS.test(letters) || PREFIXED.test(letters) ? letters : undefined;
}

/** Whether the part at an end is a label. `isApart` is whether a hyphen or another label parts it from the bases. */
function isLabel(part: string, isApart: boolean, isInCodons: boolean): boolean {
  const bases = basesOf(part);
  if (bases !== undefined) {
    const isPlain = /^([ACGTUN ]+|T*VN)$/i.test(bases) || PREFIXED.test(bases);
    return isApart && !isPlain && !isInCodons && part.length <= SHORT_WORD;
  }
  const isWord = (isApart || isDye(part)) && /^[\p{L}\d][\p{L}\d ._']*$/u.test(part);
  const bare = part.replace(/(?<=[ACGTU])[\s*]|[+rmd](?=[ACGTU])/g, '');
  return (isWord || isCode(part)) && part.length <= LONGEST_LABEL && !NO_LABEL.test(bare);
}

/** Reads a text as an oligo, or says which part of it is neither a base nor a label at an end. */
export function parseOligo(written: string): Oligo | Obstacle {
  const text = written
    .replace(/®|(?<=['′’])\.$/g, '')
    .replace(/^3-(.+)-5$/, "3'$1-5'")
    .replace(END, "-$1'-");
  // In GGN-TGG-ACR the hyphens part codons.
  const isInCodons = `-${text.replace(DYE, '')}-`.search(CODONS) >= 0;
  const parts = partsOf(text);
  function takeLabels(hyphenated: (part: string) => string): string[] {
    const count = parts.findIndex((part, at) => {
      const next = parts[at + 1];
      return !next || !isLabel(part, text.includes(hyphenated(part)) || !basesOf(next), isInCodons);
    });
    return parts.splice(0, count);
  }
  const before = takeLabels((part) => `${part}-`);
  parts.reverse();
  const after = takeLabels((part) => `-${part}`);
  const inside = parts.reverse().filter((part) => !BETWEEN_BASES.test(part));
  const word = inside.find((part) => basesOf(part) === undefined);
  if (word !== undefined || inside.length === 0) return { word: word ?? written };
  const isBackwards = before.includes("3'") || after.includes("5'");
  if (isBackwards && (before.includes("5'") || after.includes("3'")))
    return { word: before.includes("5'") ? "5'" : "3'" };
  return { text: inside.map(basesOf).join(''), isBackwards };
}
