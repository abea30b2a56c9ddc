import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { FormBody } from '../standin/rules/form.js';
import { Channel } from './channel.js';
import { Composer } from './composer.js';
import { connect, type Act, type Status } from './connection.js';
import { useFocusKept } from './focus.js';
import { Form } from './form.js';
import { Header } from './header.js';
import { RoomContext } from './room.js';

/** The whole page. */
export function App(): VNode {
  const [{ scene, online }, setStatus] = useState<Status>({ scene: undefined, online: true });
  const [form, setForm] = useState<FormBody>();
  const [line, setLine] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const send = useMemo(() => connect(setStatus), []);
  useFocusKept(input, form !== undefined);

  const act: Act = async (action) => {
    const outcome = await send(action);
    if (outcome.form) setForm(outcome.form);
    return outcome;
  };

  function compose(text: string): void {
    setLine(text);
    input.current?.focus();
  }

  return (
    <div class="app">
      {!online && (
        <p class="offline" role="alert">
          The playground has stopped. Start it again in your terminal, and this page will reconnect.
        </p>
      )}
      {scene && (
        <RoomContext.Provider value={{ scene, online, act, compose }}>
          <Header />
          <Channel key={`${scene.me.id} ${scene.place}`} />
          <Composer line={line} setLine={setLine} input={input} />
          {form && <Form form={form} onClose={() => setForm(undefined)} />}
        </RoomContext.Provider>
      )}
    </div>
  );
}
