import { phrase, type Phrase } from '../../../language/phrase.js';

const SLIPS = {
  'signs-flipped': ['slip-signs-flipped', 'slip-signs-flipped-name'],
  'one-sign': ['slip-one-sign', 'slip-one-sign-name'],
  'root-missing': ['slip-root-missing', 'slip-root-missing-name'],
  'not-divided': ['slip-not-divided', 'slip-not-divided-name'],
  'partly-divided': ['slip-partly-divided', 'slip-partly-divided-name'],
  'a-forgotten': ['slip-a-forgotten', 'slip-a-forgotten-name'],
  'upside-down': ['slip-upside-down', 'slip-upside-down-name'],
  'constant-sign': ['slip-constant-sign', 'slip-constant-sign-name'],
  'negative-square': ['slip-negative-square', 'slip-negative-square-name'],
  'no-square-root': ['slip-no-square-root', 'slip-no-square-root-name'],
  'not-halved': ['slip-not-halved', 'slip-not-halved-name'],
  'square-not-added': ['slip-square-not-added', 'slip-square-not-added-name'],
  'negative-under-root': ['slip-negative-under-root', 'slip-negative-under-root-name'],
  'has-roots': ['slip-has-roots', 'slip-has-roots-name'],
  rounding: ['slip-rounding', 'slip-rounding-name'],
  'one-wrong': ['slip-one-wrong', 'slip-one-wrong-name'],
  reversed: ['slip-reversed', 'slip-reversed-name'],
  'not-squared': ['slip-not-squared', 'slip-not-squared-name'],
  'factor-missing': ['slip-factor-missing', 'slip-factor-missing-name'],
  'root-taken': ['slip-root-taken', 'slip-root-taken-name'],
  other: ['slip-other', 'slip-other-name'],
} as const;

/** What went wrong in an answer, as far as the answer shows. */
export type Slip = keyof typeof SLIPS;

/** What to tell the pupil. It names the slip and holds no number from the question. */
export const feedback = (slip: Slip): Phrase => phrase(SLIPS[slip][0]);

/** A few words for a slip, for the teacher's results. */
export const slipName = (slip: Slip): Phrase => phrase(SLIPS[slip][1]);
