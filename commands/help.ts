import { SlashCommandBuilder } from '@discordjs/builders';
import { needsServer } from '../src/discord/definitions.js';
import { described } from '../src/discord/descriptions.js';
import { edit, type Message, post } from '../src/discord/views/reply.js';
import { type Label, phrase } from '../src/language/phrase.js';
import type { Command, Request } from './command.js';
import { helpStart, helpTopic, type Topic } from './help-pages.js';

/** The topics in the menu, and the names of their commands. The first also has every game. A test sees that every command has one. */
const TOPICS: readonly { id: string; title: Label; names: readonly string[] }[] = [
  { id: 'play', title: 'help-topic-play', names: ['study', 'daily', 'leaderboard', 'stats'] },
  { id: 'solve', title: 'help-topic-solve', names: ['quadratic', 'match'] },
  { id: 'teach', title: 'help-topic-teach', names: ['challenge', 'class', 'quiz', 'deck', 'settings'] },
  { id: 'data', title: 'help-topic-data', names: ['privacy'] },
];

/** The topics, with only the commands that are of use where the caller is. */
function topicsFor({ caller, play }: Request, all: readonly Command[]): Topic[] {
  const usable = all.filter(
    ({ definition }) => caller.serverId !== null || !needsServer(definition.toJSON()),
  );
  return TOPICS.map(({ id, title, names }, index) => ({
    id,
    title,
    commands: usable
      .map(({ definition: { name }, help, onMessage }) => ({
        name,
        ...help,
        worksOnMessages: Boolean(onMessage),
      }))
      .filter(
        ({ name }) =>
          names.includes(name) || (index === 0 && play.kinds.solo.some((kind) => kind.id === name)),
      ),
  })).filter(({ commands }) => commands.length > 0);
}

function page(request: Request, commands: readonly Command[], chosen?: string): Message {
  const topics = topicsFor(request, commands);
  const topic = topics.find(({ id }) => id === chosen);
  return topic
    ? helpTopic(request.say, topics, topic)
    : helpStart(request.say, topics, request.play.kinds, request.privacyPolicy);
}

/** `/help`, which explains the other commands. */
export const helpFor = (commands: readonly Command[]): Command => ({
  definition: new SlashCommandBuilder().setName('help').setDescription(described('help-command')),
  help: { text: phrase('help-help'), example: '/help' },
  run: (request) => post(page(request, commands), 'private'),
  actions: { topic: (request) => edit(page(request, commands, request.choice)) },
});
