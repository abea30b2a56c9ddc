import type { Option } from '../standin/rules/command.js';
import type { Choice } from '../standin/rules/command.js';
import { parseLine, type Line, type Usage } from '../standin/typing.js';

/** Kinds of option, by their numbers in Discord's API. */
const KINDS = { boolean: 5, user: 6, role: 8, attachment: 11 };

/** Who and what an option can name. */
type Names = Readonly<Record<'people' | 'roles', readonly { readonly name: string }[]>>;

/** A way to go on from what has been typed. */
export interface Suggestion {
  readonly label: string;
  readonly description: string;
  /** A short word beside the label, such as "required". */
  readonly remark?: string;
  /** The line once it is taken. */
  readonly line: string;
  /** The attachment option to pick a file for, if taking it means that. */
  readonly attach?: string;
}

/** What to offer above the message box. */
export interface Offer {
  readonly heading: string;
  readonly suggestions: readonly Suggestion[];
  /** The line cannot be sent as it is, so Enter takes a suggestion. */
  readonly unfinished: boolean;
}

/** Whether an option takes a file. */
export const takesFile = ({ type }: Option): boolean => Number(type) === KINDS.attachment;

const spell = ({ path }: Usage): string => `/${path.join(' ')}`;

function commands(text: string, usages: readonly Usage[]): Offer {
  const typed = text.trim().slice(1).toLowerCase().replace(/\s+/g, ' ');
  const starting = usages.filter((usage) => spell(usage).startsWith(`/${typed}`));
  const containing = usages.filter((usage) => !starting.includes(usage) && spell(usage).includes(typed));
  const suggestions = [...starting, ...containing].map((usage) => ({
    label: spell(usage),
    description: usage.description,
    remark: usage.options.map(({ name }) => name).join(' · '),
    line: `${spell(usage)} `,
  }));
  return { heading: 'Commands', suggestions, unfinished: true };
}

function valuesOf(
  option: Option,
  names: Names,
  suggested: readonly Choice[],
): { label: string; value: string }[] {
  const { type } = option;
  const choices = option.autocomplete ? suggested : option.choices;
  if (choices) return choices.map(({ name, value }) => ({ label: name, value: String(value) }));
  if (Number(type) === KINDS.boolean)
    return ['True', 'False'].map((label) => ({ label, value: label.toLowerCase() }));
  const named = { [KINDS.user]: names.people, [KINDS.role]: names.roles }[type] ?? [];
  return named.map(({ name }) => ({ label: name, value: `@${name}` }));
}

/** The values of the option that is being typed, or undefined once that has one. */
function values(
  text: string,
  { named }: Line,
  names: Names,
  suggested: readonly Choice[],
): Offer | undefined {
  const last = named.at(-1);
  if (!last) return undefined;
  const typed = last.value.toLowerCase();
  const all = valuesOf(last.option, names, suggested);
  const spellings = (it: (typeof all)[number]): string[] => [it.label.toLowerCase(), it.value.toLowerCase()];
  // The bot has already chosen its suggestions by what was typed.
  const fitting = all.filter(
    (it) => last.option.autocomplete || spellings(it).some((spelling) => spelling.startsWith(typed)),
  );
  const finished = all.some((it) => spellings(it).includes(typed));
  if (typed !== '' && (fitting.length === 0 || (finished && /\s$/.test(text)))) return undefined;

  const before = text.trimEnd().slice(0, text.trimEnd().length - last.value.length);
  return {
    heading: `${last.option.name}: ${last.option.description}`,
    suggestions: fitting.map(({ label, value }) => ({ label, description: '', line: `${before}${value} ` })),
    // The bot's suggestions are no limit on what can be sent.
    unfinished: last.option.autocomplete ? typed === '' : !finished,
  };
}

function options(text: string, { usage, named, unnamed }: Line, attached: readonly string[]): Offer {
  const start = text.trim().split(/\s+/).length === usage.path.length ? `${text.trimEnd()} ` : text;
  const word = /\S*$/.exec(start)?.[0] ?? '';
  const before = start.slice(0, start.length - word.length);
  // Text without a name goes to the first option, unless it is itself the start of an option's name.
  const first = unnamed !== '' && unnamed !== word && usage.options.find((it) => !takesFile(it));
  const used = [
    ...named.map(({ option }) => option.name),
    ...attached,
    first && !first.choices && first.name,
  ];
  const suggestions = usage.options
    .filter(({ name }) => !used.includes(name) && name.startsWith(word))
    .map((option) => ({
      label: option.name,
      description: option.description,
      remark: [option.required && 'required', takesFile(option) && 'attach a file']
        .filter(Boolean)
        .join(' · '),
      ...(takesFile(option) ? { line: before, attach: option.name } : { line: `${before}${option.name}:` }),
    }));
  return { heading: `${spell(usage)}: ${usage.description}`, suggestions, unfinished: false };
}

/** What could come next on a line. `attached` names the options that already have a file, and `suggested` is from the bot. */
export function suggest(
  text: string,
  usages: readonly Usage[],
  names: Names,
  attached: readonly string[],
  suggested: readonly Choice[] = [],
): Offer | undefined {
  if (!text.trimStart().startsWith('/')) return undefined;
  const line = parseLine(text, usages);
  if (line) return values(text, line, names, suggested) ?? options(text, line, attached);
  const wanted = attached.length > 0 ? usages.filter((usage) => usage.options.some(takesFile)) : usages;
  const offer = commands(text, wanted);
  return offer.suggestions.length > 0 ? offer : undefined;
}
