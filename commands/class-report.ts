import { classChooser } from '../src/classroom/classes/views/class.js';
import { sheetOf } from '../src/classroom/reports/rules/report.js';
import {
  classPage,
  classPicture,
  pupilPage,
  pupilPicture,
  termChooser,
} from '../src/classroom/reports/views/report.js';
import { fitted } from '../src/discord/uploads.js';
import { makeCustomId } from '../src/discord/views/custom-id.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { type Gradebook, GRADEBOOKS } from './challenge-results.js';
import type { ActionRequest, Command, Request } from './command.js';

const PICTURE = 'marks.png';

/** Which report is wanted. Whatever is left out is this channel's class, this term, and as much as the caller may see. */
interface Wanted {
  readonly classId?: string | undefined;
  readonly pupilId?: string | undefined;
  readonly termStart?: number | undefined;
  readonly format?: Gradebook | undefined;
}

/** A report with its picture and its file, and the selects that lead to other terms and classes. */
export async function report(
  request: Request,
  { classId, pupilId, termStart, format = 'csv' }: Wanted,
): Promise<Message> {
  const { caller, play, jobs, say, uploadLimit } = request;
  const schoolClass = await play.classes.meant(caller, classId);
  const found = await play.reports.of(caller, schoolClass, pupilId, termStart);
  const customId = (action: string): string =>
    makeCustomId('class', action, schoolClass.id, pupilId ?? '', format);
  const rows = [
    ...termChooser(say, found, customId('term')),
    ...classChooser(await play.classes.theirs(caller), schoolClass, customId('other')),
  ];
  const [first] = found.pupils;
  const { name } = schoolClass;
  if (!first)
    return { ...note(say(found.missedCards ? 'report-not-a-pupil' : 'report-no-pupils', { name })), rows };
  if (found.homework.length === 0) return { ...note(say('report-no-homework', { name })), rows };

  const [embed, marks] = found.missedCards
    ? [pupilPage(say, found, first), pupilPicture(found, first)]
    : [classPage(say, found), classPicture(found)];
  const picture = await jobs.quick('marksPicture', { marks, language: say.language });
  const data = await jobs.quick('tableFile', { ...sheetOf(say, found), format });
  return {
    embeds: [embed.setImage(`attachment://${PICTURE}`)],
    rows,
    files: [
      { name: PICTURE, data: picture, description: say('report-picture-text') },
      await fitted({ name: `report.${format}`, data }, uploadLimit),
    ],
  };
}

function wantedBy({ args: [classId, pupilId, format] }: ActionRequest): Wanted {
  return { classId, pupilId: pupilId || undefined, format: GRADEBOOKS.find((each) => each === format) };
}

async function marks(request: ActionRequest): Promise<Reply> {
  request.expect('private');
  return post(await report(request, wantedBy(request)), 'private');
}

/** What a report's selects do, and the button that leads to one. */
export const reportActions: NonNullable<Command['actions']> = {
  marks,
  term: async (request) =>
    edit(await report(request, { ...wantedBy(request), termStart: Number(request.choice) })),
  other: async (request) => edit(await report(request, { ...wantedBy(request), classId: request.choice })),
};
