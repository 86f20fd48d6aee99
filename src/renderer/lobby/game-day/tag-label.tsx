import type { ReactNode } from 'react';
import type { GameTag } from '../../../shared/wording/game-notes';

const colors: Record<GameTag, string> = {
  'On the ice': 'bg-go text-night',
  'Score awaited': 'bg-ridge text-snow',
  'Held up': 'bg-stop text-night',
  Moved: 'bg-caution text-night',
};

/** A game's state, in a word or two. `text` may say it at more length. */
export function TagLabel({ tag, text }: { tag?: GameTag | null; text?: string | null }): ReactNode {
  if (!tag) return null;
  return (
    <span
      className={`inline-block shrink-0 rounded-lg px-2 font-sans text-small leading-[1.15] font-bold ${colors[tag]}`}
    >
      {text ?? tag}{' '}
    </span>
  );
}
