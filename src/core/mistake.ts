/**
 * Something that a person can put right. The message is plain text that says what happened and what to do
 * next, and is shown to them as it is. Any other error is our fault.
 */
export class Mistake extends Error {
  override readonly name = 'Mistake';
}
