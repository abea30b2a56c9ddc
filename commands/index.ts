import type { Command } from './command.js';
import { helpFor } from './help.js';
import { match } from './match.js';
import { quadratic } from './quadratic.js';

const explained: Command[] = [match, quadratic];

/** Every slash command, in the order in which `/help` lists them. */
export const commands: readonly Command[] = [...explained, helpFor(explained)];
