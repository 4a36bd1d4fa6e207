import type { Viewer } from "../viewer/viewer.js";

/** Keeps a viewer in step with the page around its element, until the function that it gives is called. */
export function watchSurroundings(element: Element, viewer: Viewer): () => void {
  const visibility = new IntersectionObserver((entries) =>
    viewer.setVisible(entries.at(-1)?.isIntersecting ?? false),
  );
  const language = new MutationObserver(() => viewer.redraw());
  // Paper shows the boards that were never scrolled to as well.
  const print = (): void => {
    viewer.host.render();
    viewer.stage.paint(performance.now(), true);
  };
  viewer.setVisible(false);
  visibility.observe(element);
  language.observe(document, { attributeFilter: ["lang"], subtree: true });
  addEventListener("beforeprint", print);
  return () => {
    visibility.disconnect();
    language.disconnect();
    removeEventListener("beforeprint", print);
  };
}
