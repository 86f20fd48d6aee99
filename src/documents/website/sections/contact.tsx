import { ClipboardPen, Mail, Phone, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { contactWords, type ContactWay } from '../../../shared/wording/contact';
import { countersWords, type Counter } from '../../../shared/wording/counters';
import type { PageProps } from '../../public-site-data';
import { AsOf, Band, Heading, Mark } from '../../parts';

const icons = { signUp: ClipboardPen, email: Mail, phone: Phone, payment: Wallet };

export function Contact({ data }: PageProps): ReactNode {
  const contact = contactWords(data);
  const registration = countersWords(data, data.counts);
  return (
    <Band id="contact">
      <Heading {...contact} />
      <div className="columns ways">
        {contact.ways.map((way) => (
          <Way key={way.kind} {...way} />
        ))}
      </div>

      <Heading {...registration} />
      <div className="card scoreboard">
        {registration.counters.map((counter) => (
          <Count key={counter.division} {...counter} />
        ))}
        <div data-counter="waitlist" className="waitlist">
          <h3 className="display">{registration.waitlist.name}</h3>{' '}
          <p className="display large count tinted">{registration.waitlist.count}</p>
        </div>
      </div>
      <AsOf data={data} />
    </Band>
  );
}

function Way({ kind, name, text, uri }: ContactWay): ReactNode {
  const Icon = icons[kind];
  const Card = uri ? 'a' : 'p';
  return (
    <Card href={uri} className="card way">
      <Icon />
      <span className="eyebrow tinted">{name}</span> <span className="display">{text}</span>
    </Card>
  );
}

function Count({ division, name, registered, maxTeams, room }: Counter): ReactNode {
  return (
    <div data-counter={division} className={division}>
      <h3 className="display tinted with-icon">
        <Mark division={division} /> {name}
      </h3>{' '}
      <p className="display count">
        <b>{registered}</b> of {maxTeams}
      </p>{' '}
      <p>{room}</p>
      <div className="places">
        {Array.from({ length: maxTeams }, (_, place) => (
          <span key={place} className={place < registered ? 'taken' : undefined} />
        ))}
      </div>
    </div>
  );
}
