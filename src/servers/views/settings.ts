import { StringSelectMenuBuilder } from '@discordjs/builders';
import type { APIEmbedField } from 'discord.js';
import type { RefusedPost } from '../../discord/post-refusal.js';
import { MOST_OPTIONS } from '../../discord/rules/limits.js';
import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message, ControlRow, Upload } from '../../discord/views/reply.js';
import { button, card, row } from '../../discord/views/style.js';
import { plain, relativeTime } from '../../discord/views/text.js';
import { dateIn, termDates } from '../../games/rules/terms.js';
import { nameOfLanguage } from '../../language/languages.js';
import type { Say } from '../../language/say.js';
import type { SettingsOverview } from '../rules/overview.js';

const action = (name: string, ...args: number[]): string => makeCustomId('settings', name, ...args);

function termChooser(say: Say, { pastTerms, timeZone }: SettingsOverview): ControlRow[] {
  const options = pastTerms.map((term, index) => ({
    label: say('term-numbered', { number: index + 1, dates: termDates(term, timeZone) }),
    value: String(term.start),
  }));
  const select = new StringSelectMenuBuilder()
    .setCustomId(action('past'))
    .setPlaceholder(say('term-choose'))
    .addOptions(options.slice(-MOST_OPTIONS).reverse());
  return options.length > 0 ? [row(select)] : [];
}

/** A server's settings, with the size of the bot's words file if it has one. */
interface Panel extends SettingsOverview {
  readonly wordsInFile: number | undefined;
  readonly refusedPosts: readonly RefusedPost[];
  /** The languages that have built-in words. */
  readonly wordLanguages: readonly string[];
}

/** Where Hangman's words come from. Their language is a choice only while they are the built-in ones. */
function wordSource(say: Say, { deck, wordsInFile, wordLanguages, englishWords }: Panel): string {
  if (deck) return say('settings-words-own', { words: deck.size, name: plain(deck.name) });
  if (wordsInFile !== undefined) return say('settings-words-file', { words: wordsInFile });
  if (!englishWords && (say.language === 'en' || !wordLanguages.includes(say.language)))
    return say('settings-words-built-in');
  return say('settings-words-language', { english: englishWords });
}

/** The posts that Discord refused, each with what to do, if there were any. */
function refusals(say: Say, { refusedPosts }: Panel): APIEmbedField[] {
  const all = refusedPosts.map(({ channelId, cause, at }) =>
    say('settings-refused-post', { channel: `<#${channelId}>`, when: relativeTime(at.getTime()), cause }),
  );
  return all.length > 0 ? [{ name: say('settings-refused'), value: all.join('\n') }] : [];
}

/** A server's settings, under any news of what has just changed. */
export function settingsPanel(say: Say, overview: Panel, news: readonly string[] = []): Message {
  const { timeZone, termStart, deck, privateBoards, dailyChannelId, teachersRoleId } = overview;
  const daily = dailyChannelId
    ? say('settings-daily-on', { channel: `<#${dailyChannelId}>` })
    : say('settings-daily-off');
  const words = wordSource(say, overview);
  const term =
    termStart === 0
      ? say('settings-term-first')
      : say('settings-term-began', { date: dateIn(timeZone, termStart) });
  const embed = card(say('settings-title'), news.length > 0 ? 'good' : 'normal')
    .setDescription(plain(news.join('\n')) || null)
    .addFields(
      ...refusals(say, overview),
      {
        name: say('settings-language'),
        value: say('settings-language-value', {
          language: nameOfLanguage(say.language),
          chosen: overview.languageChosen,
        }),
      },
      { name: say('settings-zone'), value: say('settings-zone-value', { zone: plain(timeZone) }) },
      { name: say('settings-words'), value: `${words}\n${say('settings-words-how')}` },
      { name: say('settings-boards'), value: say('settings-boards-value', { private: privateBoards }) },
      { name: say('settings-daily'), value: daily },
      {
        name: say('settings-teachers'),
        value: teachersRoleId
          ? say('settings-teachers-role', { role: `<@&${teachersRoleId}>` })
          : say('settings-teachers-none'),
      },
      { name: say('settings-term'), value: term },
    );
  const resets = [
    ...(deck ? [button(action('builtin'), say('settings-words-reset'))] : []),
    ...(teachersRoleId ? [button(action('noteachers'), say('settings-teachers-clear'))] : []),
  ];
  return {
    embeds: [embed],
    // New term and its question's Cancel are both in the last row, so a double tap on either does no harm.
    rows: [
      ...resets.map((reset) => row(reset)),
      ...termChooser(say, overview),
      row(button(action('standings'), say('settings-standings')), button(action('term'), say('term-new'))),
    ],
  };
}

/** The question before a new term. The button names the term that it ends, so a second press ends no other. */
export const newTermQuestion = (say: Say, { termStart }: SettingsOverview): Message => ({
  embeds: [card(say('term-question-title'), 'warning').setDescription(say('term-question'))],
  rows: [
    row(button(action('end', termStart), say('term-start'), 'danger')),
    row(button(action('show'), say('button-cancel'))),
  ],
});

/** Standings as a file, under a title. */
export const standingsFile = (title: string, text: string, file: Upload): Message => ({
  embeds: [card(title, 'good').setDescription(text)],
  files: [file],
});
