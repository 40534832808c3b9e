// Sends forms without leaving the page, and shows a refusal where it was caused.

/** @typedef {{ ok: boolean, code?: string, message?: string }} Outcome */

/** @param {(url: string, fields: Record<string, string>) => Promise<Outcome>} post */
export function handleForms(post) {
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !form.matches("[data-live], [data-ask]"))
      return;
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const url = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
    const fields = fieldsOf(form, event.submitter);
    // Found now, since the answer may take the form off the page.
    const alert = alertOf(form);
    const dialog = form.closest("dialog");
    clearRefusals();
    form.setAttribute("aria-busy", "true");
    const asks = form.hasAttribute("data-ask");
    const outcome = await (asks ? ask(form, url, fields) : post(url, fields));
    form.removeAttribute("aria-busy");
    if (!outcome.ok) {
      const shown = alert?.isConnected ? alert : document.querySelector("[data-refusal]");
      if (shown) shown.textContent = outcome.message ?? "";
    } else if (!asks) {
      resetUnlessRetyped(form, fields);
      if (dialog && !form.hasAttribute("data-stay")) dialog.close();
    }
  });
}

export function clearRefusals() {
  for (const alert of document.querySelectorAll("[data-refusal]")) alert.replaceChildren();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
function fieldsOf(form, submitter) {
  const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (submitter instanceof HTMLButtonElement && submitter.name) fields[submitter.name] = submitter.value;
  return fields;
}

/**
 * Someone may have begun their next message while the last was on its way.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} sent
 */
function resetUnlessRetyped(form, sent) {
  const typing = document.activeElement;
  const retyped = typing instanceof HTMLInputElement && typing.form === form && typing.type === "text";
  const rest =
    retyped && typing.value.startsWith(sent[typing.name]) ? typing.value.slice(sent[typing.name].length) : "";
  form.reset();
  if (retyped && rest) typing.value = rest;
}

/** @param {HTMLFormElement} form */
function alertOf(form) {
  const named = document.getElementById(form.getAttribute("data-live") ?? "");
  if (named) return named;
  for (let around = /** @type {Element | null} */ (form); around; around = around.parentElement) {
    const alert = around.querySelector("[data-refusal]");
    if (alert) return alert;
  }
  return null;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} url
 * @param {Record<string, string>} fields
 * @returns {Promise<Outcome>}
 */
async function ask(form, url, fields) {
  const target = document.getElementById(form.getAttribute("data-ask") ?? "");
  target?.replaceChildren();
  try {
    const response = await fetch(`${url}?${new URLSearchParams(fields)}`, { headers: { "Parlor-Live": "1" } });
    if (!response.ok) return { ok: false, ...(await response.json()).error };
    if (target) target.innerHTML = await response.text();
    return { ok: true };
  } catch {
    return { ok: false }; // The offline banner says why.
  }
}
