import { BOX_LENGTH } from '../src/discord/views/form.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase, type Phrase } from '../src/language/phrase.js';
import type { ActionRequest } from './command.js';

/** A paste that was cut after white space may arrive without it, and so a little short of the limit. */
const TRIMMED = 8;

/** The text in a box of a `pasteForm`. A full box was cut, so is a `Mistake`; one that is all but full gets a note. */
export function pasted(
  request: Pick<ActionRequest, 'field'>,
  box: string,
): { text: string; notes: Phrase[] } {
  const text = request.field(box);
  const cut = { limit: BOX_LENGTH, end: [...(text.trimEnd().split('\n').at(-1) ?? '')].slice(-24).join('') };
  if (text.length >= BOX_LENGTH) throw new Mistake('form-cut', cut);
  return { text, notes: text.length >= BOX_LENGTH - TRIMMED ? [phrase('form-nearly-full', cut)] : [] };
}
