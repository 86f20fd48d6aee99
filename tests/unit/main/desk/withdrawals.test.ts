import { expect, test } from 'vitest';
import { teamsIn } from '../../../../src/tournament/game';
import { drawnDesk } from './support';
