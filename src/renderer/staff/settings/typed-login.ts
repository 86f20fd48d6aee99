import { untypeable } from '../../../shared/keyboard-layout';
import { refuse, type Outcome } from '../../../shared/outcome';
import { askMain } from '../../input/ask-main';

export type TypedLogin = Record<'email' | 'password' | 'again', string>;

export const NO_LOGIN: TypedLogin = { email: '', password: '', again: '' };
export const LOGIN_PAGE = 'Desk and login';

export function isTyped(login: TypedLogin): boolean {
  return Object.values(login).some((text) => text !== '');
}

export async function sendLogin({ email, password, again }: TypedLogin): Promise<Outcome> {
  if (email.trim() === '') return refuse('The new login needs an email.');
  if (password !== again) return refuse('The two passwords do not match.');
  const [missing] = untypeable(password);
  if (missing)
    return refuse(`The on-screen keyboard has no “${missing}”. Choose another password.`);
  return askMain({ type: 'settings', action: { type: 'set-login', email, password } });
}
