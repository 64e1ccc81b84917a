// Building and updating the page. Strings only ever become text nodes, so nothing from the bus is read as markup.

export const $ = (selector, within = document) => within.querySelector(selector);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) {
    made.className = className;
  }
  made.append(...children.filter(Boolean));
  return made;
}

export const badge = (text, tint = '') => element('span', `badge ${tint}`, text);

export const row = (...cellClasses) => element('tr', '', ...cellClasses.map(name => element('td', name)));

export function setText(target, text) {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** Replaces only the children that differ, so that text which a user has marked stays marked. */
export function setChildren(target, ...children) {
  const wanted = children.filter(Boolean).map(child => (typeof child === 'string' ? new Text(child) : child));
  wanted.forEach((child, index) => {
    const present = target.childNodes[index];
    if (!present) {
      target.append(child);
    } else if (!present.isEqualNode(child)) {
      present.replaceWith(child);
    }
  });
  while (target.childNodes.length > wanted.length) {
    target.lastChild.remove();
  }
}

/** Keeps one child for each item, as child.item. A child whose key stays keeps its focus and what was typed into it. */
export function syncList(list, items, { key, create, update = () => {} }) {
  const keys = new Set(items.map(key));
  const kept = new Map();
  for (const child of [...list.children]) {
    if (keys.has(key(child.item))) {
      kept.set(key(child.item), child);
    } else {
      child.remove();
    }
  }
  let next = list.firstChild;
  for (const item of items) {
    const child = kept.get(key(item)) ?? create(item);
    child.item = item;
    update(child, item);
    if (child === next) {
      next = next.nextSibling;
    } else {
      list.insertBefore(child, next);
    }
  }
}

/** Shows why a panel has nothing to show; a reason is [title, advice]. */
export function explainEmpty(panel, isEmpty, search, reason) {
  const empty = $('.empty', panel);
  const [title, advice] = search ? ['Nothing matches', `Nothing heard so far fits “${search}”.`] : reason;
  empty.hidden = !isEmpty;
  setText($('h2', empty), title);
  setText($('p', empty), advice);
}

/** Lets a table's rows be chosen by mouse and keyboard. The table is one stop of the Tab key; see keepTabStop. */
export function makeSelectable(body, choose) {
  body.addEventListener('click', event => choose(event.target.closest('tr').item, event.target));
  body.addEventListener('focusin', event => {
    $('[tabindex="0"]', body)?.setAttribute('tabindex', '-1');
    event.target.tabIndex = 0;
  });
  body.addEventListener('keydown', event => {
    const current = event.target;
    const action = {
      ArrowDown: () => current.nextSibling?.focus(),
      ArrowUp: () => current.previousSibling?.focus(),
      Home: () => body.firstChild.focus(),
      End: () => body.lastChild.focus(),
      Enter: () => current.click(),
      ' ': () => current.click(),
    }[event.key];
    if (action) {
      event.preventDefault();
      action();
    }
  });
}

export function keepTabStop(body) {
  if (!body.contains(document.activeElement)) {
    $('[tabindex="0"]', body)?.setAttribute('tabindex', '-1');
    ($('[aria-selected="true"]', body) ?? body.firstChild)?.setAttribute('tabindex', '0');
  }
}

/** On a narrow screen, the details take room from the table. */
export const revealSelected = body => $('[aria-selected="true"]', body)?.scrollIntoView({ block: 'nearest' });

export const isPressed = button => button.ariaPressed === 'true';
