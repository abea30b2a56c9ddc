import type { ChatInputCommandInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { serverId } from '../../../src/playground/standin/people.js';
import type { Seat } from '../../../src/playground/standin/seat.js';
import { commands, connect } from './connect.js';

const offered = (seat: Seat) => seat.usages.map(({ path }) => path.join(' '));

test('a typed line arrives as a subcommand with typed options', async () => {
  const { discord, ann, receive } = await connect();
  discord.seat('Ben', { nickname: 'Benny' });
  const line = '/order tea earl grey: hot cups:2 milk:True for:@ben';
  const { options } = (await receive<ChatInputCommandInteraction>(ann.type(line))).interaction;
  expect(options.getSubcommand()).toBe('tea');
  expect(options.getString('blend')).toBe('earl grey: hot');
  expect([options.getInteger('cups'), options.getBoolean('milk')]).toEqual([2, true]);
  expect(options.getMember('for')).toMatchObject({ displayName: 'Benny' });
});

test('text without a name goes to the first option that takes it, and a choice may be typed by its name', async () => {
  const { ann, receive } = await connect();
  const given = async (line: string) =>
    (await receive<ChatInputCommandInteraction>(ann.type(line))).interaction.options.data[0].options;
  expect(await given('/order cake lemon')).toMatchObject([{ name: 'icing', value: 'lemon' }]);
  expect(await given('/order cake size: very large')).toMatchObject([{ name: 'size', value: 'xl' }]);
});

test.each(['lemon very large', 'very large lemon', 'size:xl lemon', 'icing:lemon very large'])(
  'the words %j fill two options',
  async (words) => {
    const { ann, receive } = await connect();
    const { options } = (await receive<ChatInputCommandInteraction>(ann.type(`/order cake ${words}`)))
      .interaction;
    expect([options.getString('size'), options.getString('icing')]).toEqual(['xl', 'lemon']);
  },
);

test('a line that Discord’s app would not send is explained', async () => {
  const { ann } = await connect();
  for (const [line, sentence] of [
    ['hello', 'A command starts with /.'],
    ['/nothing', 'There is no command /nothing here.'],
    ['/order', '/order needs one of: tea, cake.'],
    ['/ping now', '/ping has no option for "now".'],
    ['/order tea', '/order tea needs the option "blend".'],
    ['/order tea blend:a blend:b', 'The option "blend" is given twice.'],
    ['/order tea a cups:1.5', 'The option "cups" needs a whole number.'],
    ['/order tea a cups:10', 'The option "cups" needs at most 9.'],
    ['/order tea a milk:maybe', 'The option "milk" needs true or false.'],
    ['/order tea a for:nobody', 'The option "for" needs the name of someone here.'],
    ['/order cake size:small', 'The option "size" needs one of: xl.'],
    ['/order cake xl mint', 'The option "icing" needs one of: lemon.'],
    ['/order cake recipe:a.txt', 'The option "recipe" needs an attached file.'],
  ]) {
    expect(() => ann.type(line)).toThrow(sentence);
  }
});

test('an attachment is served from the origin of the API', async () => {
  const { discord, ann, receive } = await connect();
  const exchange = ann.type('/order cake', { recipe: { name: 'my cake.txt', data: Buffer.from('flour') } });
  const file = (await receive<ChatInputCommandInteraction>(exchange)).interaction.options.getAttachment(
    'recipe',
  )!;
  expect([file.name, file.size]).toEqual(['my cake.txt', 5]);
  expect(new URL(file.url).origin).toBe(new URL(discord.apiUrl).origin);
  expect(await (await fetch(file.url)).text()).toBe('flour');
});

test('a command that needs a permission is offered to those who have it or are let in, and not in direct messages', async () => {
  const { discord, ann } = await connect();
  expect(offered(ann)).toEqual(['ping', 'order tea', 'order cake']);
  expect(offered(discord.seat('Ann', { moderator: true }))).not.toContain('close');
  expect(offered(discord.seat('Ann', { admin: true }))).toContain('close');
  expect(offered(discord.seat('Ann', { overridden: true }))).toContain('close');
  expect(offered(discord.seat('Ann', { admin: true, server: null }))).not.toContain('close');
});

test('commands registered in one server appear in no other and not in direct messages', async () => {
  const { discord, client, ann } = await connect();
  await client.application.commands.set([]);
  await client.application.commands.set(commands, serverId());
  expect(offered(ann)).toContain('ping');
  expect(offered(discord.seat('Ann', { server: 'Other' }))).toEqual([]);
  expect(offered(discord.seat('Ann', { server: null }))).toEqual([]);
  await expect(client.application.commands.set(commands, '123')).rejects.toMatchObject({ code: 50001 });
});

test('registered commands come back with Discord’s defaults filled in and empty lists left out', async () => {
  const { client } = await connect();
  const [raw] = (await client.rest.get(`/applications/${client.user.id}/commands`)) as object[];
  expect(raw).toMatchObject({ nsfw: false, default_member_permissions: null });
  expect(raw).not.toHaveProperty('options');
});

test('an interaction says who acted, where and with what permissions', async () => {
  const { discord, receive } = await connect();
  const from = async (seat: Seat) => (await receive(seat.type('/ping'))).interaction;
  const moderator = await from(discord.seat('Ben', { server: 'School', channel: 'games', moderator: true }));
  expect(moderator.guild?.name).toBe('School');
  expect(moderator.memberPermissions?.has('ManageMessages')).toBe(true);
  expect(moderator.memberPermissions?.has('ManageGuild')).toBe(false);
  const direct = await from(discord.seat('Ben', { server: null }));
  expect([direct.guildId, direct.user.id]).toEqual([null, moderator.user.id]);
  expect(direct.channelId).not.toBe(moderator.channelId);
});

test('an option that is being typed asks for suggestions, which are the only response that it takes', async () => {
  const { ann, receive } = await connect();
  const { exchange, interaction } = await receive(ann.complete('/order tea cups:99 milk:yes blend:ear'));
  expect(interaction.options.getFocused(true)).toMatchObject({ name: 'blend', value: 'ear' });
  expect([interaction.options.getBoolean('milk'), interaction.options.getInteger('cups')]).toEqual([
    true,
    null,
  ]);
  expect(() => exchange.respond({ type: 5 }, new Map())).toThrow('is not a response to this interaction');
  const choice = { name: 'Earl Grey', value: 'earl' };
  await expect(interaction.respond(Array(26).fill(choice))).rejects.toMatchObject({ code: 50035 });
  await interaction.respond([choice]);
  expect(exchange.choices).toEqual([choice]);
  expect(() => ann.complete('/order tea cups:')).toThrow('takes no suggestions');
});
