import { expect, test } from 'vitest';
import { otherCells } from '../../../src/files/tables/table.js';

test('measures in a person’s own columns become numbers, and what names something stays text', () => {
  const names = ['007', '1.10', '2310009E13', '12345678901234567', '1.2.3'];
  const cells = ['41.5', '2001.0', '0.50', '-1.2E+07', ...names];
  expect(otherCells({ line: 1, cells }, [])).toEqual([41.5, 2001, 0.5, -12e6, ...names]);
});
