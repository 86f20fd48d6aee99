import { untypeable } from '../../shared/keyboard-layout';
import type { Outcome } from '../../shared/outcome';
import { saveCredentials } from '../login/credentials';
import { readPassword } from './password-prompt';

export async function setAdmin(dataDir: string, email: string): Promise<Outcome<string>> {
  const password = readPassword();
  const saved = saveCredentials(dataDir, { email, password });
  if (!saved.ok) return saved;
  const warning =
    untypeable(password).length > 0
      ? ' The on-screen keyboard cannot type all of this password.'
      : '';
  return { ok: true, value: `The admin login is now ${email}.${warning}` };
}
