import type { ReactNode } from 'react';
import { fittedSize } from '../../../shared/art/fitted-size';
import { Unbroken } from '../../ui/unbroken';

/** The title's box, in pixels at 1080p. The estimate runs wide, so the box is wider than the real column. */
const BOX = { width: 1200, height: 400 };
/** Up to this many characters, a title is set extra large. */
const SHORT = 14;

/** The largest words of a scene. A long title starts smaller, so the lines under it need not shrink. */
export function SceneTitle({ as: Tag, text }: { as: 'h1' | 'h2' | 'p'; text: string }): ReactNode {
  const rem = fittedSize(text, { ...BOX, most: text.length > SHORT ? 172 : 230 }) / 16;
  return (
    <Tag
      className="display pb-[0.1em] leading-[1.02] text-balance portrait:[--narrower:0.9]"
      style={{ fontSize: `max(2.5rem, ${rem}rem * var(--fit) * var(--narrower, 1))` }}
    >
      <Unbroken text={text} />
    </Tag>
  );
}
