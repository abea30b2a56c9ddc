// The one message in which a deck is studied: how the last answer went, and under it the next question.
import type { ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import stringWidth from 'string-width';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { ControlRow, Message } from '../../../discord/views/reply.js';
import { button, card, row } from '../../../discord/views/style.js';
import { lines, plain, relativeTime } from '../../../discord/views/text.js';
import { otherSide } from '../../../games/quiz/rules/question.js';
import { promptLine } from '../../../games/quiz/views/prompt.js';
import { PHONE_COLUMNS } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import { isOfPictures } from '../rules/pile.js';
import type { Sitting } from '../rules/sitting.js';
import { type Asked, mayOverrule, MOST_COUNTED, NEW_CARDS, newToday, type Study } from '../rules/study.js';
import { verdictCard } from './verdict.js';

/** The custom id of something to do at a study's present step. */
export const stepId = (action: string, { id, step }: Study, ...more: number[]): string =>
  makeCustomId('study', action, id, step, ...more);

const counted = (due: number): string | number => (due > MOST_COUNTED ? `${MOST_COUNTED}+` : due);

/** "12 due, 5 learned", and how many new cards today has left. */
export function countsOf(say: Say, { study, due }: Sitting): string {
  const cards = newToday(study);
  const counts = say('study-counts', { due: counted(due), learned: study.learned });
  return cards > 0 ? `${counts} · ${say('study-new', { cards })}` : counts;
}

/** A phone cuts a longer label short, so such choices are listed, and their buttons are numbers. */
const fitOnButtons = ({ choices }: Asked): boolean =>
  choices.every((choice) => stringWidth(choice) <= PHONE_COLUMNS - 4);

function questionText(asked: Asked): string {
  const listed = fitOnButtons(asked) ? [] : asked.choices;
  return lines(promptLine(asked.prompt), ...listed.map((choice, at) => `**${at + 1}.** ${plain(choice)}`));
}

function answerRows(say: Say, study: Study, asked: Asked, since: number): ControlRow[] {
  if (asked.choices.length === 0)
    return [row(button(stepId('type', study), say('question-answer'), 'primary'))];
  const labelled = fitOnButtons(asked);
  const buttons = asked.choices.map((choice, at) =>
    button(stepId('pick', study, since, at), labelled ? choice : String(at + 1)),
  );
  return labelled ? buttons.map((each) => row(each)) : [row(...buttons)];
}

function ending(say: Say, { study, next }: Sitting): string {
  const { cards, seen, unclued } = study;
  const when = relativeTime(next?.at ?? 0);
  return lines(
    say('study-done'),
    say('study-come-back', { when, cards: (next?.due ?? 0) + Math.min(NEW_CARDS, cards - seen) }),
    unclued > 0 && say('study-unclued', { cards: unclued }),
  );
}

function sittingCard(say: Say, sitting: Sitting, title: string): EmbedBuilder {
  const { asked } = sitting.study;
  return card(undefined, asked ? 'normal' : 'good')
    .setAuthor({ name: title })
    .setDescription(asked ? questionText(asked) : ending(say, sitting))
    .setFooter({ text: countsOf(say, sitting) });
}

/** What a study is called. The pictured words are named in the reader's language. */
export function titleOf(say: Say, { name, side, deckId }: Study): string {
  const title = isOfPictures({ deckId, name }) ? say('study-pictures', { language: name }) : name;
  return side === 'term' ? title : say('study-swapped', { name: title });
}

/** A sitting as it stands. `since` is when a tap brought its buttons up under the finger, if one did. */
export function sittingPage(say: Say, sitting: Sitting, since = 0): Message {
  const { study } = sitting;
  const { id, side, asked, last, seen, cards } = study;
  const others: (ButtonBuilder | false | undefined)[] = [
    asked && button(stepId('unknown', study, since), say('study-unknown')),
    !asked && seen < cards && button(stepId('more', study), say('study-more'), 'primary'),
    last && mayOverrule(last) && button(stepId('overrule', study), say('study-overrule')),
    !(asked && last) && button(makeCustomId('study', 'resume', id, otherSide(side)), say('study-swap')),
    !asked && button(makeCustomId('study', 'shelf'), say('study-shelf')),
  ];
  return {
    embeds: [...(last ? [verdictCard(say, last)] : []), sittingCard(say, sitting, titleOf(say, study))],
    rows: [...(asked ? answerRows(say, study, asked, since) : []), row(...others.filter((each) => !!each))],
  };
}
