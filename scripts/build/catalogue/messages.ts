// Reads a language's Fluent files, and works out the type of each value from how its message uses it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as Fluent from '@fluent/syntax';

/** A message: its Fluent text, and the TypeScript type of each value. */
export interface Message {
  readonly source: string;
  readonly values: ReadonlyMap<string, string>;
}

const LIST = 'readonly Value[]';
const ARGUMENTS: Partial<Record<string, string>> = {
  NUMBER: 'number',
  DIGITS: 'number',
  SIZE: 'number',
  LANGUAGE: 'string',
  AND: LIST,
  OR: LIST,
};

function selectorType({ variants }: Fluent.SelectExpression): string {
  const keys = variants.map(({ key }) => (key instanceof Fluent.Identifier ? key.name : key.value));
  if (keys.every((key) => /^(\d+|zero|one|two|few|many|other)$/.test(key))) return 'number';
  if (keys.every((key) => /^(true|false)$/.test(key))) return 'boolean';
  return keys.map((key) => `'${key}'`).join(' | ');
}

class Values extends Fluent.Visitor {
  readonly types = new Map<string, string>();

  override visitVariableReference({ id }: Fluent.VariableReference): void {
    if (!this.types.has(id.name)) this.types.set(id.name, 'Value');
  }

  override visitFunctionReference({ id, arguments: { positional } }: Fluent.FunctionReference): void {
    const type = ARGUMENTS[id.name];
    if (!type) throw new Error(`There is no function ${id.name}.`);
    this.#narrow(positional[0], type);
  }

  override visitSelectExpression(select: Fluent.SelectExpression): void {
    this.genericVisit(select);
    this.#narrow(select.selector, selectorType(select));
  }

  override visitMessageReference({ id }: Fluent.MessageReference | Fluent.TermReference): void {
    throw new Error(`Messages are parsed one by one, so cannot refer to ${id.name}. Pass it as a phrase.`);
  }

  override visitTermReference(term: Fluent.TermReference): void {
    this.visitMessageReference(term);
  }

  #narrow(node: unknown, type: string): void {
    if (node instanceof Fluent.VariableReference) this.types.set(node.id.name, type);
  }
}

/** Every message in a folder, by its code. Text that does not parse, or a code used twice, is an error. */
export function readMessages(folder: string, except: readonly string[] = []): Map<string, Message> {
  const messages = new Map<string, Message>();
  const names = readdirSync(folder).filter((name) => name.endsWith('.ftl') && !except.includes(name));
  for (const file of names.map((name) => join(folder, name))) {
    for (const entry of Fluent.parse(readFileSync(file, 'utf8'), { withSpans: false }).body) {
      if (entry instanceof Fluent.Junk) throw new Error(`${file} does not parse at:\n${entry.content}`);
      if (!(entry instanceof Fluent.Message)) continue;
      if (messages.has(entry.id.name)) throw new Error(`${file} has ${entry.id.name} a second time.`);
      entry.comment = null;
      const values = new Values();
      values.visit(entry);
      const source = Fluent.serialize(new Fluent.Resource([entry]), {});
      messages.set(entry.id.name, { source, values: values.types });
    }
  }
  return messages;
}

/** Only a terminal, the library, a result file or the log shows these, always in English. */
const NEVER_IN_DISCORD = [
  'check.ftl',
  'database.ftl',
  'library.ftl',
  'operator.ftl',
  'playground.ftl',
  'result-files.ftl',
  'terminal.ftl',
];

/** The English messages that need a translation. */
export const toTranslate = (): Map<string, Message> => readMessages('src/locales/en', NEVER_IN_DISCORD);
