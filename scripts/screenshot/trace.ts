// Runs in the page. It writes each box, line of text and icon as SVG, at the place where the browser laid it out.
type Corner = readonly [x: number, y: number];

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
const SIDES = ['top', 'right', 'bottom', 'left'];
const ruler = new OffscreenCanvas(1, 1).getContext('2d');

const round = (value: number): number => Math.round(value * 10) / 10;
const escape = (text: string): string => text.replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);

function tag(name: string, attributes: Record<string, string | number | false>, inside = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === false ? '' : ` ${key}="${typeof value === 'number' ? round(value) : escape(value)}"`,
  );
  return `<${name}${written.join('')}${inside ? `>${inside}</${name}>` : '/>'}\n`;
}

/** A computed colour as `#rrggbb`, with its opacity apart, which more programs can read. */
function fill(colour: string): { fill: string; 'fill-opacity': string | false } {
  const [red = 0, green = 0, blue = 0, alpha = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  const hex = [red, green, blue].map((it) => it.toString(16).padStart(2, '0')).join('');
  return { fill: `#${hex}`, 'fill-opacity': alpha < 1 && String(alpha) };
}

/** The edge of a box with rounded corners, or of what lies within its borders. */
function outline(
  box: DOMRect,
  radii: number[],
  [top = 0, right = 0, bottom = 0, left = 0]: number[] = [],
): string {
  const [x0, y0, x1, y1] = [box.left + left, box.top + top, box.right - right, box.bottom - bottom];
  const corners: [at: Corner, inwards: Corner, border: Corner][] = [
    [
      [x0, y0],
      [1, 1],
      [left, top],
    ],
    [
      [x1, y0],
      [-1, 1],
      [right, top],
    ],
    [
      [x1, y1],
      [-1, -1],
      [right, bottom],
    ],
    [
      [x0, y1],
      [1, -1],
      [left, bottom],
    ],
  ];
  const arcs = corners.map(([[x, y], [dx, dy], border], index) => {
    const [rx = 0, ry = 0] = border.map((width) => round(Math.max(0, (radii[index] ?? 0) - width)));
    const ends = [`${round(x)} ${round(y + dy * ry)}`, `${round(x + dx * rx)} ${round(y)}`];
    return (index % 2 ? ends.reverse() : ends).join(`A${rx} ${ry} 0 0 1 `);
  });
  return `M${arcs.join('L')}Z`;
}

function traceBox(box: DOMRect, style: CSSStyleDeclaration): string {
  const { x, y, width, height } = box;
  const pixels = (property: string): number => parseFloat(style.getPropertyValue(property));
  const radii = CORNERS.map((it) => Math.min(pixels(`border-${it}-radius`), width / 2, height / 2));
  const borders = SIDES.map((it) => pixels(`border-${it}-width`));
  const side = SIDES.find((_, index) => borders[index]);
  const background = fill(style.backgroundColor);
  return [
    background['fill-opacity'] !== '0' &&
      tag('rect', { x, y, width, height, rx: radii[0] || false, ...background }),
    side &&
      tag('path', {
        d: outline(box, radii) + outline(box, radii, borders),
        'fill-rule': 'evenodd',
        ...fill(style.getPropertyValue(`border-${side}-color`)),
      }),
  ]
    .filter(Boolean)
    .join('');
}

/** One line of text. It is held to its measured width, since the reader's fonts may differ. */
function traceLine(text: string, box: DOMRect, style: CSSStyleDeclaration): string {
  if (!ruler) throw new Error('The page cannot measure text.');
  ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent, width } = ruler.measureText(text);
  const alone = [...new Intl.Segmenter().segment(text)].length === 1;
  const place = alone
    ? { x: box.x + box.width / 2, 'text-anchor': 'middle' }
    : { x: box.x, textLength: box.width || width };
  const font = {
    'font-size': parseFloat(style.fontSize),
    'font-weight': style.fontWeight !== '400' && style.fontWeight,
    'font-style': style.fontStyle !== 'normal' && style.fontStyle,
    class: style.fontFamily.includes('monospace') && 'mono',
  };
  const y = box.y + (box.height + ascent - descent) / 2;
  return tag('text', { ...place, y, ...font, ...fill(style.color) }, escape(text));
}

function traceText(node: Text, style: CSSStyleDeclaration): string {
  const lines: Range[] = [];
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const line = lines.at(-1);
    if (line?.getBoundingClientRect().top === range.getBoundingClientRect().top)
      line.setEnd(node, range.endOffset);
    else lines.push(range);
  }
  return lines.map((line) => traceLine(line.toString(), line.getBoundingClientRect(), style)).join('');
}

async function traceInside(element: Element, box: DOMRect, style: CSSStyleDeclaration): Promise<string> {
  const { x, y, width, height } = box;
  if (element instanceof HTMLImageElement) {
    if (!element.src.endsWith('.svg'))
      throw new Error(`${element.src} is not a drawing, and cannot be traced.`);
    return tag('svg', { x, y, width, height }, await (await fetch(element.src)).text());
  }
  if (element instanceof SVGSVGElement) {
    const viewBox = element.getAttribute('viewBox') ?? false;
    return tag(
      'svg',
      { x, y, width, height, viewBox, class: 'icon', stroke: fill(style.color).fill },
      element.innerHTML,
    );
  }
  if (element instanceof HTMLInputElement) {
    const look = element.value ? style : getComputedStyle(element, '::placeholder');
    return traceLine(element.value || element.placeholder, new DOMRect(x, y, 0, height), look);
  }
  const parts = Array.from(element.childNodes, (it) =>
    it instanceof Text ? traceText(it, style) : it instanceof Element ? trace(it) : '',
  );
  const inside = (await Promise.all(parts)).join('');
  const overflows = element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  if (!overflows || style.overflowX === 'visible') return inside;
  return tag('svg', { x, y, width, height, viewBox: [x, y, width, height].map(round).join(' ') }, inside);
}

/** An element and all that is in it, as far as the window shows it. */
export async function trace(element: Element): Promise<string> {
  const box = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const offScreen = box.bottom <= 0 || box.left >= innerWidth;
  if (offScreen || style.visibility === 'hidden') return '';
  const drawn = traceBox(box, style) + (await traceInside(element, box, style));
  return style.opacity === '1' ? drawn : tag('g', { opacity: style.opacity }, drawn);
}
