import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Scene } from '../protocol.js';
import type { Act } from './connection.js';

/** What every part of the page may need. */
export interface Room {
  readonly scene: Scene;
  /** Whether the server can be reached. */
  readonly online: boolean;
  readonly act: Act;
  /** Puts a line in the message box. */
  readonly compose: (line: string) => void;
}

/** Hands the room down to the parts of the page. */
export const RoomContext = createContext<Room | undefined>(undefined);

/** The room that this part of the page is drawn in. */
export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error('This part of the page is outside a room.');
  return room;
}
