import { expect, test } from 'vitest';
import { type Sent, Shrinker } from '../../src/discord/shrinker.js';

/** A shrinker whose edits are listed, and stay under way until `finish`. */
function shrinker() {
  const edits: string[] = [];
  let finish!: () => void;
  const promise = new Promise<void>((resolve) => (finish = resolve));
  const edit = ({ token }, { body }) => (edits.push(`${token}: ${body.content}`), promise);
  return { it: new Shrinker({ edit }), edits, finish };
}

const board = (name: string, stage: number, series = 'game', token = name): Sent => ({
  name,
  viewer: '',
  recipient: { id: name, token, applicationId: '1', createdTimestamp: 0 },
  message: { text: `board ${stage}`, embeds: [], series: { name: series, stage, line: `line ${stage}` } },
});

test('a message that was overtaken is the one that shrinks', () => {
  const { it, edits } = shrinker();
  it.posted(board('late', 2));
  it.posted(board('early', 1));
  expect(edits).toEqual(['early: line 1']);
});

test('a message is left alone while a press of it is answered', () => {
  const { it, edits } = shrinker();
  it.posted(board('a', 1));
  const press = it.hold(['a']);
  it.posted(board('b', 2));
  expect(edits).toEqual([]);
  press.release();
  it.posted(board('c', 3));
  expect(edits).toEqual(['a: line 1', 'b: line 2']);
});

test('the answer to a press that crossed a shrinking is sent again after it', async () => {
  const { it, edits, finish } = shrinker();
  it.posted(board('a', 1));
  it.posted(board('b', 2));
  it.hold(['a']).redrawn(board('a', 3, 'game', 'press'));
  expect(edits).toEqual(['a: line 1']);
  finish();
  await expect.poll(() => edits).toEqual(['a: line 1', 'press: board 3']);
});

test('only the latest ten thousand messages are remembered', () => {
  const { it, edits } = shrinker();
  for (let game = 0; game <= 10_000; game++) it.posted(board(`m${game}`, 1, `game ${game}`));
  for (const game of [0, 5000]) it.posted(board(`next ${game}`, 2, `game ${game}`));
  expect(edits).toEqual(['m5000: line 1']);
});
