import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import type { Random } from '../../../random.js';

/** The colours, in colour order. A game uses the first few. */
export const COLOURS = [
  { letter: 'R', name: 'Red', emoji: '🔴', aliases: ['🟥'] },
  { letter: 'G', name: 'Green', emoji: '🟢', aliases: ['🟩'] },
  { letter: 'B', name: 'Blue', emoji: '🔵', aliases: ['🟦'] },
  { letter: 'Y', name: 'Yellow', emoji: '🟡', aliases: ['🟨'] },
  { letter: 'P', name: 'Purple', emoji: '🟣', aliases: ['🟪'] },
  { letter: 'O', name: 'Orange', emoji: '🟠', aliases: ['🟧'] },
  { letter: 'T', name: 'Tan', emoji: '🟤', aliases: ['🟫', 'brown'] },
  { letter: 'C', name: 'Cyan', emoji: '💠', aliases: [] },
] as const;
export type Colour = (typeof COLOURS)[number];

/** A row of pegs, as their colours' letters: "RGBY". */
export type Code = string;

export interface Rules {
  readonly pegs: number;
  readonly colours: number;
  readonly guesses: number;
  /** Whether the secret may use a colour twice. A guess always may. */
  readonly repeats: boolean;
}

export const LEVELS = {
  easy: { pegs: 4, colours: 6, guesses: 10, repeats: false },
  classic: { pegs: 4, colours: 6, guesses: 10, repeats: true },
  hard: { pegs: 5, colours: 8, guesses: 12, repeats: true },
} as const satisfies Record<string, Rules>;
export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/** Black pegs are right colours in the right place, and white pegs right colours elsewhere. */
export interface Clue {
  readonly black: number;
  readonly white: number;
}

/** The colours of a game with these rules. */
export const coloursOf = (rules: Rules): readonly Colour[] => COLOURS.slice(0, rules.colours);

/** A code as coloured emoji. */
export const emojiOf = (code: Code): string =>
  [...code].map((letter) => COLOURS.find((colour) => colour.letter === letter)?.emoji).join('');

/** The clue that a guess earns. No peg counts twice. */
export function clueFor(secret: Code, guess: Code): Clue {
  const unmatched = [...secret];
  let black = 0;
  [...guess].forEach((peg, hole) => {
    if (secret[hole] === peg) black++;
    if (unmatched.includes(peg)) unmatched.splice(unmatched.indexOf(peg), 1);
  });
  return { black, white: secret.length - unmatched.length - black };
}

/** A secret, with every code that the rules allow as likely as any other. */
export function drawCode(rules: Rules, random: Random): Code {
  const bag = coloursOf(rules).map((colour) => colour.letter);
  const draw = (): string[] => {
    const index = random(bag.length);
    return rules.repeats ? bag.slice(index, index + 1) : bag.splice(index, 1);
  };
  return Array.from({ length: rules.pegs }, draw).flat().join('');
}

const LETTER_OF = new Map<string, string>(
  COLOURS.flatMap(({ letter, name, emoji, aliases }) =>
    [name.toLowerCase(), emoji, ...aliases].map((spelling) => [spelling, letter] as const),
  ),
);
const SPELLING = new RegExp([...LETTER_OF.keys()].join('|'), 'gu');

/** Text with each colour's name or emoji as its letter, and no spaces or commas. */
export const inLetters = (text: string): string =>
  text
    .toLowerCase()
    .replace(SPELLING, (spelling) => LETTER_OF.get(spelling) ?? spelling)
    .replace(/[\s,]|\uFE0F/gu, '')
    .toUpperCase();

/** Reads a guess in letters, colour names or emoji, with or without spaces and commas. */
export function parseCode(text: string, rules: Rules): Code {
  const code = inLetters(text);
  const letters: string[] = coloursOf(rules).map((colour) => colour.letter);
  const known = [...code].every((peg) => letters.includes(peg));
  if (known && code.length === rules.pegs) return code;
  const example = letters.slice(0, rules.pegs).join('');
  const advice = { text: clip(text.trim(), 40), pegs: rules.pegs, letters, example };
  throw known
    ? new Mistake('mastermind-wrong-length', { ...advice, given: code.length })
    : new Mistake('mastermind-unknown-colour', advice);
}
