import { describe, expect, test } from 'vitest';
import { confirm, otherThan, sharedLab, tableRows, tap, tapPeg } from '../../../support/bot/playing.js';

const { user, games, secret, crack, requests } = sharedLab();

const guessesIn = (game) => game.log.flatMap(({ move }) => move?.guess ?? []);

describe('typing', () => {
  test('a first guess starts a classic game and plays', async () => {
    const ann = user('Ann');
    const board = await ann.type('/mastermind guess RGBY');
    expect(board.private).toBe(false);
    // One first guess in 1,296 wins.
    expect(board.text).toMatch(/I have a 4 letter code, made from 6 colours\.|You win!/);
    expect(board.text).toContain('🔴🟢🔵🟡');
    expect(board.text).toMatch(/Not quite\. You get \d black pegs?, \d white pegs?\.|You win!/);
    expect((await games(ann)).map(guessesIn)).toEqual([['RGBY']]);
  });

  test.each(['RGB', 'RGBYP', 'RGBX', '@everyone'])(
    '%s is explained privately, and starts nothing',
    async (text) => {
      const ann = user('Ann');
      const reply = await ann.type(`/mastermind guess ${text}`);
      expect(reply.private).toBe(true);
      expect(reply.text).toContain('Pick 4 colours from R, G, B, Y, P and O');
      expect(await games(ann)).toEqual([]);
    },
  );

  test('a bad guess costs nothing, and a repeated one costs a turn', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start');
    const miss = otherThan(await secret(ann));
    await ann.type(`/mastermind guess ${miss}`);
    await ann.type('/mastermind guess purple');
    expect((await ann.type(`/mastermind guess ${miss}`)).text).toContain('8 guesses left');
  });

  test('a won game closes, and the next guess starts another', async () => {
    const ann = user('Ann');
    const final = await crack(ann, 2);
    expect(final.text).toContain('You win!');
    expect(final.buttons).toContain('Play again');
    await ann.type('/mastermind guess RGBY');
    expect((await games(ann)).map((game) => [game.number, game.turns])).toEqual([
      [1, 2],
      [2, 1],
    ]);
  });

  test('ten misses lose, and only then is the code sent to Discord', async () => {
    const ann = user('Ann');
    const first = requests().length;
    await ann.type('/mastermind start level:classic');
    const code = await secret(ann);
    for (let turn = 1; turn < 10; turn++) await ann.type(`/mastermind guess ${otherThan(code)}`);
    expect(
      JSON.stringify(
        requests()
          .slice(first)
          .map(({ body }) => body),
      ),
    ).not.toMatch(new RegExp(`\\b${code}\\b`));
    expect((await ann.type(`/mastermind guess ${otherThan(code)}`)).text).toMatch(
      new RegExp(`The code was.*${code}`),
    );
    expect(await games(ann)).toMatchObject([{ outcome: 'lost', turns: 10 }]);
  });

  test.each(['board', 'hint', 'giveup'])('%s with no game says how to start one', async (subcommand) => {
    const reply = await user('Ann').type(`/mastermind ${subcommand}`);
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('/mastermind start')]);
  });
});

describe('quick guesses', () => {
  test('two at once are both played', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start');
    const miss = otherThan(await secret(ann));
    await Promise.all([miss, miss].map((code) => ann.type(`/mastermind guess ${code}`)));
    expect((await games(ann)).map(guessesIn)).toEqual([[miss, miss]]);
  });

  test('never take an eleventh turn', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start');
    const miss = otherThan(await secret(ann));
    await Promise.all(Array.from({ length: 11 }, () => ann.type(`/mastermind guess ${miss}`)));
    expect((await games(ann)).map((game) => game.turns)).toEqual([10, 1]);
  });

  test('a double tap on Submit records one win', async () => {
    const ann = user('Ann');
    const board = await ann.type('/mastermind start');
    await tap(ann, board, await secret(ann));
    const screen = board.frozen();
    await Promise.all([ann.press(screen, 'Submit'), ann.press(screen, 'Submit')]);
    expect(await games(ann)).toMatchObject([{ outcome: 'won', turns: 1 }]);
    expect(tableRows(await ann.type('/leaderboard game:mastermind'))).toEqual(['1 1 1.00 Ann']);
  });

  test('a double tap on a miss costs one turn', async () => {
    const ann = user('Ann');
    const board = await ann.type('/mastermind start');
    await tap(ann, board, otherThan(await secret(ann)));
    const screen = board.frozen();
    await ann.press(screen, 'Submit');
    expect((await ann.press(screen, 'Submit')).text).toContain('9 guesses left');
  });
});

describe('buttons', () => {
  test('colours, Undo and Submit play a game in place', async () => {
    const ann = user('Ann');
    const board = await ann.type('/mastermind start');
    const code = await secret(ann);
    expect(board.buttons).not.toContain('Submit');
    await tap(ann, board, code.slice(0, 3) + otherThan(code[3]));
    await ann.press(board, 'Undo');
    await tap(ann, board, code[3]);
    expect((await ann.press(board, 'Submit')).inPlace).toBe(true);
    expect(board.text).toContain('You win!');
  });

  test.each(['easy', 'classic', 'hard'])(
    'at the %s level, three taps change any peg of the last guess',
    async (level) => {
      const ann = user('Ann');
      for (let place = 1; place <= (level === 'hard' ? 5 : 4); place++) {
        await ann.type(`/mastermind start level:${level}`);
        const code = await secret(ann);
        const near = code.slice(0, place - 1) + otherThan(code[place - 1]) + code.slice(place);
        const board = await ann.type(`/mastermind guess ${near}`);
        await tapPeg(ann, board, place);
        await ann.press(board, code[place - 1]);
        expect((await ann.press(board, 'Submit')).text).toContain('It took 2 guesses.');
      }
    },
  );

  test('a row draws only the clue pegs that it earned', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    await ann.submit(await ann.type('/mastermind start mode:host'), { code: 'RGBY' });
    await user('Cleo').type('/mastermind guess OOOO');
    await ben.type('/mastermind guess RGOO');
    await user('Dee').type('/mastermind guess GROO');
    const { text } = await ben.type('/mastermind guess RBGY');
    const clues = [...text.matchAll(/^`\d [A-Z]+` \S+ (.*)$/gm)].map(([, clue]) => clue.replaceAll('*', ''));
    expect(clues).toEqual(['–', '2⚫', '2⚪', '2⚫2⚪']);
  });

  test('an old board acts on its own game as it now stands', async () => {
    const ann = user('Ann');
    const old = await ann.type('/mastermind start');
    const [code, screen] = [await secret(ann), old.frozen()];
    await ann.type(`/mastermind guess ${code}`);
    await ann.type('/mastermind start');
    await old.shows('continues in');
    await ann.press(screen, 'Give up');
    expect(old.text).toContain('You win!');
    expect((await games(ann)).map((game) => game.outcome)).toEqual(['won', 'open']);
  });

  test('someone else gets a private note, and a button to start their own', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    const board = await ann.type('/mastermind start');
    const note = await ben.press(board, 'Give up');
    expect([note.private, note.inPlace]).toEqual([true, false]);
    expect((await ben.press(note, 'Start my own')).text).toContain('Ben');
    expect((await games(ann)).map((game) => game.outcome)).toEqual(['open', 'open']);
  });

  test('Play again keeps the level and the privacy', async () => {
    const ann = user('Ann');
    const next = await ann.press(await crack(ann, 1, 'level:hard private:true'), 'Play again');
    expect(next.private).toBe(true);
    expect(next.text).toContain('I have a 5 letter code, made from 8 colours.');
    expect(next.text).toContain('12 guesses left');
  });

  test('Play again on an old public board leaves an open private game private', async () => {
    const ann = user('Ann');
    const old = await crack(ann);
    await ann.type('/mastermind start private:true');
    expect((await ann.press(old, 'Play again')).private).toBe(true);
  });

  test.each([
    ['2:mastermind:pick:x', 'do not know that button'],
    ['1:mastermind:constructor:x', 'do not know that button'],
    ['1:mastermind:pick:nothing:RG', 'no longer stored'],
    ['1:leaderboard:page:hangman-score-all:-1', 'cannot find that page'],
  ])('the custom id %s is checked like any input', async (id, answer) => {
    const ann = user('Ann');
    const reply = await ann.pressId(await ann.type('/mastermind start'), id);
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(answer)]);
  });
});

describe('starting and giving up', () => {
  test('starting again resumes the open game and offers to give it up', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start');
    const again = await ann.type('/mastermind start level:hard');
    expect(again.text).toContain('already open');
    expect(again.buttons).toContain('Give up');
    expect(await games(ann)).toHaveLength(1);
  });

  test('giving up is a loss only after a move', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start');
    await ann.type('/mastermind giveup');
    await ann.type('/mastermind start');
    await ann.type(`/mastermind guess ${otherThan(await secret(ann))}`);
    await ann.type('/mastermind giveup');
    expect((await games(ann)).map((game) => game.outcome)).toEqual(['dropped', 'lost']);
  });

  test('a private game stays out of the channel', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start private:true');
    for (const line of ['board', 'hint', `guess ${otherThan(await secret(ann))}`, 'giveup']) {
      expect((await ann.type(`/mastermind ${line}`)).private).toBe(true);
    }
  });

  test('each server, and direct messages, has a game of its own', async () => {
    const places = [user('Dee'), user('Dee', { server: 'Chess club' }), user('Dee', { server: null })];
    for (const dee of places) await dee.type('/mastermind start');
    for (const dee of places) expect(await games(dee)).toHaveLength(1);
  });

  test('practice shows the code behind a spoiler', async () => {
    const ann = user('Ann');
    const board = await ann.type('/mastermind start mode:practice');
    expect(board.text).toMatch(new RegExp(`\\|\\|[^|]*${await secret(ann)}[^|]*\\|\\|`));
    expect(board.text).toContain('Unranked');
  });
});

describe('getting better', () => {
  test.each([
    ['easy', '360'],
    ['classic', '1,296'],
    ['hard', '32,768'],
  ])('hints alone win at the %s level, from %s codes', async (level, codes) => {
    const ann = user('Ann');
    const board = await ann.type(`/mastermind start level:${level}`);
    const first = level === 'classic' ? confirm(ann, board, /Hint/) : ann.press(board, /Hint/);
    expect((await first).text).toContain(`${codes} codes still fit`);
    while ((await ann.press(board, 'Submit')).buttons.includes('Give up')) await ann.press(board, /Hint/);
    expect(board.text).toContain('You win!');
    expect(board.text).toContain('Unranked: a hint was used');
  });

  test('a review counts the codes, and names the clue that a guess contradicted', async () => {
    const ann = user('Ann');
    const review = await ann.press(await crack(ann, 3), 'Review');
    expect(review.private).toBe(true);
    expect(review.text).toMatch(/1,296 → \d+/);
    expect(review.text.match(/not fit the clue from guess \d/g)).toEqual(['not fit the clue from guess 1']);
    expect(review.text).toMatch(/hint would have been.*RRGB/);
  });
});
