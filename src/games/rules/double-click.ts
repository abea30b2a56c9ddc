import type { Caller } from '../../caller.js';

/** The clicks of a double-click are no further apart than this, which is too soon to have read a new board. */
export const DOUBLE_CLICK_MS = 500;

/** Whether a press is the second half of the click that brought its button up. `since` is that click's time, from the custom id. */
export const isSecondClick = ({ at }: Caller, since: string | undefined): boolean =>
  at.getTime() - Number(since) <= DOUBLE_CLICK_MS;
