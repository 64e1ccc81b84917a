// The frame: tabs, search, status, and the loop that keeps the open view up to date.
import { adoptToken, call } from './api.js';
import { $, isPressed, setText } from './dom.js';
import './export.js';
import { amount, count } from './format.js';
import { hostsView } from './hosts.js';
import { nodesView } from './nodes.js';
import { packetsView } from './packets.js';
import { topicsView } from './topics.js';

const PERIOD_MILLIS = 500;
const PATIENCE_SECONDS = 10;
const THEME = 'mqttudp-theme';

const views = { topics: topicsView(refresh), packets: packetsView(refresh), hosts: hostsView(), nodes: nodesView() };
const names = Object.keys(views);
const search = $('#search');
let current;
let instance;
let timer;
let asking = false;
let outdated = false;

/** Asks for the open view. One call is under way at a time, so a slow page only asks less often. */
async function refresh() {
  clearTimeout(timer);
  outdated = asking;
  if (asking || document.hidden) {
    return;
  }
  asking = true;
  const view = views[current];
  const typed = search.value.trim();
  const [name, query] = view.request(typed);
  try {
    const { status, result } = await call(name, query, PATIENCE_SECONDS);
    showStatus(status);
    if (instance && instance !== status.instance) {
      resetViews();
    } else if (!outdated) {
      view.show(result, status, typed);
    }
    instance = status.instance;
  } catch (error) {
    showTrouble('Disconnected', `${error.message}. This page keeps trying.`, true);
  }
  asking = false;
  timer = setTimeout(refresh, outdated ? 0 : PERIOD_MILLIS);
}

function resetViews() {
  Object.values(views).forEach(view => view.reset());
}

function showTrouble(link, trouble, stale) {
  setText($('#link'), link);
  setText($('#trouble'), trouble);
  $('#trouble').hidden = !trouble;
  document.body.classList.toggle('troubled', Boolean(trouble));
  document.body.classList.toggle('stale', stale);
}

function showStatus(status) {
  if (status.down) {
    showTrouble('The bus is down', `${status.down}. It resumes by itself.`, false);
  } else {
    showTrouble(`Live on ${status.destinations.join(', ')}${status.signed ? ', signed' : ''}`, '', false);
  }
  setText($('#rate'), amount(status.rate));
  setText($('#dropped'), count(status.dropped));
  $('#dropped').classList.toggle('bad', status.dropped > 0);
  setText($('#topic-count'), count(status.topics));
  setText($('#host-count'), count(status.hosts));
}

function open(name) {
  current = names.includes(name) ? name : names[0];
  history.replaceState(null, '', `#${current}`);
  document.querySelectorAll('[data-view]').forEach(part => { part.hidden = part.dataset.view !== current; });
  names.forEach(each => Object.assign($(`#${each}-tab`), { ariaSelected: each === current, tabIndex: each === current ? 0 : -1 }));
  refresh();
}

function followAddress() {
  adoptToken();
  open(location.hash.slice(1));
}

names.forEach((name, index) => {
  const tab = $(`#${name}-tab`);
  tab.addEventListener('click', () => open(name));
  tab.addEventListener('keydown', ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) {
      open(names.at((index + step) % names.length));
      $(`#${current}-tab`).focus();
    }
  });
});

search.addEventListener('input', () => {
  resetViews();
  refresh();
});

$('#show-drops').addEventListener('click', () => {
  open('packets');
  if (!isPressed($('#drops-only'))) {
    $('#drops-only').click();
  }
});

document.addEventListener('keydown', event => {
  if (event.target.closest('input, dialog')) {
    return;
  }
  if (event.key === '/') {
    event.preventDefault();
    search.focus();
  } else if (event.key === 'Escape') {
    $(`#${current} .details:not([hidden]) .close`)?.click();
  }
});

const theme = document.documentElement.dataset;
theme.theme = localStorage.getItem(THEME) ?? '';
$('#theme').addEventListener('click', () => {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (theme.theme || system) === 'dark' ? 'light' : 'dark';
  theme.theme = next === system ? '' : next;
  localStorage.setItem(THEME, theme.theme);
});

document.addEventListener('visibilitychange', refresh);
window.addEventListener('hashchange', followAddress);
followAddress();
