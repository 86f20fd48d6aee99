import { z } from 'zod/mini';
import { MIDNIGHT } from '../calendar';
import { tidy } from '../names';
import { stages } from '../pairings';
import { limits } from '../season';
import { importChoices } from './import-choices';

function limitedText(what: string, longest: number): z.ZodMiniString<string> {
  const error = `${what} can have at most ${longest} characters.`;
  const fits = (line: string): boolean => Array.from(line).length <= longest;
  return z.string().check(z.overwrite(tidy), z.refine(fits, { error }));
}

const poolName = (typed: string): string => typed.replace(/^(pool|group) /i, '').toUpperCase();

/** What staff can set on a team, whether they type it or import it. */
export const teamFields = z.strictObject({
  name: limitedText('A team name', limits.name).check(z.minLength(1, 'A team needs a name.')),
  division: z.string().check(z.maxLength(100)),
  captain: z.optional(limitedText("A captain's name", limits.captain)),
  email: z.optional(limitedText('An e-mail address', limits.email)),
  phone: z.optional(limitedText('A phone number', limits.phone)),
  note: z.optional(limitedText('A note', limits.note)),
  paid: z.optional(z.boolean()),
  pool: z.optional(limitedText("A pool's name", limits.pool).check(z.overwrite(poolName))),
});

const id = z.string().check(z.maxLength(100));
const path = z.string().check(z.maxLength(4096));
const goalsError = { error: `A score is a whole number from 0 to ${limits.goals}.` };
const goals = z.int(goalsError).check(z.gte(0, goalsError), z.lte(limits.goals, goalsError));
const side = z.enum(['home', 'away']);
const minutesError = { error: 'A delay is a whole number of minutes, up to 240.' };
const minutes = z.int(minutesError).check(z.gte(-240, minutesError), z.lte(240, minutesError));

const tournamentTime = z.int().check(z.gte(0), z.lte(6 * MIDNIGHT));
const length = (least: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(240));
const drawOptions = {
  shuffle: z.int(),
  swaps: z.optional(z.array(z.tuple([id, id])).check(z.maxLength(200))),
};
const dayIndex = z.int().check(z.gte(0));
const plan = z.strictObject({
  days: z.array(dayIndex).check(z.minLength(1), z.maxLength(4)),
  gameMinutes: length(1),
  breakMinutes: length(0),
  skippedResurfacings: z.optional(z.enum(['until-finals', 'all'])),
  movesHandSet: z.optional(z.boolean()),
  playoffPlaces: z.optional(z.int().check(z.refine((places) => [2, 4, 8].includes(places)))),
});
const importFields = { file: path, choices: z.optional(z.partial(importChoices)) };
const answers = {
  answers: z.optional(z.record(z.string(), z.string())),
  confirmed: z.optional(z.boolean()),
};

function action<Type extends string, Shape extends z.core.$ZodShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & typeof answers & Shape> {
  return z.strictObject({ type: z.literal(type), ...answers, ...shape });
}

/** Any action may come back with a question, and is then sent again with its `answers`. */
export const deskActionSchema = z.discriminatedUnion('type', [
  action('add-team', teamFields.shape),
  action('edit-team', {
    team: id,
    ...z.partial(teamFields).shape,
    isRefundable: z.optional(z.boolean()),
  }),
  action('remove-team', { team: id }),
  action('cancel-team', { team: id, on: z.optional(z.iso.date()) }),
  action('accept-team', { team: id }),
  action('lift-ban', { season: z.int(), name: id }),
  action('move-division', { from: id, to: id }),
  action('new-season', {}),
  action('carry-over', {}),
  action('postpone', {}),
  action('accept-clock', {}),
  action('read-season', { archive: id }),

  // Publishing with a preview's options and answers gives that draw.
  action('preview-draw', drawOptions),
  action('publish-draw', drawOptions),
  action('replace-team', { team: id, replacement: id }),

  // With no `game`, a game is added. The sides are text, as in a schedule's file.
  action('save-game', {
    game: z.optional(id),
    stage: z.enum(stages),
    division: id,
    label: limitedText("A game's name", 80),
    home: limitedText('A side', 80),
    away: limitedText('A side', 80),
    countsOnlyFor: z.optional(limitedText('A team name', limits.name)),
    start: tournamentTime,
    minutes: length(1),
    sheet: z.int(),
  }),
  action('remove-game', { game: id }),
  action('add-break', {
    name: limitedText("A break's name", limits.name),
    start: tournamentTime,
    minutes: length(1),
    sheet: z.optional(z.int()),
  }),
  action('remove-break', { start: tournamentTime, sheet: z.optional(z.int()) }),

  action('score', { game: id, home: goals, away: goals, shootoutWinner: z.optional(side) }),
  action('forfeit', { game: id, by: z.enum([...side.options, 'both']) }),
  action('clear-result', { game: id }),
  action('withdraw', { team: id }),
  action('reinstate', { team: id }),
  action('coin-toss', { order: z.array(id).check(z.maxLength(100)) }),
  action('apply-rules', {}),
  action('undo', {}),

  // Negative minutes take back some of a delay.
  action('delay', { minutes, fromRound: z.optional(z.int()) }),
  action('resume-play', { at: tournamentTime }),
  action('close-sheet', { sheet: z.int() }),
  action('reopen-sheet', { sheet: z.int() }),
  action('move-games', {
    moves: z
      .array(z.strictObject({ game: id, start: tournamentTime, sheet: z.int() }))
      .check(z.minLength(1), z.maxLength(500)),
  }),
  action('replay-game', { game: id }),
  // Days count from 0.
  action('close-day', { day: dayIndex }),
  action('reopen-day', { day: dayIndex }),
  action('finish-by', { plan }),
  action('restore-plan', {}),
  action('end-day', {}),
  action('resume-day', {}),
  // Empty text clears the announcement.
  action('announce', { text: limitedText('An announcement', limits.announcement) }),

  // A file or a location is a path from list-files. With no location, it is the data folder.
  action('list-files', {}),
  action('preview-import', importFields),
  action('import', { ...importFields, fingerprint: z.optional(id) }),
  // An archive is a past season's `id`. With none, it is this season.
  action('export', { location: z.optional(path), archive: z.optional(id) }),
  action('save-pdf', {
    document: z.enum(['schedule', 'score-cards', 'standings']),
    archive: z.optional(id),
    location: z.optional(path),
  }),
  action('restore-backup', {}),
  action('quit', {}),
]);

export type DeskAction = z.input<typeof deskActionSchema>;
export type ActionOf<Type extends DeskAction['type']> = Extract<DeskAction, { type: Type }>;
