// One card of a deck: its form, and what the person who edits it sees.
import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import type { Suggestion } from '../../../discord/command.js';
import type { Message } from '../../../discord/views/reply.js';
import { button, card as embed, row } from '../../../discord/views/style.js';
import { lines, plain } from '../../../discord/views/text.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import { MOST_CHARACTERS } from '../../../language/spelling.js';
import { acceptedAnswers } from '../rules/answers.js';
import { type Card, LONGEST_CLUE, type StoredCard } from '../rules/cards.js';
import type { Deck } from '../rules/deck.js';
import { type DeckCard, referenceTo } from '../rules/edit.js';
import { action, deckSummary } from './deck.js';

/** The ids of the form's boxes. */
export const CARD_FIELDS = { term: 'term', clue: 'clue' } as const;

/** A control carries a card's id, which is empty for a new card, and then its deck's with any colons that it has. */
const about = (name: string, { lastingId }: Deck, id: number | '' = ''): string =>
  action(name, id, ...lastingId.split(':'));

const inFull = ({ term, clue }: Card): string => lines(`**${plain(term)}**`, plain(clue));

/** A card among those that are offered as someone types. */
export const cardSuggestion = (card: StoredCard): Suggestion => ({
  name: clip(card.clue ? `${card.term}: ${card.clue}` : card.term, 100),
  value: referenceTo(card),
});

/** The form that corrects a card, or adds one that has no id yet. */
export function cardForm(say: Say, deck: Deck, { id, term, clue }: Card & { id?: number }): ModalBuilder {
  function box(field: string, text: string, most: number, style: TextInputStyle): TextInputBuilder {
    const input = new TextInputBuilder().setCustomId(field).setStyle(style).setMaxLength(most);
    return text ? input.setValue(clip(text, most)) : input;
  }
  return new ModalBuilder()
    .setCustomId(about('save', deck, id))
    .setTitle(say(id === undefined ? 'card-add' : 'card-form-correct'))
    .addLabelComponents(
      new LabelBuilder()
        .setLabel(say('card-form-term'))
        .setDescription(say('card-form-term-description'))
        .setTextInputComponent(
          box(CARD_FIELDS.term, term, MOST_CHARACTERS, TextInputStyle.Short).setRequired(true),
        ),
      new LabelBuilder()
        .setLabel(say('card-form-clue'))
        .setTextInputComponent(
          box(CARD_FIELDS.clue, clue, LONGEST_CLUE, TextInputStyle.Paragraph).setRequired(false),
        ),
    );
}

/** A card with the answers that it accepts, and what can be done to it. `news` says what has just been done. */
export function cardPanel(say: Say, { deck, card }: DeckCard, news?: string): Message {
  const answers = acceptedAnswers(card.term).filter((answer) => answer !== card.term);
  const accepted = answers.length > 0 && say('card-accepts', { answers: answers.map(plain).join(' · ') });
  return {
    embeds: [
      embed(plain(deck.name), news ? 'good' : 'normal')
        .setDescription(lines(news && `${news}\n`, inFull(card), accepted && `\n${accepted}`))
        .setFooter({ text: deckSummary(say, deck) }),
    ],
    rows: [
      row(
        button(about('form', deck, card.id), say('card-correct'), news ? 'secondary' : 'primary'),
        button(about('form', deck), say('card-add'), news ? 'primary' : 'secondary'),
        button(about('drop', deck, card.id), say('card-remove'), 'danger'),
      ),
    ],
  };
}

/** Says that a card has gone, and what it said, with a way to bring it back. */
export const cardRemoved = (say: Say, { deck, card }: DeckCard): Message => ({
  embeds: [
    embed(plain(deck.name), 'warning')
      .setDescription(`${say('card-removed')}\n\n${inFull(card)}`)
      .setFooter({ text: deckSummary(say, deck) }),
  ],
  rows: [
    row(
      button(about('restore', deck, card.id), say('deck-undo')),
      button(about('form', deck), say('card-add')),
    ),
  ],
});
