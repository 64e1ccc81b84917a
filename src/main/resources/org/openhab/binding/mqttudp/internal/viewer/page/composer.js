// The publish and request forms, and the line that tells how an action ended.
import { call } from './api.js';
import { $ } from './dom.js';

const outcome = $('#outcome');
const forms = [$('#publish'), $('#request')];
let fading;

export function tell(text, failed = false) {
  outcome.textContent = text;
  outcome.classList.toggle('failed', failed);
  clearTimeout(fading);
  fading = setTimeout(() => { outcome.textContent = ''; }, failed ? 12000 : 5000);
}

/** Makes a call that sends to the bus, and tells whether it went well. */
export async function act(name, query) {
  try {
    tell((await call(name, query)).result);
    return true;
  } catch (error) {
    tell(error.message, true);
    return false;
  }
}

export function offerTopic(topic) {
  forms.forEach(form => { form.elements.topic.value = topic; });
}

for (const form of forms) {
  $(`#choose-${form.id}`).addEventListener('click', () => forms.forEach(other => {
    other.hidden = other !== form;
    $(`#choose-${other.id}`).ariaPressed = other === form;
  }));
  form.addEventListener('submit', event => {
    event.preventDefault();
    const { topic, value, acknowledged } = form.elements;
    if (acknowledged?.checked) {
      tell('Sending until a node acknowledges it, for up to 20 s');
    }
    act(form.id, { topic: topic.value, value: value?.value, acknowledged: acknowledged?.checked });
  });
}

// Enter after the topic must not send a value that is not typed yet.
$('#publish').elements.topic.addEventListener('keydown', event => {
  if (event.key === 'Enter') {
    event.preventDefault();
    event.target.form.elements.value.focus();
  }
});
