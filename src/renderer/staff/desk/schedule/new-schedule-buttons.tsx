import { FileSpreadsheet, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { freshShuffle, usePreviewDraw } from './draw-preview';

export function NewDrawButton(): ReactNode {
  const preview = usePreviewDraw();
  return (
    <Button className="self-start" onClick={() => preview({ shuffle: freshShuffle() })}>
      <Shuffle /> Preview a new draw
    </Button>
  );
}

export function ImportScheduleButton(): ReactNode {
  const { goTo } = useDesk();
  return (
    <Button onClick={() => goTo({ screen: 'files' })}>
      <FileSpreadsheet /> Import a schedule
    </Button>
  );
}
