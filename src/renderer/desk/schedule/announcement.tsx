import { useState, type ReactNode } from 'react';
import { limits } from '../../../tournament/season';
import { Button } from '../../ui/button';
import { Field, focusOnce } from '../../ui/field';
import { useDesk } from '../context';
import { Panel, Task } from '../layout';

export function Announcement(): ReactNode {
  const { facts, run, openTask } = useDesk();
  const { announcement } = facts;
  const ask = { heading: 'Clear the announcement?', lines: [announcement ?? ''], yes: 'Clear it' };
  return (
    <Panel heading={announcement ? 'On the lobby screen now' : 'No announcement'}>
      <p className={announcement ? 'text-lead font-bold text-accent' : 'text-ice'}>
        {announcement ?? 'An announcement stays on the lobby screen until you clear it.'}
      </p>
      <div className="flex flex-wrap gap-6 pt-2 *:min-h-24 *:min-w-48">
        <Button tone="primary" onClick={() => openTask({ kind: 'announcement', start: '' })}>
          Write an announcement
        </Button>
        {announcement && (
          <>
            <Button onClick={() => openTask({ kind: 'announcement', start: announcement })}>
              Edit
            </Button>
            <Button onClick={() => run({ type: 'announce', text: '' }, { ask })}>Clear</Button>
          </>
        )}
      </div>
    </Panel>
  );
}

export function WriteAnnouncement({ start }: { start: string }): ReactNode {
  const { run, closeTask } = useDesk();
  const [text, setText] = useState(start);
  return (
    <Task heading="Announcement">
      <form
        className="flex flex-col gap-6"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() !== '') run({ type: 'announce', text }, { onDone: closeTask });
        }}
      >
        <Field
          label={`Words for the lobby (${text.length} of ${limits.announcement} characters)`}
          autoCapitalize="sentences"
          maxLength={limits.announcement}
          ref={focusOnce}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {/* The whole of it, which the field is too short to show. */}
        <p className="min-h-28 text-fact font-bold text-accent">{text}</p>
        <Button type="submit" tone="primary" disabled={text.trim() === ''}>
          Post it
        </Button>
      </form>
    </Task>
  );
}
