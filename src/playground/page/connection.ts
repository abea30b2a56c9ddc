import type { Action } from '../actions.js';
import type { News, Completion, Venue, Scene } from '../protocol.js';

const RETRY_MS = 1000;
const STOPPED: Completion = { problem: 'The playground is not running. Start it again in your terminal.' };

/** Does something as the visitor, and resolves once the bot has responded. */
export type Act = (action: Action) => Promise<Completion>;

/** What the page knows. The scene stays on show while the server is away. */
export interface Status {
  readonly scene: Scene | undefined;
  readonly online: boolean;
}

/** The scene after a piece of news. An edited message keeps its place. */
function after(scene: Scene | undefined, news: News): Scene | undefined {
  if (news.kind === 'scene') return news.scene;
  if (!scene || 'ticket' in news) return scene;
  if (news.kind === 'gone') return { ...scene, posts: scene.posts.filter(({ id }) => id !== news.id) };
  const index = scene.posts.findIndex(({ id }) => id === news.post.id);
  return { ...scene, posts: index < 0 ? [...scene.posts, news.post] : scene.posts.with(index, news.post) };
}

/** Each tab remembers who it is, so that two tabs can be two people. */
const seatOfTab = (): Action => ({
  kind: 'sit',
  name: sessionStorage.getItem('name') ?? '',
  place: (sessionStorage.getItem('place') ?? 'channel') as Venue,
  locale: navigator.language,
});

/** Connects to the server, and again whenever it comes back. `show` is called with each new status. */
export function connect(show: (status: Status) => void): Act {
  const waiting = new Map<number, (outcome: Completion) => void>();
  let socket: WebSocket;
  let scene: Scene | undefined;
  let tickets = 0;

  const act: Act = (action) => {
    if (socket.readyState !== WebSocket.OPEN) return Promise.resolve(STOPPED);
    const ticket = ++tickets;
    socket.send(JSON.stringify({ ticket, action }));
    return new Promise((resolve) => waiting.set(ticket, resolve));
  };

  function hear(news: News): void {
    if ('ticket' in news) {
      waiting.get(news.ticket)?.(news.outcome);
      waiting.delete(news.ticket);
      return;
    }
    if (news.kind === 'scene') {
      sessionStorage.setItem('name', news.scene.me.name);
      sessionStorage.setItem('place', news.scene.place);
    }
    scene = after(scene, news);
    show({ scene, online: true });
  }

  function open(): void {
    socket = new WebSocket(`ws://${location.host}`);
    socket.onopen = () => void act(seatOfTab());
    socket.onmessage = ({ data }: MessageEvent<string>) => hear(JSON.parse(data) as News);
    socket.onclose = () => {
      for (const resolve of waiting.values()) resolve(STOPPED);
      waiting.clear();
      show({ scene, online: false });
      setTimeout(open, RETRY_MS);
    };
  }

  open();
  return act;
}
