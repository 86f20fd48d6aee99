import { z } from 'zod/mini';
import { meanings, UNREAD } from '../../../shared/imports';

const meaning = z.enum([...meanings.teams, ...meanings.results, ...meanings.schedule, UNREAD]);

export const fileChoicesSchema = z.object({
  /** The cells of the header's first row. */
  headers: z.array(z.string()),
  headerRowCount: z.optional(z.int()),
  /** A schedule is kept as results, since the same headers serve for both. */
  kind: z.optional(z.enum(['teams', 'results'])),
  /** A null column says that the file has no column of that meaning. */
  columns: z.array(z.object({ column: z.nullable(z.int()), meaning })),
  values: z.array(
    z.object({ meaning: z.optional(z.string()), text: z.string(), reading: z.string() }),
  ),
});

/** What staff chose for a file with these headers. What the desk suggested is not kept. */
export type FileChoices = z.infer<typeof fileChoicesSchema>;

/** Finds the choices that are remembered for a header row. */
export type Recall = (headers: string[]) => FileChoices | undefined;
