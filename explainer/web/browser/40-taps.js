// What the attributes in a page's HTML do. docs/architecture.md lists them.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API.
    const from = document.activeElement;
    const field = overlay.appendChild(element("textarea", { value: text, readOnly: true, className: "sr-only" }));
    field.select();
    const done = document.execCommand("copy");
    field.remove();
    from?.focus({ preventScroll: true });
    return done;
  }
}

async function copyAndSay(text) {
  const local = text.includes("://") ? word("local") : "";
  if (await copy(text)) say(`${word("copied")} ${local}`);
  else prompt(word("copyFailed"), text);
}

async function share({ share: url, title, text }) {
  if (navigator.share && !word("local")) {
    try {
      return await navigator.share({ url, title, text });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  copyAndSay(text ? `${text}\n${url}` : url);
}

function download({ download: name, content, type, bom }) {
  const blob = new Blob([bom === undefined ? "" : "\ufeff", content], { type });
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Caught on the way down, because Streamlit's hidden connection dialog swallows clicks outside itself.
addEventListener("click", onTap, true);

function onTap(event) {
  const target = event.target.closest("a, [data-do], [data-share], [data-copy], [data-download]");
  if (!site.contains(target) || target.ariaDisabled === "true") return;
  const data = target.dataset;
  if (data.do !== undefined) return enqueue({ op: data.do.split(" ") });
  if (data.share) return share(data);
  if (data.copy) return copyAndSay(data.copy);
  if (data.download) return download(data);
  const href = target.getAttribute("href") ?? target.getAttribute("xlink:href");
  const native = target.hasAttribute("target") || target.hasAttribute("download") || href.includes("://");
  if (native || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  enqueue(data.lang ? { lang: data.lang } : { go: href, push: data.replace === undefined });
}

site.addEventListener("input", ({ target }) => {
  if (target.dataset.edit) enqueue({ op: [...target.dataset.edit.split(" "), target.value] });
});

site.addEventListener("submit", event => {
  event.preventDefault();
  document.activeElement.blur(); // edits are already sent; Enter only puts the phone's keyboard away
});

site.addEventListener("change", ({ target }) => {
  const file = target.dataset.open && target.files[0];
  if (!file) return;
  if (file.size > Number(target.dataset.max)) {
    enqueue({ op: target.dataset.tooBig.split(" ") });
  } else {
    const op = target.dataset.open.split(" ");
    const reader = new FileReader();
    reader.onload = () => enqueue({ op: [...op, reader.result.split(",")[1] ?? ""] });
    reader.readAsDataURL(file);
  }
  target.value = "";
});
