/** The landing page's sections, in order. The slides and sponsors are there only if it has some. */
export const sectionLabels = {
  hero: 'Home',
  details: 'Details',
  schedule: 'Schedule',
  contact: 'Register',
  towns: 'Towns',
  policy: 'Policy',
  slides: 'Info',
  sponsors: 'Sponsors',
} as const;

export type SectionId = keyof typeof sectionLabels;

export const sectionIds = Object.keys(sectionLabels) as SectionId[];

/** These ask people to come or to sign up, so they go once the tournament is over. */
export const invitingSections: string[] = ['details', 'contact', 'policy'] satisfies SectionId[];

export const VIEW_SCHEDULE = 'VIEW SCHEDULE';

export const notFoundWords = {
  heading: '404',
  message: 'Oops! Page not found',
  back: 'Back to the tournament',
};
