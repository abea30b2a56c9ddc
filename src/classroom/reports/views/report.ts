import { type EmbedBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { MOST_OPTIONS } from '../../../discord/rules/limits.js';
import type { ControlRow } from '../../../discord/views/reply.js';
import { card, row } from '../../../discord/views/style.js';
import { lines, plain, upTo } from '../../../discord/views/text.js';
import { termDates } from '../../../games/rules/terms.js';
import { isolated } from '../../../language/direction.js';
import type { Label, Phrase } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import type { Challenge } from '../../challenges/rules/challenge.js';
import type { Frequency } from '../../challenges/rules/marking.js';
import { timesOf } from '../../challenges/views/card.js';
import { nameOf } from '../../classes/views/class.js';
import type { ClassReport } from '../play/reports.js';
import type { MarksPicture, Shade } from '../plots/marks.js';
import {
  classScore,
  classSlips,
  type HomeworkMark,
  homeworkName,
  homeworkScore,
  missingOf,
  percentOf,
  type PupilRecord,
  pupilScore,
  type Score,
} from '../rules/report.js';

/** What a picture has room for on a phone. The file has the rest. */
const PICTURE = { homework: 6, rows: 36 } as const;
const COMMONEST = 5;
const FIELD = 1000;

const shadeOf = ({ rounds }: Challenge, mark: HomeworkMark | undefined): Shade =>
  mark?.state === 'marked'
    ? (percentOf({ solved: mark.solved, questions: rounds }) ?? 0)
    : (mark?.state ?? 'open');

function scoreText(say: Say, score: Score): string {
  const percent = percentOf(score);
  return percent === undefined ? say('report-no-marks') : say('report-score', { percent, ...score });
}

const shortName = (report: ClassReport, homework: Challenge): string =>
  plain(clip(homeworkName(report, homework), 30));

const slipLines = (say: Say, slips: readonly Frequency<Phrase>[]): string[] =>
  slips.slice(0, COMMONEST).map(({ what, times }) => say('marks-slips-line', { slip: what, times }));

/** The fields that have any lines. */
const fieldsOf = (
  say: Say,
  fields: readonly [Label, readonly string[]][],
): { name: string; value: string }[] =>
  fields.flatMap(([name, all]) => (all.length > 0 ? { name: say(name), value: upTo(say, all, FIELD) } : []));

function heading(say: Say, { schoolClass, pastTerm, timeZone }: ClassReport, title: string): EmbedBuilder {
  const term = pastTerm ? say(termDates(pastTerm, timeZone)) : say('report-this-term');
  return card(title).setAuthor({ name: `${isolated(schoolClass.name)} · ${term}` });
}

/** The latest homework of each pupil. A class that is too large for one picture shows its lowest percentages. */
export function classPicture(report: ClassReport): MarksPicture {
  const { homework, pupils, schoolClass } = report;
  const shown = [...homework.entries()].slice(-PICTURE.homework);
  const rows = pupils.map((each) => ({
    name: each.pupil.name,
    cells: shown.map(([index, one]) => shadeOf(one, each.marks[index])),
    total: percentOf(pupilScore(report, each)) ?? ('open' as const),
  }));
  const order = ({ total }: (typeof rows)[number]): number => (total === 'open' ? 101 : total);
  if (rows.length > PICTURE.rows) rows.sort((one, other) => order(one) - order(other)).splice(PICTURE.rows);
  return { title: schoolClass.name, headings: shown.map(([index]) => `#${index + 1}`), rows };
}

/** A pupil's marks over time. */
export const pupilPicture = (report: ClassReport, { pupil, marks }: PupilRecord): MarksPicture => ({
  title: pupil.name,
  headings: [],
  rows: report.homework
    .map((each, index) => ({
      name: homeworkName(report, each),
      cells: [],
      total: shadeOf(each, marks[index]),
    }))
    .slice(-PICTURE.rows),
});

/** How a class has done, who is missing what, and where it slips. */
export function classPage(say: Say, report: ClassReport): EmbedBuilder {
  const { homework, pupils } = report;
  const deleted = Math.max(0, ...homework.map(({ deletedPupils }) => deletedPupils));
  const latest = homework.map(
    (each, index) =>
      `\\#${index + 1} ${shortName(report, each)}: ${scoreText(say, homeworkScore(report, each, index))}`,
  );
  const missing = pupils
    .map((each) => ({ name: nameOf(each.pupil), all: missingOf(report, each) }))
    .filter(({ all }) => all.length > 0)
    .sort((one, other) => other.all.length - one.all.length)
    .map(({ name, all }) => {
      const named = all.slice(-3).map((each) => shortName(report, each));
      return `**${name}**: ${named.join(', ')}${all.length > named.length ? ` +${all.length - named.length}` : ''}`;
    });
  const isCut = homework.length > PICTURE.homework || pupils.length > PICTURE.rows;
  return heading(say, report, say('report-title'))
    .setDescription(
      lines(
        say('report-size', { pupils: pupils.length, homework: homework.length }),
        say('report-whole-class', { score: scoreText(say, classScore(report)) }),
        deleted > 0 && say('marks-deleted', { pupils: deleted }),
      ),
    )
    .addFields(
      fieldsOf(say, [
        ['report-homework', latest.slice(-PICTURE.homework)],
        ['report-missing', missing],
        ['marks-slips', slipLines(say, classSlips(report))],
      ]),
    )
    .setFooter({ text: lines(say('report-key'), isCut && say('report-picture-cut', PICTURE)) });
}

/** What a homework was about. */
function topicOf(say: Say, { source, puzzle }: Challenge): string {
  const described = puzzle.describe?.(source);
  if (described) return say(described);
  return source.deck
    ? say('challenge-from-deck', { deck: plain(clip(source.deck, 40)) })
    : say(puzzle.rules.title);
}

/** One page for a parents' evening. */
export function pupilPage(say: Say, report: ClassReport, record: PupilRecord): EmbedBuilder {
  const topics = [...new Set(report.homework.map((each) => topicOf(say, each)))].map(
    (topic) =>
      `${topic} · ${scoreText(
        say,
        pupilScore(report, record, (each) => topicOf(say, each) === topic),
      )}`,
  );
  const cards = (report.missedCards ?? []).map(({ what, times }) => {
    const term = plain(clip(typeof what === 'object' ? say(what) : String(what), 60));
    return times > 1 ? say('marks-slips-line', { slip: term, times }) : term;
  });
  const extended = report.homework
    .filter(({ isExtended }) => isExtended)
    .map((each) => `${shortName(report, each)}: ${timesOf(each).deadline}`)
    .reverse();
  return heading(say, report, nameOf(record.pupil))
    .setDescription(scoreText(say, pupilScore(report, record)))
    .addFields(
      fieldsOf(say, [
        ['report-own-deadlines', extended.slice(0, COMMONEST)],
        ['report-topics', topics],
        ['report-missing', missingOf(report, record).map((each) => shortName(report, each))],
        ['marks-slips', slipLines(say, record.slips)],
        ['report-missed-cards', cards],
      ]),
    )
    .setFooter({ text: say('report-key') });
}

/** A select of the terms, once one has ended. */
export function termChooser(
  say: Say,
  { pastTerms, pastTerm, timeZone }: ClassReport,
  customId: string,
): ControlRow[] {
  const past = pastTerms.slice(1 - MOST_OPTIONS).map((term) => ({
    label: say(termDates(term, timeZone)),
    value: String(term.start),
    default: term === pastTerm,
  }));
  const options = [{ label: say('report-this-term'), value: 'now', default: !pastTerm }, ...past.reverse()];
  return past.length > 0
    ? [row(new StringSelectMenuBuilder().setCustomId(customId).addOptions(options))]
    : [];
}
