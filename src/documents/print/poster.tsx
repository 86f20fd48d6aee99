import type { CSSProperties, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import scene from '../../shared/art/scene.css?inline';
import { shortAddress } from '../../shared/site-address';
import { contactWords } from '../../shared/wording/contact';
import { datesText, hoursLines } from '../../shared/wording/dates';
import { detailsWords, MAP_CAPTION } from '../../shared/wording/details';
import { venueText } from '../../shared/wording/footer';
import { invitationWords } from '../../shared/wording/invitation';
import { costStatement, hasPolicy, policyWords } from '../../shared/wording/policy';
import { siteCode, tournamentCode, type QrLink } from '../../shared/wording/qr-links';
import { isShown } from '../../shared/wording/sections';
import { Refused } from '../../tournament/refused';
import { DivisionMark, divisionTint } from '../division';
import { artStyle, asDataUrl } from '../page-assets';
import { isTournamentOver, type PageProps, type PublicSiteData } from '../public-site-data';
import { Scene } from '../scene';
import base from '../styles/base.css?inline';
import posterStyles from '../styles/poster.css?inline';
import sponsorRow from '../styles/sponsor-row.css?inline';
import { Unbroken } from '../unbroken';
import { accentStyle } from '../website/page';
import { ChampionsList } from './champions-list';
import { fitted } from './fitted';
import { paperOf, printableAddress, PrintedCode } from './paper';
import { CHAMPIONS_HEIGHT, posterZoom, titleHeight } from './poster-zoom';
import { SponsorRow } from './sponsor-row';

/** More codes in a row would be too small to scan. */
const MOST_CODES = 6;

/** The poster: one Letter page for a shop window. After the last game it shows the champions. */
export function poster({ data, assets }: PageProps): string {
  const { content } = data;
  const isOver = isTournamentOver(data);
  if (isOver && data.champions.length === 0) {
    throw new Refused(
      'The tournament is over, and there are no champions to show. For a poster of the next one, set its date.',
    );
  }
  const hours = isOver ? [] : hoursLines(data.date, data.slots);
  const sizes = {
    '--beside-peaks': `${80 + 21 * hours.length}px`,
    '--zoom': posterZoom({ data, assets }, hours.length),
  };
  return paperOf(
    content.title,
    `${base}${scene}${posterStyles}${sponsorRow}${assets.css}${artStyle(asDataUrl, content)}${accentStyle(content)}`,
    renderToStaticMarkup(
      <main className="poster" style={sizes as CSSProperties}>
        <header>
          <PosterScene data={data} assets={assets} hours={hours} />
          {isOver ? (
            <ChampionsList data={data} width={686} height={CHAMPIONS_HEIGHT} />
          ) : (
            <WhoPlays data={data} />
          )}
        </header>
        {!isOver && <HowToEnter data={data} />}
        <div className="codes">
          {codesOf(data, isOver).map(({ address, ...code }) => (
            <PrintedCode key={code.caption} {...code}>
              {address}
            </PrintedCode>
          ))}
        </div>
        <LongAddress url={content.website.url} />
        <SponsorRow content={content} images={assets.images} />
      </main>,
    ),
  );
}

function PosterScene({ data, assets, hours }: PageProps & { hours: string[] }): ReactNode {
  const { content, date, slots } = data;
  const { images } = assets;
  const { title, subtitle } = content;
  const [dates, place] = [datesText(date, slots), venueText(content)];
  const height = titleHeight({ data, assets });
  return (
    <Scene logo={images.logo} photo={images.heroPhoto}>
      <h1 style={fitted(title, { width: 700, height, most: title.length > 14 ? 106 : 150 })}>
        <Unbroken text={title} />
      </h1>
      <p className="tagline" style={fitted(subtitle, { width: 686, height: 50, most: 24 })}>
        <Unbroken text={subtitle} />
      </p>
      <div className="beside-peaks">
        <p className="display tinted" style={fitted(dates, { width: 560, height: 48, most: 44 })}>
          {dates}
        </p>
        <b style={fitted(place, { width: 520, height: 48, most: 22 })}>{place}</b>
        {hours.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Scene>
  );
}

function WhoPlays({ data }: { data: PublicSiteData }): ReactNode {
  if (!isShown(data.content, 'details')) return null;
  const { divisions } = invitationWords(data);
  const { format } = detailsWords(data).cards;
  return (
    <div className="who-plays">
      <ul className={divisions.length > 4 ? 'many' : undefined}>
        {divisions.map(({ division, name, teams }) => (
          <li key={division} style={divisionTint(data.divisions, division)}>
            <DivisionMark divisions={data.divisions} division={division} />
            <p>
              <b className="display tinted">{name || teams}</b> {name && teams}
            </p>
          </li>
        ))}
      </ul>
      <p>{[format.lead, ...format.lines.map(({ text }) => text)].join(' · ')}</p>
    </div>
  );
}

function HowToEnter({ data }: { data: PublicSiteData }): ReactNode {
  const { content, isInviting } = data;
  const { heading, deadline, ways } = contactWords(data);
  const cost = costStatement(content.payment);
  const showsPolicy = isShown(content, 'policy') && hasPolicy(content);
  const statements = showsPolicy
    ? [cost, policyWords(data).headline]
    : content.payment.fee
      ? [cost]
      : [];
  const payment = new Set(statements.map(({ lead, fact }) => `${lead} ${fact}`));
  const hasRegister = isShown(content, 'register');
  const facts = [
    ...(isInviting ? payment : []),
    ...ways.map(({ name, text, uri }) => hasRegister && !uri && `${name}: ${text}`),
  ].filter(Boolean);
  return (
    <section>
      {hasRegister && <h2>{heading}</h2>}
      <p>
        {hasRegister && deadline && (
          <b>
            {deadline}
            {facts.length > 0 && ' · '}
          </b>
        )}
        {facts.join(' · ')}
      </p>
    </section>
  );
}

/** The site's address gets a line of its own if it does not fit under its code. */
function LongAddress({ url }: { url: string | undefined }): ReactNode {
  if (!url || printableAddress(url)) return null;
  return <p className="long-address">Web site: {shortAddress(url)}</p>;
}

/** The poster's QR codes, the most useful first. */
function codesOf(data: PublicSiteData, isOver: boolean): (QrLink & { address?: string })[] {
  const { content } = data;
  const site = siteCode(content);
  const siteCodes = site
    ? [{ text: site.text, caption: 'Web site', address: printableAddress(site.text) }]
    : [];
  if (isOver) return siteCodes;

  const { mapLink } = content.venue;
  const ways = isShown(content, 'register') ? contactWords(data).ways : [];
  return [
    ...ways.flatMap(({ name, text, uri }) => {
      if (!uri) return [];
      return {
        text: uri,
        caption: name,
        address: uri.startsWith('http') ? printableAddress(uri) : text,
      };
    }),
    ...siteCodes,
    ...(mapLink ? [{ text: mapLink, caption: MAP_CAPTION }] : []),
    tournamentCode(data),
  ].slice(0, MOST_CODES);
}
