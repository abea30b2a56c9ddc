// discord.js drops a member's roles and a thread's parent unless it has cached them, so those are read as Discord sent them.
import {
  type APIInteraction,
  type BaseInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
} from 'discord.js';

const payloads = new WeakMap<BaseInteraction, APIInteraction>();

/** Lets `received` serve this client's interactions. Call it before anything else listens for them. */
export function keepPayloads(client: Client): Client {
  // discord.js holds interactions back until it is ready, and meanwhile one may be delivered again.
  const waiting = new Map<string, APIInteraction[]>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: APIInteraction) => {
    waiting.set(payload.id, [...(waiting.get(payload.id) ?? []), payload]);
  });
  return client.on(Events.InteractionCreate, (interaction) => {
    const deliveries = waiting.get(interaction.id) ?? [];
    const payload = deliveries.pop();
    if (payload) payloads.set(interaction, payload);
    if (deliveries.length === 0) waiting.delete(interaction.id);
  });
}

/** An interaction as Discord sent it. */
export function received(interaction: BaseInteraction): APIInteraction {
  const payload = payloads.get(interaction);
  if (!payload) throw new Error('This interaction came through a client that does not keep payloads.');
  return payload;
}
