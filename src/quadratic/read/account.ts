import { phrase, type Phrase } from '../../language/phrase.js';
import { quoted } from '../rules/problem.js';

/** The message for each thing that is done to a line, those that most bear on the answers first. */
const NOTES = {
  'odd-mark': 'equations-odd-mark',
  thousands: 'equations-thousands',
  accounting: 'equations-accounting',
  mixed: 'equations-mixed',
  joined: 'equations-joined',
  several: 'equations-several',
  label: 'equations-labels',
  remark: 'equations-remarks',
  name: 'equations-names',
  total: 'equations-total',
  comment: 'equations-comments',
  title: 'equations-more-titles',
} as const;

/** Something done to a line that its writer should hear of. */
export type Liberty = keyof typeof NOTES;

const LINES_NAMED = 5;
const TITLES_QUOTED = 3;

interface Tally {
  count: number;
  lastLine: number;
  readonly firstLines: number[];
  example: string;
}

/** Counts the lines that were passed over or read with some liberty, in memory that does not grow with the file. */
export class Account {
  readonly #titles: Phrase[] = [];
  readonly #tallies = new Map<Liberty, Tally>();

  /** Records a liberty taken with `text` on a line. */
  add(liberty: Liberty, line: number, text: string): void {
    if (liberty === 'title' && this.#titles.length < TITLES_QUOTED) {
      this.#titles.push(phrase('equations-title', { line, text: quoted(text) }));
      return;
    }
    const tally = this.#tallies.get(liberty) ?? {
      count: 0,
      lastLine: 0,
      firstLines: [],
      example: quoted(text),
    };
    this.#tallies.set(liberty, tally);
    if (line === tally.lastLine) return;
    tally.lastLine = line;
    // Equations written out are read after the rows between them.
    if (line < Math.min(...tally.firstLines)) tally.example = quoted(text);
    if (++tally.count <= LINES_NAMED) tally.firstLines.push(line);
  }

  /** The note on the first title, if there was one. */
  get firstTitle(): Phrase | undefined {
    return this.#titles[0];
  }

  get notes(): Phrase[] {
    return (Object.keys(NOTES) as Liberty[]).flatMap((liberty) => {
      const titles = liberty === 'title' ? this.#titles : [];
      const tally = this.#tallies.get(liberty);
      if (!tally) return titles;
      const { count, example, firstLines } = tally;
      const more = count > LINES_NAMED ? [phrase('file-more', { count: count - LINES_NAMED })] : [];
      const lines = [...firstLines.toSorted((one, other) => one - other).map(String), ...more];
      return [...titles, phrase(NOTES[liberty], { count, lines, example })];
    });
  }
}
