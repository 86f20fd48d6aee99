export const format = {
  start: 8 * 60,
  days: [],
  sheets: 3,
  gameMinutes: 30,
  breakMinutes: 10,
  resurfacingMinutes: 20,
  roundsBetweenResurfacings: 4,
};

export const rules = { win: 2, tie: 1, loss: 0, marginCap: 8, forfeitScore: 5, ranking: [] };

/** A division whose name is its id with a capital. */
export function division(id, more = {}) {
  const name = id[0].toUpperCase() + id.slice(1);
  return { id, name, minTeams: 4, maxTeams: 12, games: 3, bronzeGame: false, cups: [], ...more };
}

export const sizes = [division('tomcat'), division('tugboat', { maxTeams: 4 })];
/** The default divisions, each for 3 to 12 teams. */
export const anySizes = sizes.map((one) => ({ ...one, minTeams: 3, maxTeams: 12 }));
export const fieldSizes = [4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Registered teams whose ids are their names. */
export function teamsCalled(names, division = 'tomcat') {
  return names.map((name) => ({
    id: name,
    name,
    division,
    status: 'registered',
    pool: '',
    captain: '',
  }));
}

export function field(tomcat, tugboat = 4) {
  const numbered = (name, length) => Array.from({ length }, (_, index) => `${name}${index + 1}`);
  return [...teamsCalled(numbered('c', tomcat)), ...teamsCalled(numbered('t', tugboat), 'tugboat')];
}

export function withScore(draw, game, home, away) {
  const sides = [
    { team: game.home.team, goals: home },
    { team: game.away.team, goals: away },
  ];
  return { ...draw, results: { ...draw.results, [game.id]: { sides } } };
}
