/** A piece of SVG. */
export type Svg = string;

/** An element's attributes, by their names in SVG. */
export type Attributes = Readonly<Record<string, string | number>>;

/** Every picture is this wide. A phone shows it at a little over half of that, so type is large. */
export const WIDTH = 480;

/** A picture has its own light background, so it reads the same in Discord's light and dark themes. */
export const INK = { paper: '#ffffff', text: '#1f2328', muted: '#57606a', grid: '#e1e4e8' } as const;

/** Okabe and Ito's colours, which people with any colour vision can tell apart. */
export const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'] as const;

const TYPE_SIZE = 17;

const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A piece of SVG with the text of each label changed. */
export const rewritten = (svg: Svg, change: (text: string) => string): Svg =>
  svg.replace(/(?<=>)[^<]+/g, change);

/** An element: `shape('rect', { x, y, width, height, fill })`. */
export function shape(name: string, attributes: Attributes, ...children: Svg[]): Svg {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(2) : escaped(value)}"`,
  );
  return `<${name}${pairs.join('')}>${children.join('')}</${name}>`;
}

/** A line of text, which may be people's, with its middle at height `y`. */
export const label = (text: string, x: number, y: number, attributes: Attributes = {}): Svg =>
  shape('text', { x, y, dy: '0.35em', ...attributes }, escaped(text));

/** A whole picture, `WIDTH` wide, with its title in the top 40 units. */
export const picture = (title: string, height: number, parts: readonly Svg[]): Svg =>
  shape(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width: WIDTH,
      height,
      viewBox: `0 0 ${WIDTH} ${height}`,
      'font-family': 'Inter, sans-serif',
      'font-size': TYPE_SIZE,
      fill: INK.text,
    },
    shape('rect', { width: WIDTH, height, rx: 8, fill: INK.paper }),
    label(title, 16, 24, { 'font-size': 19, 'font-weight': 600 }),
    parts.join(''),
  );
