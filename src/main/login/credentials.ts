import { randomBytes, scrypt, scryptSync, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod/mini';
import { done, messageOf, refuse, type Outcome } from '../../shared/outcome';

export interface Credentials {
  email: string;
  password: string;
}

const HASH_BYTES = 32;

const storedLoginSchema = z.object({
  version: z.literal(1),
  email: z.string(),
  salt: z.hex(),
  scrypt: z.hex().check(z.length(HASH_BYTES * 2)),
});
type StoredLogin = z.infer<typeof storedLoginSchema>;

/** The login that the README gives. */
const sampleLogin: StoredLogin = {
  version: 1,
  email: 'admin@example.com',
  salt: '964787cdb0afe5d6de21821c4be0c5f0',
  scrypt: '4df397c50194eda596ab7034a9a28f80dbd0a262617936fc34d6c228fb6403d9',
};

const loginFile = (dataDir: string): string => join(dataDir, 'admin.json');

// Keyboards differ in how they compose accents, and nobody types an address's case twice alike.
const plainEmail = (email: string): string => email.trim().toLowerCase();
const plainPassword = (password: string): string => password.normalize('NFC');

export function hasOwnLogin(dataDir: string): boolean {
  return existsSync(loginFile(dataDir));
}

export function saveCredentials(dataDir: string, { email, password }: Credentials): Outcome<never> {
  // The same rule as the login form's e-mail field, or the credentials could never be entered.
  if (!z.regexes.html5Email.test(plainEmail(email))) {
    return refuse(`"${email}" is not an e-mail address.`);
  }
  if (password === '') return refuse('The password is empty. Nothing changed.');
  const salt = randomBytes(16).toString('hex');
  const hash = scryptSync(plainPassword(password), salt, HASH_BYTES).toString('hex');
  const stored: StoredLogin = { version: 1, email: plainEmail(email), salt, scrypt: hash };
  try {
    writeFileSync(loginFile(dataDir), JSON.stringify(stored, null, 2), { mode: 0o600 });
    return done;
  } catch (error) {
    return refuse(`The login was not saved: ${messageOf(error)}`);
  }
}

/** Read on every try, so that --set-admin takes effect on a running kiosk. */
export async function checkCredentials(
  dataDir: string,
  credentials: Credentials,
): Promise<Outcome<never>> {
  const stored = hasOwnLogin(dataDir) ? readLogin(dataDir) : sampleLogin;
  // Falling back to the sample login would open the desk to anyone who has read the README.
  if (!stored) return refuse('admin.json is damaged. Store a new login with --set-admin.');
  const matches = await passwordMatches(stored, credentials.password);
  return matches && plainEmail(credentials.email) === stored.email
    ? done
    : refuse('Invalid email or password');
}

export function isSamplePassword(password: string): Promise<boolean> {
  return passwordMatches(sampleLogin, password);
}

function passwordMatches(stored: StoredLogin, password: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    scrypt(plainPassword(password), stored.salt, HASH_BYTES, (error, hash) => {
      if (error) reject(error);
      else resolve(timingSafeEqual(hash, Buffer.from(stored.scrypt, 'hex')));
    });
  });
}

function readLogin(dataDir: string): StoredLogin | undefined {
  try {
    return storedLoginSchema.parse(JSON.parse(readFileSync(loginFile(dataDir), 'utf8')));
  } catch {
    return undefined;
  }
}
