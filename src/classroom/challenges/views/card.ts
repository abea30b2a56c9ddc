// What the channel sees of a challenge. Nothing here shows a puzzle or its answer.
import type { ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message } from '../../../discord/views/reply.js';
import { button, card, row, type Tone } from '../../../discord/views/style.js';
import { codeBlock, lines, narrowed, plain } from '../../../discord/views/text.js';
import type { Person } from '../../../games/rules/entries.js';
import { alignedTable } from '../../../games/rules/standings-text.js';
import { isolated } from '../../../language/direction.js';
import type { Label } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import { type Challenge, forfeiterOf, FORMATS, replyKeyAt } from '../rules/challenge.js';
import type { Entrant, ChallengeStandings } from '../rules/standings.js';

const CARD_ROWS = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

/** A deadline as Discord shows it, in each reader's own time zone: as a date and time, and as "in 5 minutes". */
export function timesOf({ deadline }: Pick<Challenge, 'deadline'>): { deadline: string; relative: string } {
  // A date ends at 23:59. The next one's midnight would read as a day more.
  const seconds = Math.ceil(deadline / 1000) - 1;
  return { deadline: `<t:${seconds}:F>`, relative: `<t:${seconds}:R>` };
}

/** Tells a pupil who has been given longer that the deadline which they see is their own. */
export const extensionLine = (say: Say, challenge: Challenge): string | undefined =>
  challenge.isExtended && say('homework-extended', timesOf(challenge));

/** What a challenge is called, as plain text. */
export const titleOf = (say: Say, { schoolClass, name, format, puzzle }: Challenge): string =>
  [schoolClass?.name, name, say(FORMATS[format].title), say(puzzle.rules.title)]
    .flatMap((part) => (part ? isolated(part) : []))
    .join(' · ');

/** The embed that every message about a challenge starts from. */
export const challengeEmbed = (say: Say, challenge: Challenge, tone: Tone = 'normal'): EmbedBuilder =>
  card(plain(titleOf(say, challenge)), tone);

/** A button whose action is about one challenge. */
export const challengeButton = (
  say: Say,
  { id }: Challenge,
  action: string,
  label: Label,
  leading = false,
): ButtonBuilder =>
  button(makeCustomId('challenge', action, id), say(label), leading ? 'primary' : 'secondary');

/** A player's name as plain text. One who is hidden has none. */
export const playerName = (say: Say, { name }: Person): string =>
  clip(name, 32) || say('challenge-hidden-player');

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The first rows of a race's or a duel's standings. */
export function standingsBlock(say: Say, entrants: readonly Entrant[], most = CARD_ROWS): string {
  const head = [
    '#',
    '✓',
    say('challenge-column-guesses'),
    say('challenge-column-time'),
    say('ranking-column-name'),
  ];
  const rows = entrants
    .slice(0, most)
    .map(({ rank, solved, guesses, milliseconds, player }) => [
      ...[rank, solved, guesses].map(String),
      clock(milliseconds),
      playerName(say, player),
    ]);
  const more =
    entrants.length > most ? say('challenge-more-players', { players: entrants.length - most }) : '';
  return (
    codeBlock(
      alignedTable([head, ...rows])
        .map(narrowed)
        .join('\n'),
    ) + more
  );
}

function rules(say: Say, { format, source, puzzle, rounds, starter, opponent }: Challenge): string {
  const [{ deck }, described] = [source, puzzle.describe?.(source)];
  const named = (person: Person): string =>
    person.id ? plain(playerName(say, person)) : say('challenge-someone');
  return lines(
    opponent !== null && say('challenge-versus', { starter: named(starter), opponent: named(opponent) }),
    say(FORMATS[format].privateMarks ? 'homework-questions' : 'challenge-puzzles', { rounds }),
    deck && say('challenge-from-deck', { deck: plain(clip(deck, 60)) }),
    described && say(described),
  );
}

/** The card of a challenge that is open. If the bot may not post in its channel, only a press can redraw it. */
export function openCard(say: Say, { challenge, entrants }: ChallengeStandings, mayPost: boolean): Message {
  const hasStandings = !FORMATS[challenge.format].privateMarks;
  const { starter, opponent } = challenge;
  const embed = challengeEmbed(say, challenge)
    .setAuthor(
      starter.name && !opponent
        ? { name: say('challenge-started-by', { name: clip(starter.name, 80) }) }
        : null,
    )
    .setDescription(
      lines(
        rules(say, challenge),
        hasStandings ? say('challenge-ends', timesOf(challenge)) : say('challenge-due', timesOf(challenge)),
        hasStandings && entrants.length > 0 && standingsBlock(say, entrants),
      ),
    )
    .setFooter({
      text: lines(
        say(hasStandings ? 'challenge-ranking' : 'challenge-marks-private'),
        !mayPost && say('challenge-cannot-post'),
      ),
    });
  const buttons = [
    challengeButton(say, challenge, 'play', 'challenge-play', true),
    ...(hasStandings && !(mayPost && replyKeyAt(challenge, challenge.deadline))
      ? [challengeButton(say, challenge, 'refresh', 'challenge-refresh')]
      : []),
    ...(opponent ? [challengeButton(say, challenge, 'decline', 'challenge-decline')] : []),
  ];
  return { embeds: [embed], rows: [row(...buttons)] };
}

/** A new challenge's card. A duel's opponent is mentioned, unless they are hidden. */
export function newCard(say: Say, challenge: Challenge, mayPost: boolean): Message {
  const mention = challenge.opponent?.name && challenge.opponent.id;
  const invitation = mention && {
    mentions: [mention],
    text: say('challenge-invitation', { opponent: `<@${mention}>` }),
  };
  return { ...openCard(say, { challenge, entrants: [] }, mayPost), ...invitation };
}

function podium(say: Say, { challenge, entrants }: ChallengeStandings): string {
  if (challenge.ending === 'declined') return say('challenge-declined');
  if (entrants.length === 0) return say('challenge-nobody');
  const forfeited = forfeiterOf(challenge) !== null;
  const placed = entrants
    .filter(({ rank, solved }) => (forfeited ? rank === 1 : rank <= MEDALS.length && solved > 0))
    .slice(0, CARD_ROWS);
  const medallists = placed.map(({ rank, player, solved, guesses, milliseconds }) =>
    say('challenge-podium-line', {
      ...{ solved, guesses, rounds: challenge.rounds, time: clock(milliseconds) },
      medal: MEDALS[rank - 1] ?? '',
      name: plain(playerName(say, player)),
    }),
  );
  return lines(
    ...medallists,
    placed.length === 0 && say('challenge-nobody-solved'),
    entrants.length > placed.length && standingsBlock(say, entrants),
    challenge.ending === 'stopped' && say('challenge-stopped'),
    forfeited && say('challenge-forfeited'),
  );
}

/** A challenge that is over: the post that says so, or its card. Once that post has the podium, the card only points to it. */
export function closedCard(say: Say, results: ChallengeStandings, isPosted = false): Message {
  const { challenge } = results;
  const hasStandings = !FORMATS[challenge.format].privateMarks;
  const declined = challenge.ending === 'declined';
  const embed = challengeEmbed(say, challenge, declined ? 'warning' : 'good').setDescription(
    lines(
      hasStandings
        ? isPosted
          ? say('challenge-results-posted')
          : podium(say, results)
        : say('challenge-homework-closed'),
      say('challenge-ended', timesOf(challenge)),
    ),
  );
  const buttons = [
    challengeButton(
      say,
      challenge,
      'answers',
      hasStandings ? 'challenge-answers' : 'challenge-marks',
      !hasStandings,
    ),
    ...(challenge.opponent && !challenge.source.file
      ? [challengeButton(say, challenge, 'rematch', 'challenge-rematch', true)]
      : []),
  ];
  return { embeds: [embed], rows: declined ? [] : [row(...buttons)] };
}
