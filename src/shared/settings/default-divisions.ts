/** The divisions of a file that lists none, as they would be typed. */
export const defaultDivisions = [
  { name: 'Tomcat', description: 'Competitive.', maxTeams: '12' },
  { name: 'Tugboat', description: 'Recreational.', maxTeams: '4' },
];

/**
 * How teams get into the two default divisions, by `nameKey`. Other divisions say so in their
 * descriptions.
 */
export const defaultEntries = new Map([
  ['tomcat', 'First-come, first-served waitlist'],
  ['tugboat', 'Limited spots'],
]);
