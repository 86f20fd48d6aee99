import type { ReactNode } from 'react';
import type { ScoringRules } from '../../../tournament/format';
import { whyOutdated } from '../../../tournament/outdated-draw';
import { rankingOf } from '../../../tournament/ranking-rule';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import { Button } from '../../ui/button';
import { useDesk } from './context';
import { Warning } from './layout';
import { freshShuffle, usePreviewDraw } from './schedule/draw-preview';

/** Settings that do not fit this season. They hold nothing up, so only the dashboard shows them. */
export function SettingsNotices(): ReactNode {
  const { facts, day, run } = useDesk();
  const content = useContent();
  const { date, today } = useRinkTime();
  const preview = usePreviewDraw();
  if (!day || day.finished) return null;
  const outdated = whyOutdated(facts, content.schedule, date, today.date);
  return (
    <>
      {rulesKey(day.rules) !== rulesKey(content.rules) && (
        <Warning
          actions={<Button onClick={() => run({ type: 'apply-rules' })}>Use the new rules</Button>}
        >
          The scoring rules were changed after the seeds were made. The old ones still count.
        </Warning>
      )}
      {outdated && (
        <Warning
          actions={
            <Button onClick={() => preview({ shuffle: freshShuffle() })}>Preview a new draw</Button>
          }
        >
          {outdated}
        </Warning>
      )}
    </>
  );
}

function rulesKey(rules: ScoringRules): string {
  const { win, tie, loss, marginCap, goalCap, forfeitScore } = rules;
  return [win, tie, loss, marginCap, goalCap, forfeitScore, ...rankingOf(rules)].join();
}
