import type { Division } from '../../tournament/format';

/** A cat and a tug, as SVG paths in a square of 64, to be filled by the even-odd rule. */
export const divisionMarks: Record<Division, string> = {
  tomcat:
    'M7 3l15 13h20L57 3l3 31-8 16-20 11-20-11-8-16zM13 28l3 9 9 2 2-5zM51 28l-14 6 2 5 9-2zM27 44l5 5.5 5-5.5zM11 13l-.8 10 6.3-5zM53 13l-5.5 5 6.3 5z',
  tugboat:
    'M2 41h34l26-6-8 19H10zM12 38V29h19V17h-2v-3h22v3h-2v18l-13 3zM35 20v6h4v-6zM42 20v6h4v-6zM17 16h9v11h-9zM15 47.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M27 47.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M39 46.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M15 10a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3 7a5 5 0 1 0 10 0A5 5 0 1 0 3 7M2 57q5 3 10 0t10 0 10 0 10 0 10 0 10 0v3q-5-3-10 0t-10 0-10 0-10 0-10 0-10 0z',
};
