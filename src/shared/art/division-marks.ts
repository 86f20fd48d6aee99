import { cat, tug } from './emblems';

export const divisionMarks = { tomcat: cat, tugboat: tug };
