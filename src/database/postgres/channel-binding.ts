import { Client, type ClientConfig } from 'pg';
import { Mistake } from '../../language/mistake.js';

/** A client for `channel_binding=require`. node-postgres binds where it can, and otherwise goes on without. */
export class BindingClient extends Client {
  #isBound = false;

  constructor(config?: ClientConfig) {
    super(config);
    // These listeners come before the client's own, so a password never leaves in a weaker form.
    const refuse = (): void => void this.connection.stream.destroy(new Mistake('database-channel-binding'));
    this.connection
      .on('authenticationCleartextPassword', refuse)
      .on('authenticationMD5Password', refuse)
      .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
        if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
      })
      .on('authenticationSASLFinal', () => (this.#isBound = true));
  }

  /** Refuses a server that let the client in without proving that it knows the password. */
  checkBound(): void {
    if (!this.#isBound) throw new Mistake('database-channel-binding');
  }
}
