import type {
  ActionRowBuilder,
  EmbedBuilder,
  MessageActionRowComponentBuilder,
  ModalBuilder,
} from '@discordjs/builders';

/** A row of up to five buttons, or one select. */
export type ControlRow = ActionRowBuilder<MessageActionRowComponentBuilder>;

/** A file that goes with a message. An embed shows a picture with `attachment://` and its name. */
export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  /** What a picture shows, for screen readers. */
  readonly description?: string;
}

/** A message's place among those that show one thing as it changes, such as the boards of a game. */
export interface Series {
  readonly name: string;
  /** Posting a message shrinks those of a lower stage that the same people see. */
  readonly stage: number;
  /** The Markdown that this message shrinks to. Without it, it stays whole. */
  readonly line: string | undefined;
}

/** What a view draws. */
export interface Message {
  /** Markdown above the embeds. It is all that shows to someone who has turned embeds off. */
  readonly text?: string;
  readonly embeds: readonly EmbedBuilder[];
  readonly rows?: readonly ControlRow[];
  readonly files?: readonly Upload[];
  readonly series?: Series;
  /** The ids of those whom it may ping, when it is first sent. Only `<@id>` in `text` pings, not in an embed. */
  readonly mentions?: readonly string[];
}

/** Who sees a new message: the channel, or only the person who asked. */
export type Audience = 'public' | 'private';

/** What a handler returns. Only the router turns it into calls to Discord. */
export type Reply =
  | {
      readonly kind: Audience | 'edit';
      readonly message: Message;
      /** News for the channel, posted after a reply that may be private. */
      readonly announcement?: Message | undefined;
      /** Is told the id of the announcement, or else of the reply, once that has been posted. */
      readonly posted?: (messageId: string) => Promise<void>;
    }
  | { readonly kind: 'form'; readonly form: ModalBuilder };

/** Answers with a new message. */
export const post = (message: Message, audience: Audience): Reply => ({ kind: audience, message });

/** Answers by redrawing the message whose button or select was used. */
export const edit = (message: Message): Reply => ({ kind: 'edit', message });

/** Answers with a form. Discord allows one only as a first response, so the handler must be quick. */
export const ask = (form: ModalBuilder): Reply => ({ kind: 'form', form });
