// How a typed line divides into a command and its options. The playground's page runs this too.
import type { Option } from './rules/command.js';

const SUBCOMMAND = 1;
const SUBCOMMAND_GROUP = 2;

type Description = Pick<Option, 'description' | 'description_localizations'>;
type Described = Description & Pick<Option, 'name' | 'options'>;

/** Something that can be run: a command without subcommands, or one subcommand. */
export interface Usage extends Description {
  /** The words after the slash, such as `['game', 'start']`. */
  readonly path: readonly string[];
  readonly options: readonly Option[];
}

/** A typed line, divided up but not yet checked. */
export interface Line {
  readonly usage: Usage;
  /** What stands before the first named option. */
  readonly unnamed: string;
  /** Each `name:value`, in the order typed. */
  readonly named: readonly { readonly option: Option; readonly value: string }[];
}

/** Everything that can be run among these commands. */
export function usagesOf(commands: readonly Described[], above: readonly string[] = []): Usage[] {
  return commands.flatMap(({ name, description, description_localizations, options = [] }) => {
    const path = [...above, name];
    const branches = options.some(({ type }) => [SUBCOMMAND, SUBCOMMAND_GROUP].includes(type));
    return branches ? usagesOf(options, path) : { path, description, description_localizations, options };
  });
}

/** Divides a line such as `/game start mode:daily`, or gives undefined if it names nothing that can be run. */
export function parseLine(text: string, usages: readonly Usage[]): Line | undefined {
  const words = text.trim().toLowerCase().slice(1).split(/\s+/);
  const usage = usages.find(({ path }) => path.every((word, index) => word === words[index]));
  if (!usage || !text.trim().startsWith('/')) return undefined;

  const rest = text.replace(new RegExp(`^(\\s*\\S+){${usage.path.length}}`), '');
  const marks = [...rest.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap(({ 0: mark, 1: name, index }) => {
    const option = usage.options.find((it) => it.name === name);
    return option ? { option, start: index, end: index + mark.length } : [];
  });
  return {
    usage,
    unnamed: rest.slice(0, marks[0]?.start).trim(),
    named: marks.map(({ option, end }, index) => ({
      option,
      value: rest.slice(end, marks[index + 1]?.start).trim(),
    })),
  };
}
