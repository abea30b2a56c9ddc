// terminal.json is what release 2.0.0 printed for ordinary inputs. Scripts read that output, so never edit it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFile } from '../../support/scratch.js';
import { labmate } from '../../support/terminal.js';

const { files, runs } = JSON.parse(readFileSync(new URL('terminal.json', import.meta.url), 'utf8'));

/** Notes may change. They go to standard error, but for the last key of the JSON. */
const withoutNotes = (output) => output.replace(/"notes": ?\[[^]*\](?=\s*\}\s*$)/, '"notes"');

test.concurrent.for(runs)('labmate $command prints what it did', async ({ command, status, lines }) => {
  const args = command.split(' ').map((word) => (word in files ? scratchFile(word, files[word]) : word));
  const now = await labmate(args);
  expect(withoutNotes(now.stdout)).toBe(withoutNotes(lines.join('\n')));
  expect(now.status).toBe(status);
});
