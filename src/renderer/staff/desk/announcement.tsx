import { useState, type ReactNode } from 'react';
import { limits } from '../../../tournament/season';
import { announcementOn } from '../../../tournament/season-date';
import { useRinkTime } from '../../input/clock';
import { Button } from '../../ui/button';
import { Field, focusOnce } from '../../ui/field';
import { useDesk } from './context';
import { keepKeyboard, Task } from './layout';

/** The words that the lobby shows now, if any. */
export function useAnnouncement(): string | null {
  const { lastDay, today } = useRinkTime();
  return announcementOn(useDesk().facts, lastDay, today.date);
}

export function Announce(): ReactNode {
  const { run, closeTask } = useDesk();
  const posted = useAnnouncement();
  const [text, setText] = useState('');
  const confirmation = {
    heading: 'Clear the announcement?',
    lines: [posted ?? ''],
    yes: 'Clear it',
  };
  return (
    <Task heading="Announce">
      {posted && (
        <div className="flex items-center gap-4 rounded-4xl bg-dusk px-6 py-4 *:not-first:shrink-0">
          <p className="flex-1">
            <span className="text-ice">On the lobby screen now:</span> <b>{posted}</b>
          </p>
          <Button onMouseDown={keepKeyboard} onClick={() => setText(posted)}>
            Edit
          </Button>
          <Button
            onMouseDown={keepKeyboard}
            onClick={() => run({ type: 'announce', text: '' }, { confirmation, onDone: closeTask })}
          >
            Clear
          </Button>
        </div>
      )}
      <form
        className="flex flex-col gap-4"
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
        <p className="min-h-24 font-bold text-accent">{text}</p>
        <Button type="submit" tone="primary" disabled={text.trim() === ''}>
          Post it
        </Button>
      </form>
    </Task>
  );
}
