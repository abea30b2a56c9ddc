// Lists of challenges, and their results, for one reader.
import { StringSelectMenuBuilder } from '@discordjs/builders';
import { MOST_OPTIONS } from '../../../discord/rules/limits.js';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message, ControlRow, Upload } from '../../../discord/views/reply.js';
import { button, card, note, row } from '../../../discord/views/style.js';
import { lines, plain, upTo } from '../../../discord/views/text.js';
import type { Person } from '../../../games/rules/entries.js';
import type { Label } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import { type Challenge, FORMATS, forPupil, isOver } from '../rules/challenge.js';
import type { ClassMarks, Trouble } from '../rules/marking.js';
import { roundNames } from '../rules/names.js';
import type { Entrant, ChallengeStandings } from '../rules/standings.js';
import { challengeEmbed, extensionLine, playerName, standingsBlock, timesOf, titleOf } from './card.js';

const RESULT_ROWS = 50;
const COMMONEST = 3;

/** What tells a challenge from others of its name, as plain text. Times are in UTC where Discord cannot localise them. */
export const labelOf = (say: Say, challenge: Challenge): string =>
  `${clip(titleOf(say, challenge), 74)} · ${new Date(challenge.startedAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

/** A select of challenges, unless there are none. */
export function chooser(
  say: Say,
  challenges: readonly Challenge[],
  placeholder: Label,
  ...action: [string, ...string[]]
): ControlRow[] {
  const select = new StringSelectMenuBuilder()
    .setCustomId(makeCustomId('challenge', ...action))
    .setPlaceholder(say(placeholder))
    .addOptions(
      challenges.slice(0, MOST_OPTIONS).map((each) => ({ label: labelOf(say, each), value: each.id })),
    );
  return challenges.length > 0 ? [row(select)] : [];
}

/** Leads to the first of the challenges that a select of results had no room for. `skip` says how many come before it. */
export const olderButton = (say: Say, format: string, skip: number): ControlRow =>
  row(button(makeCustomId('challenge', 'older', format, String(skip)), say('challenge-older'), 'secondary'));

/** The challenges that are open, each of which can be played from here. */
export function challengeList(say: Say, open: readonly Challenge[]): Message {
  if (open.length === 0) return note(say('challenge-list-empty'));
  const all = open.map((challenge) =>
    lines(
      say('challenge-list-line', {
        title: plain(titleOf(say, challenge)),
        channel: `<#${challenge.channelId}>`,
        ...timesOf(challenge),
      }),
      extensionLine(say, challenge),
    ),
  );
  return {
    embeds: [card(say('challenge-list-title')).setDescription(upTo(say, all, 4000))],
    rows: chooser(say, open, 'challenge-choose-play', 'play'),
  };
}

const when = (say: Say, challenge: Challenge, at: Date): string =>
  isOver(challenge, at)
    ? say('challenge-ended', timesOf(challenge))
    : say('challenge-ends', timesOf(challenge));

/** A race's or a duel's standings, further down than its card shows them. */
export function standingsPage(say: Say, { challenge, entrants }: ChallengeStandings, at: Date): Message {
  const table = entrants.length > 0 ? standingsBlock(say, entrants, RESULT_ROWS) : say('challenge-nobody');
  return { embeds: [challengeEmbed(say, challenge).setDescription(lines(when(say, challenge, at), table))] };
}

function register(say: Say, { challenge, entrants, missing }: ClassMarks): { name: string; value: string }[] {
  const shown = ({ id }: Person, text: string): string => {
    const own = forPupil(challenge, id);
    return own.isExtended ? say('marks-extended', { text, relative: timesOf(own).relative }) : text;
  };
  const marked = (some: readonly Entrant[]): string[] =>
    some.map(({ player, solved }) =>
      shown(
        player,
        say('marks-player', { name: plain(playerName(say, player)), solved, rounds: challenge.rounds }),
      ),
    );
  const groups = [
    ['marks-finished', marked(entrants.filter(({ finishedAt }) => finishedAt))],
    ['marks-started', marked(entrants.filter(({ finishedAt }) => !finishedAt))],
    ['marks-missing', missing.map((person) => shown(person, plain(playerName(say, person))))],
  ] as const;
  return groups.map(([heading, names]) => ({
    name: say(heading, { players: names.length }),
    value: upTo(say, names, 1000) || say('marks-nobody'),
  }));
}

/** Each round that has a name, with how many of those who finished it solved it. */
function namedRounds(say: Say, { challenge, entrants }: ClassMarks): { name: string; value: string }[] {
  const marks = entrants.flatMap((entrant) => entrant.marks);
  const all = roundNames(challenge).map((name, index) => {
    const count = (state: string): number =>
      marks.filter((mark) => mark.round === index + 1 && mark.state === state).length;
    return `**${index + 1}.** ${plain(clip(name, 30))} ${count('won')}/${count('won') + count('lost')}`;
  });
  return all.length > 0 ? [{ name: say('marks-cards'), value: upTo(say, all, 1024) }] : [];
}

/** A teacher's view: who stands where, where the class had trouble, and the gradebook. */
export function marksPage(
  say: Say,
  marks: ClassMarks,
  { rounds, slips }: Trouble,
  gradebook: Upload,
  at: Date,
): Message {
  const { challenge } = marks;
  const [embed = challengeEmbed(say, challenge)] = !FORMATS[challenge.format].privateMarks
    ? standingsPage(say, marks, at).embeds
    : [
        challengeEmbed(say, challenge)
          .setDescription(
            lines(
              when(say, challenge, at),
              challenge.deletedPupils > 0 && say('marks-deleted', { pupils: challenge.deletedPupils }),
            ),
          )
          .addFields(register(say, marks))
          .setFooter(challenge.schoolClass ? null : { text: say('marks-missing-key') }),
      ];
  const names = roundNames(challenge);
  const trouble = [
    {
      name: say('marks-hardest'),
      all: rounds.map(({ what, times }) => {
        const name = names[what - 1];
        return name
          ? `${plain(clip(name, 60))} (× ${times})`
          : say('marks-hardest-line', { number: what, times });
      }),
    },
    {
      name: say('marks-slips'),
      all: slips.map(({ what, times }) => say('marks-slips-line', { slip: what, times })),
    },
  ];
  embed.addFields(
    trouble.flatMap(({ name, all }) =>
      all.length > 0 ? { name, value: all.slice(0, COMMONEST).join('\n') } : [],
    ),
  );
  embed.addFields(namedRounds(say, marks));
  return { embeds: [embed], files: [gradebook] };
}
