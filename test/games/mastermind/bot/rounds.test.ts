import { describe, expect, test } from 'vitest';
import { sharedLab, tap, tapPeg } from '../../../support/bot/playing.js';
import { Reply } from '../../../support/bot/reply.js';

const { user, games, requests, crack, secret } = sharedLab();

const host = async (person, code: string, options = '') =>
  person.submit(await person.type(`/mastermind start mode:host ${options}`), { code });
const guesses = async (person) => (await games(person))[0].log.flatMap(({ move }) => move?.guess ?? []);

/** The board that the channel gets after someone's private Submit. */
async function announced({ exchange }: Reply) {
  await exchange.until(() => exchange.messages.size > 1);
  return new Reply(exchange);
}

describe('guessing together', () => {
  test('the board says who guessed what, and a win counts for those who guessed', async () => {
    const [ann, ben, cleo] = ['Ann', 'Ben', 'Cleo'].map((name) => user(name));
    await host(ann, 'red green blue yellow');
    await ben.type('/mastermind guess RRRR');
    const final = await cleo.type('/mastermind guess RGBY');
    expect(final.private).toBe(false);
    expect(final.text).toMatch(/Ben\n.*RRRR.*\n.*Cleo\n.*RGBY[^]*You win![^]*Cleo\W+ guessed/);
    expect((await ben.type('/stats')).text.replaceAll('*', '')).toMatch(/Mastermind\nPlayed 1, won 1/);
    expect((await ann.type('/stats')).text).not.toContain('Played');
    const review = await user('Dee').press(final, 'Review');
    expect([review.private, review.text]).toEqual([true, expect.stringContaining('1,296 → 500')]);
  });

  test('a channel has one round, at the level that began it', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    await ann.type('/mastermind start mode:channel level:hard');
    const again = await ben.type('/mastermind start mode:host level:easy');
    expect(again.text).toMatch(/already open[^]*5 letter code/);
    expect(again.buttons.join()).not.toContain('Give up');
    expect(await games(ann)).toMatchObject([{ mode: 'channel' }]);
  });

  test('each player picks in private, and Submit brings the channel a new board', async () => {
    const [ann, ben, cleo] = ['Ann', 'Ben', 'Cleo'].map((name) => user(name));
    const board = await host(ann, 'RGBY');
    const before = board.contents;
    const [bens, cleos] = [await ben.press(board, 'O'), await cleo.press(board, 'P')];
    await tap(ben, bens, 'GBY');
    expect([bens.private, cleos.private, board.contents]).toEqual([true, true, before]);
    const screen = bens.frozen();
    const next = await announced(await ben.press(bens, 'Submit'));
    expect([next.private, next.text]).toEqual([false, expect.stringContaining('3 black pegs')]);
    expect(bens.buttons).not.toContain('Submit');
    expect(cleos.text).toContain('P___');
    await board.shows(/^-# Mastermind continues/);
    await ben.press(screen, 'Submit');
    expect(await guesses(ann)).toEqual(['OGBY']);

    const copy = await tapPeg(cleo, next, 1);
    await cleo.press(copy, 'R');
    expect((await announced(await cleo.press(copy, 'Submit'))).text).toContain('You win!');
    await next.shows(/^`1 OGBY`[^\n]*$/);
  });

  test('a guess that was tried is free, and two misses in a row make their player wait', async () => {
    const [ann, ben, cleo] = ['Ann', 'Ben', 'Cleo'].map((name) => user(name));
    await host(ann, 'RGBY');
    for (const code of ['OOOO', 'PPPP']) await ben.type(`/mastermind guess ${code}`);
    const waiting = await ben.type('/mastermind guess RRRR');
    expect([waiting.private, waiting.text]).toEqual([
      true,
      expect.stringContaining('let someone else guess'),
    ]);
    const repeat = await cleo.type('/mastermind guess OOOO');
    expect([repeat.private, repeat.text]).toEqual([true, expect.stringContaining('tried already')]);
    await cleo.type('/mastermind guess GGGG');
    await ben.type('/mastermind guess RRRR');
    expect(await guesses(ann)).toEqual(['OOOO', 'PPPP', 'GGGG', 'RRRR']);
  });

  test('of twenty people who crack it at once, one wins, and nobody starts a game by it', async () => {
    const ann = user('Ann');
    const board = await host(ann, 'RGBY');
    const id = `1:mastermind:submit:${(await games(ann))[0].id}:0:RGBY`;
    await Promise.all(Array.from({ length: 20 }, (_, n) => user(`Player ${n}`).pressId(board, id)));
    expect(await games(ann)).toMatchObject([{ outcome: 'won', turns: 1 }]);
  });

  test('a round has one hint, which picks nobody’s pegs for them', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    await host(ann, 'OPOP');
    const hinted = await ben.type('/mastermind hint');
    expect(hinted.text).toMatch(/Ben\W+ took the hint[^]*1,296 codes/);
    expect(hinted.buttons).toContain('R');
    expect((await ben.type('/mastermind guess RRRR')).buttons).not.toContain('Hint');
    expect((await ben.type('/mastermind hint')).text).toContain('only hint has been used');
  });

  test('only its starter ends a round that is in play, after a question', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    await host(ann, 'RGBY');
    const board = await ben.type('/mastermind guess OOOO');
    expect((await ben.type('/mastermind giveup')).text).toContain('Only the person who started');
    const question = await ann.press(board, 'End round');
    expect([question.private, question.text]).toEqual([true, expect.stringContaining('show the code?')]);
    const final = await ann.press(question, /^Yes/);
    expect([final.private, final.text]).toEqual([false, expect.stringMatching(/was ended[^]*RGBY/)]);
    await board.shows(/^`1 OOOO`/);
  });

  test('a player with a game of their own is asked which one a guess is for', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    await ben.type('/mastermind start');
    await host(ann, 'RGBY');
    const question = await ben.type('/mastermind guess OOOO');
    expect(question.private).toBe(true);
    const board = await ben.press(question, 'Hosted round');
    expect([board.private, board.text]).toEqual([false, expect.stringMatching(/Hosted[^]*OOOO/)]);
  });

  test('a player who deletes their data leaves their guess as someone’s', async () => {
    const [ann, ben] = [user('Ann'), user('Bennet')];
    await host(ann, 'RGBY');
    await ben.type('/mastermind guess OOOO');
    const { text } = (await ben.type('/privacy export')).files[0];
    expect([text.includes('OOOO'), text.includes('RGBY')]).toEqual([true, false]);
    await ben.press(await ben.type('/privacy delete'), /delete/i);
    const board = await ann.type('/mastermind board');
    expect(board.text).toMatch(/Someone\n.*OOOO/);
    expect(board.text).not.toContain('Bennet');
  });

  test.each(['channel', 'host'])('mode:%s is neither private nor in direct messages', async (mode) => {
    const line = `/mastermind start mode:${mode}`;
    expect((await user('Ann').type(`${line} private:true`)).text).toContain('cannot be private');
    expect((await user('Ann', { server: null }).type(line)).text).toContain('Here you can play solo');
  });
});

describe('hosting', () => {
  test('the host cannot play, and nobody is sent the code', async () => {
    const ann = user('Ann');
    const first = requests().length;
    const board = await host(ann, 'TCTCO', 'level:hard');
    for (const reply of [
      await ann.press(board, 'R'),
      await ann.type('/mastermind guess RRRRR'),
      await ann.type('/mastermind guess TCTCO'),
      await ann.type('/mastermind hint'),
      await user('Ann', { channel: 'games' }).type('/mastermind guess tctco'),
    ])
      expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('You chose this code')]);
    expect(
      JSON.stringify(
        requests()
          .slice(first)
          .map(({ body }) => body),
      ),
    ).not.toContain('TCTCO');
  });

  test.each([
    ['RGB', '', 'Pick 4 colours from'],
    ['RGBT', '', 'not one of my colours'],
    ['RRGB', 'level:easy', 'no colour twice'],
  ])('%s %s is refused in private', async (code, options, cause) => {
    const ann = user('Ann');
    const reply = await host(ann, code, options);
    expect([reply.private, reply.text, await games(ann)]).toEqual([true, expect.stringContaining(cause), []]);
  });

  test('a code that is typed with mode:host is offered in private, and never played unasked', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    const offer = await ann.type('/mastermind guess RGBYT mode:host');
    expect([offer.private, await games(ann)]).toEqual([true, []]);
    const board = await ann.press(offer, 'Host this code');
    expect([board.private, await secret(ann)]).toEqual([false, 'RGBYT']);
    const refusal = await ben.type('/mastermind guess OOOOO mode:host');
    expect([refusal.private, await guesses(ann)]).toEqual([true, []]);
  });

  test('a code is kept for later if another round began while its form was open', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    const form = await ann.type('/mastermind start mode:host');
    const other = await host(ben, 'OOOO');
    const kept = await ann.submit(form, { code: 'RGBY' });
    expect([kept.private, kept.text]).toEqual([true, expect.stringContaining('already open')]);
    await ben.press(other, 'End round');
    await ann.press(kept, 'Host this code');
    expect(await secret(ann)).toBe('RGBY');
  });

  test('Play again asks for a new code at the same level', async () => {
    const ben = user('Ben');
    await host(user('Ann'), 'RGBYT', 'level:hard');
    const form = await ben.press(await ben.type('/mastermind guess RGBYT'), 'Play again');
    expect((await ben.submit(form, { code: 'CCCCC' })).text).toContain('Hard · Hosted by Ben');
  });

  test('the daily’s code cannot be picked into a round', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    await crack(ben, 1, 'mode:daily');
    const code = (await games(ben))[0].setup.secret;
    const copy = await ben.press(await ann.type('/mastermind start mode:channel'), code[0]);
    await tap(ben, copy, code.slice(1, 3));
    expect((await ben.press(copy, code[3])).text).toContain('today’s daily');
    expect(copy.buttons).not.toContain('Submit');
  });
});
