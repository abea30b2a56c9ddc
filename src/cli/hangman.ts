import type { Config } from '../config.js';
import { asAnyGame } from '../games/definition.js';
import { hangmanGame } from '../games/hangman/definition.js';
import { loadLexicon } from '../games/hangman/read/words.js';
import { menu } from '../games/hangman/terminal.js';
import { english } from '../language/say.js';
import { createPlay } from '../play.js';
import { openStore } from '../store.js';
import { dialogue } from '../terminal/dialogue.js';

/** Opens the words and the database, and plays Hangman until the player quits. */
export async function playHangman(config: Config, wordsFile = config.WORDS_FILE): Promise<void> {
  const lexicon = await loadLexicon(wordsFile, (line) => console.error(english(line)));
  const store = await openStore(config.DATABASE_URL);
  try {
    const play = createPlay(store, lexicon, [asAnyGame(hangmanGame)]);
    await dialogue((ask) => menu(ask, { ...play, hangman: play.of(hangmanGame) }));
  } finally {
    await store.close();
  }
}
