import { ButtonStyle, ComponentType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';

/** Text that Discord trims, and then wants to be neither empty nor longer than `max`. */
export const text = (max: number): z.ZodString => z.string().trim().min(1).max(max);

/** Whether no value occurs twice. */
export const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

/** The name by which a component comes back to the bot. */
export const customId = z.string().min(1).max(100);

const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
const emoji = z
  .object({ id: z.string().nullish(), name: z.string() })
  .refine(
    ({ id, name }) => Boolean(id) || ONE_EMOJI.test(name) || ONE_EMOJI.test(`${name}\uFE0F`),
    'Invalid emoji',
  );

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);

const embed = z.object({
  title: z.string().trim().max(256).optional(),
  url: link.optional(),
  description: z.string().trim().max(4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  author: z.object({ name: text(256), url: link.optional() }).optional(),
  footer: z.object({ text: text(2048) }).optional(),
  image: z.object({ url: pictureUrl }).optional(),
  thumbnail: z.object({ url: pictureUrl }).optional(),
  fields: z
    .array(z.object({ name: z.string().trim().max(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

/** An embed that is within Discord's limits. */
export type Embed = z.infer<typeof embed>;

const characters = ({ title, description, author, footer, fields = [] }: Embed): number =>
  [
    title,
    description,
    author?.name,
    footer?.text,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ].join('').length;

const embeds = z
  .array(embed.refine((it) => characters(it) > 0 || Boolean(it.image ?? it.thumbnail), 'An embed is empty'))
  .max(10)
  .refine((all) => all.reduce((sum, it) => sum + characters(it), 0) <= 6000, 'Embeds exceed 6000 characters');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: link.max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => Boolean(it.label ?? it.emoji), 'A button needs a label or an emoji')
  .refine(
    (it) => (it.style === Number(ButtonStyle.Link) ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button needs a url, and any other a custom id',
  );

const anySelect = z.object({
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().optional(),
});

const userSelect = anySelect
  .extend({
    type: z.literal(ComponentType.UserSelect),
    default_values: z.array(z.object({ id: z.string(), type: z.literal('user') })).optional(),
  })
  .refine(
    (it) => Math.max(it.min_values, it.default_values?.length ?? 0) <= it.max_values,
    'More people are needed or preselected than can be chosen',
  );

/** A select of strings, in a message or a form. */
export const select = anySelect
  .extend({
    type: z.literal(ComponentType.StringSelect),
    required: z.boolean().optional(),
    options: z
      .array(
        z.object({
          label: text(100),
          value: z.string().min(1).max(100),
          description: z.string().max(100).optional(),
          emoji: emoji.optional(),
          default: z.boolean().optional(),
        }),
      )
      .min(1)
      .max(25)
      .refine((options) => distinct(options.map(({ value }) => value)), 'An option value is used twice'),
  })
  .refine(
    (it) => it.min_values <= it.max_values && it.max_values <= it.options.length,
    'The number of values to choose does not fit the options',
  );

/** A button that is within Discord's limits. */
export type Button = z.infer<typeof button>;
/** A select that is within Discord's limits. */
export type Select = z.infer<typeof select>;
/** A select of the server's people that is within Discord's limits. */
export type UserSelect = z.infer<typeof userSelect>;
/** Anything in a message's rows. */
export type Control = Button | Select | UserSelect;

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select, userSelect]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === ComponentType.Button),
      'A select needs a row to itself',
    ),
});

/** Up to five buttons, or one select. */
export type Row = z.infer<typeof row>;

const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => distinct(all.flatMap(({ components }) => components.flatMap((it) => it.custom_id ?? []))),
    'A custom id is used twice',
  );

const SETTABLE_FLAGS =
  MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

/** A new message or an edit. In an edit, a part that is left out stays and a null one is cleared. */
export const messageBody = z.object({
  content: z.string().trim().max(2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).nullish() }))
    .max(10)
    .nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'The stand-in does not take this flag')
    .nullish(),
});

/** A message's body that is within Discord's limits. */
export type MessageBody = z.infer<typeof messageBody>;

/** What a post adds to a message's body, so that sending it twice makes one message. */
export const nonceBody = z.object({
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});
