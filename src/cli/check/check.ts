import { REST } from 'discord.js';
import { loadConfig } from '../../config.js';
import { loadLexicon } from '../../games/hangman/read/words.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase, type Value } from '../../language/phrase.js';
import { english } from '../../language/say.js';
import { checkDatabase } from './database.js';
import { applicationOf, checkApplication, checkCommands, checkMessage } from './discord.js';
import { sampleMessages } from './samples.js';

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
    console.log(english('check-failed', { part, text: (error as Error).message }));
    process.exitCode = 1;
    return undefined;
  }
}

const report = (part: Value, work: () => Phrase | Promise<Phrase>): Promise<Phrase | undefined> =>
  tried(part, work, (text) => text);

function skip(...parts: Phrase[]): void {
  for (const part of parts) console.log(english('check-skipped', { part }));
}

/** Tries all that the bot needs, and prints a line for each. It writes to no channel but `channelId`. */
export async function check(channelId: string | undefined): Promise<void> {
  const ofDiscord = [phrase('check-application'), phrase('check-commands')];
  const settings = await tried(
    phrase('check-settings'),
    async () => {
      const config = loadConfig();
      return { config, lexicon: await loadLexicon(config.WORDS_FILE, () => undefined) };
    },
    () => phrase('check-settings-good'),
  );
  if (!settings) return skip(phrase('check-database'), phrase('check-token'), ...ofDiscord);
  const { DATABASE_URL, DISCORD_API_URL, DISCORD_GUILD_ID, DISCORD_TOKEN } = settings.config;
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
  await report(phrase('check-commands'), () => checkCommands(rest, application, DISCORD_GUILD_ID));

  if (channelId === undefined) return;
  for (const [name, message] of await sampleMessages(settings.lexicon)) {
    // Discord bans an address that is refused too often, and one line says what is wrong.
    if (!(await report(name, () => checkMessage(rest, channelId, message)))) return;
  }
}
