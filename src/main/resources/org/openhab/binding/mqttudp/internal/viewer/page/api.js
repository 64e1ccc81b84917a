// Calls to the viewer's server.

const TOKEN = 'mqttudp-token';

/** Moves a token from the address bar into this tab's storage. */
export function adoptToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) {
    sessionStorage.setItem(TOKEN, token);
    history.replaceState(null, '', location.pathname);
  }
}

/** Gives { status, result }, or throws an error whose message is for the user. */
export async function call(name, query = {}, patienceSeconds = 30) {
  let response;
  let answer;
  try {
    response = await fetch(`api/${name}`, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...(sessionStorage.getItem(TOKEN) && { Authorization: `Bearer ${sessionStorage.getItem(TOKEN)}` }),
      },
      body: JSON.stringify(query),
      signal: AbortSignal.timeout(patienceSeconds * 1000),
    });
    answer = await response.json();
  } catch {
    throw new Error('The viewer does not answer. Check that its command is still running');
  }
  if (!response.ok) {
    throw new Error(answer.error);
  }
  return answer;
}
