// Discord empties a form once it is sent, and lets no form answer a form. So what was refused is kept for a while, and
// the refusal has a button that opens the form again.
import { LabelBuilder, type ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { ask, post, type Reply } from '../src/discord/views/reply.js';
import { button, note, row } from '../src/discord/views/style.js';
import { Mistake } from '../src/language/mistake.js';
import type { ActionRequest, Request } from './command.js';

const KEPT_MS = 15 * 60_000;
/** With full boxes, these take a few megabytes. */
const MOST_KEPT = 300;

/** Each person's last refused text in each box, oldest first. It is in memory alone, since a server's interactions all reach one process. */
const drafts = new Map<string, { readonly text: string; readonly timer: NodeJS.Timeout }>();

function forget(key: string): void {
  clearTimeout(drafts.get(key)?.timer);
  drafts.delete(key);
}

/** Forgets whatever a person had refused. */
export function forgetDrafts(userId: string): void {
  for (const key of drafts.keys()) if (key.startsWith(`${userId} `)) forget(key);
}

function keep(key: string, text: string): void {
  drafts.set(key, { text, timer: setTimeout(forget, KEPT_MS, key).unref() });
  const [oldest = key] = drafts.keys();
  if (drafts.size > MOST_KEPT) forget(oldest);
}

function boxesOf(
  { caller }: Request,
  form: ModalBuilder,
): { box: TextInputBuilder; id: string; key: string }[] {
  return form.components.flatMap((label) => {
    const box = label instanceof LabelBuilder ? label.data.component : undefined;
    if (!(box instanceof TextInputBuilder)) return [];
    const id = box.data.custom_id ?? '';
    return { box, id, key: `${caller.userId} ${id}` };
  });
}

/** Opens a form. A box that would be empty has what this person last had refused in it. */
export function askWithDraft(request: Request, form: ModalBuilder): Reply {
  for (const { box, key } of boxesOf(request, form)) {
    const draft = drafts.get(key);
    if (draft && !box.data.value) box.setValue(draft.text);
  }
  return ask(form);
}

/** Answers a form with `work`, and keeps its text if that is refused. The refusal's button has the form's own custom id. */
export async function answerForm(
  request: ActionRequest,
  form: ModalBuilder,
  work: () => Promise<Reply>,
): Promise<Reply> {
  if (!request.isForm) return askWithDraft(request, form);
  const boxes = boxesOf(request, form);
  for (const { key } of boxes) forget(key);
  try {
    return await work();
  } catch (error) {
    for (const { id, key } of boxes) if (request.field(id)) keep(key, request.field(id));
    if (!(error instanceof Mistake)) throw error;
    const again = button(form.data.custom_id ?? '', request.say('form-again'), 'primary');
    return post({ ...note(request.say(error.phrase), 'warning'), rows: [row(again)] }, 'private');
  }
}
