// Who sends: hosts, and under each its programs.
import { act } from './composer.js';
import { $, element, explainEmpty, row, setChildren, setText, syncList } from './dom.js';
import { age, amount, count, rate } from './format.js';

function updateRow(tr, item, now) {
  const [name, topic, heard, packets, pace, drops, loss] = tr.cells;
  tr.className = item.programs.length > 0 ? 'host' : 'program';
  setText(name, item.shownAs ?? item.name);
  setText(topic, item.programs.length > 1 ? '' : item.topic);
  setText(heard, age(now - item.at));
  heard.classList.toggle('fresh', now - item.at < 1000);
  setText(packets, count(item.count));
  setText(pace, rate(item.rate));
  setChildren(drops, element('span', item.dropped > 0 ? 'bad' : 'muted', count(item.dropped)));
  const numbered = item.expected > 1;
  loss.title = numbered ? `${count(item.reordered)} reordered, ${count(item.duplicates)} duplicates` : 'Too few numbered packets';
  setChildren(loss,
    numbered && element('span', 'muted', `${count(item.lost)} of ${count(item.expected)}`),
    element('span', item.lost > 0 ? 'bad' : '', numbered ? `${amount(100 * item.lost / item.expected)}%` : '–'));
}

const rowsOf = host => (host.programs.length === 1 ? [{ ...host, shownAs: host.programs[0].name }] : [host, ...host.programs]);

export function hostsView() {
  const panel = $('#hosts');
  $('#ping').addEventListener('click', () => act('ping'));
  return {
    reset() {},
    request: search => ['hosts', { search }],
    show(hosts, status, search) {
      syncList($('tbody', panel), hosts.flatMap(rowsOf), {
        key: item => item.name,
        create: () => row('name', 'topic', 'age number', 'count number', 'rate number', 'drops number', 'loss number'),
        update: (tr, item) => updateRow(tr, item, status.now),
      });
      $('.note', panel).hidden = hosts.length === 0;
      explainEmpty(panel, hosts.length === 0, search, ['No hosts yet', 'A host appears when it sends anything. Most answer “Ping all”.']);
    },
  };
}
