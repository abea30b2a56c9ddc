import type { ZodType } from 'zod';

/** An error response of Discord's HTTP API. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

/** The refusal of a request that is too large as a whole. No interaction tells the bot of that limit. */
export class RequestTooLarge extends Refusal {
  constructor() {
    super(413, 40005, 'Request entity too large');
  }
}

/** Something that Discord's app would not let a person do. The message is a sentence for that person. */
export class NotAllowed extends Error {
  override readonly name = 'NotAllowed';
}

/** The refusal of a request whose body breaks a rule. */
export const invalidBody = (problem: string): Refusal =>
  new Refusal(400, 50035, `Invalid Form Body: ${problem}`);

/** Reads a request's body, or refuses it and names each rule that it breaks. */
export function checked<T>(schema: ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw invalidBody(
    result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
  );
}
