import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { NotAllowed } from './errors.js';
import type { Member } from './people.js';
import type { Option } from './rules/command.js';
import type { Line } from './typing.js';

/** An option with its value, as an interaction carries it. A user or an attachment is given by its id, and a role by its name. */
export interface OptionValue {
  readonly type: Type;
  readonly name: string;
  readonly value: string | number | boolean;
  /** Marks the option that is still being typed. */
  readonly focused?: true;
}

type Reading = { readonly value: OptionValue['value'] } | { readonly wants: string };

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));
const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function readNumber({ type, min_value: min, max_value: max }: Option, text: string): Reading {
  const value = Number(text);
  const whole = type === Type.Integer;
  if (!(whole ? Number.isSafeInteger(value) : Number.isFinite(value))) {
    return { wants: whole ? 'a whole number' : 'a number' };
  }
  if (min !== undefined && value < min) return { wants: `at least ${min}` };
  return max !== undefined && value > max ? { wants: `at most ${max}` } : { value };
}

function read(option: Option, text: string, people: Iterable<Member>): Reading {
  if (text === '') return { wants: 'a value' };
  if (option.choices) {
    const choice = option.choices.find(({ name, value }) => same(String(value), text) || same(name, text));
    return choice ?? { wants: `one of: ${option.choices.map(({ value }) => value).join(', ')}` };
  }
  switch (option.type) {
    case Type.String: {
      const { min_length: min = 1, max_length: max = 6000 } = option;
      return text.length >= min && text.length <= max
        ? { value: text }
        : { wants: `${min} to ${max} characters` };
    }
    case Type.Integer:
    case Type.Number:
      return readNumber(option, text);
    case Type.Boolean: {
      const value = BOOLEANS.get(text.toLowerCase());
      return value === undefined ? { wants: 'true or false' } : { value };
    }
    case Type.User: {
      const person = [...people].find(({ user }) =>
        [text, text.replace(/^@/, '')].some((it) => same(it, user.username)),
      );
      return person ? { value: person.user.id } : { wants: 'the name of someone here' };
    }
    case Type.Role:
      return { value: text };
    case Type.Attachment:
      return { wants: 'an attached file' };
    default:
      return { wants: 'a kind of value that the stand-in does not have' };
  }
}

/** The first option that takes the whole text, or else its longest start in whole words. Free text is never cut. */
function take(
  options: readonly Option[],
  text: string,
  people: readonly Member[],
): { option: Option; reading: Reading; rest: string } | undefined {
  const cuts = Array.from(text.matchAll(/\s+/g), ({ index }) => index);
  for (const end of [text.length, ...cuts.reverse()]) {
    for (const option of options) {
      const reading = read(option, text.slice(0, end), people);
      const cutsText = end < text.length && option.type === Type.String && !option.choices;
      if ('value' in reading && !cutsText) return { option, reading, rest: text.slice(end).trim() };
    }
  }
  return undefined;
}

/**
 * Checks a line's options as Discord's app does. Words without a name go to the first free options that take
 * them. `attachments` holds an attachment's id under the name of its option.
 */
export function readOptions(
  { usage, unnamed, named }: Line,
  attachments: ReadonlyMap<string, string>,
  people: readonly Member[],
): OptionValue[] {
  const command = `/${usage.path.join(' ')}`;
  const given = new Map<string, OptionValue>();
  const give = ({ type, name }: Option, reading: Reading): void => {
    if ('wants' in reading) throw new NotAllowed(`The option "${name}" needs ${reading.wants}.`);
    if (given.has(name)) throw new NotAllowed(`The option "${name}" is given twice.`);
    given.set(name, { type, name, value: reading.value });
  };

  for (const [name, value] of attachments) {
    const option = usage.options.find((it) => it.name === name && it.type === Type.Attachment);
    if (!option) throw new NotAllowed(`${command} takes no file called "${name}".`);
    give(option, { value });
  }
  const spare = [unnamed];
  for (const { option, value } of named) {
    const { reading, rest } = take([option], value, people) ?? {
      reading: read(option, value, people),
      rest: '',
    };
    give(option, reading);
    spare.push(rest);
  }
  for (let text = spare.join(' ').trim(); text !== '';) {
    const free = usage.options.filter(({ name, type }) => !given.has(name) && type !== Type.Attachment);
    const [first] = free;
    if (!first) throw new NotAllowed(`${command} has no option for "${text}".`);
    const taken = take(free, text, people) ?? { option: first, reading: read(first, text, people), rest: '' };
    give(taken.option, taken.reading);
    text = taken.rest;
  }

  const missing = usage.options.find(({ name, required }) => required && !given.has(name));
  if (missing) throw new NotAllowed(`${command} needs the option "${missing.name}".`);
  return [...given.values()];
}

/** The options of a line whose last one is still being typed. Those that are missing or wrong so far are left out. */
export function readUnfinished({ named }: Line): OptionValue[] {
  const last = named.at(-1);
  if (!last?.option.autocomplete) throw new NotAllowed('The option being typed takes no suggestions.');
  const others = named.slice(0, -1).flatMap(({ option, value }) => {
    const reading = read(option, value, []);
    return 'value' in reading ? { type: option.type, name: option.name, value: reading.value } : [];
  });
  return [...others, { type: last.option.type, name: last.option.name, value: last.value, focused: true }];
}
