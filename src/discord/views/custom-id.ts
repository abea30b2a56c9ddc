/**
 * A custom id is `version:command:action:argument…`. Messages outlive releases, so an action's name and
 * arguments are a contract: add new actions, and keep answering the old ones.
 */
const VERSION = '1';

/** Where a button, select or form leads. The arguments are input like any other, and need checking. */
export interface Address {
  readonly command: string;
  readonly action: string;
  readonly args: readonly string[];
}

/** Makes the custom id of a component. No part may hold a colon. */
export const makeCustomId = (command: string, action: string, ...args: (string | number)[]): string =>
  [VERSION, command, action, ...args].join(':');

/** Reads a custom id, or gives undefined for one that this release did not define. */
export function parseCustomId(id: string): Address | undefined {
  const [version, command, action, ...args] = id.split(':');
  return version === VERSION && command && action ? { command, action, args } : undefined;
}
