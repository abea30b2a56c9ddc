import type { Command } from './command.js';
import { helpFor } from './help.js';

const explained: Command[] = [];

/** Every slash command, in the order in which `/help` lists them. */
export const commands: readonly Command[] = [...explained, helpFor(explained)];
