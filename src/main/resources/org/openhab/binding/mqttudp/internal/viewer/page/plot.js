// Small plots of a topic's numbers.
import { ago } from './format.js';

function svg(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

/** Maps the range of the values onto from..to; equal values lie in the middle. */
function scale(values, from, to) {
  const low = Math.min(...values);
  const span = Math.max(...values) - low;
  return value => Number((from + (span === 0 ? 0.5 : (value - low) / span) * (to - from)).toFixed(1));
}

function curve(points, series, floor) {
  const line = `M${points.join('L')}`;
  const [cx, cy] = points.at(-1);
  return svg('g', { class: `series-${series}` },
    ...(floor ? [svg('path', { class: 'area', d: `${line}V${floor}H${points[0][0]}z` })] : []),
    svg('path', { class: 'line', d: line }),
    svg('circle', { class: 'end', cx, cy, r: 2.2 }));
}

export function sparkline(values) {
  const x = scale([0, values.length - 1], 0, 97);
  const y = scale(values, 19, 3);
  return svg('svg', { viewBox: '0 0 100 22', 'aria-hidden': true }, curve(values.map((value, i) => [x(i), y(value)]), 0, 22));
}

/** One line for each sender; a sender's place in the list gives its colour. */
export function historyPlot(history, senders, now) {
  const [width, top, bottom] = [346, 18, 122];
  const values = history.map(point => point.value);
  const x = scale([history[0].at, Math.max(now, history.at(-1).at)], 0, width - 3);
  const y = scale(values, bottom, top);
  const extremes = [...new Set([Math.min(...values), Math.max(...values)])];
  const groups = [...Map.groupBy(history, point => senders.indexOf(point.from))];
  return svg('svg', { class: 'plot', viewBox: `0 0 ${width} 156`, role: 'img', 'aria-label': `Values from ${extremes.join(' to ')}` },
    ...extremes.map(value => svg('line', { x1: 0, x2: width, y1: y(value), y2: y(value) })),
    ...groups.map(([series, points]) =>
      curve(points.map(point => [x(point.at), y(point.value)]), series < 0 ? 5 : series, groups.length === 1 && bottom)),
    ...extremes.map(value => svg('text', { x: 0, y: y(value) + (y(value) === bottom ? 13 : -6) }, String(value))),
    svg('text', { x: 0, y: 154 }, ago(now - history[0].at)),
    svg('text', { x: width, y: 154, 'text-anchor': 'end' }, 'now'));
}
