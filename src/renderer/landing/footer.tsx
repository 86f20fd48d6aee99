import type { ReactNode } from 'react';
import { formatDate } from '../../tournament/calendar';
import { useRinkTime } from '../kiosk/clock';
import { useContent } from '../kiosk/connection';
import { Screenful } from '../loop/screenful';
import { Backdrop } from '../ui/backdrop';

/** It stands before the same pond as the hero, so the return to the top changes only the words. */
export function Footer(): ReactNode {
  const { title, venue, contact, footer } = useContent();
  const { date } = useRinkTime();
  return (
    <Screenful
      backdrop={<Backdrop />}
      className="gap-5! text-fact landscape:max-w-[70%] portrait:pb-[34rem]"
    >
      <p className="display text-giant text-balance">See you on the ice</p>
      <p className="display text-heading text-balance text-accent">{title}</p>
      <p>
        {formatDate(date)} · {venue.name}
      </p>
      <p className="font-bold">{[contact.email, contact.phone].filter(Boolean).join(' · ')}</p>
      <p className="text-small text-ice">{footer}</p>
    </Screenful>
  );
}
