import { once } from 'node:events';
import { Client, type Interaction, type InteractionReplyOptions } from 'discord.js';
import { startPlayground } from '../../src/playground/playground.js';
import { roleId } from '../../src/playground/standin/people.js';
import { toPng } from '../../src/plots/png.js';
import { commands } from './standin/connect.js';

const PRIVATE = 64;
const CAKE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100"><circle r="90" fill="tan"/></svg>';

const say = {
  name: 'say',
  description: 'say',
  options: [
    { type: 3, name: 'text', description: 'text', required: true },
    { type: 5, name: 'private', description: 'private' },
    { type: 3, name: 'voice', description: 'voice', autocomplete: true },
  ],
};

const button = (label: string, disabled = false) => ({
  type: 2,
  style: 1,
  label,
  custom_id: label,
  disabled,
});
const options = ['Assam', 'Mint', 'Oolong'].map((label) => ({ label, value: label.toLowerCase() }));

const counter = (title: string) => ({
  embeds: [{ title }],
  components: [
    { type: 1, components: [button('Pour'), button('Review'), button('Pay', true)] },
    { type: 1, components: [{ type: 3, custom_id: 'blend', placeholder: 'Blend', options }] },
    { type: 1, components: [{ type: 3, custom_id: 'mix', placeholder: 'Mix', options, max_values: 2 }] },
  ],
});

/** Like a board with picked pegs: each id carries what was tapped before, and paying takes most buttons away. */
const till = (order: string) => ({
  content: `Order: ${order}`,
  components: [
    { type: 1, components: [...'ABC'].map((it) => ({ ...button(it), custom_id: `till:${order}${it}` })) },
    { type: 1, components: [{ ...button('Pay', order.length < 3), custom_id: `paid:${order}` }] },
  ],
});

const receipt = (order: string) => ({
  content: `Paid for ${order}`,
  components: [{ type: 1, components: [{ ...button('Again'), custom_id: 'till:' }] }],
});

const guests = {
  type: 1,
  components: [{ type: 5, custom_id: 'guests', placeholder: 'Guests', max_values: 25 }],
};

const review = {
  title: 'Your review',
  custom_id: 'review',
  components: [{ type: 18, label: 'Verdict', component: { type: 4, style: 2, custom_id: 'verdict' } }],
};

/** A playground for a plain discord.js bot that has none of Labmate's commands. */
export async function startTeaShop(port = 0) {
  /** A cake is "thinking" until this is called. */
  const oven = { open: () => {} };

  async function answer(it: Interaction) {
    if (it.isStringSelectMenu()) return it.update(counter(`Chose ${it.values.join(' and ')}`));
    if (it.isUserSelectMenu()) return it.update(`Invited ${it.values.map((id) => `<@${id}>`).join(' and ')}`);
    if (it.isAutocomplete()) {
      const voices = ['Low growl', 'Slow drawl', 'Squeak'].filter((name) =>
        name.toLowerCase().includes(it.options.getFocused()),
      );
      return it.respond(voices.map((name) => ({ name, value: name.toLowerCase() })));
    }
    if (it.isModalSubmit()) return it.reply(`Verdict: ${it.fields.getTextInputValue('verdict')}`);
    if (it.isButton()) {
      const [name, order] = it.customId.split(':');
      if (name === 'till') return it.update(till(order));
      if (name === 'paid') return it.update(receipt(order));
      return name === 'Pour' ? it.update(counter('Poured')) : it.showModal(review);
    }
    if (!it.isChatInputCommand() || it.commandName === 'close') return;
    if (it.commandName === 'ping') return it.reply(counter('Open'));
    if (it.commandName === 'say') {
      const text = it.options.getString('text', true);
      if (text === 'review') return it.showModal(review);
      if (text === 'twice') return it.reply('Once').then(() => it.followUp('Twice'));
      if (text === 'invite')
        return it.reply({ content: `For <@&${roleId('Year 9')}>`, components: [guests] });
      if (text === 'till') return it.reply(till(''));
      const elsewhere = { url: `${it.client.rest.options.api}/elsewhere.png` };
      const embed = { description: text, footer: { text }, image: elsewhere };
      return it.reply({ embeds: [embed], flags: it.options.getBoolean('private') ? PRIVATE : undefined });
    }
    const given = it.options.data[0].options!.map(({ name, value, user }) => `${name}=${user ?? value}`);
    const recipe = it.options.getAttachment('recipe');
    if (!recipe) return it.reply(given.join(' '));

    const baked = new Promise<void>((resolve) => (oven.open = resolve));
    await it.deferReply();
    const text = await (await fetch(recipe.url)).text();
    await baked;
    const files: InteractionReplyOptions['files'] = [
      { name: 'copy.txt', attachment: Buffer.from(text.toUpperCase()) },
      { name: 'cake.png', attachment: Buffer.from(await toPng(CAKE)), description: 'A cake' },
    ];
    return it.editReply({ embeds: [{ title: recipe.name, image: { url: 'attachment://cake.png' } }], files });
  }

  const playground = await startPlayground({
    port,
    examples: [
      { label: 'Cake', line: '/order cake', files: { recipe: 'test.txt' } },
      { label: 'Coffee', line: '/coffee', files: {} },
    ],
    async connect({ token, apiUrl }) {
      const client = new Client({ intents: ['Guilds'], rest: { api: apiUrl } });
      client.on('interactionCreate', answer);
      await Promise.all([once(client, 'clientReady'), client.login(token)]);
      await client.application!.commands.set([...commands, say]);
      return { stop: () => client.destroy() };
    },
  });
  return { ...playground, oven };
}
