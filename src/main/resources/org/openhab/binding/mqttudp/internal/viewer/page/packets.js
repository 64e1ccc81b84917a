// The packet log, and the selected packet taken apart.
import { $, badge, element, explainEmpty, isPressed, keepTabStop, makeSelectable, revealSelected, row, setText, syncList } from './dom.js';
import { clock, count, hexDump, plural } from './format.js';

const MAX_ROWS = 400;
const TINTS = { PUBLISH: 'good', SUBSCRIBE: 'blue', PUBACK: 'violet' };
const SIGNATURES = {
  NONE: { words: 'None' },
  UNCHECKED: { mark: 'signed', words: 'Not checked: the viewer has no key' },
  PUBLIC_KEY: { mark: 'default key', tint: 'warn', words: 'Made with the Java library’s default key, which proves nothing' },
  VALID: { mark: 'verified', tint: 'good', words: 'Valid' },
  INVALID: { mark: 'signed', tint: 'bad', words: 'Not made with this key' },
};

const facts = pairs => element('dl', 'facts', ...pairs.filter(([, value]) => value)
  .flatMap(([name, value, style]) => [element('dt', '', name), element('dd', style, value)]));

function createRow(packet) {
  const made = row('time', 'from', 'type', 'content', 'marks');
  const [time, from, type, content, marks] = made.cells;
  const signature = SIGNATURES[packet.signature];
  made.tabIndex = -1;
  made.classList.toggle('dropped', Boolean(packet.dropped));
  time.append(clock(packet.at));
  from.append(packet.from);
  type.append(packet.type ? badge(packet.type, TINTS[packet.type]) : badge('UNKNOWN', 'bad'));
  content.append(packet.type ? packet.topic : element('span', 'muted', packet.explanation), element('span', 'mono', packet.value));
  marks.append(...[
    packet.dropped && badge(packet.dropped, 'bad'),
    ...packet.flags.map(flag => badge(flag)),
    signature.mark && badge(signature.mark, signature.tint),
  ].filter(Boolean));
  return made;
}

function describe(packet) {
  const shown = packet.hex.length / 2;
  return [
    packet.dropped && element('p', 'trouble', element('b', '', `Dropped: ${packet.dropped}. `), packet.explanation),
    facts([
      ['Time', clock(packet.at)],
      ['From', packet.from],
      ['Topic', packet.topic, 'mono'],
      ['Value', packet.value || (packet.type === 'PUBLISH' && '(empty)'), 'mono'],
      ['Flags', packet.flags.join(', ')],
      ['Signature', packet.type && SIGNATURES[packet.signature].words],
    ]),
    packet.tail.length > 0 && element('h3', '', 'Tail records'),
    packet.tail.length > 0 && facts(packet.tail.map(field => [`${field.name} (${field.tag})`, field.value || '(empty)', 'mono'])),
    element('h3', '', (shown < packet.bytes ? `First ${count(shown)} of ` : '') + plural(packet.bytes, 'byte')),
    shown > 0 && element('pre', 'hex', hexDump(packet.hex)),
  ].filter(Boolean);
}

export function packetsView(refresh) {
  const panel = $('#packets');
  const body = $('tbody', panel);
  const details = $('.details', panel);
  const note = $('.note', panel);
  const pause = $('#pause');
  const dropsOnly = $('#drops-only');
  let packets = [];
  let cursor;
  let skipped = 0;

  function reset() {
    packets = [];
    cursor = undefined;
    skipped = 0;
  }

  function setPaused(paused) {
    pause.ariaPressed = paused;
    pause.textContent = paused ? 'Paused' : 'Pause';
    refresh();
  }

  function select(packet) {
    [...body.rows].forEach(tr => { tr.ariaSelected = tr.item === packet; });
    details.hidden = !packet;
    if (packet) {
      setText($('h2', details), packet.type || 'Unreadable datagram');
      details.lastElementChild.replaceChildren(...describe(packet));
      revealSelected(body);
    }
  }

  // A row that is being read must not run away.
  body.addEventListener('focusin', () => setPaused(true));
  makeSelectable(body, select);
  $('.close', details).addEventListener('click', () => {
    $('[aria-selected="true"]', body)?.focus();
    select(undefined);
  });
  pause.addEventListener('click', () => setPaused(!isPressed(pause)));
  dropsOnly.addEventListener('click', () => {
    dropsOnly.ariaPressed = !isPressed(dropsOnly);
    reset();
    refresh();
  });

  return {
    reset,
    request: search => (isPressed(pause) && cursor !== undefined
      ? ['status']
      : ['packets', { search, cursor, dropsOnly: isPressed(dropsOnly) }]),
    show(page, status, search) {
      if (page) {
        cursor = page.cursor;
        skipped += page.skipped;
        packets = [...page.rows, ...packets].slice(0, MAX_ROWS);
        syncList(body, packets, { key: packet => `${packet.at} ${packet.id}`, create: createRow });
      }
      keepTabStop(body);
      note.hidden = skipped === 0;
      setText(note, `${plural(skipped, 'packet')} came too fast to be listed. Search to follow the ones you need.`);
      explainEmpty(panel, packets.length === 0, search, isPressed(dropsOnly)
        ? ['Nothing was dropped', 'Malformed, repeated and wrongly signed packets would be listed here, each with its reason.']
        : ['No packets yet', `Every datagram on UDP port ${status.port} is listed here, even one that cannot be read.`]);
    },
  };
}
