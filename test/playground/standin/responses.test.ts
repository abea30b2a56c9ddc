import { MessageFlags, type ButtonInteraction, type ChatInputCommandInteraction } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { listedFiles } from '../../../src/playground/standin/message.js';
import { connect, shown } from './connect.js';

const flags = MessageFlags.Ephemeral;
const components = [{ type: 1, components: [{ type: 2, style: 1, label: 'Go', custom_id: 'go' }] }];
const input = { type: 4, custom_id: 'word', style: 1, max_length: 5 };
const form = {
  custom_id: 'form',
  title: 'Form',
  components: [{ type: 18, label: 'Word', component: input }],
};
const file = (name: string) => ({ name, attachment: Buffer.from(name) });

async function ping(options = {}) {
  const lab = await connect(options);
  return { ...lab, ...(await lab.receive<ChatInputCommandInteraction>(lab.ann.type('/ping'))) };
}

test('a first response after three seconds is refused with 10062', async () => {
  const { exchange, interaction } = await ping();
  expect(await exchange.answered()).toBe(false);
  expect(Date.now() - interaction.createdTimestamp).toBeGreaterThan(2900);
  await expect(interaction.reply('late')).rejects.toMatchObject({ status: 404, code: 10062 });
});

test('a second first response is refused with 40060', async () => {
  const { exchange, interaction } = await ping();
  await interaction.reply('first');
  interaction.replied = false;
  await expect(interaction.reply('second')).rejects.toMatchObject({ status: 400, code: 40060 });
  expect(shown(exchange).content).toBe('first');
});

test('a token serves edits for fifteen minutes and no longer', async () => {
  const { interaction } = await ping();
  await interaction.reply('first');
  const clock = vi.spyOn(Date, 'now');
  clock.mockReturnValue(interaction.createdTimestamp + 14 * 60_000);
  await interaction.editReply('in time');
  clock.mockReturnValue(interaction.createdTimestamp + 16 * 60_000);
  await expect(interaction.editReply('late')).rejects.toMatchObject({ status: 401, code: 50027 });
  clock.mockRestore();
});

test('a token serves no follow-up before the first response', async () => {
  const { interaction } = await ping();
  await expect(interaction.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
});

test('the first follow-up after a public deferral fills the placeholder in public, and the next is its own', async () => {
  const { exchange, interaction } = await ping();
  await interaction.deferReply();
  expect(shown(exchange).state).toBe('thinking');
  await interaction.followUp({ content: 'meant to be private', flags });
  await interaction.followUp({ content: 'private', flags });
  expect([...exchange.messages].map((it) => [it.contents.content, it.isPrivate])).toEqual([
    ['meant to be private', false],
    ['private', true],
  ]);
});

test('a private deferral keeps the reply from everyone else', async () => {
  const { discord, ann, exchange, interaction } = await ping();
  await interaction.deferReply({ flags });
  await interaction.editReply({ content: 'secret', components, flags: 0 });
  const [message] = exchange.messages;
  expect(message.visibleTo(ann.member)).toBe(true);
  expect(() => discord.seat('Ben').use(message, 'go')).toThrow('cannot be seen');
});

test('a press edits its message in place, and what the edit leaves out stays', async () => {
  const { ann, receive, exchange, interaction } = await ping();
  await interaction.reply({ content: 'before', components });
  const [message] = exchange.messages;
  const { interaction: press } = await receive<ButtonInteraction>(ann.use(message, 'go'));
  expect([press.customId, press.message.id, press.message.content]).toEqual(['go', message.id, 'before']);
  await press.update('after');
  expect(message.contents).toMatchObject({ content: 'after', rows: components, state: 'edited' });
});

test('a deleted reply can be neither seen nor edited', async () => {
  const { ann, exchange, interaction } = await ping();
  await interaction.reply('gone');
  await interaction.deleteReply();
  expect([...exchange.messages][0].visibleTo(ann.member)).toBe(false);
  await expect(interaction.editReply('back')).rejects.toMatchObject({ code: 10008 });
});

test('a select sends only values that it offers', async () => {
  const { ann, receive, exchange, interaction } = await ping();
  const select = { type: 3, custom_id: 'pick', options: [{ label: 'A', value: 'a' }] };
  await interaction.reply({ components: [{ type: 1, components: [select] }] });
  const [message] = exchange.messages;
  expect(() => ann.use(message, 'pick', ['b'])).toThrow('not among the options');
  expect((await receive(ann.use(message, 'pick', ['a']))).interaction).toMatchObject({ values: ['a'] });
});

test('a form is checked as it is filled in, and cannot be answered with another form', async () => {
  const { client, ann, receive, exchange, interaction } = await ping();
  await interaction.showModal(form);
  expect(() => ann.submit(exchange.form!, {})).toThrow('"Word" must be filled in.');
  expect(() => ann.submit(exchange.form!, { word: 'too long' })).toThrow('0 to 5 characters');

  const { interaction: sent } = await receive(ann.submit(exchange.form!, { word: 'hello' }));
  expect(sent.isModalSubmit() && sent.fields.getTextInputValue('word')).toBe('hello');
  const again = client.rest.post(`/interactions/${sent.id}/${sent.token}/callback`, {
    body: { type: 9, data: form },
  });
  await expect(again).rejects.toMatchObject({ code: 50035 });
});

test('a form after a deferral is refused', async () => {
  const { interaction } = await ping();
  await interaction.deferReply();
  interaction.deferred = false;
  await expect(interaction.showModal(form)).rejects.toMatchObject({ code: 40060 });
});

test('a refused response leaves the interaction open for another', async () => {
  const { exchange, interaction } = await ping();
  await expect(interaction.reply('x'.repeat(2001))).rejects.toMatchObject({ code: 50035 });
  await expect(interaction.reply(' ')).rejects.toMatchObject({ code: 50006 });
  await interaction.reply('short');
  expect(shown(exchange).content).toBe('short');
});

test('an edit keeps the files unless it lists those that stay', async () => {
  const { exchange, interaction } = await ping();
  const names = () => shown(exchange).files.map(({ name }) => name);
  await interaction.reply({ content: 'files', files: [file('a.txt'), file('b.txt')] });
  const message = await interaction.editReply('still files');
  expect(names()).toEqual(['a.txt', 'b.txt']);
  await interaction.editReply({ attachments: [message.attachments.last()!], files: [file('c.txt')] });
  expect(names()).toEqual(['b.txt', 'c.txt']);
  await interaction.editReply({ attachments: [] });
  expect(names()).toEqual([]);
});

test('a picture that an embed shows is served, and is not listed as a file too', async () => {
  const { exchange, interaction } = await ping();
  const embeds = [
    { image: { url: 'attachment://plot.png' }, thumbnail: { url: 'attachment://missing.png' } },
  ];
  await interaction.reply({ embeds, files: [file('plot.png'), file('rows.csv')] });
  const [{ image, thumbnail }] = shown(exchange).embeds;
  expect(await (await fetch(image!.url)).text()).toBe('plot.png');
  expect(thumbnail).toBeUndefined();
  expect(listedFiles(shown(exchange)).map(({ name }) => name)).toEqual(['rows.csv']);
});

test('a file over the limit that the interaction states is refused', async () => {
  const { interaction } = await ping({ uploadLimit: 5 });
  expect(interaction.attachmentSizeLimit).toBe(5);
  await expect(interaction.reply({ files: [file('ab.txt')] })).rejects.toMatchObject({ status: 413 });
  await interaction.reply({ files: [file('a.txt')] });
});
