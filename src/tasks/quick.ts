// Each export is a task for `Jobs.quick`: it takes one plain value, gives one, and needs about a second at most.
import { lazy } from '../jobs/lazy.js';

// Typed equations are few, and must not wait behind someone's proteome.
export const quadratic = lazy('quadratic', () => import('../quadratic/job.js'));
export const draftDeck = lazy('draftDeck', () => import('../classroom/decks/job.js'));
export const reviseDeck = lazy('reviseDeck', () => import('../classroom/decks/job.js'));
export const tableFile = lazy('tableFile', () => import('../files/table-file.js'));
export const questionsIn = lazy('questionsIn', () => import('../quadratic/questions/job.js'));
export const hintFor = lazy('hintFor', () => import('../games/mastermind/rules/solver.js'));
export const reviewOf = lazy('reviewOf', () => import('../games/mastermind/rules/solver.js'));
export const guessesChart = lazy('guessesChart', () => import('../games/views/guesses-chart.js'));
export const marksPicture = lazy('marksPicture', () => import('../classroom/reports/plots/marks.js'));
