import { type Command, InvalidArgumentError, Option } from 'commander';
import type { MatchFlags } from '../match/terminal/match.js';
import type { QuadraticFlags } from '../quadratic/terminal.js';

const format = (): Option =>
  new Option('--format <format>', 'how to write the results')
    .choices(['text', 'csv', 'json', 'xlsx'])
    .default('text');

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(text);
}

const MOST_THREADS = 256;

function threadCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_THREADS) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_THREADS}.`);
}

const another = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** Adds `match` and `quadratic` to the program. Each loads its own code only when it runs. */
export function addFileCommands(labmate: Command): void {
  labmate
    .command('match')
    .description('find where markers lie in proteins')
    .argument(
      '<file>',
      'a protein and then its markers, or only proteins if markers are given apart; - for standard input',
    )
    .option('--markers <file>', 'take the markers from this file, so that all of <file> is protein')
    .option(
      '--marker <marker>',
      'a marker or a pattern, or several with commas between; may be repeated',
      another,
    )
    .option('--max-errors <n>', 'list every place with at most this many errors', wholeNumber)
    .option('--each', 'give every protein its own matches and closest marker')
    .option('--gaps', 'count an inserted or a missing letter as one error, like a changed one')
    .option('--il', 'take I and L as the same letter, as for mass spectrometry')
    .option(
      '--dna',
      'search DNA or RNA, on both strands, with IUPAC codes (default: if the input plainly is that)',
    )
    .option('--no-dna', 'compare letter by letter on one strand, even if the input is DNA or RNA')
    .option('--chance', 'say how many matches as good as each one are expected by chance')
    .option('--coverage', 'show how much of each protein the markers cover, instead of their places')
    .addOption(format())
    .option('--align', 'show each marker under its match')
    .option('--plot <file>', 'draw where some matches lie, or the coverage, as PNG or .svg')
    .option(
      '--threads <n>',
      'search in this many threads (default: one for each core, if the search is long)',
      threadCount,
    )
    .action(async (file: string, flags: MatchFlags) =>
      (await import('../match/terminal/match.js')).match(file, flags),
    );

  labmate
    .command('quadratic')
    .description('solve ax² + bx + c = 0 exactly, for each row of a CSV file, workbook or worksheet')
    .argument('<file>', 'rows of a, b and c, or equations written out; - for standard input')
    .addOption(format())
    .addOption(
      new Option('--method <method>', 'show the steps of a school method under each row').choices([
        'factorise',
        'complete-square',
        'formula',
      ]),
    )
    .option('--plot <file>', 'draw the first equations, as PNG or .svg')
    .action(async (file: string, flags: QuadraticFlags) =>
      (await import('../quadratic/terminal.js')).quadratic(file, flags),
    );
}
