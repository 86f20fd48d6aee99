import { randomBytes, scrypt, scryptSync, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod/mini';
import { done, refuse, type Outcome } from '../../shared/outcome';
import { settingsText } from '../../formats/yaml/file-text';
import { causeOf } from '../files/disk-errors';
import { replaceFile } from '../files/replace-file';

export interface Credentials {
  email: string;
  password: string;
}

export const LOGIN_NAME = 'admin.json';
const HASH_BYTES = 32;
const SHORTEST_PASSWORD = 8;

const storedLoginSchema = z.object({
  version: z.literal(1),
  email: z.string(),
  salt: z.hex(),
  scrypt: z.hex().check(z.length(HASH_BYTES * 2)),
});
export type StoredLogin = z.infer<typeof storedLoginSchema>;

/** The login that the README gives. */
export const sampleLogin: StoredLogin = {
  version: 1,
  email: 'admin@example.com',
  salt: '964787cdb0afe5d6de21821c4be0c5f0',
  scrypt: '4df397c50194eda596ab7034a9a28f80dbd0a262617936fc34d6c228fb6403d9',
};

const loginFile = (dataDir: string): string => join(dataDir, LOGIN_NAME);

// Keyboards differ in how they compose accents, and nobody types an address's case twice alike.
const plainEmail = (email: string): string => email.trim().toLowerCase();
const plainPassword = (password: string): string => password.normalize('NFC');

export function hasOwnLogin(dataDir: string): boolean {
  return existsSync(loginFile(dataDir));
}

/** Why a password cannot be chosen. A password that is already stored is not checked. */
function weaknessOf(password: string): string | undefined {
  if (Array.from(plainPassword(password)).length < SHORTEST_PASSWORD) {
    return `A password needs at least ${SHORTEST_PASSWORD} characters.`;
  }
  return hashOf(password, sampleLogin.salt) === sampleLogin.scrypt
    ? 'That is the sample password. Choose one of your own.'
    : undefined;
}

export function saveCredentials(dataDir: string, { email, password }: Credentials): Outcome<void> {
  // The same rule as the login form's e-mail field, or the credentials could never be entered.
  if (!z.regexes.html5Email.test(plainEmail(email))) {
    return refuse(`"${email}" is not an e-mail address.`);
  }
  if (password === '') return refuse('The password is empty. Nothing changed.');
  const weakness = weaknessOf(password);
  if (weakness) return refuse(weakness);
  const salt = randomBytes(16).toString('hex');
  return writeLogin(dataDir, {
    version: 1,
    email: plainEmail(email),
    salt,
    scrypt: hashOf(password, salt),
  });
}

export function writeLogin(dataDir: string, stored: StoredLogin): Outcome<void> {
  try {
    replaceFile(loginFile(dataDir), JSON.stringify(stored, null, 2), 0o600);
    return done;
  } catch (error) {
    return refuse(`The login was not saved: ${causeOf(error)}.`);
  }
}

/** Undefined if the file is missing or damaged. */
export function readLogin(dataDir: string): StoredLogin | undefined {
  try {
    return storedLoginSchema.parse(JSON.parse(settingsText(readFileSync(loginFile(dataDir)))));
  } catch {
    return undefined;
  }
}

export function opens(stored: StoredLogin, { email, password }: Credentials): Promise<boolean> {
  return new Promise((resolve, reject) => {
    scrypt(plainPassword(password), stored.salt, HASH_BYTES, (error, hash) => {
      if (error) return reject(error);
      const passwordMatches = timingSafeEqual(hash, Buffer.from(stored.scrypt, 'hex'));
      resolve(passwordMatches && plainEmail(email) === stored.email);
    });
  });
}

function hashOf(password: string, salt: string): string {
  return scryptSync(plainPassword(password), salt, HASH_BYTES).toString('hex');
}
