// Each export is a task for `Jobs.quick`: it takes one plain value, gives one, and needs about a second at most.

// Typed equations are few, and must not wait behind someone's proteome.
export { quadratic } from '../quadratic/job.js';
export { draftDeck, reviseDeck } from '../classroom/decks/job.js';
export { tableFile } from '../files/table-file.js';
export { questionsIn } from '../quadratic/questions/job.js';
export { hintFor, reviewOf } from '../games/mastermind/rules/solver.js';
export { guessesChart } from '../games/views/guesses-chart.js';
export { marksPicture } from '../classroom/reports/plots/marks.js';
