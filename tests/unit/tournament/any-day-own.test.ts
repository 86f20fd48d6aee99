import { testRandomDays } from './random-days';
import { randomSchedule } from './random-schedules';

testRandomDays('own schedules', 1, randomSchedule);
