/** Said at /admin, by --check and by --import. */
export const NO_LOGIN_STORED =
  'The desk is on, but no staff login is stored, so nobody can open it. Store one in Pond Hockey Kiosk Setup, under “Desk and login”.';
