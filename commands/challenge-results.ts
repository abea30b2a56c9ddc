// /challenge list, results and end.
import { type Challenge, FORMATS, mayEnd, mayMark } from '../src/core/challenge/challenge.js';
import { Mistake } from '../src/core/mistake.js';
import { clip } from '../src/core/prose.js';
import { fitted } from '../src/discord/uploads.js';
import { closedCard, titleOf } from '../src/views/challenge-card.js';
import { chooser, marksPage, standingsPage } from '../src/views/challenge-results.js';
import { type Message, post, type Reply } from '../src/views/reply.js';
import { note } from '../src/views/style.js';
import { marksOf } from './attempt.js';
import type { Request } from './command.js';

/** The formats of a gradebook. */
export const GRADEBOOKS = ['csv', 'xlsx'] as const;
type Gradebook = (typeof GRADEBOOKS)[number];

/** The challenges that a typed name means, or with none those of this channel. Autocomplete sends an id as the name. */
function meant({ caller }: Request, all: readonly Challenge[], name: string | null): Challenge[] {
  if (name === null) return all.filter(({ channelId }) => channelId === caller.channelId);
  const found = all.filter(
    (each) => each.id === name || each.name.toLowerCase() === name.trim().toLowerCase(),
  );
  if (found.length === 0) throw new Mistake('challenge-none-named', { name: clip(name, 60) });
  return found;
}

async function pageFor(request: Request, challenge: Challenge, format: Gradebook): Promise<Message> {
  const { caller, play, jobs, say, uploadLimit } = request;
  if (mayMark(challenge, caller)) {
    const marks = await play.results.marks(caller, challenge);
    const { trouble, data } = await jobs.quick('marking', { marks, format });
    return marksPage(
      say,
      marks,
      trouble,
      await fitted({ name: `gradebook.${format}`, data }, uploadLimit),
      caller.at,
    );
  }
  return FORMATS[challenge.format].contest
    ? standingsPage(say, await play.results.standings(challenge), caller.at)
    : marksOf(request, await play.attempts.look(caller, challenge));
}

/** As much of a challenge's results as the caller may see, with a select of the other challenges. */
export async function results(
  request: Request,
  name: string | null,
  format: Gradebook = 'csv',
): Promise<Message> {
  const all = await request.play.challenges.list(request.caller, 'all');
  const [challenge = all[0]] = meant(request, all, name);
  if (!challenge) throw new Mistake('challenge-none');
  const page = await pageFor(request, challenge, format);
  const others = all.filter((each) => each !== challenge);
  return {
    ...page,
    rows: [
      ...(page.rows ?? []),
      ...chooser(request.say, others, 'challenge-choose-results', 'results', format),
    ],
  };
}

/** Ends the one challenge that is meant, or asks which. Where the bot may not post the results, this reply has them. */
export async function end(request: Request, name: string | null): Promise<Reply> {
  const { caller, play, say, mayPost } = request;
  const open = meant(request, await play.challenges.list(caller, 'open'), name);
  const allowed = open.filter((each) => mayEnd(each, caller));
  if (allowed.length > 1) {
    return post(
      { ...note(say('challenge-which-to-end')), rows: chooser(say, allowed, 'challenge-choose-end', 'end') },
      'private',
    );
  }
  const [chosen = open[0]] = allowed;
  if (!chosen) throw new Mistake('challenge-none-to-end');
  const ended = await play.challenges.end(caller, chosen);
  if (mayPost || ended.channelId !== caller.channelId)
    return post(note(say('challenge-has-ended', { title: titleOf(say, ended) }), 'good'), 'private');
  return post(closedCard(say, await play.results.standings(ended)), 'public');
}
