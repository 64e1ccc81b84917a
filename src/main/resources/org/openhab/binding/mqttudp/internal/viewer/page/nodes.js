// The settings editor for nodes with remote configuration.
import { act } from './composer.js';
import { $, element, explainEmpty, setText, syncList } from './dom.js';
import { ago } from './format.js';

function createSetting(node, setting) {
  const input = element('input');
  const save = element('button', '', 'Save');
  const form = element('form', 'setting', element('label', '', element('span', '', setting.label), input), save);
  Object.assign(input, { spellcheck: false, autocomplete: 'off', autocapitalize: 'off' });
  save.disabled = true;
  save.ariaLabel = `Save ${setting.label}`;
  input.addEventListener('input', () => { save.disabled = input.value === form.item.value; });
  form.addEventListener('submit', async event => {
    event.preventDefault();
    const { value } = input;
    if (await act('configure', { node: node.id, item: setting.name, value })) {
      form.item.value = value;
      save.disabled = input.value === value;
    }
  });
  return form;
}

function updateSetting(form, setting) {
  const [input, save] = form.elements;
  input.readOnly = !setting.writable;
  // What is typed and not yet saved stays.
  if (save.disabled && input.value !== setting.value) {
    input.value = setting.value;
  }
}

function updateNode(card, node, now) {
  setText($('h2', card), node.title);
  setText($('p', card), `${node.description} · ${ago(now - node.at)}`);
  syncList(card.lastChild, node.settings, {
    key: setting => setting.name,
    create: setting => createSetting(node, setting),
    update: updateSetting,
  });
}

export function nodesView() {
  const panel = $('#nodes');
  $('#find-nodes').addEventListener('click', () => act('findNodes'));
  return {
    reset() {},
    request: search => ['nodes', { search }],
    show(nodes, status, search) {
      syncList($('.cards', panel), nodes, {
        key: node => node.id,
        create: () => element('article', 'card node', element('header', '', element('h2'), element('p')), element('div')),
        update: (card, node) => updateNode(card, node, status.now),
      });
      explainEmpty(panel, nodes.length === 0, search, ['No configurable nodes yet',
        'Nodes with remote configuration tell their settings when asked. Use “Find nodes”.']);
    },
  };
}
