import type { WebSocket } from 'ws';
import { parseFrame, type Action } from './actions.js';
import { describedIn } from './descriptions.js';
import { makePost, type HistoryEntry, type History } from './history.js';
import type { Example, News, Completion, Person, Venue } from './protocol.js';
import { NotAllowed } from './standin/errors.js';
import type { Exchange, Form } from './standin/exchange.js';
import type { Upload } from './standin/media.js';
import { BOT, roleId, type Whereabouts } from './standin/people.js';
import type { Seat } from './standin/seat.js';
import type { Standin } from './standin/standin.js';
import { parseLine } from './standin/typing.js';

const CAST = [
  { name: 'Ann', admin: true, roles: ['Teachers'] },
  { name: 'Ben', admin: false, roles: ['Year 9'] },
  { name: 'Cleo', admin: false, roles: ['Year 10'] },
] as const;

const ROLES = [...CAST.flatMap(({ roles }) => roles), 'everyone'].map((name) => ({ id: roleId(name), name }));

/** The server is shared between tabs, so only the other places have the visitor's own locale. */
const placesFor = (locale: string): Record<Venue, Whereabouts> => ({
  channel: {},
  direct: { server: null, locale },
  elsewhere: { server: 'Elsewhere', withoutBot: true, locale },
});

const uploadOf = ({ name, base64 }: { name: string; base64: string }): Upload => ({
  name,
  data: Buffer.from(base64, 'base64'),
});

const UNREADABLE_FRAME = 1007;

/** One open tab: who the visitor is being there, and what they do. */
export class Visit {
  readonly #people: Person[];
  #seat: Seat;
  #form: Form | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly discord: Standin,
    private readonly history: History,
    private readonly examples: readonly Example[],
  ) {
    this.#people = CAST.map((it) => ({ ...it, id: discord.seat(it.name, it).member.user.id }));
    this.#seat = discord.seat(CAST[0].name, CAST[0]);
    const show = (entry: HistoryEntry): void => this.#show(entry);
    history.on('change', show);
    socket.on('close', () => history.off('change', show));
    socket.on('error', () => socket.terminate());
    socket.on('message', (data: Buffer) => void this.#receive(data.toString()));
  }

  async #receive(text: string): Promise<void> {
    const frame = parseFrame(text);
    if (!frame) return this.socket.close(UNREADABLE_FRAME);
    const outcome = await this.#act(frame.action).catch((error: unknown) => ({
      problem: error instanceof NotAllowed ? error.message : String(error),
    }));
    this.#tell({
      kind: frame.action.kind === 'complete' ? 'suggested' : 'done',
      ticket: frame.ticket,
      outcome,
    });
  }

  async #act(action: Action): Promise<Completion> {
    switch (action.kind) {
      case 'sit':
        return this.#sit(action.name, action.place, action.locale);
      case 'type': {
        const files = Object.entries(action.files).map(([option, file]) => [option, uploadOf(file)] as const);
        const cause = [action.line.trim(), ...files.map(([option, { name }]) => `${option}:${name}`)].join(
          ' ',
        );
        return this.#await(this.#seat.type(action.line, Object.fromEntries(files)), cause);
      }
      case 'write':
        this.history.keep(this.#seat.write(action.text, action.files.map(uploadOf)));
        return {};
      case 'apply':
        return this.#await(this.#seat.apply(action.command, this.#find(action.post).message), action.command);
      case 'complete': {
        const exchange = this.#seat.complete(action.line);
        await exchange.answered();
        return { choices: exchange.choices ?? [] };
      }
      case 'use': {
        const { message } = this.#find(action.post);
        const controls = message.contents.rows.flatMap(({ components }) => components);
        const control = controls.find((it) => it.custom_id === action.customId);
        const caption =
          control && 'style' in control ? (control.label ?? control.emoji?.name) : control?.placeholder;
        return this.#await(this.#seat.use(message, action.customId, action.values), caption ?? 'a menu');
      }
      case 'submit':
        if (!this.#form) throw new NotAllowed('That form is no longer open.');
        return this.#await(this.#seat.submit(this.#form, action.answers), this.#form.body.title);
      case 'dismiss': {
        const entry = this.#find(action.post);
        if (entry.message.isPrivate) this.history.remove(entry);
        return {};
      }
    }
  }

  #sit(name: string, place: Venue, locale = 'en-US'): Completion {
    const me = this.#people.find((it) => it.name === name) ?? this.#people[0];
    if (!me) return {};
    this.#seat = this.discord.seat(me.name, {
      admin: me.admin,
      roles: me.roles,
      ...placesFor(locale)[place],
    });
    const { member } = this.#seat;
    const usages = this.#seat.usages.map((usage) => describedIn(locale, usage));
    const messageCommands = this.#seat.messageCommands.map(({ name }) => name);
    const examples = this.examples.filter(({ line }) => parseLine(line, usages));
    const posts = this.history.visibleTo(member).map(makePost);
    this.#tell({
      kind: 'scene',
      scene: {
        bot: BOT.username,
        people: this.#people,
        roles: ROLES,
        me,
        place,
        usages,
        messageCommands,
        examples,
        posts,
      },
    });
    return {};
  }

  async #await(exchange: Exchange, cause: string): Promise<Completion> {
    this.history.follow(exchange, cause);
    if (!(await exchange.until(() => exchange.response !== undefined))) {
      return { problem: 'The application did not respond.' };
    }
    if (!exchange.form) return {};
    this.#form = exchange.form;
    return { form: exchange.form.body };
  }

  #find(id: string): HistoryEntry {
    const entry = this.history.find(id);
    if (!entry?.message.visibleTo(this.#seat.member)) throw new NotAllowed('That message is no longer here.');
    return entry;
  }

  #show(entry: HistoryEntry): void {
    if (entry.message.visibleTo(this.#seat.member)) this.#tell({ kind: 'post', post: makePost(entry) });
    else if (entry.message.contents.state === 'deleted') this.#tell({ kind: 'gone', id: entry.message.id });
  }

  #tell(news: News): void {
    this.socket.send(JSON.stringify(news));
  }
}
