import { formatDate } from '../../tournament/calendar';
import type { EventFacts } from './event-facts';
import { TO_BE_ANNOUNCED, type HeadingWords } from './heading';
import { phoneCall, registrationMail } from './qr-texts';

export interface ContactWay {
  kind: 'signUp' | 'email' | 'phone' | 'payment';
  name: string;
  text: string;
  /** What a QR code holds, or a link opens. Unset for a phone number that cannot be dialed. */
  uri?: string;
  /** What scanning the code does. */
  scan: string;
}

export interface ContactWords extends HeadingWords {
  /** "Register by January 27, 2027", or empty. */
  deadline: string;
  /** The ways that the organizer has given, which may be none. */
  ways: ContactWay[];
}

type ContactFacts = Pick<EventFacts, 'content' | 'isInviting'>;

/** Once teams are no longer invited, the ways are for questions and payment. */
export function contactWords(facts: ContactFacts): ContactWords {
  const { content, isInviting } = facts;
  const { email, phone, signUpLink } = content.contact;
  const { link } = content.payment;
  const ways: ContactWay[] = [];
  if (signUpLink && isInviting) {
    ways.push({
      kind: 'signUp',
      name: 'Sign-up form',
      text: siteName(signUpLink),
      uri: signUpLink,
      scan: 'Scan to sign up',
    });
  }
  if (email) {
    const form = registrationMail(
      email,
      content.title,
      content.divisions.map(({ name }) => name),
    );
    const [uri, scan] = isInviting
      ? [form, 'Scan for a message that is ready to fill in']
      : [form.split('?')[0], 'Scan to write'];
    ways.push({ kind: 'email', name: 'E-mail', text: email, uri, scan });
  }
  if (phone) {
    ways.push({
      kind: 'phone',
      name: 'Phone',
      text: phone,
      uri: phoneCall(phone),
      scan: 'Scan to call',
    });
  }
  if (link) {
    ways.push({
      kind: 'payment',
      name: 'Payment',
      text: siteName(link),
      uri: link,
      scan: 'Scan to pay',
    });
  }
  return {
    eyebrow: email || phone ? 'Contact the organizer' : 'Registration',
    heading: isInviting ? howToRegister(facts) : 'Registration is closed',
    deadline: deadlineText(facts),
    ways,
  };
}

function howToRegister({ content: { contact } }: ContactFacts): string {
  const by = [contact.email && 'e-mail', contact.phone && 'phone'].filter(Boolean).join(' or ');
  if (contact.signUpLink)
    return by ? `Register online, or else by ${by}` : 'Register your team online';
  return by ? `Register your team by ${by}` : `Registration details ${TO_BE_ANNOUNCED}`;
}

export function deadlineText({ content, isInviting }: ContactFacts): string {
  const { deadline } = content.registration;
  return deadline && isInviting ? `Register by ${formatDate(deadline, { dateStyle: 'long' })}` : '';
}

/** Where a link leads, short enough to stand under its QR code: "example.com". */
export function siteName(link: string): string {
  return new URL(link).host.replace(/^www\./, '');
}
