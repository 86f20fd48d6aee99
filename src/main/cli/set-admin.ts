import { untypeable } from '../../shared/keyboard-layout';
import type { Outcome } from '../../shared/outcome';
import { saveCredentials, weaknessOf } from '../login/credentials';
import { isAtTerminal, readPassword } from './password-prompt';

export async function setAdmin(dataDir: string, email: string): Promise<Outcome<string>> {
  const password = readPassword();
  // A script that has always stored a weak password goes on working, and is warned.
  const saved = saveCredentials(dataDir, { email, password }, { allowWeak: !isAtTerminal() });
  if (!saved.ok) return saved;
  const weakness = weaknessOf(password);
  if (weakness) console.error(`Warning: this password is easy to guess. ${weakness}`);
  const warning =
    untypeable(password).length > 0
      ? ' The on-screen keyboard cannot type all of this password.'
      : '';
  return { ok: true, value: `The admin login is now ${email}.${warning}` };
}

