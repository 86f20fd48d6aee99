import type { CSSProperties } from 'react';
import { fittedSize, type TextBox } from '../../shared/art/fitted-size';

/** The `style` of a text that must fit a box. */
export function fitted(text: string, box: TextBox): CSSProperties {
  return { fontSize: fittedSize(text, box) };
}
