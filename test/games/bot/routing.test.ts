import { describe, expect, test } from 'vitest';
import { openStore } from '../../../src/store.js';
import { otherThan, reach, sharedLab, spell, tap, touch, withWords } from '../../support/bot/playing.js';

const { user, games, secret, databaseUrl } = sharedLab({ env: withWords('quiz') });

const host = async (person, word: string) => person.submit(await person.type('/hangman mode:host'), { word });
const turns = async (person) => (await games(person)).map(({ mode, turns }) => `${mode} ${turns}`).sort();

const KINDS = {
  mastermind: { start: '/mastermind start', guess: '/mastermind guess ', miss: otherThan },
  hangman: { start: '/hangman', guess: '/hangman guess:', miss: () => 'x' },
};

describe.each(Object.entries(KINDS))('%s', (_, { start, guess, miss }) => {
  async function winDaily(person) {
    await person.type(`${start} mode:daily`);
    const answer = await secret(person, 'daily');
    await person.type(guess + answer);
    return answer;
  }

  test.each([
    ['no other game', false, ['daily 1']],
    ['a solo game open', true, ['daily 1', 'solo 0']],
  ])('the daily’s winning guess, sent again with %s, is private and free', async (_, solo, played) => {
    const ann = user('Ann');
    if (solo) await ann.type(start);
    const answer = await winDaily(ann);
    for (const line of [guess + answer, `${guess}${answer.toLowerCase()} mode:solo`])
      expect((await ann.type(line)).private).toBe(true);
    expect(await turns(ann)).toEqual(played);
  });

  test('the daily’s answer stays private when the player picks their public game for it, or deletes their data', async () => {
    const ann = user(`Deleter of ${start}`);
    await ann.type(start);
    const answer = await winDaily(ann);
    const refusal = await ann.press(await ann.type(guess + answer), 'Solo game');
    expect([refusal.private, refusal.text]).toEqual([
      true,
      expect.stringContaining('answer to today’s daily'),
    ]);
    await ann.press(await ann.type('/privacy delete'), 'Delete my data');
    expect((await ann.type(guess + answer)).text).toContain('answer to today’s daily');
  });

  test('a private game’s winning guess, sent again, is private and free', async () => {
    const ann = user('Ann');
    await ann.type(`${start} private:true`);
    const line = guess + (await secret(ann));
    await ann.type(line);
    expect((await ann.type(line)).private).toBe(true);
    expect(await turns(ann)).toEqual(['solo 1']);
  });

  test('when the last game is over and another is open, the player is asked, and a double tap plays once', async () => {
    const ann = user('Ann');
    await ann.type(start);
    const answer = await winDaily(ann);
    const code = await secret(ann);
    const wrong = [miss(code), 'BBBB', 'YYYY'].find((text) => text !== answer && text !== code);
    const question = await ann.type(guess + wrong);
    expect([question.private, question.buttons]).toEqual([true, ['Solo game']]);
    expect(await turns(ann)).toEqual(['daily 1', 'solo 0']);
    const screen = question.frozen();
    expect((await ann.press(screen, 'Solo game')).private).toBe(false);
    await ann.press(screen, 'Solo game');
    expect(await turns(ann)).toEqual(['daily 1', 'solo 1']);
  });

  test('when the date passes in mid-daily, the player is told privately, once', async () => {
    const ann = user('Ann');
    await ann.type(`${start} mode:daily`);
    const line = guess + miss(await secret(ann, 'daily'));
    const [{ serverId, number }] = await games(ann);
    const store = await openStore(databaseUrl());
    await store.games.moveDeadline(serverId, number, Date.now(), new Date());
    await store.close();
    const told = await ann.type(line);
    expect([told.private, told.text]).toEqual([true, expect.stringContaining('date has passed')]);
    expect(await turns(ann)).toEqual(['daily 0']);
    await ann.type(line);
    expect(await games(ann)).toHaveLength(2);
  });

  test('mode: decides, whatever was played last', async () => {
    const ann = user('Ann');
    await ann.type(`${start} mode:daily`);
    await ann.type(`${start} mode:solo`);
    const reply = await ann.type(`${guess}${miss(await secret(ann, 'daily'))} mode:daily`);
    expect(reply.private).toBe(true);
    expect(await turns(ann)).toEqual(['daily 1', 'solo 0']);
  });

  test('a game that was made private is not redrawn on its old board in the channel', async () => {
    const ann = user('Ann');
    const board = await ann.type(start);
    const before = board.text;
    await ann.type(`${start} private:true`);
    expect((await reach(ann, board, 'Give up')).private).toBe(true);
    expect(board.text).toBe(before);
  });
});

describe('Mastermind’s buttons', () => {
  test('picking a peg makes that game the one that typed guesses go to', async () => {
    const ann = user('Ann');
    const daily = await ann.type('/mastermind start mode:daily');
    await ann.type('/mastermind start');
    await ann.press(daily, 'R');
    expect((await ann.type(`/mastermind guess ${otherThan(await secret(ann, 'daily'))}`)).private).toBe(true);
    expect(await turns(ann)).toEqual(['daily 1', 'solo 0']);
  });

  test('picking pegs in the current game writes nothing', async () => {
    const ann = user('Ann');
    await tap(ann, await ann.type('/mastermind start'), 'RGB');
    expect(await games(ann)).toMatchObject([{ version: 1 }]);
  });

  test('the daily’s answer cannot be spelled out on a board in the channel', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start mode:daily');
    const answer = await secret(ann, 'daily');
    await ann.type('/mastermind giveup');
    const board = await ann.type('/mastermind start');
    await tap(ann, board, answer.slice(0, 3));
    expect((await ann.press(board, answer[3])).private).toBe(true);
    expect(board.embeds[0].description).not.toContain(answer);
  });

  test('giveup, typed twice, does not give up a second game', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start');
    await ann.type('/mastermind start mode:daily');
    await ann.type('/mastermind giveup');
    const question = await ann.type('/mastermind giveup');
    expect((await games(ann)).map(({ outcome }) => outcome)).toEqual(['lost', 'open']);
    expect((await ann.press(question, 'Solo game')).text).toContain('The code was');
  });
});

describe('rounds', () => {
  test.each([
    ['mode:daily', /^Daily/, 'daily 1'],
    ['private:true', 'Private game', 'solo 1'],
  ])(
    'when a round begins during a game with %s, the player is asked privately',
    async (options, label, played) => {
      const ann = user('Ann');
      await ann.type(`/hangman ${options}`);
      await host(user('Ben'), 'enzyme');
      const question = await spell(ann, ['quiz']);
      expect([question.private, question.buttons.length]).toEqual([true, 2]);
      const board = await ann.press(question, label);
      expect([board.private, board.text]).toEqual([true, expect.stringContaining('you won')]);
      expect(await turns(ann)).toEqual(['host 0', played].sort());
    },
  );

  test.each([
    ['with the daily open', true],
    ['with no other game', false],
  ])('a guess just after someone has won the round, %s, is told who won and is free', async (_, daily) => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    if (daily) await ann.type('/hangman mode:daily');
    await touch(ann, await host(user('Cleo'), 'enzyme'), 'e');
    expect((await spell(ann, 'n')).private).toBe(false);
    await spell(ben, ['enzyme']);
    const reply = await spell(ann, 'y');
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('Ben has just won')]);
    expect(await turns(ann)).toEqual([...(daily ? ['daily 0'] : []), 'host 3']);
  });

  test('a host who types their own word is answered privately, in any channel and any game', async () => {
    const ann = user('Ann');
    await ann.type('/hangman');
    await host(ann, 'amino acid');
    for (const person of [ann, user('Ann', { channel: 'games' })])
      for (const guess of ['amino acid', 'AminoAcid', 'it is amino-acid!'])
        expect((await spell(person, [guess])).private).toBe(true);
    expect(await turns(ann)).toEqual(['host 0', 'solo 0']);
  });

  test('mode:host with a word offers to host it, in private', async () => {
    const ann = user('Ann');
    const offer = await ann.type('/hangman mode:host guess:Enzyme');
    expect(offer.private).toBe(true);
    expect(await games(ann)).toEqual([]);
    const board = await ann.press(offer, 'Host this word');
    expect(board.private).toBe(false);
    expect(JSON.stringify(board.contents)).not.toMatch(/enzyme/i);
    expect(await secret(ann, 'host')).toBe('enzyme');
  });

  test('when a filtered guess ends a round, the channel sees the end, masked', async () => {
    await host(user('Ann'), 'proteins');
    await spell(user('Ben'), 'au');
    await spell(user('Cleo'), 'x');
    const { exchange } = await spell(user('Dee'), ['bastards']);
    await exchange.until(() => exchange.messages.size === 2);
    const [own, channel] = exchange.messages;
    expect([own.isPrivate, channel.isPrivate]).toEqual([true, false]);
    expect(channel.contents.embeds[0].description).toMatch(/\(a word\)[^]*The word was: proteins/);
    expect(JSON.stringify(channel.contents)).not.toContain('bastard');
  });
});

describe('a word typed with mode:host while a round is open', () => {
  test.each([
    ['channel', 'Channel round', (ben) => ben.type('/hangman mode:channel')],
    ['host', 'Hosted round', (ben) => host(ben, 'enzyme')],
  ])(
    'in mode %s is private and free, and is played only if its writer says so',
    async (mode, label, open) => {
      const [ann, ben] = [user('Ann'), user('Ben')];
      await open(ben);
      for (const person of [ben, ann])
        for (const word of ['ribosome', 'amino acid', 'pH', '水']) {
          const note = await person.type(`/hangman mode:host guess:${word}`);
          expect([note.private, note.text]).toEqual([true, expect.stringContaining('already open')]);
        }
      expect(await turns(ann)).toEqual([`${mode} 0`]);
      await ann.press(await ann.type('/hangman mode:host guess:lipids'), label);
      expect(await turns(ann)).toEqual([`${mode} 1`]);
    },
  );

  test('is told from a letter, which is played', async () => {
    await host(user('Ben'), 'enzyme');
    expect((await user('Ann').type('/hangman mode:host guess:E')).text).toContain('✅ **Ann** guessed **E**');
  });
});

describe('coming back', () => {
  test.each([
    ['/hangman mode:daily', '/hangman', '/hangman guess:'],
    ['/mastermind start mode:daily', '/mastermind board', '/mastermind guess '],
  ])('after %s, %s shows the daily, and its answer stays private', async (start, back, guess) => {
    const ann = user('Ann');
    await ann.type(start.replace('daily', 'solo'));
    await ann.type(start);
    const board = await ann.type(back);
    expect([board.private, board.text]).toEqual([true, expect.stringContaining('Daily')]);
    expect((await ann.type(guess + (await secret(ann, 'daily')))).private).toBe(true);
    expect(await turns(ann)).toEqual(['daily 1', 'solo 0']);
  });

  test('a bare /hangman finds the daily even after a round has begun, or has been won by another', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    await ann.type('/hangman mode:daily');
    const round = await host(user('Cleo'), 'enzyme');
    expect((await ann.type('/hangman')).text).toMatch(/Daily[^]*mode:solo/);
    await touch(ann, round, 'e');
    await spell(ben, ['enzyme']);
    expect((await ann.type('/hangman')).text).toContain('Daily');
    expect(await turns(ann)).toEqual(['daily 0', 'host 2']);
  });

  test('a bare /hangman shows a round to those who are in it, and starts a game for anyone else', async () => {
    const [ann, ben, cleo] = ['Ann', 'Ben', 'Cleo'].map((name) => user(name));
    await touch(ann, await host(cleo, 'enzyme'), 'e');
    const dee = user('Dee');
    await dee.type('/hangman mode:channel');
    for (const person of [ann, cleo, dee])
      expect((await person.type('/hangman')).text).toContain('Hosted by Cleo');
    expect((await ben.type('/hangman')).text).toContain('Hangman · Ben');
    await spell(ann, ['enzyme']);
    expect(await turns(ann)).toEqual(['host 2', 'solo 0']);
    expect((await ann.type('/hangman')).text).toContain('Hangman · Ann');
  });

  test.each(['/hangman mode:channel', '/hangman mode:host', '/hangman'])(
    'a host whose last round was solved by another gets their own from %s',
    async (line) => {
      const ann = user('Ann');
      await touch(ann, await ann.type('/hangman mode:channel'), 'u');
      await spell(user('Ben'), ['quiz']);
      await host(ann, 'enzyme');
      expect((await ann.type(line)).text).toContain('Hosted by Ann');
      expect(await turns(ann)).toEqual(['channel 2', 'host 0']);
    },
  );
});

describe('a guess with options', () => {
  test.each([
    ['/mastermind start', '/mastermind guess RGBY mode:practice', 'solo'],
    ['/mastermind start mode:practice', '/mastermind guess RGBY mode:solo', 'practice'],
    ['/hangman mode:channel', '/hangman guess:x mode:host', 'channel'],
    ['/hangman', '/hangman guess:x length:7', 'solo'],
    ['/hangman mode:daily', '/hangman guess:x length:7', 'daily'],
  ])('after %s, %s asks in private', async (start, line, mode) => {
    const ann = user('Ann');
    await ann.type(start);
    const question = await ann.type(line);
    expect([question.private, question.text]).toEqual([true, expect.stringContaining('different options')]);
    expect(await turns(ann)).toEqual([`${mode} 0`]);
    await ann.press(question, question.buttons[0]);
    expect(await turns(ann)).toEqual([`${mode} 1`]);
  });

  test.each([
    ['/mastermind start mode:practice', '/mastermind guess RGBY mode:practice', 'practice'],
    ['/hangman length:4', '/hangman guess:x length:4', 'solo'],
  ])('after %s, %s is played', async (start, line, mode) => {
    const ann = user('Ann');
    await ann.type(start);
    await ann.type(line);
    expect(await turns(ann)).toEqual([`${mode} 1`]);
  });
});
