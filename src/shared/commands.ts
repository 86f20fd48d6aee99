import { z } from 'zod/mini';
import type { DeskAction } from '../tournament/actions/schema';
import type { BackupAction, BackupValues } from './backup';
import type { DeskValues } from './desk';
import type { SettingsAction, SettingsValues } from './settings/actions';
import { webHostActionSchema, type WebHostValues } from './web-host';
import { websiteActionSchema, type WebsiteValues } from './website';

const credentials = {
  email: z.string().check(z.maxLength(1000)),
  password: z.string().check(z.maxLength(1000)),
};

const stuckInput = z.enum(['touch', 'key']);

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('log-in'), ...credentials }),
  z.strictObject({ type: z.literal('log-out') }),
  // Someone touched the screen: it keeps a login alive and wakes a sleeping kiosk.
  z.strictObject({ type: z.literal('activity') }),
  z.strictObject({ type: z.literal('report-error'), message: z.string().check(z.maxLength(4000)) }),
  z.strictObject({ type: z.literal('report-stuck'), input: stuckInput }),
  // The desk checks its own actions, so that its code stays unloaded while it is off.
  z.strictObject({ type: z.literal('desk'), action: z.custom<DeskAction>() }),
  z.strictObject({ type: z.literal('settings'), action: z.custom<SettingsAction>() }),
  z.strictObject({ type: z.literal('backup'), action: z.custom<BackupAction>() }),
  z.strictObject({ type: z.literal('website'), action: websiteActionSchema }),
  z.strictObject({ type: z.literal('web-host'), action: webHostActionSchema }),
]);

export type StuckInput = z.infer<typeof stuckInput>;
export type Command = z.infer<typeof commandSchema>;

/** What main answers, by the command's type and then its action's. Other commands have no value. */
interface Results {
  desk: DeskValues;
  settings: SettingsValues;
  backup: BackupValues;
  website: WebsiteValues;
  'web-host': WebHostValues;
}

export type ResultOf<Sent extends Command> = Sent extends {
  type: infer Area extends keyof Results;
  action: { type: infer Type };
}
  ? Results[Area][Type & keyof Results[Area]]
  : void;
