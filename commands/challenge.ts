import { SlashCommandBuilder, type SlashCommandStringOption } from '@discordjs/builders';
import { type Attachment, InteractionContextType } from 'discord.js';
import { forPupil, LIMITS } from '../src/classroom/challenges/rules/challenge.js';
import { searchWordsOf } from '../src/classroom/challenges/rules/search.js';
import { challengeList, labelOf } from '../src/classroom/challenges/views/results.js';
import { nameOf } from '../src/discord/caller.js';
import { described } from '../src/discord/descriptions.js';
import { MOST_OPTIONS } from '../src/discord/rules/limits.js';
import { edit, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase, type Phrase } from '../src/language/phrase.js';
import { type Question, TOPICS } from '../src/quadratic/questions/rules/topics.js';
import { cardActions, cardWork, postCard } from './challenge-card.js';
import { extend } from './challenge-extend.js';
import { end, GRADEBOOKS, results } from './challenge-results.js';
import { choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest, PlayedGame } from './command.js';
import { deckNotice } from './deck-homework.js';
import { suggestSharedDecks } from './deck.js';

/** A file of questions needs far less. */
const FILE_BYTES = 2 ** 20;

const topic = choices('topic', described('challenge-option-topic'), TOPICS);
const format = choices('format', described('challenge-option-format'), GRADEBOOKS);
const which = (option: SlashCommandStringOption): SlashCommandStringOption =>
  option.setName('name').setDescription(described('challenge-option-which')).setAutocomplete(true);

const definitionFor = (kinds: readonly string[]): Command['definition'] =>
  new SlashCommandBuilder()
    .setName('challenge')
    .setDescription(described('challenge-command'))
    .setContexts(InteractionContextType.Guild)
    .addSubcommand((start) =>
      start
        .setName('start')
        .setDescription(described('challenge-command-start'))
        .addStringOption((option) =>
          choices('game', described('challenge-option-game'), kinds).define(option).setRequired(true),
        )
        .addIntegerOption((option) =>
          option
            .setName('rounds')
            .setDescription(described('challenge-option-rounds'))
            .setMinValue(1)
            .setMaxValue(LIMITS.rounds),
        )
        .addIntegerOption((option) =>
          option
            .setName('minutes')
            .setDescription(described('challenge-option-minutes'))
            .setMinValue(1)
            .setMaxValue(LIMITS.minutes),
        )
        .addUserOption((option) =>
          option.setName('opponent').setDescription(described('challenge-option-opponent')),
        )
        .addStringOption((option) => option.setName('due').setDescription(described('challenge-option-due')))
        .addStringOption((option) =>
          option.setName('name').setDescription(described('challenge-option-name')).setMaxLength(LIMITS.name),
        )
        .addStringOption((option) =>
          option.setName('deck').setDescription(described('challenge-option-deck')).setAutocomplete(true),
        )
        .addStringOption(topic.define)
        .addAttachmentOption((option) =>
          option.setName('file').setDescription(described('challenge-option-file')),
        ),
    )
    .addSubcommand((list) => list.setName('list').setDescription(described('challenge-command-list')))
    .addSubcommand((results) =>
      results
        .setName('results')
        .setDescription(described('challenge-command-results'))
        .addStringOption(which)
        .addStringOption(format.define),
    )
    .addSubcommand((extend) =>
      extend
        .setName('extend')
        .setDescription(described('challenge-command-extend'))
        .addStringOption((option) =>
          which(option).setDescription(described('challenge-option-homework')).setRequired(true),
        )
        .addStringOption((option) =>
          option.setName('due').setDescription(described('challenge-option-later')).setRequired(true),
        )
        .addUserOption((option) =>
          option.setName('pupil').setDescription(described('challenge-option-pupil')),
        ),
    )
    .addSubcommand((end) =>
      end.setName('end').setDescription(described('challenge-command-end')).addStringOption(which),
    );

async function start(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, jobs, say, download, mayPost } = request;
  const [user, file] = [options.getUser('opponent'), options.getAttachment('file')];
  if (user?.bot) throw new Mistake('duel-with-bot');
  const notes: Phrase[] = [];
  async function questionsIn(attachment: Attachment): Promise<readonly Question[]> {
    const read = await jobs.quick('questionsIn', {
      bytes: await download(attachment, FILE_BYTES),
      maxBytes: FILE_BYTES,
    });
    notes.push(...read.notes);
    return read.questions;
  }
  const proposal = {
    kind: options.getString('game', true),
    source: { deck: options.getString('deck') ?? undefined, topic: topic.read(request), file: file?.name },
    replyKey: mayPost ? request.replyKey : null,
    name: options.getString('name') ?? undefined,
    rounds: options.getInteger('rounds') ?? undefined,
    minutes: options.getInteger('minutes') ?? undefined,
    due: options.getString('due') ?? undefined,
    opponent: user ? { id: user.id, name: nameOf(user, options.getMember('opponent')) } : undefined,
  };
  const challenge = await play.challenges.start(caller, proposal, file ? () => questionsIn(file) : undefined);
  const notice = await deckNotice(request, challenge);
  if (notice || !file) return postCard(request, challenge, notice);
  // Anyone can open the command above a public reply, and with it the file.
  const news = [phrase('challenge-file-read', { questions: challenge.rounds }), ...notes];
  return postCard(request, challenge, note(news.map((line) => say(line)).join('\n'), 'good'));
}

async function otherResults(request: ActionRequest, id: string | null): Promise<Reply> {
  const [format, skip] = request.args;
  const gradebook = GRADEBOOKS.find((each) => each === format);
  return edit(await results(request, id, gradebook, Math.max(0, Math.trunc(Number(skip))) || 0));
}

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, say } = request;
  switch (options.getSubcommand()) {
    case 'start':
      return start(request);
    case 'results':
      return post(await results(request, options.getString('name'), format.read(request)), 'private');
    case 'extend':
      return extend(request);
    case 'end':
      return end(request, options.getString('name'));
    default:
      return post(
        challengeList(
          say,
          (await play.challenges.list(caller, 'open')).map((each) => forPupil(each, caller.userId)),
        ),
        'private',
      );
  }
}

/** `/challenge`, for those of some games that have puzzles. */
export const challengeFor = (games: readonly PlayedGame[]): Command => ({
  definition: definitionFor(games.flatMap(({ definition: { rules, puzzle } }) => (puzzle ? rules.id : []))),
  help: { text: phrase('challenge-help'), example: '/challenge start game:hangman' },
  run,
  actions: {
    ...cardActions(games),
    results: (request) => otherResults(request, request.choice),
    older: (request) => otherResults(request, null),
    end: (request) => end(request, request.choice),
  },
  suggest: {
    deck: suggestSharedDecks,
    async name({ caller, play, say, typed, options }) {
      const which = options.getSubcommand() === 'end' ? 'open' : 'all';
      const found = await play.challenges.list(caller, which, {
        words: searchWordsOf(say, typed, play.kinds.puzzles, await play.classes.theirs(caller)),
        take: MOST_OPTIONS,
      });
      const offered =
        options.getSubcommand() === 'extend' ? found.filter(({ format }) => format === 'homework') : found;
      return offered.map((each) => ({ name: labelOf(say, each), value: each.id }));
    },
  },
  due: cardWork,
});
