import { untypeable } from '../../../shared/keyboard-layout';

export type TypedLogin = Record<'email' | 'password' | 'again', string>;

export const NO_LOGIN: TypedLogin = { email: '', password: '', again: '' };
export const LOGIN_PAGE = 'Desk and login';

export function isTyped(login: TypedLogin): boolean {
  return Object.values(login).some((text) => text !== '');
}

/** The mistakes that the page can find by itself. Main checks the rest. */
export function mistakeInLogin({ email, password, again }: TypedLogin): string | undefined {
  if (email.trim() === '') return 'The new login needs an email.';
  if (password !== again) return 'The two passwords do not match.';
  const [missing] = untypeable(password);
  return missing && `The on-screen keyboard has no “${missing}”. Choose another password.`;
}
