import { expect, test } from 'vitest';
import { makeCards } from '../../../../src/classroom/decks/rules/cards.js';
import { caller, openPlay } from '../../../support/playing.js';
import { seeded } from '../../../support/random.js';

const wordOf = (number: number) =>
  String(1000 + number).replace(/\d/g, (digit) => 'aeioulnrst'[digit].repeat(2));
const numbers = (count: number) => Array.from({ length: count }, (_, at) => at);

async function classWith(count: number) {
  const play = await openPlay();
  const upload = (all: number[]) =>
    play.decks.add(caller('Ann'), 'Words', async () => ({
      ...makeCards(
        all.map((line) => ({ line, term: wordOf(line), clue: String(line) })),
        'en',
        'deck',
      ),
      source: '',
    }));
  await upload(numbers(count));
  const open = async (at: string) =>
    play.studies.open(caller('Ben', at), await play.studies.piles.named(caller('Ben', at), 'Words'), 'term');

  /** Studies until today's cards are done, and gives the numbers of those that were asked. */
  async function sit(at: string, knows: (card: number, again: boolean) => boolean = () => true) {
    const cards: number[] = [];
    let sitting = await open(at);
    for (let { asked } = sitting.study; asked; { asked } = sitting.study) {
      const card = Number(asked.prompt);
      const right =
        asked.choices.length > 0 ? { choice: asked.choices.indexOf(asked.answer) } : { typed: asked.answer };
      sitting = await play.studies.answer(
        caller('Ben', at),
        sitting.study,
        knows(card, cards.includes(card)) ? right : 'unknown',
      );
      cards.push(card);
    }
    return { cards, ...sitting };
  }
  return { ...play, upload, open, sit };
}

test('over 30 days, cards that are often missed are seen several times as often as known ones', async () => {
  const { sit } = await classWith(12);
  const random = seeded('learner');
  const isHard = (card: number) => card % 3 === 0;
  const seen: number[] = [];
  for (let day = 1; day <= 30; day++) {
    const at = new Date(Date.UTC(2026, 2, day, 12)).toISOString();
    seen.push(...(await sit(at, (card, again) => !isHard(card) || random(10) < (again ? 8 : 4))).cards);
  }
  const [hard, known] = [seen.filter(isHard).length / 4, seen.filter((card) => !isHard(card)).length / 8];
  expect(known).toBeGreaterThan(3);
  expect(hard / known).toBeGreaterThan(3);
});

test('a missed card comes back in the same sitting, after three others', async () => {
  const { sit } = await classWith(10);
  const { cards } = await sit('2026-03-01T12:00Z', (card, again) => card !== 0 || again);
  expect(cards.slice(0, 5)).toEqual([0, 1, 2, 3, 0]);
});

test('new cards come at midnight in the server’s time zone, or when asked for', async () => {
  const { store, studies, sit, open } = await classWith(30);
  await store.servers.change('school', { timeZone: 'Asia/Tokyo' });
  const { study, next } = await sit('2026-03-01T12:00Z');
  expect([study.learned, next!.at]).toEqual([10, Date.parse('2026-03-01T15:00Z')]);
  expect((await open('2026-03-01T14:59Z')).study.asked).toBeUndefined();
  const done = await sit('2026-03-01T15:00Z');
  expect(done.study.learned).toBe(20);
  expect((await studies.more(caller('Ben', '2026-03-01T16:00Z'), done.study)).study.asked!.prompt).toBe('20');
});

test('a new upload keeps what is known of the cards that stay, and asks none that have gone', async () => {
  const { sit, upload } = await classWith(4);
  await sit('2026-03-01T12:00Z');
  await upload([77, 3, 1, 0]);
  const { cards, study } = await sit('2026-03-01T13:00Z');
  expect([new Set(cards), study.learned]).toEqual([new Set([77]), 4]);
  expect((await sit('2026-04-01T13:00Z')).cards.sort()).toEqual([0, 1, 3, 77]);
});

test('nobody can use another’s study, and a server’s erasure takes its studies', async () => {
  const { store, studies, sit } = await classWith(2);
  const { study } = await sit('2026-03-01T12:00Z');
  await expect(studies.look(caller('Cleo'), study)).rejects.toMatchObject({ code: 'study-gone' });
  await store.departures.erase('school');
  expect([await store.studies.of('ben'), await store.studies.seenAfter(study.id, -1, 9)]).toEqual([[], []]);
});
