export { gameTitle } from '../../shared/wording/games';
