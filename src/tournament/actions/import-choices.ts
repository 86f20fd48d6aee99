import { z } from 'zod/mini';

/** What staff have said about a file. In each list, a later entry replaces an earlier one. */
export const importChoices = z.strictObject({
  /** The worksheet to read. */
  sheet: z.string(),
  kind: z.enum(['teams', 'results', 'schedule']),
  /** The numbers of the rows that hold the columns' names. */
  headerRows: z.array(z.int()),
  /** A column goes by its index, its header or its letter. Null says that the file has none. */
  columns: z.array(
    z.object({ column: z.nullable(z.union([z.int(), z.string()])), meaning: z.string() }),
  ),
  /** Each answers a question or leaves out a change, which it names by its id or its subject. */
  decisions: z.array(z.object({ about: z.string(), choice: z.string() })),
  /** Move games to the times and sheets in a file of results. */
  times: z.boolean(),
  /** Do without the choices that are remembered. */
  isFresh: z.boolean(),
});
