import type { ReactNode } from 'react';
import type { RegistrationCounts } from '../../shared/content';
import { contactWords, type ContactWay } from '../../shared/wording/contact';
import { useContent } from '../kiosk/connection';
import { Heading, Screenful } from '../loop/screenful';
import { OneLine } from '../ui/one-line';
import { QrCode } from '../ui/qr-code';
import { Counters } from './counters';

export function Contact({ counts }: { counts: RegistrationCounts }): ReactNode {
  const { eyebrow, heading, ways } = contactWords(useContent());
  return (
    <>
      <Screenful>
        <Heading eyebrow={eyebrow}>{heading}</Heading>
        <ul className="flex flex-1 justify-center gap-10 portrait:flex-col">
          {ways.map((way) => (
            <ContactCard key={way.kind} {...way} />
          ))}
        </ul>
      </Screenful>
      <Counters {...counts} />
    </>
  );
}

function ContactCard({ kind, name, text, uri, scan }: ContactWay): ReactNode {
  return (
    <li
      className={`flex min-w-0 flex-col items-center justify-center gap-5 rounded-4xl bg-dusk p-7 text-center portrait:flex-auto ${kind === 'email' ? 'landscape:flex-3' : 'landscape:flex-2'}`}
    >
      {uri && <QrCode text={uri} label={`QR code: ${name}`} className="size-100" />}
      <div className="flex w-full flex-col gap-1">
        <h3 className="eyebrow text-accent">{name}</h3>
        <OneLine text={text} className="text-heading" />
        {uri && <p className="text-frost">{scan}</p>}
      </div>
    </li>
  );
}
