import { z } from 'zod';

const file = z.object({ name: z.string().min(1), base64: z.string() });

const action = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('sit'),
    name: z.string(),
    place: z.enum(['channel', 'direct', 'elsewhere']),
    locale: z.string().optional(),
  }),
  z.object({ kind: z.literal('type'), line: z.string(), files: z.record(z.string(), file) }),
  z.object({ kind: z.literal('write'), text: z.string(), files: z.array(file) }),
  z.object({ kind: z.literal('apply'), post: z.string(), command: z.string() }),
  z.object({ kind: z.literal('complete'), line: z.string() }),
  z.object({ kind: z.literal('use'), post: z.string(), customId: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), answers: z.record(z.string(), z.string().or(z.array(z.string()))) }),
  z.object({ kind: z.literal('dismiss'), post: z.string() }),
]);

const frame = z.object({ ticket: z.int(), action });

/** Something that the visitor does. */
export type Action = z.infer<typeof action>;

/** Reads a frame from the page, or gives undefined for anything else. */
export function parseFrame(text: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
