import { z } from 'zod/mini';
import { divisions } from '../format';
import { tidy } from '../names';
import { limits } from '../season';

function text(what: string, longest: number): z.ZodMiniString<string> {
  const error = `${what} can have at most ${longest} characters.`;
  const fits = (line: string): boolean => Array.from(line).length <= longest;
  return z.string().check(z.overwrite(tidy), z.refine(fits, { error }));
}

const poolName = (typed: string): string => typed.replace(/^(pool|group) /i, '').toUpperCase();

/** What staff can set on a team, whether they type it or import it. */
export const teamFields = z.strictObject({
  name: text('A team name', limits.name).check(z.minLength(1, 'A team needs a name.')),
  division: z.enum(divisions),
  captain: z.optional(text("A captain's name", limits.captain)),
  contact: z.optional(text('A contact', limits.contact)),
  paid: z.optional(z.boolean()),
  pool: z.optional(text("A pool's name", limits.pool).check(z.overwrite(poolName))),
});

const id = z.string().check(z.maxLength(100));
const path = z.string().check(z.maxLength(4096));
const goalsError = { error: `A score is a whole number from 0 to ${limits.goals}.` };
const goals = z.int(goalsError).check(z.gte(0, goalsError), z.lte(limits.goals, goalsError));
const side = z.enum(['home', 'away']);
const minutesError = { error: 'A delay is a whole number of minutes, up to 240.' };
const minutes = z.int(minutesError).check(z.gte(-240, minutesError), z.lte(240, minutesError));

function action<Type extends string, Shape extends z.core.$ZodShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<
  { type: z.ZodMiniLiteral<Type>; confirmed: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>> } & Shape
> {
  return z.strictObject({ type: z.literal(type), confirmed: z.optional(z.boolean()), ...shape });
}

/** Any action may be refused with a list of `changes`, and then sent again as `confirmed`. */
export const deskActionSchema = z.discriminatedUnion('type', [
  action('add-team', teamFields.shape),
  action('edit-team', { team: id, ...z.partial(teamFields).shape }),
  action('remove-team', { team: id }),
  action('cancel-team', { team: id }),
  action('accept-team', { team: id }),
  action('new-season', {}),

  // Any whole number shuffles the teams. Publishing with a preview's number gives that draw.
  action('preview-draw', { shuffle: z.int() }),
  action('publish-draw', { shuffle: z.int() }),
  action('replace-team', { team: id, replacement: id }),

  action('score', { game: id, home: goals, away: goals, shootoutWinner: z.optional(side) }),
  action('forfeit', { game: id, by: z.enum([...side.options, 'both']) }),
  action('clear-result', { game: id }),
  action('withdraw', { team: id }),
  action('reinstate', { team: id }),
  action('coin-toss', { order: z.array(id).check(z.maxLength(100)) }),
  action('undo', {}),

  // Negative minutes take back some of a delay.
  action('delay', { minutes, fromRound: z.optional(z.int()) }),
  action('close-sheet', { sheet: z.int() }),
  action('reopen-sheet', { sheet: z.int() }),
  // No text clears the announcement.
  action('announce', { text: text('An announcement', limits.announcement) }),

  // A file or a location is a path from list-files. With no location, it is the data folder.
  action('list-files', {}),
  action('preview-import', { file: path }),
  action('import', { file: path }),
  action('export', { location: z.optional(path) }),
  action('save-pdf', {
    document: z.enum(['schedule', 'score-cards', 'standings']),
    location: z.optional(path),
  }),
  action('restore-backup', {}),
  action('quit', {}),
]);

export type DeskAction = z.input<typeof deskActionSchema>;
export type ActionOf<Type extends DeskAction['type']> = Extract<DeskAction, { type: Type }>;
