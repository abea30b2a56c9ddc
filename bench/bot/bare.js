// The peer: a discord.js bot with no rules and no database. It answers /board with the message in BOARD,
// and then shrinks that person's board before to a line, as Labmate does.
import process from 'node:process';
import { Client, Events, Routes } from 'discord.js';

const board = JSON.parse(String(process.env.BOARD));

const line = { content: '`5 YOPR` 🟡🟠🟣🔴 **1**⚫ **2**⚪', embeds: [], components: [] };
/** What can edit each person's latest board. */
const latest = new Map();

/** @param {import('discord.js').ChatInputCommandInteraction} interaction */
async function answer(interaction) {
  await interaction.reply(board);
  const before = latest.get(interaction.user.id);
  latest.set(interaction.user.id, Routes.webhookMessage(interaction.applicationId, interaction.token));
  if (before) await client.rest.patch(before, { body: line, auth: false }).catch(() => undefined);
}

// Discord exempts these edits from its global limit, and each leaves a handler behind until the sweeper runs.
const rest = { globalRequestsPerSecond: Infinity, handlerSweepInterval: 60_000 };
const client = new Client({ intents: [], rest: { ...rest, api: String(process.env.DISCORD_API_URL) } });
client.on(Events.InteractionCreate, (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  void (interaction.commandName === 'board' ? answer(interaction) : interaction.reply('pong'));
});
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([
    { name: 'ping', description: 'Answers pong' },
    { name: 'board', description: 'Answers with a board' },
  ]);
  process.stdout.write('The bare bot is running\n');
});
await client.login(process.env.DISCORD_TOKEN);
