import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { described } from '../src/discord/descriptions.js';
import { makeCustomId } from '../src/discord/views/custom-id.js';
import { ask, post, type Reply } from '../src/discord/views/reply.js';
import { card } from '../src/discord/views/style.js';
import { quizGame } from '../src/games/quiz/definition.js';
import { type Quiz, quiz as rules } from '../src/games/quiz/rules/game.js';
import { LONGEST_ANSWER } from '../src/games/quiz/rules/question.js';
import { quizBoard } from '../src/games/quiz/views/board.js';
import { promptLine } from '../src/games/quiz/views/prompt.js';
import { ANSWER_FIELD, answerForm } from '../src/games/views/answer-form.js';
import type { Extras } from '../src/games/views/board.js';
import { phrase } from '../src/language/phrase.js';
import { inChallenges } from './attempt.js';
import { postCard } from './challenge-card.js';
import type { CommandRequest, GameCommand } from './command.js';
import { suggestSharedDecks } from './deck.js';
import { gameId, surrenderActions, withBoard } from './game-actions.js';
import { redraw } from './game-reply.js';

const definition = new SlashCommandBuilder()
  .setName('quiz')
  .setDescription(described('quiz-command'))
  .setContexts(InteractionContextType.Guild)
  .addStringOption((option) =>
    option.setName('deck').setDescription(described('quiz-option-deck')).setAutocomplete(true),
  );

/** Draws a question, or what follows it. */
const board = inChallenges<Quiz, Extras & { repeated?: boolean }>(rules, ({ say }, turn, extras, preface) =>
  quizBoard(say, turn, { preface }, extras.repeated),
);

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, say, mayPost, replyKey } = request;
  const deck = options.getString('deck') ?? undefined;
  if (deck === undefined && !(await play.decks.usualForChallenge(caller))) {
    const text = `${say('quiz-help')}\n\n${say('quiz-needs-deck')}`;
    return post({ embeds: [card(say(rules.title)).setDescription(text)] }, 'private');
  }
  const challenge = await play.challenges.start(caller, {
    kind: rules.id,
    source: { deck },
    replyKey: mayPost ? replyKey : null,
  });
  return postCard(request, challenge);
}

/** `/quiz`, which starts a race, and the buttons of every quiz. */
export const quiz: GameCommand = {
  definition,
  game: withBoard(quizGame, board),
  help: { text: phrase('quiz-help'), example: '/quiz' },
  run,
  actions: {
    ...surrenderActions<Quiz>({ games: (play) => play.of(quizGame), board }),
    async answer(request) {
      const turn = await request.play.of(quizGame).look(request.caller, gameId(request));
      if (turn.outcome !== 'open') return redraw(request, turn, await board(request, turn));
      const id = makeCustomId(rules.id, 'answered', turn.game.id);
      return ask(answerForm(request.say, id, promptLine(turn.game.setup.prompt), LONGEST_ANSWER));
    },
    async answered(request) {
      const text = request.field(ANSWER_FIELD);
      const turn = await request.play.of(quizGame).answer(request.caller, gameId(request), text);
      return redraw(request, turn, await board(request, turn, { repeated: turn.entry?.act === 'visit' }));
    },
  },
  suggest: { deck: suggestSharedDecks },
};
