import { createInterface } from 'node:readline';

/** Prints a prompt and gives the next line, or undefined at the end of input. */
export type Ask = (prompt: string) => Promise<string | undefined>;

/** Prints lines. */
export const say = (...lines: string[]): void => console.log(lines.join('\n'));

/** Holds a dialogue on standard input and output, typed or piped. */
export async function dialogue(talk: (ask: Ask) => Promise<void>): Promise<void> {
  const typed = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: typed,
    crlfDelay: Infinity,
  });
  // The iterator keeps the lines that arrive before they are asked for, which `question` would lose.
  const lines = terminal[Symbol.asyncIterator]();
  try {
    await talk(async (prompt) => {
      terminal.setPrompt(prompt);
      process.stdout.write(prompt);
      const { done, value } = (await lines.next()) as IteratorResult<string, undefined>;
      if (done || !typed) process.stdout.write('\n');
      return value?.replace(/\p{Cc}/gu, ' ').trim();
    });
  } finally {
    terminal.close();
  }
}
