// The peer: the least that a discord.js bot can do.
import process from 'node:process';
import { Client, Events } from 'discord.js';

const client = new Client({ intents: [], rest: { api: String(process.env.DISCORD_API_URL) } });
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand()) void interaction.reply('pong');
});
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([{ name: 'ping', description: 'Answers pong' }]);
  process.stdout.write('The bare bot is running\n');
});
await client.login(process.env.DISCORD_TOKEN);
