// Discord may refuse a request whose files are each within the limit that it stated.
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sharedLab } from '../../support/bot/playing.js';

const { user } = sharedLab({ requestLimit: 300_000 });

const sheet = (rows: number, row: (n: number) => string) => ({
  file: { name: 'many.csv', data: Array.from({ length: rows }, (_, n) => row(n)).join('\n') },
});

test('a file that is refused comes gzipped, whole, and the plot stays a picture', async () => {
  const reply = await user('Ann').type(
    '/quadratic',
    sheet(12_000, () => '1,-5,6'),
  );
  const [file] = reply.files;
  expect([file.name, reply.pictures.length]).toEqual(['roots.csv.gz', 1]);
  expect(gunzipSync(file.data).toString().trim().split('\n')).toHaveLength(12_001);
  expect(reply.contents.content).toMatch(/roots\.csv.*too large.*roots\.csv\.gz/);
});

test.for(['csv', 'xlsx'])(
  'if a %s file cannot be made to fit, the answer comes without it',
  async (format) => {
    const reply = await user('Ann').type(
      `/quadratic format:${format}`,
      sheet(20_000, (n) => `7,${n + 99},-3`),
    );
    expect([reply.files, reply.pictures.length]).toEqual([[], 1]);
    expect(reply.contents.content).toMatch(new RegExp(`roots\\.${format}.*too large.*smaller`));
    expect(reply.text).toContain('20,000');
  },
);
