import { expect, test } from 'vitest';
import { Refusal } from '../../../src/playground/standin/errors.js';
import { needData } from '../data.js';
import { audit } from './audit.js';

const route = '/interactions/{interaction_id}/{interaction_token}/callback';
const silent = { content: 'hello', allowed_mentions: { parse: [] } };
const reply = (data: object, refusal?: Refusal) =>
  audit({ method: 'POST', path: '', route, body: { type: 4, data }, uploads: new Map(), refusal });

test('a valid request passes, even one that came too late', () => {
  expect(reply({ ...silent, attachments: [{ id: 0 }] })).toEqual([]);
  expect(reply(silent, new Refusal(404, 10062, 'Unknown interaction'))).toEqual([]);
});

test('a request that the stand-in found invalid is reported', () => {
  expect(reply(silent, new Refusal(400, 50035, 'Invalid Form Body'))).toEqual([
    `POST ${route}: Invalid Form Body`,
  ]);
});

test.for([undefined, { parse: ['everyone'] }, { users: ['1'] }])(
  'allowed_mentions of %j are reported',
  (allowed) => {
    expect(reply({ content: 'hello', allowed_mentions: allowed })).toEqual([expect.stringContaining('ping')]);
  },
);

test('a ping passes only in a new message, and only of the one person whom its text names', () => {
  const ping = (...users: string[]) => ({ content: '<@1> <@2>', allowed_mentions: { parse: [], users } });
  const send = (method: string, route: string, body: object) =>
    audit({ method, path: '', route, body, uploads: new Map(), refusal: undefined });
  expect(reply(ping('1'))).toEqual([]);
  expect(send('POST', '/channels/{channel_id}/messages', ping('1'))).toEqual([]);
  for (const problems of [
    reply(ping('1', '2')),
    reply(ping('3')),
    send('POST', route, { type: 7, data: ping('1') }),
    send('PATCH', '/channels/{channel_id}/messages/{message_id}', ping('1')),
  ]) {
    expect(problems).toEqual([expect.stringContaining('ping')]);
  }
});

test('a request that only Discord’s description rules out is reported', (context) => {
  needData(context, 'discord/openapi.json');
  expect(reply({ ...silent, tts: 'loud' })).toEqual([expect.stringContaining("by Discord's description")]);
});
