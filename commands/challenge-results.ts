// /challenge list, results and end.
import {
  type Challenge,
  forfeiterOf,
  FORMATS,
  mayEnd,
  mayMark,
} from '../src/classroom/challenges/rules/challenge.js';
import { gradebookOf } from '../src/classroom/challenges/rules/gradebook.js';
import { troubleIn } from '../src/classroom/challenges/rules/marking.js';
import { closedCard, titleOf } from '../src/classroom/challenges/views/card.js';
import { chooser, marksPage, olderButton, standingsPage } from '../src/classroom/challenges/views/results.js';
import { MOST_OPTIONS } from '../src/discord/rules/limits.js';
import { fitted } from '../src/discord/uploads.js';
import { type Message, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { lines } from '../src/discord/views/text.js';
import { csvFile } from '../src/files/csv.js';
import { Mistake } from '../src/language/mistake.js';
import { clip } from '../src/language/prose.js';
import { marksOf } from './attempt.js';
import type { Request } from './command.js';
import { moveHiding } from './deck-homework.js';

/** The formats of a gradebook. */
export const GRADEBOOKS = ['csv', 'xlsx'] as const;
export type Gradebook = (typeof GRADEBOOKS)[number];

/** The challenges that a typed name means: this channel's if it has any, the latest first. Autocomplete sends an id as the name. */
export async function meant(
  { caller, play }: Request,
  which: 'open' | 'all',
  name: string | null,
  take = MOST_OPTIONS,
): Promise<Challenge[]> {
  const here = await play.challenges.list(caller, which, { onlyHere: true, name: name ?? undefined, take });
  if (name === null || here.length > 0) return here;
  const found = await play.challenges.list(caller, which, { name, take });
  if (found.length === 0) throw new Mistake('challenge-none-named', { name: clip(name, 60) });
  return found;
}

async function pageFor(request: Request, challenge: Challenge, format: Gradebook): Promise<Message> {
  const { caller, play, jobs, say, uploadLimit } = request;
  if (mayMark(challenge, caller)) {
    const marks = await play.results.marks(caller, challenge);
    const { columns, rows } = gradebookOf(marks, caller.at);
    // A gradebook's CSV takes less time than handing it to a worker would.
    const data =
      format === 'csv' ? csvFile(columns, rows) : await jobs.quick('tableFile', { columns, rows, format });
    return marksPage(
      say,
      marks,
      troubleIn(marks),
      await fitted({ name: `gradebook.${format}`, data }, uploadLimit),
      caller.at,
    );
  }
  return FORMATS[challenge.format].privateMarks
    ? marksOf(request, await play.attempts.look(caller, challenge))
    : standingsPage(say, await play.results.standings(challenge), caller.at);
}

/**
 * As much of a challenge's results as the caller may see, with a select of the challenges that come after `skip` others.
 * With no name it is this channel's latest, or after a skip the first of those.
 */
export async function results(
  request: Request,
  name: string | null,
  format: Gradebook = 'csv',
  skip = 0,
): Promise<Message> {
  const { caller, play, say } = request;
  const listed = await play.challenges.list(caller, 'all', { skip, take: MOST_OPTIONS + 1 });
  const [challenge] = name === null && skip > 0 ? listed : await meant(request, 'all', name, 1);
  if (!challenge && listed.length === 0) throw new Mistake('challenge-none');
  const page = challenge ? await pageFor(request, challenge, format) : note(say('challenge-none'));
  const others = listed.slice(0, MOST_OPTIONS).filter(({ id }) => id !== challenge?.id);
  return {
    ...page,
    rows: [
      ...(page.rows ?? []),
      ...chooser(say, others, 'challenge-choose-results', 'results', format, String(skip)),
      ...(listed.length > MOST_OPTIONS ? [olderButton(say, format, skip + MOST_OPTIONS)] : []),
    ],
  };
}

/** Ends the one challenge that is meant, or asks which. Where the bot may not post the results, this reply has them. */
export async function end(request: Request, name: string | null): Promise<Reply> {
  const { caller, play, say, mayPost } = request;
  const open = await meant(request, 'open', name);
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
  await moveHiding(request, chosen, ended);
  const news = lines(
    say('challenge-has-ended', { title: titleOf(say, ended) }),
    forfeiterOf(ended) !== null && say('challenge-forfeited'),
  );
  const isPosted = ended.channelId !== caller.channelId || (mayPost && !(await request.isShutOut()));
  if (isPosted) return post(note(news, 'good'), 'private');
  return post(closedCard(say, await play.results.standings(ended)), 'public');
}
