import type { EmbedBuilder } from '@discordjs/builders';
import type { Report } from '../../files/report.js';
import type { Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import type { Message, Upload } from './reply.js';
import { code, fitting, plain } from './text.js';

const NOTES_ROOM = 1200;
const PLOT_NAME = 'plot.png';

/** What a reply needs to know of how its input came. */
export interface Origin {
  /** Whether the file of results goes with the reply even if the embed shows them all. */
  readonly wantsFile: boolean;
  /** The words after `labmate` that do the same work in a terminal. */
  readonly command: readonly string[];
}

/** How a view drew a report. */
export interface Drawn {
  readonly embed: EmbedBuilder;
  /** How many results the embed shows, and how many there are. */
  readonly shown: number;
  readonly rows: number;
  /** Whether any of those shown was cut short. */
  readonly clipped: boolean;
  /** What the plot shows, for screen readers. */
  readonly plotDescription: string;
}

/** The notes on how the input was read, a line each. They go above the results, which they may cast doubt on. */
export function noteLines(notes: readonly Phrase[], say: Say): string[] {
  const quote = (note: string): string => `> ${say('results-note-quoted', { note })}`;
  const lines = fitting(
    notes.map((note) => quote(plain(clip(say(note), 400)))),
    NOTES_ROOM,
  );
  const count = notes.length - lines.length;
  return count > 0 ? [...lines, quote(say('results-more-notes', { count }))] : lines;
}

/** A file's name as a word of a command, or `FILE` if a shell would take it for more than a name. */
export const asArgument = (name: string): string => (/^\w[\w.-]{0,80}$/.test(name) ? name : 'FILE');

/** Completes an embed with the plot and the file of all results, or with how to get that if it is too large. */
export function reportMessage(
  { plot, table }: Report<unknown>,
  origin: Origin,
  drawn: Drawn,
  say: Say,
): Message {
  const { embed, shown, rows, clipped } = drawn;
  const files: Upload[] = [];
  if (plot) {
    embed.setImage(`attachment://${PLOT_NAME}`);
    files.push({ name: PLOT_NAME, data: plot, description: drawn.plotDescription });
  }
  const partial = shown < rows || clipped;
  if (partial || !table) {
    const command = code(['labmate', ...origin.command, '--format', 'csv'].join(' '));
    const sentences = [
      ...(shown < rows ? [say('results-showing', { shown, rows })] : []),
      table ? say('results-in-file', { name: code(table.name) }) : say('results-in-terminal', { command }),
    ];
    embed.addFields({ name: say('results-heading'), value: sentences.join(' ') });
  }
  if (table && (origin.wantsFile || partial)) files.push(table);
  return { embeds: [embed], files };
}
