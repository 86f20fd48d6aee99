import { ClipboardPen, Mail, Phone, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { contactWords, type ContactWay } from '../../../shared/wording/contact';
import { countersWords } from '../../../shared/wording/counters';
import { isShown } from '../../../shared/wording/sections';
import { DivisionMark, divisionTint } from '../../division';
import type { PageProps, PublicSiteData } from '../../public-site-data';
import { Unbroken } from '../../unbroken';
import { AsOf } from '../freshness';
import { Band, Heading } from '../layout';

const icons = { signUp: ClipboardPen, email: Mail, phone: Phone, payment: Wallet };

export function Contact({ data }: PageProps): ReactNode {
  const { ways, deadline, ...heading } = contactWords(data);
  return (
    <Band id="contact">
      {isShown(data.content, 'register') && (
        <>
          <Heading {...heading} />
          {deadline && <p className="display tinted">{deadline}</p>}
          <div className="columns ways">
            {ways.map((way) => (
              <Way key={way.kind} {...way} />
            ))}
          </div>
        </>
      )}
      {isShown(data.content, 'counters') && <Counters data={data} />}
    </Band>
  );
}

function Way({ kind, name, text, uri }: ContactWay): ReactNode {
  const Icon = icons[kind];
  const Card = uri ? 'a' : 'p';
  return (
    <Card href={uri} className="card way">
      <Icon />
      <span className="eyebrow tinted">{name}</span>{' '}
      <span className="display">
        <Unbroken text={text} />
      </span>
    </Card>
  );
}

function Counters({ data }: { data: PublicSiteData }): ReactNode {
  const { counters, waitlist, ...heading } = countersWords(data, data.counts);
  return (
    <>
      <Heading {...heading} />
      <div className="card scoreboard">
        {counters.map(({ division, name, registered, maxTeams, room }) => (
          <div key={division} style={divisionTint(data.divisions, division)}>
            <h3 className="display tinted with-icon">
              <DivisionMark divisions={data.divisions} division={division} /> {name}
            </h3>{' '}
            <p className="display count">
              <b>{registered}</b> of {maxTeams}
            </p>{' '}
            {room && <p>{room}</p>}
          </div>
        ))}
        <p className="display waitlist">
          {waitlist.name} <span className="count tinted">{waitlist.count}</span>
        </p>
      </div>
      <AsOf />
    </>
  );
}
