import { DiscordAPIError, REST } from 'discord.js';
import { type Config, loadConfig } from '../../config.js';
import { refusalOf } from '../../discord/refusal.js';
import { loadLexicon } from '../../games/hangman/read/words.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase, type Value } from '../../language/phrase.js';
import { english } from '../../language/say.js';
import { checkChannel, checkMessage } from './channel.js';
import { checkDatabase } from './database.js';
import { applicationOf, checkApplication, checkCommands, checkUserInstalls } from './discord.js';

/** When this many boards have failed, the cause is not in the boards. */
const MOST_FAULTS = 3;

/** The checks explain every fault that they know, so any other is one of a call to Discord. */
function explanationOf(error: unknown): Phrase {
  if (error instanceof Mistake) return error.phrase;
  if (error instanceof DiscordAPIError) return refusalOf(error).phrase;
  return phrase('check-unreachable', { cause: (error as Error).message });
}

/** Does some work, and prints its line. A fault gives nothing, and sets the exit status. */
async function tried<T>(
  part: Value,
  work: () => T | Promise<T>,
  describe: (result: T) => Phrase,
): Promise<T | undefined> {
  try {
    const result = await work();
    console.log(english('check-passed', { part, text: describe(result) }));
    return result;
  } catch (error) {
    console.log(english('check-failed', { part, text: explanationOf(error) }));
    process.exitCode = 1;
    return undefined;
  }
}

const report = (part: Value, work: () => Phrase | Promise<Phrase>): Promise<Phrase | undefined> =>
  tried(part, work, (text) => text);

function skip(...parts: Phrase[]): void {
  for (const part of parts) console.log(english('check-skipped', { part }));
}

async function settingsOf(): Promise<Config> {
  const config = loadConfig();
  await loadLexicon(config.WORDS_FILE, () => undefined);
  return config;
}

async function checkBoards(rest: REST, channelId: string): Promise<void> {
  if (!(await report(phrase('check-channel'), () => checkChannel(rest, channelId))))
    return skip(phrase('check-boards'));
  const { sampleMessages } = await import('./samples.js');
  const samples = await tried(phrase('check-boards'), sampleMessages, ({ length }) =>
    phrase('check-boards-drawn', { count: length }),
  );
  let faults = 0;
  for (const [name, payload] of samples ?? []) {
    if (faults === MOST_FAULTS) return skip(phrase('check-boards'));
    if (!(await report(name, () => checkMessage(rest, channelId, payload)))) faults++;
  }
}

/** Tries all that the bot needs, and prints a line for each. It writes to no channel but `channelId`. */
export async function check(channelId: string | undefined): Promise<void> {
  const ofDiscord = [phrase('check-application'), phrase('check-installs'), phrase('check-commands')];
  if (channelId) ofDiscord.push(phrase('check-channel'));
  const settings = await tried(phrase('check-settings'), settingsOf, () => phrase('check-settings-good'));
  if (!settings) return skip(phrase('check-database'), phrase('check-token'), ...ofDiscord);
  const { DATABASE_URL, DISCORD_API_URL, DISCORD_GUILD_ID, DISCORD_TOKEN } = settings;
  await report(phrase('check-database'), () => checkDatabase(DATABASE_URL));

  const rest = new REST({ api: DISCORD_API_URL, retries: 1 });
  const application = await tried(
    phrase('check-token'),
    () => {
      if (!DISCORD_TOKEN) throw new Mistake('bot-no-token');
      return applicationOf(rest.setToken(DISCORD_TOKEN));
    },
    ({ name }) => phrase('check-token-good', { name }),
  );
  if (!application) return skip(...ofDiscord);
  await report(phrase('check-application'), () => checkApplication(application));
  await report(phrase('check-installs'), () => checkUserInstalls(application, DISCORD_GUILD_ID));
  await report(phrase('check-commands'), () => checkCommands(rest, application, DISCORD_GUILD_ID));
  if (channelId) await checkBoards(rest, channelId);
}
