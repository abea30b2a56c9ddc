import { expect, test } from 'vitest';
import { startLab } from '../../../support/bot/lab.js';
import {
  confirm,
  MORE,
  overview,
  reach,
  secretOf,
  sharedLab,
  spell,
  tableRows,
  touch,
  withWords,
  wordOn,
} from '../../../support/bot/playing.js';

const { user, games } = sharedLab({ env: withWords('age') });

/** A player in a server whose only word is this one. */
async function playerOf(word: string) {
  const ann = user('Ann', { admin: true });
  await ann.type('/settings', { words: { name: 'words.txt', data: `${word}\n${word}` } });
  return ann;
}

test('a, e, e, r, o, g on "age" scores 9, and the saved score is on the leaderboard', async () => {
  const ann = user('Ann');
  expect((await ann.type('/hangman')).text).toContain('6 guesses left');
  for (const [letter, sentence, left] of [
    ['a', 'Good guess: **A**', 6],
    ['e', 'Good guess: **E**', 6],
    ['e', "Oops! You've already guessed that letter: **E**", 6],
    ['r', 'Oops! That letter is not in my word: **R**', 5],
    ['o', 'Oops! That letter is not in my word: **O**\nA wrong vowel costs 2', 3],
  ]) {
    const { text } = await spell(ann, [letter]);
    expect(text).toContain(sentence);
    expect(text).toContain(`${left} guesses left`);
  }
  const final = await spell(ann, 'g');
  expect(final.text).toContain('Congratulations, you won!');
  expect(final.text).toContain('Your total score for this game is: 9');
  expect(tableRows(await overview(ann))).toEqual([]);
  await ann.press(final, 'Save score');
  expect(tableRows(await overview(ann))).toEqual(['1 9 Ann']);
});

test('only a personal best is asked about, and a lower score never replaces a higher', async () => {
  const ann = user('Ann');
  const play = async (letters: string) => (await ann.type('/hangman'), spell(ann, letters));
  const [low, high] = [await play('xage'), await play('age')];
  await ann.press(high, 'Save score');
  expect((await ann.press(low, 'Save score')).text).toContain('does not beat your best');
  expect((await play('age')).buttons).toEqual(['Play again']);
  expect(tableRows(await ann.type('/leaderboard game:hangman'))).toEqual(['1 18 Ann']);
});

test('a score that was passed over can be saved from /stats, and only by its player', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  await ann.type('/hangman');
  const final = await spell(ann, 'age');
  expect((await ben.press(final, 'Save score')).private).toBe(true);
  expect((await ann.press(final, 'Not now')).buttons).toEqual(['Play again']);
  const stats = await ann.type('/stats');
  expect(stats.text).not.toContain('18');
  expect((await ben.press(stats, 'Save score')).text).toContain('not yours');
  await ann.press(stats, 'Save score');
  expect(tableRows(await ann.type('/leaderboard game:hangman'))).toEqual(['1 18 Ann']);
});

test('all 26 letters can be played by touch', async () => {
  const alphabet = 'abcdefghijklmnopqrstuvwxyz';
  const ann = await playerOf(alphabet);
  const board = await ann.type('/hangman');
  for (const letter of alphabet) expect((await touch(ann, board, letter)).inPlace).toBe(true);
  expect(board.text).toContain(`Your total score for this game is: ${6 * 26}`);
});

test('the underscores of "Q _ E E _" are inside code, where Markdown leaves them alone', async () => {
  const ann = await playerOf('queen');
  await ann.type('/hangman');
  const board = await spell(ann, 'qe');
  expect(wordOn(board)).toBe('Q_EE_');
  expect(board.text.replace(/```[^`]*```|`[^`]*`/g, '')).not.toContain('_');
});

test('a phrase starts with its spaces and hyphens shown, and accents are folded', async () => {
  const ann = await playerOf('Café-au lait');
  expect(wordOn(await ann.type('/hangman'))).toBe('____-__ ____');
  expect((await spell(ann, 'cafÉulit')).text).toContain('you won');
});

test('a wrong word costs 1 once, anything invalid costs 1, and Solve wins', async () => {
  const ann = user('Ann');
  await ann.type('/hangman');
  expect((await spell(ann, ['ape'])).text).toContain('5 guesses left');
  expect((await spell(ann, ['APE'])).text).toMatch(/5 guesses left[^]*already guessed that word:/);
  const board = await spell(ann, ['7']);
  expect(board.text).toMatch(/4 guesses left[^]*That is invalid/);
  await ann.submit(await reach(ann, board, 'Solve'), { word: 'Age' });
  expect(board.text).toContain('Your total score for this game is: 12');
});

test('running out of guesses shows the word and its definition', async () => {
  const ann = user('Ann');
  await ann.type('/hangman');
  const { text } = await spell(ann, 'xiou');
  expect(text).toContain('Sorry, you ran out of guesses. The word was: age');
  expect(text).toContain('how long something has existed');
});

test('a hint reveals one letter once, and the round is unranked', async () => {
  const ann = user('Ann');
  const board = await ann.type('/hangman');
  const screen = (await ann.press(board, MORE)).frozen();
  expect(wordOn(await confirm(ann, board, /Hint/))).toMatch(/^(A__|_G_|__E)$/);
  expect(board.text).toContain('Unranked');
  expect((await reach(ann, screen, /Hint/)).text).toContain('only hint');
  expect((await spell(ann, ['age'])).buttons).toEqual(['Play again']);
  expect(tableRows(await ann.type('/leaderboard by:wins'))).toEqual([]);
});

test('with no round open, a guess starts one and is not played', async () => {
  const { text } = await user('Ann').type('/hangman guess:u');
  expect(text).toContain('was not played');
  expect(text).toContain('6 guesses left');
});

test('a length that no word has is explained', async () => {
  const ann = user('Ann');
  expect((await ann.type('/hangman length:9')).text).toContain('No word in the list has 9 letters; try 3.');
  expect(await games(ann)).toEqual([]);
});

test('the built-in list serves each difficulty and a chosen length, and keeps the word secret', async () => {
  const lab = await startLab();
  for (const difficulty of ['easy', 'normal', 'hard']) {
    const player = lab.user(difficulty);
    const board = await player.type(`/hangman difficulty:${difficulty} length:7`);
    const word = await secretOf(lab, player);
    expect(board.text).toContain('7 letters long');
    expect(board.text).toContain('Unranked');
    expect(word).toMatch(/^[a-z]{7}$/);
    // A board has words of its own, so the test is that it reads the same for every secret.
    const other = await lab
      .user(difficulty, { server: 'Other' })
      .type(`/hangman difficulty:${difficulty} length:7`);
    expect(other.text).toBe(board.text);
    expect((await reach(player, board, 'Give up')).text).toContain(word);
  }
});

test('no score is called the best while a higher or an equal one is unsaved', async () => {
  const ann = user('Ann');
  for (const letters of ['age', 'age', 'xage']) {
    await ann.type('/hangman');
    const final = await spell(ann, letters);
    expect(final.text).toContain('beats every score that you have saved');
    expect(final.text).not.toContain('your best');
    expect((await ann.press(final, 'Not now')).text).toContain('your highest score');
  }
  await ann.press(await ann.type('/stats'), 'Save score');
  expect(tableRows(await ann.type('/leaderboard game:hangman'))).toEqual(['1 18 Ann']);
});
