// Uses an install as a person would, always from some other folder.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { startStandin } from '../../src/playground/standin/standin.js';
import { BotProcess } from '../../test/support/bot/running-bot.js';
import { Person } from '../../test/support/bot/person.js';
import { runPlayground } from '../../test/playground/process.js';
import { scratchFolder } from '../../test/support/scratch.js';

const FIRST_MATCH = /Sequence 1 has 2 errors at position 2\./;

const entryOf = (folder: string): string => join(folder, 'node_modules/labmate/dist/src/cli/main.js');
const exampleOf = (folder: string): string => join(folder, 'node_modules/labmate/examples/test.txt');

/** Runs `labmate match` through a launcher that npm made. */
export function useTerminal(launcher: string): void {
  const command = `"${launcher}" match "${resolve('examples/test.txt')}"`;
  assert.match(execSync(command, { cwd: scratchFolder(), encoding: 'utf8' }), FIRST_MATCH);
}

/** Runs the bot on a new database. Between them the commands need the migrations, words, workers, kernel and fonts. */
export async function useBot(folder: string): Promise<void> {
  const discord = await startStandin();
  const bot = new BotProcess(
    { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
    entryOf(folder),
  );
  try {
    await bot.ready();
    const ann = new Person(discord.seat('Ann'), () => bot.output);
    assert.match((await ann.type('/mastermind guess RGBY')).text, /Not quite\. You get|You win!/);
    assert.match((await ann.type('/hangman')).text, /6 guesses left/);
    const match = await ann.type('/match', { file: exampleOf(folder) });
    assert.match(match.text, FIRST_MATCH);
    assert.equal(match.pictures.length, 1);
  } finally {
    await bot.stop();
    await discord.close();
  }
}

/** Runs a bare `labmate`, and fetches the page with all that it loads. */
export async function usePlayground(folder: string): Promise<void> {
  const playground = await runPlayground({ args: [], entry: entryOf(folder) });
  try {
    for (const path of ['/', '/main.js', '/main.css', '/icon.svg', '/examples/test.txt']) {
      assert.equal(
        (await fetch(playground.url + path)).status,
        200,
        `The playground does not serve ${path}.`,
      );
    }
  } finally {
    await playground.stop();
  }
}
