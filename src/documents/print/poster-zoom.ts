import { isTournamentOver, type PageProps } from '../public-site-data';

// All sizes are pixels in poster.css and sponsor-row.css, rounded up.

const [PAGE_WIDTH, PAGE_HEIGHT] = [740, 990];
/** The margins, the subtitle, the date, the place and a pond worth looking at. */
const SCENE = 300;
const CODES = 190;
export const CHAMPIONS_HEIGHT = 330;

export function titleHeight({ assets }: PageProps): number {
  return assets.images.logo ? 170 : 225;
}

/**
 * How much smaller to print the poster so that it is one page. The pond gives way first, so only a
 * crowded poster needs this. It is an estimate, since a printed page runs no script that could measure.
 */
export function posterZoom(props: PageProps, hoursLines: number): number {
  const { data, assets } = props;
  const { divisions, payment } = data.content;
  const who = divisions.length > 4 ? 170 : 110;
  const howToEnter = 80 + 21 * Math.floor(`${payment.fee} ${payment.due}`.length / 60);
  const height =
    SCENE +
    (assets.images.logo ? 90 : 0) +
    titleHeight(props) +
    21 * hoursLines +
    (isTournamentOver(data) ? CHAMPIONS_HEIGHT + 30 : who + howToEnter) +
    CODES +
    sponsorsHeight(props);
  // Smaller type also wraps into fewer lines, so it need not shrink in full proportion.
  return Math.min(1, (PAGE_HEIGHT / height) ** 0.8);
}

function sponsorsHeight({ data: { content }, assets }: PageProps): number {
  const { sponsors } = content;
  if (sponsors.length === 0) return 0;
  const isCrowded = sponsors.length > 12;
  const widths = sponsors.map(({ name }, at) => {
    const hasLogo = assets.images[`sponsor-${at}`] !== undefined;
    if (isCrowded) return hasLogo ? 65 : 12 + 4.6 * name.length;
    return (hasLogo ? 100 : 16) + 6.2 * name.length;
  });
  const rows = Math.ceil((1.15 * widths.reduce((sum, width) => sum + width)) / PAGE_WIDTH);
  return 30 + rows * (isCrowded ? 24 : 37);
}
