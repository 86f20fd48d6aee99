import { isDeepStrictEqual } from 'node:util';
import { teamFields } from '../../../tournament/actions/schema';
import type { Division } from '../../../tournament/format';
import { divisionNames } from '../../../tournament/pairings';
import { isSameName } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { contactFields, drawnPool, type Team } from '../../../tournament/season';
import { withTeam, type Situation } from '../../../tournament/actions/change';
import { addTeam, editTeam, type TeamFields } from '../../../tournament/actions/teams';
import { lettersOf, type Column } from './columns';
import { Import, quoted, type Applied } from './import';
import type { Row } from './read-table';

/** A known name updates that team. An empty cell leaves what the desk has. */
export function importTeams(situation: Situation, rows: Row[]): Import {
  const work = new Import('teams', situation);
  const seen: { row: Row; fields: TeamFields }[] = [];
  for (const row of rows) {
    work.tryRow(row, (now) => {
      const fields = fieldsOf(row);
      const twin = seen.find((other) => isSameName(other.fields.name, fields.name));
      seen.push({ row, fields });
      if (twin && !isDeepStrictEqual(twin.fields, { ...fields, name: twin.fields.name })) {
        throw new Refused(`${fields.name} is also in row ${twin.row.number}, with other details.`);
      }
      const known = now.season.teams.find(({ name }) => isSameName(name, fields.name));
      return known ? update(now, known, fields) : add(now, fields, yesOrNo(row, 'Waitlisted'));
    });
  }
  return work;
}

function add(situation: Situation, fields: TeamFields, waitlisted = false): Applied {
  const { season, value } = addTeam(situation, fields);
  const team = season.teams.at(-1);
  const waits = waitlisted || value?.waitlisted;
  const where = `${divisionNames[fields.division]}${waits ? ' waitlist' : ''}`;
  const late = season.draw && !waits ? [`${fields.name} is not in the published draw.`] : [];
  return {
    season: team && waits ? withTeam(season, { ...team, status: 'waitlisted' }) : season,
    change: { kind: 'added', text: `Add ${fields.name} (${where})` },
    warnings: [...(value?.warnings ?? []), ...late],
  };
}

function update(situation: Situation, team: Team, fields: TeamFields): Applied {
  if (team.status === 'cancelled') {
    return {
      season: situation.season,
      warnings: [`${team.name} has canceled, so its row is left out.`],
    };
  }
  const drawn = drawnPool(situation.season.draw, team.id);
  // An export shows the pool that the team was drawn into, which asks nothing of the next draw.
  const asked = { ...fields, pool: fields.pool === drawn && !team.pool ? undefined : fields.pool };
  const differing = (['division', 'captain', 'email', 'phone', 'paid', 'pool'] as const).filter(
    (field) => asked[field] !== undefined && asked[field] !== team[field],
  );
  if (differing.length === 0) return { season: situation.season };

  const { season } = editTeam(situation, { ...asked, team: team.id, name: team.name });
  const moved = drawn !== undefined && differing.includes('pool') && asked.pool !== drawn;
  return {
    season,
    change: { kind: 'changed', text: `Change ${team.name}: ${differing.join(', ')}` },
    warnings: moved ? [`${team.name} stays in pool ${drawn} until there is a new draw.`] : [],
  };
}

function fieldsOf(row: Row): TeamFields {
  const { Team: name = '', Captain: captain, Contact: contact, Pool: pool } = row.cells;
  const [division, paid] = [divisionOf(row), yesOrNo(row, 'Paid')];
  const parsed = teamFields.safeParse({
    name,
    division,
    captain,
    pool,
    paid,
    ...(contact && contactFields(contact)),
  });
  if (parsed.success) return parsed.data;
  throw new Refused(parsed.error.issues.map(({ message }) => message).join(' '));
}

// A form's choice reads like "Tomcat (competitive)" or "Tugboat division".
function divisionOf({ cells: { Division: text } }: Row): Division {
  if (text === undefined) throw new Refused('The division is empty. Write Tomcat or Tugboat.');
  const words = text.normalize('NFKC');
  const tomcat = /tom[ -]?cat|^competitive$/i.test(words);
  if (tomcat !== /tug[ -]?boat|^recreational$/i.test(words)) return tomcat ? 'tomcat' : 'tugboat';
  throw new Refused(`${quoted(text)} is not a division. Write Tomcat or Tugboat.`);
}

function yesOrNo({ cells }: Row, column: Column): boolean | undefined {
  const text = cells[column];
  if (text === undefined) return undefined;
  const word = lettersOf(text.replace(/[.,]0+$/, ''));
  if (/^(y|yes|t|true|1|x|on|paid)$/.test(word) || /^[✓✔☑✅]/u.test(text)) return true;
  if (/^(n|no|f|false|0|off|unpaid|notpaid|notyet)$/.test(word) || /^[-–—☐]$/.test(text))
    return false;
  throw new Refused(`${column} is ${quoted(text)}. Write yes or no.`);
}
