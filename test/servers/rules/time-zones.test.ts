import { expect, test } from 'vitest';
import { parseTimeZone } from '../../../src/games/rules/calendar.js';
import { timeZonesLike } from '../../../src/servers/rules/time-zones.js';

test.for([
  ['lond', 'Europe/London'],
  ['new y', 'America/New_York'],
  ['São', 'America/Sao_Paulo'],
  ['ber', 'Europe/Berlin'],
  ['kyi', 'Europe/Kyiv'],
  ['calcutta', 'Asia/Kolkata'],
  ['europe/par', 'Europe/Paris'],
  ['utc', 'UTC'],
  ['nowhere', undefined],
])('%j suggests %s first', ([text, zone]) => expect(timeZonesLike(text)[0]).toBe(zone));

test('a zone that is suggested is taken as it is', () => {
  for (const zone of ['', 'asia/k', 'minh', 'yangon', 'nuuk'].flatMap(timeZonesLike))
    expect(parseTimeZone(zone)).toBe(zone);
});
