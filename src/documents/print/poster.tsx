import type { ReactNode } from 'react';
import { shortAddress } from '../../shared/site-address';
import { contactWords } from '../../shared/wording/contact';
import { detailsWords, invitationWords } from '../../shared/wording/details';
import { siteCode } from '../../shared/wording/qr-links';
import { policyWords } from '../../shared/wording/policy';
import type { PageProps } from '../public-site-data';
import { accentStyle } from '../website/page';
import { Mark, Photo } from '../parts';
import base from '../styles/base.css?inline';
import paper from '../styles/paper.css?inline';
import { fitted } from './fitted';
import { paperOf, PrintedCode } from './paper';

/** One Letter page for a shop window or a notice board. */
export function poster(props: PageProps): string {
  const { content } = props.data;
  return paperOf(
    content.title,
    `${base}${paper}${props.assets.css}${accentStyle(content)}`,
    <main className="letter poster">
      <Invitation {...props} />
      <HowToEnter {...props} />
    </main>,
  );
}

function Invitation({ data: { content, date, slots, day }, assets }: PageProps): ReactNode {
  const { title, subtitle, venue } = content;
  const { logo, heroPhoto } = assets.images;
  const { when, format } = detailsWords(content, date, slots, day).cards;
  const place = [venue.name, venue.location].filter(Boolean).join(', ');
  return (
    <header className={heroPhoto ? 'night photographed' : 'night'}>
      <Photo image={heroPhoto} className="photo" />
      <Photo image={logo} className="logo" />
      <h1 style={fitted(title, { width: 680, height: logo ? 160 : 215, most: 104 })}>{title}</h1>
      <p style={fitted(subtitle, { width: 500, height: 56, most: 23 })}>{subtitle}</p>
      <p className="display tinted day">{when.lead}</p>
      <p className="where" style={fitted(place, { width: 360, height: 64, most: 20 })}>
        <b>{when.lines}</b>
        <br />
        {place}
      </p>
      <ul className="divisions">
        {invitationWords(content, slots).divisions.map(({ division, name, teams }) => (
          <li key={division} className={`display tinted with-icon ${division}`}>
            <Mark division={division} /> {name} <span>{teams}</span>
          </li>
        ))}
        <li>
          {format.lead} · {format.lines[0]}
        </li>
      </ul>
    </header>
  );
}

function HowToEnter({ data: { content, date, slots } }: PageProps): ReactNode {
  const { heading, ways } = contactWords(content);
  const { calendar } = detailsWords(content, date, slots);
  const { due, terms } = policyWords(content);
  const payment = [...terms.slice(0, 1), due].map(({ lead, fact }) => `${lead} ${fact}`);
  const site = siteCode(content);
  return (
    <>
      <section>
        <h2>{heading}</h2>
        <p>{payment.join(' · ')}</p>
      </section>
      <div className="codes">
        {site && (
          <PrintedCode text={site.text} caption="Web site">
            {shortAddress(site.text)}
          </PrintedCode>
        )}
        {ways.map(
          ({ kind, name, text, uri }) =>
            uri && (
              <PrintedCode key={kind} text={uri} caption={name}>
                {text}
              </PrintedCode>
            ),
        )}
        <PrintedCode text={calendar.event} caption={calendar.caption} />
      </div>
    </>
  );
}
