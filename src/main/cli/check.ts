import {
  formatDate,
  formatTime,
  tournamentDate,
  wallClock,
  type Instant,
} from '../../tournament/calendar';
import type { Content } from '../../shared/content';
import { refuse, type Outcome } from '../../shared/outcome';
import { contentPath, describeProblem, readDataFolder } from '../content/data-folder';
import { dayEnd } from '../content/reader/day-end';
import { readLastGood } from '../content/last-good';

const UNSET = 'to be announced';

/** The text that --check prints. It writes nothing, so it is safe beside a running kiosk. */
export function checkContent(dataDir: string, now: Instant): Outcome<string> {
  const path = contentPath(dataDir);
  const { shown, problems } = readDataFolder(dataDir, readLastGood(dataDir));
  if (problems.length > 0 || !shown?.content) {
    const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
    const rows = problems.map((problem) => `  ${describeProblem(problem)}`);
    return refuse([`${path} has ${count}:`, '', ...rows].join('\n'));
  }
  const rows = Object.entries(summarize(shown.content, now)).flatMap(([label, value]) =>
    value ? `  ${label.padEnd(15)}${value}` : [],
  );
  return { ok: true, value: [`${path} is good.`, '', ...rows].join('\n') };
}

function summarize(content: Content, now: Instant): Record<string, string | undefined> {
  const { venue, contact, schedule, payment, cancellation, openingHours, look } = content;
  const { tomcat, tugboat } = content.divisions;
  const { aDivisionRegistered, bDivisionRegistered, totalWaitlist } = content.registration;
  const sheets = schedule.sheets === 1 ? '1 sheet' : `${schedule.sheets} sheets`;
  const hasSampleContact = contact.email?.endsWith('@example.com');
  return {
    Title: content.title,
    Subtitle: content.subtitle,
    Date: describeDate(content, now),
    Times: `${formatTime(schedule.start)} to ${formatTime(dayEnd(content))} on ${sheets}`,
    'Time zone': content.timeZone,
    Venue: `${venue.name}, ${venue.location}`,
    Email: `${contact.email ?? UNSET}${hasSampleContact ? ' (a sample address)' : ''}`,
    Phone: contact.phone ?? UNSET,
    Registered: `Tomcat ${aDivisionRegistered} of ${tomcat.maxTeams}, Tugboat ${bDivisionRegistered} of ${tugboat.maxTeams}, waitlist ${totalWaitlist}`,
    Fee: `${payment.fee ?? UNSET}, due ${payment.due}`,
    'Payment link': payment.link,
    'Free to cancel': cancellation.freeBefore
      ? `before ${formatDate(cancellation.freeBefore)}`
      : UNSET,
    Towns: content.towns.map(({ name, distance }) => `${name} (${distance})`).join(', ') || 'none',
    Footer: content.footer,
    Look: Object.values(look).join(', '),
    'Opening hours':
      openingHours && `${formatTime(openingHours.open)} to ${formatTime(openingHours.close)}`,
    Desk: content.desk ? 'on' : 'off',
  };
}

function describeDate(content: Content, now: Instant): string {
  const today = wallClock(now, content.timeZone).date;
  const date = tournamentDate(content, today);
  if (!content.date) return `${formatDate(date)} (no date is set)`;
  return date < today ? `${formatDate(date)} (in the past)` : formatDate(date);
}
