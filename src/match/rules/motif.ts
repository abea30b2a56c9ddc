// Motifs as ELM and papers write them: regular expressions such as ^M.{2}[^P], and choices such as R-x-x-(S/T).

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Well over any pattern within the limit on letters. It stops groups inside groups from filling the memory. */
const MAX_EXPANDED_LENGTH = 20_000;

/** What only a regular expression has. Without it, round brackets may be meant as a choice or a modification. */
const REGEX_SIGN = /[.^$|?\\]|\{[\d,]/;
const CHOICE = /[([](?:\?:)?([A-Z](?:[/,|][A-Z])+)[)\]]|(?<=^|-)([A-Z](?:\/[A-Z])+)(?=-|$)/g;
const OR_END = /\((?:\?:)?\[?([A-Z]+)\]?\|\$\)$/;
const GROUP = /\((?:\?:)?([^()|\d?][^()|]*)\)(?:\{(\d+)\})?(?![?*+{])/g;
const ELEMENT =
  /(?:([A-Z]|\{[A-Z]+\})|\[(\^?)((?:[A-Z](?:-[A-Z])?)+>?)\]|\.)(?:(\?)|\{(\d*(?:,\d+)?)\}|\(([\d,]+)\))?-?/gy;

const withoutRanges = (letters: string): string =>
  letters.replace(/(.)-(.)/g, (range, from: string, to: string) =>
    from < to ? LETTERS.slice(LETTERS.indexOf(from), LETTERS.indexOf(to) + 1) : range,
  );

/** Groups only mark a part, or repeat it a fixed number of times, so they can be written out. */
function withoutGroups(motif: string): string {
  for (let before = ''; motif !== before && motif.length < MAX_EXPANDED_LENGTH;) {
    before = motif;
    motif = motif.replace(GROUP, (group, inside: string, times = '1') =>
      inside.length * Number(times) < MAX_EXPANDED_LENGTH ? inside.repeat(Number(times)) : group,
    );
  }
  return motif;
}

function toElement([, single, not, letters, optional, curly, round]: RegExpExecArray): string {
  const repeat = optional ? '0,1' : (curly?.replace(/^,/, '0,') ?? round);
  const choice = letters && (not ? `{${withoutRanges(letters)}}` : `[${withoutRanges(letters)}]`);
  const residue = choice ?? single?.replace(/^X$/, 'x') ?? 'x';
  return repeat === undefined ? residue : `${residue}(${repeat})`;
}

/** A motif in PROSITE's notation: `P..P.R` gives `P-x(2)-P-x-R`. Undefined unless it is one, and of fixed shape. */
export function motifAsPattern(text: string): string | undefined {
  if (!/^[!-~]+$/.test(text) || !/[[(/{^$.\\]/.test(text) || (text.includes('-') && !/[[(/]/.test(text)))
    return undefined;
  const whole = /^\^\[(\^?)([A-Z]+)\][*+]\$$/.exec(text.toUpperCase());
  if (whole) return whole[1] ? `<{${whole[2]}}*>` : `<[${whole[2]}]*>`;

  const choices = text
    .replaceAll('\\w', '.')
    .toUpperCase()
    .replace(
      CHOICE,
      (_, bracketed?: string, bare?: string) => `[${(bracketed ?? bare ?? '').replace(/\W/g, '')}]`,
    )
    .replace(OR_END, '[$1>]');
  const motif = REGEX_SIGN.test(text) ? withoutGroups(choices) : choices;
  const body = motif.replace(/^[\^<]|[$>]$/g, '');
  const parts = [...body.matchAll(ELEMENT)];
  if (parts.map(([part]) => part).join('') !== body) return undefined;
  const elements = parts
    .map(toElement)
    .join('-')
    .replace(/x(-x(?!\())+/g, (run) => `x(${(run.length + 1) / 2})`);
  return `${/^[\^<]/.test(motif) ? '<' : ''}${elements}${/[$>]$/.test(motif) ? '>' : ''}`;
}
