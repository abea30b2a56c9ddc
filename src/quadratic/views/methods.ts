import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message, ControlRow } from '../../discord/views/reply.js';
import { button, card, row } from '../../discord/views/style.js';
import { plain } from '../../discord/views/text.js';
import { inNumerals } from '../../language/numerals.js';
import type { Say } from '../../language/say.js';
import { type Equation, toRational } from '../rules/equation.js';
import { customsIn } from '../rules/school/customs.js';
import { type Method, stepsBy } from '../rules/school/methods.js';
import { equationText, typeset } from '../rules/sentences.js';

const MAX_ID_LENGTH = 100;

/** Buttons for a quadratic's school methods. Each carries the equation, so one too long for that gets none. */
export function methodRows(equation: Equation, say: Say): ControlRow[] {
  const { a, b, c, unknown = 'x', sign = '=' } = equation;
  const { methods } = customsIn(say);
  const idOf = (method: Method): string =>
    makeCustomId('quadratic', 'method', method, a, b, c, unknown, sign);
  if (toRational(a).n === 0n || methods.some((method) => idOf(method).length > MAX_ID_LENGTH)) return [];
  return [row(...methods.map((method) => button(idOf(method), say('school-method', { method }))))];
}

/** An equation worked by one method. */
export function methodMessage(method: Method, equation: Equation, say: Say): Message {
  const title = say('school-method-title', {
    method: say('school-method', { method }),
    equation: inNumerals(say, typeset(equationText(equation))),
  });
  const steps = stepsBy(method, equation, customsIn(say).intervals).map((step) =>
    plain(inNumerals(say, say(step))),
  );
  const lines = steps.length > 1 ? steps.map((step, index) => `${index + 1}. ${step}`) : steps;
  return { embeds: [card(title).setDescription(lines.join('\n'))] };
}
