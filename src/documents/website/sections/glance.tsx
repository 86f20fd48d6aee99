import { Fragment, type ReactNode } from 'react';
import { GLANCE_NOTE, glanceDays } from '../../../shared/wording/glance';
import { SCHEDULE } from '../../../shared/wording/schedule';
import { DivisionMark, divisionTint } from '../../division';
import type { PublicSiteData } from '../../public-site-data';
import { Band } from '../layout';

/** Before the draw: who plays when on each day. */
export function Glance({ data }: { data: PublicSiteData }): ReactNode {
  const { divisions } = data;
  return (
    <Band id="schedule">
      <p className="eyebrow tinted">{SCHEDULE}</p>
      {glanceDays(data).map(({ heading, summary, rows }) => (
        <div key={heading} className="stack">
          <h2 className="part">{heading}</h2>
          <p className="quiet">{summary}</p>
          <ul className="card glance">
            {rows.map(({ division, title, entries }) => (
              <li key={title} style={divisionTint(divisions, division)}>
                <h3 className="display tinted with-icon">
                  <DivisionMark divisions={divisions} division={division} /> {title}
                </h3>
                <dl>
                  {entries.map(({ name, time }) => (
                    <Fragment key={name}>
                      <dt className="quiet">{name}</dt>
                      <dd>{time}</dd>
                    </Fragment>
                  ))}
                </dl>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p className="quiet">{GLANCE_NOTE}</p>
    </Band>
  );
}
