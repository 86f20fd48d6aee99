import { z } from 'zod/mini';
import { meanings, UNREAD } from '../../../shared/imports';

export const fileChoicesSchema = z.object({
  headers: z.array(z.string()),
  kind: z.optional(z.enum(['teams', 'results'])),
  columns: z.array(
    z.object({
      column: z.int(),
      meaning: z.enum([...meanings.teams, ...meanings.results, UNREAD]),
    }),
  ),
  values: z.array(
    z.object({ meaning: z.optional(z.string()), text: z.string(), reading: z.string() }),
  ),
});

/** What staff chose for a file with these headers. Guesses are not kept. */
export type FileChoices = z.infer<typeof fileChoicesSchema>;
