// Preloaded into the bot. It sets the host's clock wrong by CLOCK_ERROR_MS.
/* global process */
const error = Number(process.env.CLOCK_ERROR_MS);
const TrueDate = Date;

globalThis.Date = class extends TrueDate {
  constructor(...args) {
    super(...(args.length > 0 ? args : [Date.now()]));
  }

  static now = () => TrueDate.now() + error;
  static [Symbol.hasInstance] = (value) => value instanceof TrueDate;
};
