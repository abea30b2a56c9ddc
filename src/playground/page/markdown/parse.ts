/** Where text stands decides what Discord makes of it: a field has no headings, and a title only styles. */
export type Dialect = 'full' | 'field' | 'title';

/** The kinds of piece that hold others. */
type Wrapper = 'strong' | 'em' | 'u' | 's' | 'spoiler' | 'quote' | 'subtext' | 'h1' | 'h2' | 'h3';

/** A piece of Discord's Markdown. */
export type Piece =
  | { readonly kind: 'text' | 'code' | 'block' | 'user' | 'command' | 'mention'; readonly text: string }
  | { readonly kind: 'time'; readonly seconds: number; readonly style: string }
  | { readonly kind: Wrapper; readonly inside: readonly Piece[] }
  | { readonly kind: 'link'; readonly url: string; readonly inside: readonly Piece[] }
  | {
      readonly kind: 'item';
      readonly marker: string;
      readonly depth: number;
      readonly inside: readonly Piece[];
    };

type Inner = (text: string) => Piece[];

interface Rule {
  /** Sticky, so that it matches only where the reading has got to. */
  readonly pattern: RegExp;
  readonly make: (groups: string[], inner: Inner) => Piece;
  /** A `line` rule holds only at the start of a line. It and a `rich` one do not hold in a title. */
  readonly only?: 'line' | 'rich';
}

const wrap = (kind: Wrapper, pattern: RegExp, only?: 'line'): Rule => ({
  pattern,
  make: ([text = ''], inner) => ({ kind, inside: inner(text) }),
  ...(only && { only }),
});

const leaf = (
  kind: 'text' | 'block' | 'user' | 'command' | 'mention',
  pattern: RegExp,
  only?: 'rich',
): Rule => ({
  pattern,
  make: ([text = '']) => ({ kind, text }),
  ...(only && { only }),
});

const link = (pattern: RegExp): Rule => ({
  pattern,
  make: ([first = '', url], inner) => ({
    kind: 'link',
    url: url ?? first,
    inside: url ? inner(first) : [{ kind: 'text', text: first }],
  }),
  only: 'rich',
});

const HEADINGS = [
  wrap('h1', /# +(?!#)(.+)\n*/y, 'line'),
  wrap('h2', /## +(?!#)(.+)\n*/y, 'line'),
  wrap('h3', /### +(?!#)(.+)\n*/y, 'line'),
];

/** In order of precedence. */
const RULES: readonly Rule[] = [
  leaf('text', /\\([^\s\dA-Za-z])/uy),
  leaf('block', /```(?:[\w+#.-]+\n)?\n*([^]+?)\n*```\n?/y),
  ...HEADINGS,
  wrap('subtext', /-# +(.+)\n?/y, 'line'),
  wrap('quote', / *>>> ([^]*)/y, 'line'),
  {
    pattern: /((?: *> .*\n?)+)/y,
    make: ([lines = ''], inner) => ({ kind: 'quote', inside: inner(lines.replace(/^ *> |\n$/gm, '')) }),
    only: 'line',
  },
  {
    pattern: /( *)([-*]|\d{1,9}\.) +(.+)\n?/y,
    make: ([indent = '', marker = '', text = ''], inner) => ({
      kind: 'item',
      marker: marker.endsWith('.') ? marker : indent ? '◦' : '•',
      depth: Math.ceil(indent.length / 2),
      inside: inner(text),
    }),
    only: 'line',
  },
  {
    pattern: /(`+)([^]*?[^`])\1(?!`)/y,
    make: ([, text = '']) => ({ kind: 'code', text: text.replace(/^ (?= *`)|(?<=` *) $/g, '') }),
  },
  wrap('spoiler', /\|\|([^]+?)\|\|/y),
  wrap('strong', /\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y),
  wrap('u', /__((?:\\[^]|[^\\])+?)__(?!_)/y),
  wrap('em', /\*(?!\s)((?:\\[^]|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y),
  wrap('em', /_((?:\\[^]|__|[^\\_])+?)_(?!\w)/y),
  wrap('s', /~~((?:\\[^]|[^\\])+?)~~/y),
  link(/\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y),
  link(/<(https?:\/\/[^\s>]+)>/y),
  link(/(https?:\/\/[^\s<]+[^\s<.,:;"')\]])/y),
  leaf('user', /<@!?(\d+)>/y, 'rich'),
  leaf('command', /<(\/[^:<>\n]+):\d+>/y, 'rich'),
  leaf('mention', /(@everyone|@here|<(?:#|@&)\d+>)/y, 'rich'),
  {
    pattern: /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    make: ([seconds, style = 'f']) => ({ kind: 'time', seconds: Number(seconds), style }),
  },
];

function holds(rule: Rule, dialect: Dialect, startsLine: boolean): boolean {
  if (dialect === 'title') return rule.only === undefined;
  return (rule.only !== 'line' || startsLine) && (dialect === 'full' || !HEADINGS.includes(rule));
}

function read(text: string, dialect: Dialect, opensLine: boolean): Piece[] {
  const pieces: Piece[] = [];
  for (let at = 0; at < text.length;) {
    const startsLine = at === 0 ? opensLine : text[at - 1] === '\n';
    let piece: Piece = { kind: 'text', text: text.charAt(at) };
    let length = 1;
    for (const rule of RULES) {
      rule.pattern.lastIndex = at;
      const match = holds(rule, dialect, startsLine) && rule.pattern.exec(text);
      if (!match) continue;
      piece = rule.make(match.slice(1), (inside) => read(inside, dialect, rule.only === 'line'));
      length = match[0].length;
      break;
    }
    const last = pieces.at(-1);
    if (last?.kind === 'text' && piece.kind === 'text')
      pieces[pieces.length - 1] = { kind: 'text', text: last.text + piece.text };
    else pieces.push(piece);
    at += length;
  }
  return pieces;
}

/** Reads text as Discord does. Whatever is not markup, HTML included, comes out as text. */
export const parseMarkdown = (text: string, dialect: Dialect): Piece[] => read(text, dialect, true);
