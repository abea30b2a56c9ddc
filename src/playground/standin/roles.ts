import type { APIRole } from 'discord-api-types/v10';
import { idOf } from './ids.js';

/** The id of a server's role, named with or without its `@`. That of @everyone is the server's own. */
export function roleIdIn(serverId: string, name: string): string {
  const key = name.replace(/^@/, '').toLowerCase();
  return key === 'everyone' ? serverId : idOf('role', serverId, key);
}

/** A role as an interaction describes it. */
export function describeRole(serverId: string, name: string): APIRole {
  const id = roleIdIn(serverId, name);
  return {
    id,
    name: id === serverId ? '@everyone' : name.replace(/^@/, ''),
    position: id === serverId ? 0 : 1,
    permissions: '0',
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    managed: false,
    mentionable: false,
    flags: 0,
  };
}
