/** The person behind a command or a press, and where and when they acted. */
export interface Caller {
  /** The interaction's id. A second delivery of one interaction has the same id, and counts once. */
  readonly requestId: string;
  readonly at: Date;
  readonly userId: string;
  /** What the server calls them. It is people's text. */
  readonly name: string;
  /** Null in direct messages, and wherever they use Labmate through their own account alone. */
  readonly serverId: string | null;
  readonly channelId: string;
  /** The language that they are answered in, such as `pt-BR`. Left out, it is English. */
  readonly language?: string;
  /** In a thread, the channel that it hangs from. Elsewhere, `channelId`. */
  readonly homeChannelId: string;
  /** Their roles in the server, with @everyone, whose id is the server's. Empty where `serverId` is null. */
  readonly roleIds: readonly string[];
  /** The role whose holders are their server's teachers, if it names one. */
  readonly teachersRoleId?: string | null;
  /** May manage messages here, and so end a channel's round. */
  readonly moderator: boolean;
  /** May manage the server, and so change its settings. */
  readonly manager: boolean;
  /** Await it before changing anything after a wait. It rejects if the caller can no longer be answered. */
  readonly confirm?: (() => Promise<void> | undefined) | undefined;
}

/** Someone whom the caller chose in a select. One who is not in the server has no roles. */
export interface ChosenPerson extends Pick<Caller, 'name' | 'roleIds'> {
  readonly id: string;
  readonly bot: boolean;
}

/** The caller for a further write of the same interaction. An id counts once, so each `step` has one of its own. */
export const inStep = (caller: Caller, step: string): Caller => ({
  ...caller,
  requestId: `${caller.requestId}.${step}`,
});

/** Whether someone may do a teacher's work here, such as changing the server's decks or seeing a hidden one. */
export const isTeacher = ({ manager, roleIds, teachersRoleId }: Caller): boolean =>
  manager || roleIds.some((id) => id === teachersRoleId);
