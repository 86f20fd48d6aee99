import { Square, SquareCheck } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../../ui/button';

type Props = ComponentProps<typeof Button> & { paid: boolean };

export function PaidButton({ paid, ...button }: Props): ReactNode {
  return (
    <Button aria-pressed={paid} {...button}>
      {paid ? <SquareCheck /> : <Square />} Paid
    </Button>
  );
}
