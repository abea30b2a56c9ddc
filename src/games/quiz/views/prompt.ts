import { plain } from '../../../discord/views/text.js';

/** A longer prompt would fill a phone's screen as a heading. */
const LONGEST_HEADING = 60;

/** A prompt, as large as its length allows. */
export const promptLine = (prompt: string): string =>
  prompt.length > LONGEST_HEADING ? `**${plain(prompt)}**` : `## ${plain(prompt)}`;
