import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { openEquations } from '../pipeline.js';
import type { Answer } from '../rules/equation.js';
import { exerciseOf } from '../rules/school/methods.js';
import { problemPhrase } from '../rules/sentences.js';
import { asSet, type Question } from './rules/question.js';

/** More than any challenge has rounds. It keeps the job quick and its result small. */
const MAX_QUESTIONS = 1000;
/** Numbers with many digits can still have a small simplest form. */
const MAX_LENGTH = 100;

function questionFrom(answer: Answer): Question {
  if (!('roots' in answer)) throw new Mistake(problemPhrase(answer));
  if (answer.equation.sign) throw new Mistake('question-file-inequality', { line: answer.line });
  const exercise = exerciseOf(answer.equation);
  if ('code' in exercise) throw new Mistake('question-file-line', { line: answer.line, why: exercise });
  const equation = asSet(answer.equation);
  if (equation.length > MAX_LENGTH) throw new Mistake('question-file-too-long', { line: answer.line });
  const { a, b, c, unknown } = answer.equation;
  return { equation, a, b, c, ...(unknown && { unknown }) };
}

/** The questions in a teacher's file, and notes on how it was read. A row that cannot be one is a `Mistake`. */
export async function questionsIn(file: {
  bytes: Uint8Array;
  maxBytes: number;
}): Promise<{ questions: Question[]; notes: Phrase[] }> {
  const { batches, account } = await openEquations(file.bytes, {
    subject: phrase('file-subject'),
    maxUnpackedBytes: file.maxBytes,
    keepOthers: false,
  });
  const questions: Question[] = [];
  for await (const answers of batches) {
    if (questions.length + answers.length > MAX_QUESTIONS) {
      throw new Mistake('question-file-too-many', { limit: MAX_QUESTIONS });
    }
    questions.push(...answers.map(questionFrom));
  }
  return { questions, notes: account().notes };
}
