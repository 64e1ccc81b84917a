// Numbers and times as the page writes them.

const whole = new Intl.NumberFormat('en');
const rough = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });
const timeOfDay = new Intl.DateTimeFormat('en', {
  hour: '2-digit', minute: '2-digit', second: '2-digit', fractionalSecondDigits: 3, hourCycle: 'h23',
});

export const count = whole.format;
export const clock = timeOfDay.format;
export const amount = value => (value < 10 ? rough.format(value) : whole.format(Math.round(value)));
export const plural = (value, noun) => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export function rate(perSecond) {
  if (perSecond === 0) {
    return '';
  }
  if (perSecond >= 0.95) {
    return `${amount(perSecond)}/s`;
  }
  return perSecond * 60 >= 0.95 ? `${amount(perSecond * 60)}/min` : `${amount(perSecond * 3600)}/h`;
}

export function age(millis) {
  const [length, unit] = [[86400e3, 'd'], [3600e3, 'h'], [60e3, 'min'], [1e3, 's']].find(([each]) => millis >= each) ?? [];
  return unit ? `${Math.floor(millis / length)} ${unit}` : 'now';
}

export const ago = millis => (millis < 1e3 ? 'just now' : `${age(millis)} ago`);

/** Eight bytes a line: offset, hex and ASCII. */
export function hexDump(hex) {
  return (hex.match(/.{1,16}/g) ?? []).map((line, index) => {
    const bytes = line.match(/../g);
    const ascii = bytes.map(byte => (byte >= '20' && byte < '7f' ? String.fromCharCode(parseInt(byte, 16)) : '·'));
    return `${(index * 8).toString(16).padStart(4, '0')}  ${bytes.join(' ').padEnd(23)}  ${ascii.join('')}`;
  }).join('\n');
}
