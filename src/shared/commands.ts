import { z } from 'zod/mini';
import type { DeskAction } from '../tournament/actions/schema';

const credentials = {
  email: z.string().check(z.maxLength(1000)),
  password: z.string().check(z.maxLength(1000)),
};

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('log-in'), ...credentials }),
  z.strictObject({ type: z.literal('choose-login'), ...credentials }),
  z.strictObject({ type: z.literal('log-out') }),
  // Someone touched the screen: it keeps a login alive and wakes a sleeping kiosk.
  z.strictObject({ type: z.literal('activity') }),
  z.strictObject({ type: z.literal('report-error'), message: z.string().check(z.maxLength(4000)) }),
  // The desk checks its own actions, so that its code stays unloaded while it is off.
  z.strictObject({ type: z.literal('desk'), action: z.custom<DeskAction>() }),
]);

export type Command = z.infer<typeof commandSchema>;
