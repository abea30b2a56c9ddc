import type { Person } from './person.js';
import type { Reply } from './reply.js';

export const DAY = 86_400_000;

/** A reply's text without its bold. */
export const words = ({ text }: Reply) => text.replaceAll('*', '');

/** The lines of a reply's CSV file. */
export const csvOf = ({ files }: Reply) => files[0].text.trim().split(/\r?\n/);

/** Sets homework from a file of equations, and gives its card. */
export async function setEquations(teacher: Person, options: string, ...equations: string[]) {
  const file = { name: 'week.txt', data: equations.join('\n') };
  const { exchange } = await teacher.type(`/challenge start game:quadratic ${options}`, { file });
  await exchange.until(() => exchange.messages.size === 2);
  return teacher.answerTo(exchange);
}
