import { z } from 'zod/mini';

export const websiteActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('list-choices') }),
  z.strictObject({
    type: z.literal('save'),
    item: z.enum(['site', 'poster', 'picture', 'handouts']),
    /** One of the listed places' paths. */
    place: z.string(),
  }),
]);

export type WebsiteAction = z.infer<typeof websiteActionSchema>;
export type PublishedItem = Extract<WebsiteAction, { type: 'save' }>['item'];

export interface WebsiteChoices {
  /** The removable drives, then the data folder. */
  places: { path: string; name: string }[];
  hasDraw: boolean;
}

export interface SavedFile {
  path: string;
  warnings: string[];
}
