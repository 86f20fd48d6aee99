export const HEADER = 'Start,End,Sheet,Stage,Game,Home,Away';
export const ROBIN = [
  '9:00,,1,,,Ash,Bay',
  '9:00,,2,,,Cub,Doe',
  '10:00,,1,,,Ash,Cub',
  '10:00,,2,,,Bay,Doe',
];
