import { z } from 'zod/mini';

const typed = z.string().check(z.maxLength(1000));

/** The form under Web site, as it was typed. */
const hostFormSchema = z.strictObject({
  protocol: z.enum(['sftp', 'ftps']),
  name: typed,
  port: typed,
  user: typed,
  /** Empty keeps the stored password. */
  password: typed,
  folder: typed,
});

export const webHostActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('status') }),
  /** `agreedTo` is the fingerprint that the organizer was shown and accepted. */
  z.strictObject({ type: z.literal('test'), form: hostFormSchema, agreedTo: z.optional(typed) }),
  /** Stores the host of the last test, and starts to publish. */
  z.strictObject({ type: z.literal('store') }),
  z.strictObject({ type: z.literal('remove') }),
]);

export type WebHostAction = z.infer<typeof webHostActionSchema>;

export type HostForm = z.infer<typeof hostFormSchema>;
export type Protocol = HostForm['protocol'];

export const USUAL_PORTS: Record<Protocol, number> = { sftp: 22, ftps: 21 };

/** An account at a web host, and the site's folder there. The password is kept apart. */
export interface WebHost {
  protocol: Protocol;
  name: string;
  port: number;
  user: string;
  folder: string;
  /** The fingerprint that the host must show. Null requires a certificate that verifies. */
  pin: string | null;
}

/** What a host shows before the login: its SSH key or its certificate. */
export interface HostIdentity {
  fingerprint: string;
  /** Whether it is a valid certificate for the host's name, from a known authority. */
  isVerified: boolean;
  /** The name in a certificate. */
  issuedTo?: string;
}

/** How far a test got. Any other failure is a refusal. */
export type HostTest =
  /** The warnings name what would go online from the sample. */
  | { result: 'passed'; warnings: string[] }
  | { result: 'unknown-identity'; identity: HostIdentity; hasChanged: boolean }
  | { result: 'unusable-folder' | 'not-public'; problem: string; folders: string[] };

export type UploadStatus =
  | { state: 'rehearsal' | 'up-to-date' }
  /** The host had every change when it was last seen, but the last attempt failed. */
  | { state: 'unchecked'; cause: string }
  /** `cause` is null until an upload has failed. */
  | { state: 'behind'; seconds: number; cause: string | null };
