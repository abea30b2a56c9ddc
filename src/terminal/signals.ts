const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Resolves at the first SIGINT or SIGTERM. Later ones are ignored, because `npm start` passes on a Ctrl+C that the
 * terminal has already delivered.
 */
export const stopSignal = (): Promise<NodeJS.Signals> =>
  new Promise((resolve) => SIGNALS.forEach((signal) => process.on(signal, resolve)));
