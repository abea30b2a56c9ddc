import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import { customId, distinct, select, text } from './message.js';

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.enum(TextInputStyle),
    label: z.null('An input in a Label has no label of its own').optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
    required: z.boolean().default(true),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
  })
  .refine(
    (it) => Math.max(it.min_length, it.value?.length ?? 0) <= it.max_length,
    'The value or the least length exceeds the greatest length',
  );

const field = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).optional(),
  component: z.discriminatedUnion('type', [textInput, select]),
});

const paragraph = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(4000) });

/** A modal. Inputs in action rows, which Discord has deprecated, are refused. */
export const formBody = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [field, paragraph]))
    .min(1)
    .max(5)
    .refine(
      (all) => distinct(all.flatMap((it) => ('component' in it ? it.component.custom_id : []))),
      'A custom id is used twice',
    ),
});

/** A form that is within Discord's limits. */
export type FormBody = z.infer<typeof formBody>;
/** One labelled input of a form. */
export type Field = z.infer<typeof field>;
