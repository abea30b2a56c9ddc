// What one player sees of a challenge, beside the boards of its games.
import { StringSelectMenuBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message } from '../../../discord/views/reply.js';
import { card, row } from '../../../discord/views/style.js';
import { fitting, lines, plain } from '../../../discord/views/text.js';
import type { Game } from '../../../games/rules/game.js';
import { inNumerals } from '../../../language/numerals.js';
import type { Value } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import { type Challenge, FORMATS } from '../rules/challenge.js';
import { isSolved, type PlayerProgress } from '../rules/standings.js';
import { challengeButton, challengeEmbed, extensionLine, timesOf } from './card.js';

/** An embed's description holds 4,096 characters. */
const ROOM = 3800;

const isHomework = ({ format }: Challenge): boolean => FORMATS[format].privateMarks ?? false;

const shown = (say: Say, value: Value, length = 90): string =>
  plain(clip(typeof value === 'object' ? inNumerals(say, say(value)) : String(value), length));

/** What a puzzle asked. The numbers of one that has working are written as on its board, and a card's are its author's. */
function asked(say: Say, { puzzle }: Challenge, setup: unknown): string {
  const question = puzzle.question?.(setup) ?? '';
  return puzzle.working ? inNumerals(say, question) : question;
}

/** How a puzzle went. Only a player who solved it is told its answer. */
export function verdictOn(say: Say, challenge: Challenge, game: Game): string {
  const { number, turns: guesses, setup } = game;
  const { answer, feedback } = challenge.puzzle;
  if (isSolved(game))
    return say(isHomework(challenge) ? 'homework-solved' : 'attempt-solved', {
      number,
      guesses,
      answer: shown(say, answer(setup)),
    });
  const slip = game.slips.at(-1);
  const why = slip && feedback?.(slip);
  return lines(
    say(isHomework(challenge) ? 'homework-failed' : 'attempt-failed', { number }),
    why && shown(say, why, 300),
  );
}

/** Which puzzle a board is, and how long is left. */
export const headingOf = (say: Say, challenge: Challenge, { number }: Game): string =>
  lines(
    say(isHomework(challenge) ? 'homework-heading' : 'attempt-heading', {
      number,
      rounds: challenge.rounds,
      ...timesOf(challenge),
    }),
    extensionLine(say, challenge),
  );

const tallyOf = ({ challenge, attempts }: PlayerProgress): { solved: number; rounds: number } => ({
  solved: attempts.filter((game) => isSolved(game)).length,
  rounds: challenge.rounds,
});

/** A player's marks while the challenge is open. `news` is how their last puzzle went. */
export function progressPage(say: Say, progress: PlayerProgress, news?: string): Message {
  const { challenge, attempts, finished } = progress;
  const values = { ...tallyOf(progress), ...timesOf(challenge) };
  const marks = attempts.flatMap((game) => (game.outcome === 'open' ? [] : isSolved(game) ? '✅' : '❌'));
  const text = lines(
    news,
    marks.join(''),
    finished ? say('attempt-finished', values) : say('attempt-so-far', values),
    extensionLine(say, challenge),
  );
  return {
    embeds: [challengeEmbed(say, challenge, finished ? 'good' : 'normal').setDescription(text)],
    rows: finished ? [] : [row(challengeButton(say, challenge, 'play', 'challenge-play', true))],
  };
}

/** The puzzles whose answers a player may see at the end, by their numbers. Where each had their own, those they reached. */
export const puzzlesOf = ({ challenge, attempts }: PlayerProgress): Map<number, unknown> =>
  new Map([
    ...challenge.puzzles.map((setup, index) => [index + 1, setup] as const),
    ...attempts.map(({ number, setup }) => [number, setup] as const),
  ]);

/** A player's marks once the challenge is over, with every answer, and the working if the game has any. */
export function answersPage(say: Say, progress: PlayerProgress, news?: string): Message {
  const { challenge, attempts } = progress;
  const { answer, question, working } = challenge.puzzle;
  const puzzles = [...puzzlesOf(progress)];
  const answers = puzzles.map(([number, setup]) => {
    const game = attempts.find((each) => each.number === number);
    const mark = !game ? '▫️' : isSolved(game) ? '✅' : '❌';
    return `${mark} **${number}.** ${question ? `${shown(say, asked(say, challenge, setup), 60)} → ` : ''}${shown(say, answer(setup))}`;
  });
  const head = attempts.length > 0 ? say('attempt-result', tallyOf(progress)) : say('attempt-none');
  const embed = challengeEmbed(say, challenge).setDescription(
    lines(news, head, ...fitting(answers, ROOM - (news?.length ?? 0))),
  );
  if (!working || puzzles.length === 0) return { embeds: [embed] };
  const select = new StringSelectMenuBuilder()
    .setCustomId(makeCustomId('challenge', 'working', challenge.id))
    .setPlaceholder(say('attempt-working'))
    .addOptions(
      puzzles.map(([number, setup]) => ({
        label: clip(`${number}. ${asked(say, challenge, setup)}`, 100),
        value: String(number),
      })),
    );
  return { embeds: [embed], rows: [row(select)] };
}

/** The answers, with the working for one puzzle under them. */
export function workingPage(say: Say, progress: PlayerProgress, number: number): Message {
  const page = answersPage(say, progress);
  const setup = puzzlesOf(progress).get(number);
  const steps = setup === undefined ? undefined : progress.challenge.puzzle.working?.(setup);
  if (!steps) return page;
  const text = fitting(
    steps.map((step) => shown(say, step, 300)),
    1800,
  ).join('\n');
  return {
    ...page,
    embeds: [...page.embeds, card(say('attempt-working-title', { number })).setDescription(text)],
  };
}
