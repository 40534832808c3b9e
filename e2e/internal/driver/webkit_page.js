// Runs in every page in WebKit, whose driver neither reports faults nor imitates a device.
{
  const report = (fault) => navigator.sendBeacon("/driver/fault", fault);
  addEventListener("error", (event) => report(`${event.message} at ${event.filename}:${event.lineno}`));
  addEventListener("unhandledrejection", ({ reason }) => report(`${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => {
    report(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`);
  });
  console.error = (...said) => report(`console.error ${said}`);

  let surroundings = {};

  // Each test of a feature that is set becomes one that always, or never, holds.
  const decide = (query) =>
    query.replace(/\(([a-z-]+):\s*([a-z-]+)\)/g, (test, feature, value) => {
      if (!(feature in surroundings)) return test;
      return surroundings[feature] === value ? "(min-width: 0px)" : "(max-width: 0px)";
    });

  const written = new Map();
  const restyle = (rules) => {
    for (const rule of rules) {
      if (rule instanceof CSSMediaRule) {
        if (!written.has(rule)) written.set(rule, rule.media.mediaText);
        const decided = decide(written.get(rule));
        if (decided !== rule.media.mediaText) rule.media.mediaText = decided;
      }
      restyle(rule.cssRules ?? []);
    }
  };
  const restyleAll = () => {
    for (const sheet of document.styleSheets) restyle(sheet.cssRules);
  };
  document.addEventListener("load", restyleAll, true);

  const match = matchMedia.bind(window);
  const answer = (object, name, get) => Object.defineProperty(object, name, { get });
  window.matchMedia = (query) => answer(match(query), "matches", () => match(decide(query)).matches);
  answer(PointerEvent.prototype, "pointerType", () => (surroundings.pointer === "coarse" ? "touch" : "mouse"));
  answer(navigator, "onLine", () => surroundings.network !== "offline");
  answer(navigator, "language", () => surroundings.language);

  window.surround = (next) => {
    const wasOnline = navigator.onLine;
    surroundings = next;
    restyleAll();
    if (navigator.onLine !== wasOnline) dispatchEvent(new Event(next.network));
  };
}
