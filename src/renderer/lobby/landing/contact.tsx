import type { ReactNode } from 'react';
import type { RegistrationCounts } from '../../../shared/registration-counts';
import { contactWords, type ContactWay, type ContactWords } from '../../../shared/wording/contact';
import { countersWords } from '../../../shared/wording/counters';
import type { EventFacts } from '../../../shared/wording/event-facts';
import { isShown } from '../../../shared/wording/sections';
import { OneLine } from '../../ui/one-line';
import { QrCode } from '../../ui/qr-code';
import { Heading, SceneScreenful, Screenful } from '../loop/screenful';
import { Counters } from './counters';
import { SceneTitle } from './scene-title';

export function Contact({
  facts,
  counts,
}: {
  facts: EventFacts;
  counts: RegistrationCounts;
}): ReactNode {
  return (
    <>
      {isShown(facts.content, 'register') && <ContactWays {...contactWords(facts)} />}
      {isShown(facts.content, 'counters') && <Counters {...countersWords(facts, counts)} />}
    </>
  );
}

function ContactWays({ eyebrow, heading, deadline, ways }: ContactWords): ReactNode {
  if (ways.length === 0) {
    return (
      <SceneScreenful>
        <p className="eyebrow text-accent">{eyebrow}</p>
        <SceneTitle as="h2" text={heading} />
        {deadline && <p className="display text-heading text-accent">{deadline}</p>}
      </SceneScreenful>
    );
  }
  return (
    <Screenful>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      {deadline && <p className="display -mt-2 text-lead text-accent">{deadline}</p>}
      <ul
        className={`flex flex-1 justify-center ${ways.length > 3 ? 'gap-6 portrait:grid portrait:grid-cols-2' : 'gap-10 portrait:flex-col'}`}
      >
        {ways.map((way) =>
          ways.length > 1 ? (
            <ContactCard key={way.kind} {...way} />
          ) : (
            <OnlyWay key={way.kind} {...way} />
          ),
        )}
      </ul>
    </Screenful>
  );
}

function OnlyWay({ name, text, uri, scan }: ContactWay): ReactNode {
  return (
    <li className="flex min-w-0 flex-1 items-center justify-center gap-16 rounded-4xl bg-dusk px-16 py-8 portrait:flex-col portrait:text-center">
      {uri && <QrCode text={uri} label={`QR code: ${name}`} className="size-130" />}
      <div className="flex w-full min-w-0 flex-col gap-4">
        <h3 className="eyebrow text-accent">{name}</h3>
        <OneLine text={text} className="flex-none text-poster" />
        {uri && <p className="text-lead text-balance text-ice">{scan}</p>}
      </div>
    </li>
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
