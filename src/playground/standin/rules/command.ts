import { ApplicationCommandOptionType as Type, InteractionContextType, Locale } from 'discord-api-types/v10';
import { z } from 'zod';
import { distinct, text } from './message.js';

/** A value that an option offers, under the name that people see. */
export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

/** An option, a subcommand or a group of subcommands, as Discord stores it. */
export interface Option {
  readonly type: Type;
  readonly name: string;
  readonly description: string;
  readonly description_localizations?: Readonly<Record<string, string>> | undefined;
  readonly required?: true | undefined;
  readonly choices?: readonly Choice[] | undefined;
  readonly autocomplete?: true | undefined;
  readonly options?: readonly Option[] | undefined;
  readonly min_value?: number | undefined;
  readonly max_value?: number | undefined;
  readonly min_length?: number | undefined;
  readonly max_length?: number | undefined;
}

const name = z
  .string()
  .regex(/^[-_\p{L}\p{N}]{1,32}$/u)
  .refine((it) => it === it.toLowerCase(), 'A name must be in lower case');

const described = {
  description: text(100),
  description_localizations: z.partialRecord(z.enum(Locale), text(100)).optional(),
};

const isBranch = ({ type }: Option): boolean => type === Type.Subcommand || type === Type.SubcommandGroup;

// Discord stores neither an empty list nor `required: false`, so a bot that compares naively sees a change.
const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

const options: z.ZodType<Option[] | undefined> = z
  .array(z.lazy(() => option))
  .max(25)
  .refine((all) => distinct(all.map((it) => it.name)), 'An option name is used twice')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands cannot be mixed with options')
  .refine(
    (all) => all.every((it, index) => index === 0 || !it.required || all[index - 1]?.required),
    'Required options must come first',
  )
  .transform(unlessEmpty);

const onlyIfTrue = z
  .boolean()
  .transform((flag) => flag || undefined)
  .optional();

const choices = z
  .array(z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);

/** The bot's suggestions for an option that is being typed. */
export const suggestionsBody = z.object({ choices });

const option: z.ZodType<Option> = z
  .object({
    type: z.enum(Type),
    name,
    ...described,
    required: onlyIfTrue,
    autocomplete: onlyIfTrue,
    choices: choices.transform(unlessEmpty).optional(),
    options: options.optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices), 'An option cannot have both choices and autocomplete');

const reach = {
  default_member_permissions: z.coerce.string().regex(/^\d+$/).nullable().default(null),
  contexts: z.array(z.enum(InteractionContextType)).nullable().default(null),
  integration_types: z.array(z.int()).default([0]),
  dm_permission: z.boolean().default(true),
  nsfw: z.boolean().default(false),
};

const slashCommand = z.object({
  type: z.literal(1),
  name,
  ...described,
  options: options.optional(),
  ...reach,
});

const messageCommand = z.object({
  type: z.literal(3),
  name: text(32),
  description: z.literal('').default(''),
  options: z.undefined('A message command has no options').optional(),
  ...reach,
});

const command = z.preprocess(
  (it) => ({ type: 1, ...(it as object) }),
  z.discriminatedUnion('type', [slashCommand, messageCommand]),
);

/** A bot's whole list of commands. */
export const commandsBody = z
  .array(command)
  .max(100)
  .refine((all) => distinct(all.map((it) => `${it.type} ${it.name}`)), 'A command name is used twice');

/** A slash command or a message command, with the defaults that Discord fills in. */
export type Definition = z.infer<typeof command>;
