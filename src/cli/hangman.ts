import type { Config } from '../config.js';
import { english } from '../core/language/say.js';
import { loadLexicon } from '../files/words.js';
import { asAnyGame } from '../play/definition.js';
import { hangmanGame } from '../play/hangman-definition.js';
import { createPlay } from '../play/play.js';
import { Store } from '../store/store.js';
import { dialogue } from './dialogue.js';
import { menu } from './hangman-menu.js';

/** Opens the words and the database, and plays Hangman until the player quits. */
export async function playHangman(config: Config, wordsFile = config.WORDS_FILE): Promise<void> {
  const lexicon = await loadLexicon(wordsFile, (line) => console.error(english(line)));
  const store = await Store.open(config.DATABASE_URL);
  try {
    const play = createPlay(store, lexicon, [asAnyGame(hangmanGame)]);
    await dialogue((ask) => menu(ask, { ...play, hangman: play.of(hangmanGame) }));
  } finally {
    await store.close();
  }
}
