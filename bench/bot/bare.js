// The peer: a discord.js bot with no rules and no database. It answers /board with the message in BOARD.
import process from 'node:process';
import { Client, Events } from 'discord.js';

const board = JSON.parse(String(process.env.BOARD));

const client = new Client({ intents: [], rest: { api: String(process.env.DISCORD_API_URL) } });
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand())
    void interaction.reply(interaction.commandName === 'board' ? board : 'pong');
});
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([
    { name: 'ping', description: 'Answers pong' },
    { name: 'board', description: 'Answers with a board' },
  ]);
  process.stdout.write('The bare bot is running\n');
});
await client.login(process.env.DISCORD_TOKEN);
