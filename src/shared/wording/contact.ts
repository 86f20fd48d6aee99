import type { Content } from '../content';
import { TO_BE_ANNOUNCED, type HeadingWords } from './heading';
import { phoneCall, registrationMail } from './qr-texts';

export interface ContactWay {
  kind: 'signUp' | 'email' | 'phone' | 'payment';
  name: string;
  text: string;
  /** What a QR code holds, or a link opens. */
  uri?: string;
  /** What scanning the code does. */
  scan: string;
}

export function contactWords(content: Content): HeadingWords & { ways: ContactWay[] } {
  const { title, payment } = content;
  const { email, phone, signUpLink } = content.contact;
  const ways: ContactWay[] = [
    ...linkWay(signUpLink, { kind: 'signUp', name: 'Sign-up form', scan: 'Scan to sign up' }),
    {
      kind: 'email',
      name: 'E-mail',
      text: email ?? TO_BE_ANNOUNCED,
      uri:
        email &&
        registrationMail(
          email,
          title,
          content.divisions.map(({ name }) => name),
        ),
      scan: 'Scan for a message that is ready to fill in',
    },
    {
      kind: 'phone',
      name: 'Phone',
      text: phone ?? TO_BE_ANNOUNCED,
      uri: phone && phoneCall(phone),
      scan: 'Scan to call',
    },
    ...linkWay(payment.link, { kind: 'payment', name: 'Payment', scan: 'Scan to pay' }),
  ];
  return {
    eyebrow: 'Contact the organizer',
    heading: signUpLink
      ? 'Register online, or else by e-mail or phone'
      : 'Register your team by e-mail or phone',
    ways,
  };
}

function linkWay(uri: string | undefined, way: Omit<ContactWay, 'text'>): ContactWay[] {
  return uri ? [{ ...way, text: siteName(uri), uri }] : [];
}

/** Where a link leads, short enough to stand under its QR code: "example.com". */
export function siteName(link: string): string {
  return new URL(link).host.replace(/^www\./, '');
}
