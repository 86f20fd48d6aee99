import type { ReactNode } from 'react';
import { formatOf, type DivisionFormat } from '../../../tournament/division';
import type { ScoringRules } from '../../../tournament/format';
import { rankingOf } from '../../../tournament/ranking-rule';
import { hasResults } from '../../../tournament/season';
import { useContent } from '../../input/connection';
import { Button } from '../../ui/button';
import { useDesk } from './context';
import { Warning } from './layout';
import { freshShuffle, usePreviewDraw } from './schedule/draw-preview';

/** Settings that do not fit this season. They hold nothing up, so only the dashboard shows them. */
export function SettingsNotices(): ReactNode {
  const { facts, day, run } = useDesk();
  const content = useContent();
  const preview = usePreviewDraw();
  if (!day || day.finished) return null;
  const hasOtherFormat = day.divisions.some(({ division, format }) =>
    facts.divisions.some((own) => own.id === division && gamesKey(own) !== gamesKey(format)),
  );
  return (
    <>
      {rulesKey(day.rules) !== rulesKey(content.rules) && (
        <Warning
          actions={<Button onClick={() => run({ type: 'apply-rules' })}>Use the new rules</Button>}
        >
          The scoring rules were changed after the seeds were made. The old ones still count.
        </Warning>
      )}
      {hasOtherFormat && !hasResults(facts.draw) && (
        <Warning
          actions={
            <Button onClick={() => preview({ shuffle: freshShuffle() })}>Preview a new draw</Button>
          }
        >
          The games or playoffs were changed in the settings. The published draw has the old ones.
        </Warning>
      )}
    </>
  );
}

function rulesKey(rules: ScoringRules): string {
  const { win, tie, loss, marginCap, forfeitScore } = rules;
  return [win, tie, loss, marginCap, forfeitScore, ...rankingOf(rules)].join();
}

/** A cup's name is left out, since a published draw follows it. */
function gamesKey(format: DivisionFormat): string {
  return JSON.stringify({ ...formatOf(format), cups: format.cups.length });
}
