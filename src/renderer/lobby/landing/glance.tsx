import type { ReactNode } from 'react';
import {
  GLANCE_NOTE,
  roundStartsText,
  type GlanceDay,
  type GlanceRow,
} from '../../../shared/wording/glance';
import { formatTime } from '../../../tournament/calendar';
import type { TimeSpan } from '../../../tournament/days';
import type { TournamentTime } from '../../../tournament/format';
import { useRinkTime } from '../../input/clock';
import { DivisionMark, useDivisionColor } from '../../ui/division';
import { Heading, SceneScreenful, Screenful } from '../loop/screenful';

const HOUR = 60;

/** A round on the time line, and the key beside its name. */
const phaseStyles = {
  preliminary: 'bg-current',
  playoffs: 'border-[0.25rem] border-current',
  final: 'bg-snow',
};

const columns = 'grid items-center gap-x-8 px-8 landscape:grid-cols-[22rem_1fr]';

/** One day on one screenful: a row for each division, with its times over a time line. */
export function Glance({ day }: { day: GlanceDay }): ReactNode {
  const { time } = useRinkTime();
  const isOver = time >= day.end;
  const [row] = day.rows;
  const [only, second] = day.rows.flatMap(({ entries }) => entries);
  // One line would be lost in a table.
  if (row && only && !second) {
    return (
      <SceneScreenful isOnRequest={isOver}>
        <p className="eyebrow text-accent">{day.eyebrow}</p>
        <h2 className="display text-heading">{day.heading}</h2>
        <p data-glance className="display text-poster leading-[1.15] text-accent">
          {row.title} <span className="block text-snow">{only.time}</span>
        </p>
        <p className="text-fact text-pretty text-ice">{roundStartsText(only)}</p>
        <p className="text-small text-frost">{GLANCE_NOTE}</p>
      </SceneScreenful>
    );
  }

  const hours = {
    start: Math.floor(day.start / HOUR) * HOUR,
    end: Math.ceil(day.end / HOUR) * HOUR,
  };
  return (
    <Screenful isOnRequest={isOver} className="gap-4!">
      <Heading eyebrow={day.eyebrow}>{day.heading}</Heading>
      <p className="text-fact text-ice">{day.summary}</p>
      <ul className="flex flex-1 flex-col gap-2">
        {day.rows.map((row) => (
          <GlanceItem key={row.title} {...row} hours={hours} now={time} rows={day.rows.length} />
        ))}
      </ul>
      <HourMarks hours={hours} />
      <p className="text-small text-frost">{GLANCE_NOTE}</p>
    </Screenful>
  );
}

interface ItemProps extends GlanceRow {
  hours: TimeSpan;
  now: TournamentTime;
  /** How many share the screenful. */
  rows: number;
}

function GlanceItem({ division, title, entries, hours, now, rows }: ItemProps): ReactNode {
  const color = useDivisionColor()(division);
  const size = rows > 4 ? 'text-fact' : rows > 2 ? 'text-name' : 'text-[calc(4rem*var(--fit))]';
  return (
    <li
      data-glance
      className={`${columns} flex-1 gap-y-3 rounded-2xl bg-dusk portrait:content-center ${rows > 4 ? 'py-2' : 'py-[0.3em] portrait:py-[0.6em]'} ${size}`}
      style={color}
    >
      <h3 className="display flex items-center gap-4">
        <DivisionMark division={division} />
        <span className={title.length > 14 ? 'text-[max(1.75rem,0.8em)]' : ''}>{title}</span>
      </h3>{' '}
      <div className="flex flex-col justify-center gap-[0.25em] self-stretch">
        <div className="flex flex-wrap gap-y-2 landscape:*:min-w-1/3 portrait:justify-between portrait:gap-x-8">
          {entries.map(({ phase, name, time }) => (
            <p key={phase} className={`flex gap-x-3 ${rows > 4 ? 'items-center' : 'flex-col'}`}>
              <span className="flex items-center gap-2 text-[max(1.75rem,0.55em)] text-frost">
                <span
                  className={`size-[0.7em] shrink-0 rounded-md ${phaseStyles[phase]}`}
                  style={color}
                />
                {name}
              </span>{' '}
              <span className="display text-snow">{time} </span>
            </p>
          ))}
        </div>
        <div
          className={`relative max-h-24 min-h-[0.35em] flex-1 rounded-lg bg-night ${rows > 4 ? '' : 'portrait:min-h-[1.2em]'}`}
        >
          {entries.flatMap(({ phase, spans }) =>
            spans.map((span) => (
              <span
                key={`${phase} ${span.start}`}
                className={`absolute inset-y-0 rounded-lg ${phaseStyles[phase]} ${span.end <= now ? 'opacity-30' : ''}`}
                style={{
                  left: percentAlong(hours, span.start),
                  right: `calc(100% - ${percentAlong(hours, span.end)} + 0.125rem)`,
                }}
              />
            )),
          )}
        </div>
      </div>
    </li>
  );
}

function HourMarks({ hours }: { hours: TimeSpan }): ReactNode {
  const count = (hours.end - hours.start) / HOUR;
  const step = Math.ceil(count / 7);
  const marks = Array.from(
    { length: Math.ceil(count / step) },
    (_, at) => hours.start + at * step * HOUR,
  );
  return (
    <div aria-hidden className={`${columns} -mt-3`}>
      <div className="relative h-[2.25rem] text-small text-frost landscape:col-start-2">
        {marks.map((mark) => (
          <span
            key={mark}
            className="absolute border-l-[0.125rem] border-ridge pl-2 whitespace-nowrap"
            style={{ left: percentAlong(hours, mark) }}
          >
            {formatTime(mark).replace(':00', '')}{' '}
          </span>
        ))}
      </div>
    </div>
  );
}

function percentAlong({ start, end }: TimeSpan, time: TournamentTime): string {
  return `${(100 * (time - start)) / (end - start)}%`;
}
