// commands.json is what release 2.0.0 registered, without its descriptions. Never edit it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startLab } from '../../support/bot/lab.js';

/** Whatever could be typed for a released command, subcommand or option must still be accepted. */
function expectKept(before, now, path) {
  expect(now, path).toBeDefined();
  expect(now.type, path).toBe(before.type);
  expect(Boolean(now.required && !before.required), `${path} became required`).toBe(false);
  for (const bound of ['min_value', 'min_length'])
    expect(now[bound] ?? -Infinity, path).toBeLessThanOrEqual(before[bound] ?? -Infinity);
  for (const bound of ['max_value', 'max_length'])
    expect(now[bound] ?? Infinity, path).toBeGreaterThanOrEqual(before[bound] ?? Infinity);
  const values = ({ choices }) => choices?.map(({ value }) => value);
  expect(values(now), path).toEqual(before.choices && expect.arrayContaining(values(before)));

  const names = (before.options ?? []).map(({ name }) => name);
  const added = (now.options ?? []).filter(({ name }) => !names.includes(name));
  expect(
    added.filter(({ required }) => required),
    `${path} requires a new option`,
  ).toEqual([]);
  for (const option of before.options ?? []) {
    const same = now.options?.find(({ name }) => name === option.name);
    expectKept(option, same, `${path} ${option.name}`);
  }
}

test('the commands, options and choices of the latest release are all still registered', async () => {
  const released = JSON.parse(readFileSync(new URL('commands.json', import.meta.url), 'utf8'));
  const lab = await startLab();
  const registered = lab.requests.find(({ method }) => method === 'PUT').body;
  expect(released).toHaveLength(17);
  for (const command of released) {
    const same = registered.find(({ name }) => name === command.name);
    expectKept(command, same, `/${command.name}`);
  }
});
