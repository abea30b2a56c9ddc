import type { EmbedBuilder } from '@discordjs/builders';
import { card } from '../../../discord/views/style.js';
import { code, escaped, lines, plain } from '../../../discord/views/text.js';
import { sharedEnds } from '../../../games/quiz/rules/marking.js';
import { feedback } from '../../../games/quiz/views/board.js';
import type { Say } from '../../../language/say.js';
import type { Review } from '../rules/study.js';

/** The right spelling, with the part that differs underlined. For a letter too many, that is the one before it. */
function corrected(given: string, right: string): string {
  const letters = [...right];
  const lower = (text: string): string[] => [...text.normalize()].map((letter) => letter.toLowerCase());
  const [start, end] = sharedEnds(lower(given), lower(right));
  const to = Math.max(1, letters.length - end);
  const part = (from: number, until?: number): string => escaped(letters.slice(from, until).join(''));
  const from = Math.min(start, to - 1);
  return `${part(0, from)}__${part(from, to)}__${part(to)}`;
}

/** How an answer went, with the card's two sides. */
export function verdictCard(say: Say, { verdict, given, nearest = '', asked }: Review): EmbedBuilder {
  const both = `${plain(asked.prompt)} → **${plain(asked.answer)}**`;
  if (verdict === 'right')
    return card(undefined, 'good').setDescription(say('study-right', { answer: both }));
  if (verdict === 'wrong') {
    const said = given === '' ? say('study-again') : say('study-wrong', { given: code(given) });
    return card(undefined, 'bad').setDescription(lines(said, both));
  }
  const slip = say('study-slip', {
    feedback: feedback(verdict),
    given: code(given),
    right: corrected(given, nearest),
  });
  return card(undefined, 'warning').setDescription(lines(slip, both));
}
