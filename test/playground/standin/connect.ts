import { once } from 'node:events';
import { Client, SlashCommandBuilder, type ClientOptions, type Interaction } from 'discord.js';
import { onTestFinished } from 'vitest';
import type { Exchange } from '../../../src/playground/standin/exchange.js';
import { startStandin, type Standin, type StandinOptions } from '../../../src/playground/standin/standin.js';

const option = <T extends { setName(name: string): T; setDescription(text: string): T }>(
  it: T,
  name: string,
) => it.setName(name).setDescription(name);

/** Commands with every kind of option. */
export const commands = [
  option(new SlashCommandBuilder(), 'ping'),
  option(new SlashCommandBuilder(), 'order')
    .addSubcommand((it) =>
      option(it, 'tea')
        .addStringOption((it) => option(it, 'blend').setRequired(true).setAutocomplete(true))
        .addIntegerOption((it) => option(it, 'cups').setMinValue(1).setMaxValue(9))
        .addBooleanOption((it) => option(it, 'milk'))
        .addUserOption((it) => option(it, 'for')),
    )
    .addSubcommand((it) =>
      option(it, 'cake')
        .addAttachmentOption((it) => option(it, 'recipe'))
        .addStringOption((it) => option(it, 'size').addChoices({ name: 'Very large', value: 'xl' }))
        .addStringOption((it) => option(it, 'icing').addChoices({ name: 'Lemon', value: 'lemon' })),
    ),
  option(new SlashCommandBuilder(), 'close').setDefaultMemberPermissions(32).setContexts(0),
].map((it) => it.toJSON());

/** A stand-in that closes with the test. */
export async function standin(options?: StandinOptions) {
  const discord = await startStandin(options);
  onTestFinished(() => discord.close());
  return discord;
}

/** A plain discord.js client, logged in to the stand-in. */
export async function login(discord: Standin, options: Partial<ClientOptions> = {}) {
  const client = new Client({ intents: ['Guilds'], rest: { api: discord.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return client as Client<true>;
}

/** A stand-in with Ann in it, and a client that has registered `commands`. */
export async function connect(options?: StandinOptions) {
  const discord = await standin(options);
  const client = await login(discord);
  await client.application.commands.set(commands);

  /** Gives an interaction that was just sent together with what the client makes of it. */
  async function receive<T extends Interaction>(exchange: Exchange) {
    const [interaction] = await once(client, 'interactionCreate');
    return { exchange, interaction: interaction as T };
  }
  return { discord, client, receive, ann: discord.seat('Ann') };
}

/** What the message that an interaction touched last now shows. */
export const shown = (exchange: Exchange) => [...exchange.messages].at(-1)!.contents;
