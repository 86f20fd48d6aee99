import type { ReactNode } from 'react';
import type { RegistrationCounts } from '../../shared/content';
import { useContent } from '../kiosk/connection';
import { Heading, Screenful } from '../loop/screenful';
import { OneLine } from '../ui/one-line';
import { QrCode } from '../ui/qr-code';
import { TO_BE_ANNOUNCED } from '../ui/words';
import { Counters } from './counters';
import { phoneCall, registrationMail } from './qr-texts';

export function Contact({ counts }: { counts: RegistrationCounts }): ReactNode {
  const { title, contact, payment } = useContent();
  const { email, phone } = contact;
  return (
    <>
      <Screenful>
        <Heading eyebrow="Contact the organizer">Register your team by e-mail or phone</Heading>
        <ul className="flex flex-1 justify-center gap-10 portrait:flex-col">
          <ContactCard
            name="E-mail"
            text={email}
            code={email && registrationMail(email, title)}
            isWide
          >
            Scan for a message that is ready to fill in
          </ContactCard>
          <ContactCard name="Phone" text={phone} code={phone && phoneCall(phone)}>
            Scan to call
          </ContactCard>
          {payment.link && (
            <ContactCard name="Payment" text={new URL(payment.link).host} code={payment.link}>
              Scan to pay
            </ContactCard>
          )}
        </ul>
      </Screenful>
      <Counters {...counts} />
    </>
  );
}

interface ContactCardProps {
  name: string;
  text: string | undefined;
  code: string | undefined;
  isWide?: boolean;
  children: ReactNode;
}

function ContactCard({
  name,
  text = TO_BE_ANNOUNCED,
  code,
  isWide,
  children,
}: ContactCardProps): ReactNode {
  return (
    <li
      className={`flex min-w-0 flex-col items-center justify-center gap-5 rounded-4xl bg-dusk p-7 text-center portrait:flex-auto ${isWide ? 'landscape:flex-3' : 'landscape:flex-2'}`}
    >
      {code && <QrCode text={code} label={`QR code: ${name}`} className="size-100" />}
      <div className="flex w-full flex-col gap-1">
        <h3 className="eyebrow text-accent">{name}</h3>
        <OneLine text={text} className="text-heading" />
        {code && <p className="text-frost">{children}</p>}
      </div>
    </li>
  );
}
