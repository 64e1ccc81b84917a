// The topic tree, and the selected topic's details.
import { offerTopic } from './composer.js';
import { $, badge, element, explainEmpty, keepTabStop, makeSelectable, revealSelected, row, setChildren, setText, syncList } from './dom.js';
import { age, ago, count, plural, rate } from './format.js';
import { historyPlot, sparkline } from './plot.js';

const FIRST_ROWS = 200;
const MAX_ROWS = 1000;

export function topicsView(refresh) {
  const panel = $('#topics');
  const body = $('tbody', panel);
  const details = $('.details', panel);
  const note = $('.note', panel);
  const folds = new Map();
  let selected;
  let limit = FIRST_ROWS;

  function fold(item, open) {
    folds.set(item.path, open);
    refresh();
  }

  function select(topic) {
    selected = topic;
    refresh();
  }

  makeSelectable(body, (item, target) => {
    if (item.below > 0 && (!item.isTopic || target.matches('.twisty'))) {
      fold(item, !item.open);
    } else {
      offerTopic(item.path);
      select(item.path);
    }
  });
  body.addEventListener('keydown', ({ key, target: { item } }) => {
    if (key === 'ArrowRight' && item.below > 0) {
      fold(item, true);
    } else if (key === 'ArrowLeft' && item.open) {
      fold(item, false);
    } else if (key === 'ArrowLeft') {
      [...body.rows].findLast(other => item.path.startsWith(`${other.item.path}/`))?.focus();
    }
  });
  $('.close', details).addEventListener('click', () => {
    $('[aria-selected="true"]', body)?.focus();
    select(undefined);
  });
  $('#more-topics').addEventListener('click', () => {
    limit += FIRST_ROWS;
    refresh();
  });

  function createRow() {
    const made = row('name', 'value mono', 'spark', 'age number', 'rate number', 'from');
    made.tabIndex = -1;
    return made;
  }

  function updateRow(tr, item, now) {
    const [name, value, spark, heard, pace, from] = tr.cells;
    tr.ariaLevel = item.depth + 1;
    tr.ariaExpanded = item.below > 0 ? item.open : null;
    tr.ariaSelected = item.path === selected;
    name.style.setProperty('--depth', item.depth);
    name.title = item.name;
    setChildren(name, element('span', 'twisty'), item.name || '(empty level)', item.below > 0 && badge(count(item.below)));
    setText(value, item.isTopic ? item.value || '(empty)' : '');
    value.classList.toggle('muted', !item.value);
    setChildren(spark, item.spark.length > 1 && sparkline(item.spark));
    setText(heard, item.isTopic || !item.open ? age(now - item.at) : '');
    heard.classList.toggle('fresh', now - item.at < 1000);
    setText(pace, rate(item.rate));
    setChildren(from, item.senders[0], item.senders.length > 1 && badge(`+${item.senders.length - 1}`));
  }

  function showDetails(topic, now) {
    const latest = topic.senders[0];
    const senders = topic.senders.toSorted((a, b) => a.from.localeCompare(b.from));
    const plotted = topic.history.length > 1;
    setText($('h2', details), topic.name);
    setChildren(details.lastElementChild,
      element('p', latest.value.length > 20 ? 'reading long' : 'reading', latest.value || element('span', 'muted', '(empty)')),
      element('p', 'muted', [ago(now - latest.at), plural(topic.count, 'message'), rate(topic.rate), plural(latest.bytes, 'byte')]
        .filter(Boolean).join(' · ')),
      plotted && element('h3', '', 'History'),
      plotted && historyPlot(topic.history, senders.map(sender => sender.from), now),
      element('h3', '', 'Senders'),
      element('div', 'senders', ...senders.flatMap((sender, index) => [
        element('span', plotted ? `swatch series-${index}` : '', sender.from),
        element('span', 'mono', sender.value),
        element('span', 'muted number', age(now - sender.at)),
      ])));
  }

  return {
    reset() {
      folds.clear();
      limit = FIRST_ROWS;
    },
    request: search => ['topics', { search, selected, limit, folds: Object.fromEntries(folds) }],
    show(tree, status, search) {
      syncList(body, tree.rows, { key: item => item.path, create: createRow, update: (tr, item) => updateRow(tr, item, status.now) });
      keepTabStop(body);
      explainEmpty(panel, tree.rows.length === 0, search, ['Nothing heard yet',
        `Values appear here as nodes send them to UDP port ${status.port}. Use Request below to ask for them. `
        + 'If none come, check that this host is on their network and that its firewall lets them in.']);
      note.hidden = !tree.more && tree.forgotten === 0;
      $('#more-topics').hidden = !tree.more || limit >= MAX_ROWS;
      setText(note.firstChild, [
        tree.more && `These are the first rows of ${plural(tree.matches, 'topic')}. Search to narrow them down.`,
        tree.forgotten > 0 && `${plural(tree.forgotten, 'quiet topic')} had to make room for newer ones.`,
      ].filter(Boolean).join(' '));
      const opening = details.hidden;
      details.hidden = !tree.selected;
      if (tree.selected) {
        showDetails(tree.selected, status.now);
        if (opening) {
          revealSelected(body);
        }
      }
    },
  };
}
