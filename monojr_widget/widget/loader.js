// The `_esm` of every widget. A browser never frees a module, and anywidget imports one for each
// widget. So that module is only this, and the real one is imported once for the whole page.
const modules = (globalThis[Symbol.for("monojr-widget")] ??= new Map());

function load(code) {
  if (!modules.has(code)) {
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    modules.set(code, import(url));
  }
  return modules.get(code);
}

async function render({ model, el }) {
  const remove = (await load(model.get("_code"))).default.render({ model, el });
  const view = Math.random().toString(36).slice(2);
  const report = (shown) => {
    try {
      model.send({ view, shown });
    } catch {
      // The kernel has gone, and has nothing left to free.
    }
  };
  report(true);
  return () => {
    remove();
    report(false);
  };
}

export default { render };
