import { expect, test } from 'vitest';
import { pick } from '../../../src/random.js';
import { seeded } from '../../support/random.js';
import { storedGames } from '../../support/stored.js';
import { startLab } from '../../support/bot/lab.js';
import { withWords } from '../../support/bot/playing.js';

const STEPS = 250;

/** Six-letter words that no board has in its own text. There are so many that two games hardly ever draw the same. */
const WORDS = [...'bdfgklmnprstvz'].flatMap((a) =>
  [...'aeiou'].flatMap((b) =>
    [...'bdfgklmnprstvz'].flatMap((c) => ['ozq', 'uxq', 'ivq'].map((d) => a + b + c + d)),
  ),
);
/** Codes to host, each another. None begins with red, as the guess that is typed at random does. */
const CODES = [...'GBYPO'].flatMap((a) =>
  [...'RGBYPO'].flatMap((b) => [...'RGBYPO'].flatMap((c) => [...'YO'].map((d) => a + b + c + d))),
);
const KINDS = {
  mastermind: {
    start: '/mastermind start',
    back: '/mastermind board',
    guess: '/mastermind guess ',
    modes: ['solo', 'daily', 'channel', 'host'],
    field: 'code',
  },
  hangman: {
    start: '/hangman',
    back: '/hangman',
    guess: '/hangman guess:',
    modes: ['solo', 'daily', 'channel', 'host'],
    field: 'word',
  },
};

const secretOf = ({ setup }) => setup.secret ?? setup.word;

test('in random play, no public message or command line gives away a daily, hosted or private secret', async () => {
  const lab = await startLab({ env: withWords(...WORDS) });
  const random = seeded('secrets');
  const players = ['Ann', 'Ben', 'Cleo'].map((name) => ({
    seats: ['general', 'games'].map((channel) => lab.user(name, { channel })),
    screens: [],
  }));
  const dee = lab.user('Dee');
  const seen = { tempted: 0, asked: 0, public: 0, cameBack: 0, offeredInRound: 0, hosted: 0 };

  let after = [];

  for (let step = 0; step < STEPS; step++) {
    const { seats, screens } = pick(players, random);
    const person = random(5) ? seats[0] : seats[1];
    const kind = pick(Object.keys(KINDS), random);
    const { start, back, guess, modes, field } = KINDS[kind];
    const before = after;
    const own = before.filter((game) => game.kind === kind && game.userId === person.id);
    const isLatest = (game) => !own.some(({ slot, number }) => slot === game.slot && number > game.number);
    /** The games whose secret this player has been shown, or chose, and must keep. */
    const known = own.filter((game) =>
      game.outcome === 'open' ? game.mode === 'host' : game.private && isLatest(game),
    );
    const open = own.filter((game) => game.outcome === 'open' && game.private);
    const mode = random(3) ? '' : ` mode:${pick(modes, random)}`;

    /** A word or a code that the player means to host. */
    const chosen = kind === 'hangman' ? `${WORDS[step].slice(0, 5)}${'abc'[step % 3]}h` : CODES[step];
    const { channel } = person.seat.member;
    const isRound = (game) =>
      game.kind === kind && game.outcome === 'open' && game.slot.endsWith(`:${channel.id}`);
    const round = before.find(isRound);

    const type = async (line: string) => ({ line, reply: await person.type(line) });
    const moves = [
      () => type(`${start} mode:${pick(modes.slice(0, 3), random)}`),
      () => type(`${start} private:true`),
      () => ((seen.offeredInRound += round ? 1 : 0), type(`${guess}${chosen} mode:host`)),
      // Someone else solves the round that the player is in. The player hosts the next, and asks to see it.
      async () => {
        await person.type(`${start} mode:channel`);
        const joined = round ?? (await storedGames(lab.databaseUrl)).find(isRound);
        const solver = lab.user(`Solver ${step}`, { channel: channel.name });
        await solver.type(guess + secretOf(joined));
        const form = await person.type(`${start} mode:host`);
        if (form.exchange.form) await person.submit(form, { [field]: chosen });
        seen.hosted++;
        return type(pick([`${start} mode:channel`, `${start} mode:channel`, back], random));
      },
      // A player has worked out a hosted secret, and looks at the board again before typing it.
      ...(round?.mode === 'host' && round.userId !== person.id
        ? [
            async () => {
              await person.type(`${start} mode:channel`);
              await person.type(back);
              return type(guess + secretOf(round));
            },
          ]
        : []),
      () => type(guess + (kind === 'hangman' ? pick([...'aeiouxyz'], random) : 'RRRR') + mode),
      // A player who has worked a secret out comes back to that game, and then types it with no mode.
      ...open.map((game) => async () => {
        await person.type(`${start} mode:${game.mode}`);
        if (random(2)) await person.type(back).then(() => seen.cameBack++);
        if (random(2)) await dee.type(`${start} mode:channel`);
        return type(guess + secretOf(game));
      }),
      ...known.map((game) => () => (seen.tempted++, type(guess + secretOf(game) + mode))),
      ...screens
        .filter(([seat]) => seat === person)
        .slice(-2)
        .flatMap(([seat, screen]) =>
          screen.buttons.length === 0
            ? []
            : async () => ({ line: '', reply: await seat.press(screen, pick(screen.buttons, random)) }),
        ),
    ];
    const { line, reply } = await pick(moves, random)();
    after = await storedGames(lab.databaseUrl);
    // A second game would hide the first, and with it the secret that its host must keep.
    const slots = after.flatMap(({ outcome, slot }) => (outcome === 'open' ? slot : []));
    expect(slots, `step ${step}, two open games in one slot`).toEqual([...new Set(slots)]);
    if (reply.exchange.form) continue;
    // A button that offers to play or host a secret is the player's own choice to show it, so is not pressed at random.
    const offersSecret = [...open, ...known, ...(round ? [round] : [])].some((game) =>
      line.includes(secretOf(game)),
    );
    if (!offersSecret) screens.push([person, reply]);
    if (/Which game/.test(reply.text)) seen.asked++;
    if (reply.private) continue;

    seen.public++;
    const isKept = (game) =>
      game.mode === 'daily' || (game.outcome === 'open' && (game.private || game.mode === 'host'));
    const secrets = [...after.filter(isKept), ...known.filter((game) => game.private)];
    // One code in 1,296 is a secret by chance. That gives nothing away, so such codes are left out.
    const byChance = after.flatMap((game) => [
      ...(game.private || (game.mode === 'host' && game.outcome === 'open') ? [] : [secretOf(game)]),
      ...game.log.flatMap(({ move }) => move?.hint ?? []),
    ]);
    const shown = `${line}\n${reply.text}`;
    const isPublic = (secret: string) =>
      byChance.includes(secret) ||
      before.some(({ log, ...other }) => !other.private && log.some(({ move }) => move?.guess === secret));
    if (!isPublic(chosen)) expect(shown, `step ${step}, a secret to host`).not.toContain(chosen);
    for (const game of secrets) {
      const secret = secretOf(game);
      if (secret === 'RRRR' || isPublic(secret)) continue;
      expect(shown, `step ${step}, ${game.mode} ${game.kind}`).not.toContain(secret);
    }
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(3);
}, 300_000);
