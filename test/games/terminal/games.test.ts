import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { freshDatabase } from '../../support/database.js';
import { scratchFile, scratchFolder } from '../../support/scratch.js';
import { labmate, program } from '../../support/terminal.js';

describe('labmate mastermind', () => {
  test('practice shows the code, a bad guess costs nothing, and the code wins', async () => {
    const child = spawn(process.execPath, [program, 'mastermind', '--practice']);
    let [stdout, stderr] = ['', ''];
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    while (!stdout.includes('Guess 1')) await once(child.stdout, 'data');
    const [, code] = /the code is (\w+)/.exec(stdout);
    child.stdin.end(`nonsense\n${code.slice(0, 3)}${code[3] === 'R' ? 'G' : 'R'}\n${code.toLowerCase()}\n`);
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(stdout).toMatch(/^I have a 4 letter code, made from 6 colours\./);
    expect(stdout).toMatch(/Not quite\. You get 3 black pegs, 0 white pegs\.\nGuess 2 of 10: \nYou win!/);
    expect(stderr).toMatch(/^“nonsense” has something[^\n]*\n$/);
  });

  test('a game ends when the guesses run out', async () => {
    // No easy code repeats a colour, so this guess cannot win.
    const { stdout } = await labmate(['mastermind', '--level', 'easy'], { input: 'RRRR\n'.repeat(11) });
    expect(stdout.match(/Not quite/g)).toHaveLength(10);
    expect(stdout).toMatch(/You are out of guesses\.\nThe code was [RGBYPO]{4}\.\n$/);
  });

  test('an unknown level is refused with the known ones', async () => {
    expect(await labmate(['mastermind', '--level', 'x'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('easy, classic, hard'),
    });
  });
});

describe('labmate hangman', () => {
  const words = () => scratchFile('words.txt', 'age\n');
  const play = (answers: string, env = {}) =>
    labmate(['hangman', '--words', words()], { input: answers.replaceAll(' ', '\n'), env });

  test('a round is played, its score saved, and the leaderboard has it in the next run', async () => {
    const env = { DATABASE_URL: await freshDatabase() };
    const { status, stdout, stderr } = await play('p Ann a e e r o g y q', env);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^Loading word list from file: .*words\.txt\n1 word loaded\.\n$/);
    expect(stdout.match(/\d(?= guesses left)/g).join()).toBe('6,6,6,6,5,3');
    expect(stdout.match(/^-{12}$/gm)).toHaveLength(7);
    expect(stdout).toContain("Oops! You've already guessed that letter: a_ e");
    expect(stdout).toContain('Congratulations, you won!\nYour total score for this game is: 9');
    expect(stdout).toMatch(/Thanks for playing, goodbye!\n$/);

    const next = await play('p ann x i age p Ben age n p Cleo age y l', env);
    expect(next.stdout.match(/\(y\/n\)/g)).toHaveLength(2);
    expect(next.stdout).toMatch(/Score +Name\n1 +18 +Cleo\n2 +9 +ann\n/);
  });

  test('the built-in list is reported as a file is, with its count', async () => {
    const { stderr } = await labmate(['hangman'], { input: 'q\n' });
    expect(stderr).toMatch(/^Loading word list \(built-in\)\.\n6\d{4} words loaded\.\n$/);
  });

  test('a deck is played in its own alphabet, with its clue', async () => {
    const file = scratchFile('deck.txt', '#language:uk\nЇжак\thedgehog');
    const { stdout, stderr } = await labmate(['hangman', '--words', file], {
      input: 'p\nAnn\ni\nї\nїжак\nn',
    });
    expect(stdout).toMatch(
      /Clue: hedgehog[^]*Available letters: абвгґд[^]*Good guess: Ї_ _ _ [^]*game is: 24/,
    );
    expect(stderr).toContain('I is not in this round’s alphabet');
  });

  test('a lost round gives the word and returns to the menu', async () => {
    const { stdout } = await play('x p Ann i o u');
    expect(stdout).toMatch(/Sorry, you ran out of guesses\. The word was: age\n.*\nChoose play/);
  });

  test.each(['', 'p', 'p Ann a', 'p Ann age'])(
    'the end of input after “%s” says goodbye',
    async (answers) => {
      expect(await play(answers)).toMatchObject({ status: 0, stdout: expect.stringMatching(/goodbye!\n$/) });
    },
  );

  test.each([
    ['missing', () => 'none.txt', 'no such file'],
    ['unreadable', scratchFolder, 'folder'],
    ['empty', () => scratchFile('words.txt', ' \n'), 'is empty'],
  ])('a words file that is %s stops the program, and the message says so', async (_, path, cause) => {
    const { status, stdout, stderr } = await labmate(['hangman', '--words', path()]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr.trim().split('\n').slice(1)).toEqual([expect.stringContaining(cause)]);
  });
});
