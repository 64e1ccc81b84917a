// The dialog that offers the topics as openHAB's .things and .items text.
import { call } from './api.js';
import { tell } from './composer.js';
import { $ } from './dom.js';

const dialog = $('#export-dialog');

$('#export').addEventListener('click', async () => {
  try {
    const { result } = await call('export', { search: $('#search').value });
    $('#export-note').textContent = result.note;
    $('#things').value = result.things;
    $('#items').value = result.items;
    dialog.showModal();
  } catch (error) {
    tell(error.message, true);
  }
});

$('.close', dialog).addEventListener('click', () => dialog.close());

for (const section of dialog.querySelectorAll('section')) {
  const button = $('button', section);
  button.addEventListener('click', () => {
    // The clipboard API is missing on plain HTTP beyond localhost; this works everywhere.
    $('textarea', section).select();
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Press Ctrl-C';
    setTimeout(() => { button.textContent = 'Copy'; }, 3000);
  });
}
