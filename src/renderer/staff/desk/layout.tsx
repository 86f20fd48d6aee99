import { ArrowLeft, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '../../../tournament/calendar';
import type { Division, DivisionId } from '../../../tournament/division';
import { useRinkTime } from '../../input/clock';
import { Button } from '../../ui/button';
import { DivisionMark } from '../../ui/division';
import { useDesk } from './context';

export function Header(props: { heading: string; back: string; onBack: () => void }): ReactNode {
  const { today } = useRinkTime();
  return (
    <header className="flex items-center gap-8 px-12 pt-6 pb-4">
      <Button className="shrink-0" onClick={props.onBack}>
        <ArrowLeft /> {props.back}
      </Button>
      <h1 className="display flex-1 text-lead">{props.heading}</h1>
      <p className="shrink-0 font-bold text-ice">{formatTime(today.time)}</p>
    </header>
  );
}

export interface Tab {
  name: string;
  icon?: LucideIcon;
}

export function Tabs(props: {
  tabs: Tab[];
  current?: string;
  onChoose: (name: string) => void;
}): ReactNode {
  return (
    <nav className="flex gap-3 px-12 pb-3">
      {props.tabs.map(({ name, icon: Icon }) => (
        <Button
          key={name}
          aria-pressed={name === props.current}
          className="flex-auto"
          onClick={() => props.onChoose(name)}
        >
          {Icon && <Icon />} {name}
        </Button>
      ))}
    </nav>
  );
}

/** The part that scrolls, between a header and a footer that stay. */
export function Body({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls by keys too.
      tabIndex={0}
      className="flex min-h-0 flex-1 scroll-py-4 flex-col gap-6 overflow-y-auto px-12 pt-3 pb-6 -outline-offset-4!"
    >
      {children}
    </div>
  );
}

/** One job on the whole screen. Back leaves it with nothing saved. */
export function Task(props: {
  heading: string;
  /** What Back does in a later step of a task. By default it closes the task. */
  onBack?: () => void;
  footer?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { closeTask } = useDesk();
  return (
    <>
      <Header heading={props.heading} back="Back" onBack={props.onBack ?? closeTask} />
      <Body>{props.children}</Body>
      {props.footer && (
        <footer className="flex gap-6 px-12 pt-2 pb-8 *:min-h-24">{props.footer}</footer>
      )}
    </>
  );
}

interface PanelProps {
  heading: string;
  division?: DivisionId;
  /** A past season's divisions, for the division's mark. */
  divisions?: Division[];
  /** A button beside the heading. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel(props: PanelProps): ReactNode {
  const { heading, division, divisions, action, className = '', children } = props;
  return (
    <section
      aria-label={heading}
      className={`flex min-w-0 flex-col gap-4 rounded-4xl bg-dusk p-6 ${className}`}
    >
      <div className="flex items-center justify-between gap-4">
        <h2 className="display flex items-center gap-3 text-fact">
          {division && <DivisionMark division={division} divisions={divisions} />} {heading}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Something that staff must not miss, with the buttons that deal with it. */
export function Warning(props: {
  isGrave?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      role="alert"
      className={`flex flex-wrap items-center justify-end gap-x-5 gap-y-3 rounded-3xl px-6 py-3 font-bold text-night ${props.isGrave ? 'bg-stop' : 'bg-caution'}`}
    >
      <TriangleAlert className="size-10 shrink-0" />
      <p className="flex-1 basis-3/5">{props.children}</p>
      <div className="flex gap-4 empty:hidden">{props.actions}</div>
    </div>
  );
}

/** One answer to the question in a task's heading, with what it leads to. */
export function Option(props: {
  name: string;
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Button className="shrink-0 flex-col py-7" onClick={props.onClick}>
      <span className="max-w-full text-fact">{props.name}</span>{' '}
      <span className="max-w-full font-medium text-ice">{props.children}</span>
    </Button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly Value[];
  /** No button is pressed if it is none of the options. */
  chosen: unknown;
  nameOf: (option: Value) => string;
  onChoose: (option: Value) => void;
}

/** A row of buttons in place of a select, whose list is too small for a finger. */
export function Choice<Value>(props: ChoiceProps<Value>): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-small font-bold text-ice">{props.label}</legend>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(19rem,45%),1fr))] gap-3">
        {props.options.map((option, index) => (
          <Button
            key={index}
            aria-pressed={option === props.chosen}
            onMouseDown={keepKeyboard}
            onClick={() => props.onChoose(option)}
          >
            {props.nameOf(option)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** Stops a button from taking a field's focus, so that the keyboard stays up. */
export function keepKeyboard(event: { preventDefault: () => void }): void {
  event.preventDefault();
}
