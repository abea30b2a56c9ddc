// The payloads of interactions, as the gateway carries them.
import { ApplicationCommandOptionType as OptionType, ComponentType } from 'discord-api-types/v10';
import { NotAllowed } from './errors.js';
import type { Exchange } from './exchange.js';
import type { Hosted } from './media.js';
import type { Message } from './message.js';
import type { OptionValue } from './options.js';
import { BOT, contextOf, describeChannel, describeMember, type Member } from './people.js';
import type { Registered } from './registry.js';
import { describeRole } from './roles.js';
import type { Field, FormBody } from './rules/form.js';
import type { Control, Select, UserSelect } from './rules/message.js';

/** What was put in a form, under each input's custom id. A select takes the values of its options. */
export type Answers = Readonly<Record<string, string | readonly string[]>>;

/** An interaction around its `data`. */
export function makeInteraction(
  exchange: Exchange,
  data: object,
  uploadLimit: number,
  botPermissions: bigint,
): object {
  const { id, token, type, member, source } = exchange;
  const { server, channel, user, withoutBot } = member;
  const place = server
    ? {
        guild_id: server.id,
        guild_locale: withoutBot ? 'en-US' : member.locale,
        member: describeMember(member),
      }
    : { user };
  return {
    id,
    token,
    type,
    data,
    message: source,
    ...place,
    context: contextOf(member),
    channel: describeChannel(member),
    channel_id: channel.id,
    version: 1,
    locale: server && !withoutBot ? 'en-US' : member.locale,
    application_id: BOT.id,
    app_permissions: String(botPermissions),
    attachment_size_limit: uploadLimit,
    authorizing_integration_owners: withoutBot ? { 1: user.id } : { 0: server?.id ?? '0' },
    entitlements: [],
  };
}

function nest([name, ...deeper]: readonly string[], options: readonly OptionValue[]): readonly object[] {
  if (name === undefined) return options;
  const type = deeper.length > 0 ? OptionType.SubcommandGroup : OptionType.Subcommand;
  return [{ type, name, options: nest(deeper, options) }];
}

function resolvePeople(people: readonly Member[]): object {
  const members = people.filter(({ server }) => server);
  return {
    users: Object.fromEntries(people.map(({ user }) => [user.id, user])),
    members: Object.fromEntries(
      members.map((it) => [it.user.id, { ...describeMember(it), user: undefined }]),
    ),
  };
}

/** The data of a slash command. `people` and `files` are those that its options may name. */
export function commandData(
  { id, name, type, guild_id }: Registered,
  subcommands: readonly string[],
  typed: readonly OptionValue[],
  {
    server,
    people,
    files,
  }: { server: Member['server']; people: readonly Member[]; files: readonly Hosted[] },
): object {
  const roles: Record<string, object> = {};
  const options = typed.map((option) => {
    if (option.type !== OptionType.Role) return option;
    if (!server) throw new NotAllowed('Only a server has roles.');
    const role = describeRole(server.id, String(option.value));
    roles[role.id] = role;
    return { ...option, value: role.id };
  });
  const resolved = {
    ...resolvePeople(people.filter(({ user }) => options.some(({ value }) => value === user.id))),
    roles,
    attachments: Object.fromEntries(files.map(({ attachment }) => [attachment.id, attachment])),
  };
  return { id, name, type, guild_id, options: nest(subcommands, options), resolved };
}

/** The data of a message command. */
export const messageCommandData = ({ id, name, type, guild_id }: Registered, target: Message): object => ({
  id,
  name,
  type,
  guild_id,
  target_id: target.id,
  resolved: { messages: { [target.id]: target } },
});

/** Checks that these values could be chosen among a select's options, and returns them. */
function chosen(
  { min_values, max_values }: Select | UserSelect,
  options: readonly { value: string }[],
  values: readonly string[],
): readonly string[] {
  const unknown = values.find((value) => !options.some((option) => option.value === value));
  if (unknown !== undefined) throw new NotAllowed(`"${unknown}" is not among the options.`);
  if (values.length < min_values || values.length > max_values) {
    throw new NotAllowed(`Choose from ${min_values} to ${max_values} of the options.`);
  }
  return values;
}

/** The data of a press or a choice. A user select takes the ids of some of `people`. */
export function controlData(control: Control, values: readonly string[], people: () => Member[]): object {
  const data = { component_type: control.type, custom_id: control.custom_id };
  if (control.type === ComponentType.Button) return data;
  if (control.type === ComponentType.StringSelect)
    return { ...data, values: chosen(control, control.options, values) };
  const named = people().filter(({ user }) => values.includes(user.id));
  const options = named.map(({ user }) => ({ value: user.id }));
  // Discord resolves nothing for a select that was emptied.
  return {
    ...data,
    values: chosen(control, options, values),
    ...(named.length > 0 && { resolved: resolvePeople(named) }),
  };
}

function fill({ label, component: input }: Field, answers: Answers): object {
  const { type, custom_id } = input;
  const answer = answers[custom_id];
  if (input.type === ComponentType.StringSelect) {
    const values = [answer ?? input.options.filter((it) => it.default).map((it) => it.value)].flat();
    return {
      type,
      custom_id,
      values: input.required === false && !values.length ? [] : chosen(input, input.options, values),
    };
  }
  const value = String(answer ?? input.value ?? '');
  if (value === '' && input.required) throw new NotAllowed(`"${label}" must be filled in.`);
  if (value !== '' && (value.length < input.min_length || value.length > input.max_length)) {
    throw new NotAllowed(`"${label}" takes ${input.min_length} to ${input.max_length} characters.`);
  }
  return { type, custom_id, value };
}

/** The data of a form that was sent. An input without an answer keeps the value that it was shown with. */
export const formData = ({ custom_id, components }: FormBody, answers: Answers): object => ({
  custom_id,
  components: components.map((it) => ({
    type: it.type,
    ...('component' in it && { component: fill(it, answers) }),
  })),
});
