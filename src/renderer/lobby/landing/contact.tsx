import type { ReactNode } from 'react';
import type { RegistrationCounts } from '../../../shared/content';
import { contactWords, type ContactWay } from '../../../shared/wording/contact';
import { useContent } from '../../input/connection';
import { Heading, Screenful } from '../loop/screenful';
import { OneLine } from '../../ui/one-line';
import { QrCode } from '../../ui/qr-code';
import { Counters } from './counters';

export function Contact({ counts }: { counts: RegistrationCounts }): ReactNode {
  const { eyebrow, heading, ways } = contactWords(useContent());
  return (
    <>
      <Screenful>
        <Heading eyebrow={eyebrow}>{heading}</Heading>
        <ul
          className={`flex flex-1 justify-center ${ways.length > 3 ? 'gap-6 portrait:grid portrait:grid-cols-2' : 'gap-10 portrait:flex-col'}`}
        >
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
      {uri && (
        <div className="flex w-full items-end justify-center landscape:flex-2">
          <QrCode
            text={uri}
            label={`QR code: ${name}`}
            className="aspect-square w-100 max-w-full"
          />
        </div>
      )}
      <div className={`flex w-full flex-col gap-1 ${uri ? 'landscape:flex-1' : ''}`}>
        <h3 className="eyebrow text-accent">{name}</h3>
        <OneLine text={text} className="flex-none text-heading" />
        {uri && <p className="text-frost">{scan}</p>}
      </div>
    </li>
  );
}
