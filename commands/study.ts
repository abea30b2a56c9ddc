import { SlashCommandBuilder } from '@discordjs/builders';
import type { Place } from '../src/classroom/study/play/studies.js';
import type { Pile } from '../src/classroom/study/rules/pile.js';
import type { Sitting } from '../src/classroom/study/rules/sitting.js';
import type { Answer } from '../src/classroom/study/rules/study.js';
import { shelfPage } from '../src/classroom/study/views/shelf.js';
import { sittingPage, stepId } from '../src/classroom/study/views/sitting.js';
import { described } from '../src/discord/descriptions.js';
import { ask, edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { LONGEST_ANSWER, type Side, SIDES } from '../src/games/quiz/rules/question.js';
import { promptLine } from '../src/games/quiz/views/prompt.js';
import { isSecondClick } from '../src/games/rules/double-click.js';
import { ANSWER_FIELD, answerForm } from '../src/games/views/answer-form.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase } from '../src/language/phrase.js';
import { TOPICS } from '../src/quadratic/questions/rules/topics.js';
import { choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest, Request } from './command.js';
import { suggestDecks } from './deck.js';
import { beginTopic, topicActions } from './study-topic.js';

const topic = choices('topic', described('study-option-topic'), TOPICS);
const side = choices('answer', described('study-option-answer'), SIDES);

const definition = new SlashCommandBuilder()
  .setName('study')
  .setDescription(described('study-command'))
  .addStringOption((option) =>
    option.setName('deck').setDescription(described('study-option-deck')).setAutocomplete(true),
  )
  .addStringOption(side.define)
  .addStringOption(topic.define);

const shelf = async ({ caller, play, say }: Request): Promise<Message> =>
  shelfPage(say, await play.studies.shelf(caller), play.studies.piles.pictures.languages);

const open = async ({ caller, play, say }: Request, pile: Pile, given: Side = 'term'): Promise<Message> =>
  sittingPage(say, await play.studies.open(caller, pile, given));

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play } = request;
  const [deck, chosen, given] = [options.getString('deck'), topic.read(request), side.read(request)];
  if (deck !== null && chosen) throw new Mistake('challenge-options-clash', { one: 'deck', other: 'topic' });
  if (deck !== null)
    return post(await open(request, await play.studies.piles.named(caller, deck), given), 'private');
  if (given) throw new Mistake('study-side-needs-deck');
  return post(chosen ? beginTopic(request, chosen) : await shelf(request), 'private');
}

const placeOf = ({ args: [id = '', step] }: ActionRequest): Place => ({ id, step: Number(step) });

const redraw = async ({ say }: Request, sitting: Promise<Sitting>): Promise<Reply> =>
  edit(sittingPage(say, await sitting));

/** The second click of a double-click may land on the next card's buttons. It answers nothing. */
async function tapped(request: ActionRequest, given: Answer): Promise<Reply> {
  const { args, caller, play, say } = request;
  const [place, at] = [placeOf(request), caller.at.getTime()];
  if (isSecondClick(caller, args[2])) return redraw(request, play.studies.look(caller, place));
  return edit(sittingPage(say, await play.studies.answer(caller, place, given), at));
}

const typed = (request: ActionRequest): Promise<Reply> =>
  redraw(
    request,
    request.play.studies.answer(request.caller, placeOf(request), { typed: request.field(ANSWER_FIELD) }),
  );

function resume(request: ActionRequest): Promise<Reply> {
  const given = SIDES.find((each) => each === request.args[1]);
  return redraw(request, request.play.studies.resume(request.caller, placeOf(request).id, given));
}

/** Opens the form, unless the message shows a question that has been answered elsewhere. */
async function type(request: ActionRequest): Promise<Reply> {
  const { caller, play, say } = request;
  const sitting = await play.studies.look(caller, placeOf(request));
  const { study } = sitting;
  return study.asked && study.step === placeOf(request).step
    ? ask(answerForm(say, stepId('typed', study), promptLine(study.asked.prompt), LONGEST_ANSWER))
    : edit(sittingPage(say, sitting));
}

/** `/study` */
export const study: Command = {
  definition,
  help: { text: phrase('study-help'), example: '/study' },
  run,
  actions: {
    ...topicActions,
    type,
    resume,
    typed,
    pick: (request) => tapped(request, { choice: Number(request.args[3]) }),
    unknown: (request) => tapped(request, 'unknown'),
    overrule: (request) => redraw(request, request.play.studies.overrule(request.caller, placeOf(request))),
    more: (request) => redraw(request, request.play.studies.more(request.caller, placeOf(request))),
    shelf: async (request) => edit(await shelf(request)),
    deck: async (request) =>
      edit(await open(request, await request.play.studies.piles.named(request.caller, request.choice))),
    pictures: async (request) =>
      edit(await open(request, request.play.studies.piles.pictured(request.choice))),
  },
  suggest: { deck: suggestDecks },
};
